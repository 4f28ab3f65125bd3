"""The parts of a Word file: a zip archive of XML and pictures."""

import io
import posixpath
import zipfile
import zlib
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from rulebook.importer.read import limits
from rulebook.support.errors import InputError

_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError, OSError)


class Package:
    """Names in its XML lose their namespaces, which differ between Word's two dialects."""

    def __init__(self, data: bytes, file: str) -> None:
        self._file = file
        self._damaged = InputError(f"{file} is a damaged Word file, and cannot be read.")
        try:
            self._archive = zipfile.ZipFile(io.BytesIO(data))
        except (*_DAMAGE, ValueError) as error:
            raise self._damaged from error
        self._sizes = {part.filename: part.file_size for part in self._archive.infolist()}
        unzipped = sum(self._sizes.values())
        limits.refuse_if_larger(unzipped, limits.LARGEST_UNZIPPED, file, "a Word file unzipped")
        named = (name for name in self.links("").values() if name.startswith("word/document"))
        self.main = next(named, "word/document.xml")
        if self.main not in self._sizes:
            raise InputError(
                f"{file} is a zip archive or e-book, not a Word file. Unpack it and import the"
                " folder, or save it as .docx."
            )

    def read(self, name: str) -> bytes:
        """A part's bytes, or none if it is not there."""
        try:
            return self._archive.read(name) if name in self._sizes else b""
        except _DAMAGE as error:
            raise self._damaged from error

    def xml(self, name: str) -> Element:
        """A part's root, which is empty if the part is not there."""
        size = self._sizes.get(name, 0)
        limits.refuse_if_larger(size, limits.LARGEST_XML, self._file, "a Word file's unzipped text")
        data, element, depth = self.read(name), Element("absent"), 0
        if b"<!DOCTYPE" in data.replace(b"\0", b""):  # Word writes none, and entities can explode
            raise self._damaged
        try:
            events = ElementTree.iterparse(io.BytesIO(data), ("start", "end")) if data else ()
            for event, element in events:
                depth += 1 if event == "start" else -1
                limits.refuse_if_deeper(depth, self._file)
                if event == "end":
                    element.tag = _local(element.tag)
                    element.attrib = {_local(key): value for key, value in element.items()}
        except (ElementTree.ParseError, ValueError, LookupError) as error:
            raise self._damaged from error
        return element

    def links(self, name: str) -> dict[str, str]:
        """The parts that one refers to, by id. What lies outside the file is not among them."""
        folder, base = posixpath.split(name)
        return {
            link.get("Id", ""): posixpath.normpath(
                posixpath.join(folder, link.get("Target", ""))
            ).lstrip("/")
            for link in self.xml(posixpath.join(folder, "_rels", f"{base}.rels"))
            if link.get("TargetMode") != "External"
        }


def value(element: Element | None, path: str, attribute: str = "val") -> str | None:
    found = None if element is None else element.find(path)
    return None if found is None else found.get(attribute, "")


def integer(text: str | None, default: int = 0) -> int:
    try:
        return int(float(text or ""))
    except (ValueError, OverflowError):
        return default


def _local(name: str) -> str:
    return name.rpartition("}")[2]
