"""The parts of a Word file: a zip archive of XML and pictures."""

import io
import posixpath
import zipfile
import zlib
from collections.abc import Iterator
from functools import lru_cache
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from rulebook.importer.read import limits
from rulebook.importer.read.images import UnusableFile
from rulebook.support.errors import InputError

OFF = (None, "0", "false", "off", "none")  # of a switch
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError, OSError)
_WRAPPERS = frozenset(
    ["document", "body", "sdt", "sdtContent", "customXml", "AlternateContent", "Choice", "ins"]
)
_HELD = "elements in one table, or in its notes and styles"


class Package:
    """Names in its XML lose their namespaces, which differ between Word's two dialects."""

    def __init__(self, data: bytes, file: str) -> None:
        self._file = file
        self._held = 0  # elements and attributes
        self._pictures: dict[str, bytes] = {}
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

    def read(self, name: str, limit: int) -> bytes:
        """A part's bytes, or none if it is not there."""
        size = self._sizes.get(name, 0)
        limits.refuse_if_larger(size, limit, self._file, "a Word file's unzipped text")
        try:
            return self._archive.read(name) if size else b""
        except _DAMAGE as error:
            raise self._damaged from error

    def picture(self, name: str) -> bytes:
        """It is read once, however often it is shown."""
        if self._sizes.get(name, 0) > limits.LARGEST_PICTURE:
            raise UnusableFile(f"is over {limits.LARGEST_PICTURE // limits.MEGABYTE} MB")
        if name not in self._pictures:
            self._pictures[name] = self.read(name, limits.LARGEST_PICTURE)
        return self._pictures[name]

    def xml(self, name: str) -> Element:
        """A part's root, which is empty if the part is not there."""
        return next(
            (element for element, holders in self._parse(name) if not holders), Element("absent")
        )

    def body(self) -> Iterator[Element]:
        """The document's paragraphs and tables. Each is dropped after use, to save memory."""
        for element, holders in self._parse(self.main):
            if (
                holders
                and element.tag in ("p", "tbl", "altChunk", "bookmarkStart")
                and _WRAPPERS.issuperset(_local(x.tag) for x in holders)
            ):
                yield element
                self._held -= sum(1 + len(each.keys()) for each in element.iter())
                holders[-1].remove(element)

    def _parse(self, name: str) -> Iterator[tuple[Element, list[Element]]]:
        """Each element as it ends, with those that hold it."""
        data, holders = self.read(name, limits.LARGEST_XML), list[Element]()
        if b"<!DOCTYPE" in data.replace(b"\0", b""):  # Word writes none, and entities can explode
            raise self._damaged
        events = ElementTree.iterparse(io.BytesIO(data), ("start", "end")) if data else ()
        try:
            for event, element in events:
                if event == "start":
                    holders.append(element)
                    limits.refuse_if_deeper(len(holders), self._file)
                    continue
                holders.pop()
                element.tag, attributes = _local(element.tag), element.items()
                if attributes:
                    element.attrib = {_local(key): value for key, value in attributes}
                self._held += 1 + len(attributes)
                limits.refuse_if_more(self._held, limits.MOST_ELEMENTS, self._file, _HELD)
                yield element, holders
        except (ElementTree.ParseError, ValueError, LookupError) as error:
            raise self._damaged from error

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


@lru_cache(maxsize=4096)  # so that elements share their names
def _local(name: str) -> str:
    return name.rpartition("}")[2]
