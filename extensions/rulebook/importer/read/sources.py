"""Read a text file or a PDF as lines, or refuse it with the cause."""

import re
from collections.abc import Callable
from pathlib import Path

from rulebook.importer.read import source
from rulebook.importer.read.furniture import split_text_furniture
from rulebook.importer.read.lines import Line, clean
from rulebook.importer.read.sidebyside import is_side_by_side, read_side_by_side
from rulebook.importer.read.text import Style, Text
from rulebook.support.errors import InputError
from rulebook.support.textfiles import decode

MEGABYTE = 1_000_000
LARGEST_TEXT = 20 * MEGABYTE
LARGEST_PDF = 200 * MEGABYTE

_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f\ufffd]")
_OTHER_FORMATS = {
    b"PK\x03\x04": "a zip archive, Word file or e-book",
    b"\xd0\xcf\x11\xe0": "a Word file",
    b"{\\rtf": "an RTF file",
    b"\x89PNG": "an image",
    b"\xff\xd8\xff": "an image",
    b"GIF8": "an image",
}


def read_source(path: Path, progress: Callable[[str], None]) -> source.Source:
    """Read a file by its format."""
    try:
        if path.exists() and not path.is_file():
            raise InputError(f"{path} is not a file. Name a text file or a PDF.")
        with path.open("rb") as file:
            is_pdf = re.search(rb"(?:^|[\r\n\0])\W{0,4}%PDF-\d", file.read(1024)) is not None
        limit = LARGEST_PDF if is_pdf else LARGEST_TEXT
        if path.stat().st_size > limit:
            raise InputError(
                f"{path} is too large: the size limit for {'a PDF' if is_pdf else 'text'} is "
                f"{limit // MEGABYTE} MB."
            )
        data = path.read_bytes()
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from error
    progress(f"Reading {path.name}")
    if is_pdf:
        from rulebook.importer.read.pdf import read_pdf

        return _as_source(read_pdf(data, str(path), progress))
    return read_text(_decoded(data, path), str(path))


def _as_source(read: source.Source | tuple[list[Line], list[Line]]) -> source.Source:
    if isinstance(read, source.Source):
        return read

    def converted(line: Line) -> source.Line:
        content = Text.styled(line.text[: line.bold], Style.BOLD) + line.text[line.bold :]
        return source.Line(content, line.file, line.place, gap=line.gap, size=line.size)

    return source.Source([*map(converted, read[0])], [*map(converted, read[1])])


def read_text(text: str, file: str) -> source.Source:
    if is_side_by_side(text):
        return _as_source(read_side_by_side(text, file))
    pages: list[list[Line]] = [[]]
    gap = True
    for number, raw in enumerate(re.split("[\n\v\x85\u2028\u2029]", text), 1):
        for index, part in enumerate(raw.split("\f")):
            if index:
                pages.append([])
            if words := clean(part):
                pages[-1].append(Line(words, file, number, gap))
            if words or "\f" not in raw:
                gap = not words
    if not any(pages):
        raise InputError(f"{file} is empty.")
    return _as_source(split_text_furniture([page for page in pages if page]))


def _decoded(data: bytes, path: Path) -> str:
    for signature, kind in _OTHER_FORMATS.items():
        if data.startswith(signature):
            raise InputError(f"{path} is {kind}, not text or a PDF. Save its text as one of those.")
    binary = InputError(f"{path} is a binary file, not text or a PDF.")
    try:
        text = decode(data)
    except (InputError, UnicodeError) as error:
        raise binary from error
    if len(_CONTROL.findall(text)) > max(len(text) // 50, 2):
        raise binary
    return text
