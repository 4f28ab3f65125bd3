"""Picture files: those that may be read, and those that a page may safely show."""

import base64
import io
import re
from pathlib import Path
from urllib.parse import unquote, unquote_to_bytes
from xml.etree import ElementTree

from rulebook.importer.read import limits
from rulebook.importer.read.text import Picture

_SIGNATURES = {
    ".png": rb"\x89PNG\r\n",
    ".jpg": rb"\xff\xd8\xff",
    ".gif": rb"GIF8[79]a",
    ".webp": rb"(?s)RIFF....WEBP",
}
_SVG_ELEMENTS = re.compile(
    r"\{http://www.w3.org/2000/svg\}(?:svg|g|defs|title|desc|symbol|use|switch|path|rect|circle"
    r"|ellipse|line|polyline|polygon|text|tspan|textPath|marker|pattern|clipPath|mask|stop|style"
    r"|(?:linear|radial)Gradient|filter|fe[A-HJ-Z]\w+|metadata)"
    r"|\{http://(?:sodipodi.sourceforge.net|www.inkscape.org|purl.org|creativecommons.org"
    r"|www.w3.org/1999/02/22-rdf-syntax-ns)[^}]*\}.*"  # what drawing programs add, which is inert
)
_LOADS_MORE = re.compile(r"(?i)@import|\\|url\(\s*(?![\"']?#)|image-set")


class UnusableFile(Exception):
    """Its message ends a sentence that begins with the file's name."""


def linked_file(address: str, page: Path, root: Path) -> bytes:
    """What a page links to, if that is within `root`. Nothing is ever fetched."""
    address = address.strip()
    if data := re.match(r"(?is)data:([^,]*),(.*)", address):
        packed = unquote_to_bytes(data[2])
        try:
            return base64.b64decode(packed + b"==") if "base64" in data[1].lower() else packed
        except ValueError as error:
            raise UnusableFile("is damaged") from error
    if re.match(r"(?i)[a-z][a-z0-9+.-]*:|[/\\]{2}", address):
        raise UnusableFile("is not in the source's folder, and nothing is fetched")
    name = unquote(re.split("[?#]", address)[0]).replace("\\", "/")
    try:
        path = (root / name.lstrip("/") if name.startswith("/") else page.parent / name).resolve()
        if not path.is_relative_to(root.resolve()):
            raise UnusableFile("is outside the source's folder")
        if not path.is_file():
            raise UnusableFile("is missing")
        if path.stat().st_size > limits.LARGEST_PICTURE:
            raise UnusableFile(f"is over {limits.LARGEST_PICTURE // limits.MEGABYTE} MB")
        return path.read_bytes()
    except (OSError, ValueError, RuntimeError) as error:
        raise UnusableFile("cannot be read") from error


def picture_of(data: bytes, labels: str, width: int) -> Picture:
    """The format is told from the bytes, since a file's name may lie."""
    for suffix, signature in _SIGNATURES.items():
        if re.match(signature, data):
            return Picture(data, suffix, labels, width)
    if b"<svg" not in data[:4096]:
        raise UnusableFile("is not a PNG, JPEG, GIF, WebP or SVG picture")
    if not _is_plain_drawing(data):
        raise UnusableFile("is an SVG file that holds more than a drawing")
    return Picture(data, ".svg", labels, width)


def shown_height(picture: Picture) -> float:
    """In pixels, or 0 if the file does not say."""
    import imagesize  # it brings in urllib, which text has no need of

    try:
        width, height = imagesize.get(io.BytesIO(picture.data))
    except ValueError:
        return 0
    return float(height * (picture.width or width) / width) if width > 0 else 0


def _is_plain_drawing(data: bytes) -> bool:
    if re.search(rb"<!ENTITY|<\?(?!xml\s)|\0", data):
        return False
    try:
        return all(map(_is_inert, ElementTree.fromstring(data).iter()))
    except (ElementTree.ParseError, ValueError, LookupError):
        return False


def _is_inert(element: ElementTree.Element) -> bool:
    for name, value in element.items():
        is_link = name.endswith("href") and not value.startswith("#")
        if (
            is_link
            or name.lower().startswith("on")
            or ("{" not in name and _LOADS_MORE.search(value))
        ):
            return False
    loads_more = element.tag.endswith("style") and _LOADS_MORE.search("".join(element.itertext()))
    return bool(_SVG_ELEMENTS.fullmatch(element.tag)) and not loads_more
