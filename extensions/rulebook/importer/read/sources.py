"""Read a file or a folder by its format, or refuse it with the cause."""

import re
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from rulebook.importer.layout.furniture import split_text_furniture
from rulebook.importer.layout.sidebyside import is_side_by_side, read_side_by_side
from rulebook.importer.read import limits
from rulebook.importer.read.folders import files_in, without_site_furniture
from rulebook.importer.read.source import Line, Omission, Progress, SourceDocument
from rulebook.importer.read.text import StyledText, clean
from rulebook.support.errors import InputError
from rulebook.support.textfiles import decode, stray_bytes

_PDF = re.compile(rb"(?:^|[\r\n\0])\W{0,4}%PDF-\d")
_ZIP = b"PK\x03\x04"
_WEB_PAGE = re.compile(r"(?is)\s*(?:<\?xml[^>]*>\s*)?(?:<!--.*?-->\s*)?<(?:!doctype html|html)\b")
_CHARSET = re.compile(rb"(?i)<(?:meta[^>]*charset|\?xml[^>]*encoding)=[\"']?([\w-]+)")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f\ufffd]")
_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*m")  # in text copied from a terminal
_MARKDOWN_HEADING = re.compile(r"(?m)^#{1,6} \S")
_UNDERLINE = re.compile(r"([-=*~^])\1{3,}")
_OTHER_FORMATS = {
    b"\xd0\xcf\x11\xe0": "an old or encrypted Word file. Save it as .docx, with no password",
    b"{\\rtf": "an RTF file. Save it as .docx",
    b"\x89PNG": "an image. Run it through OCR first",
    b"\xff\xd8\xff": "an image. Run it through OCR first",
    b"GIF8": "an image. Run it through OCR first",
}


def read_sources(paths: list[Path], progress: Progress) -> SourceDocument:
    """Several files or folders as one book."""
    book = SourceDocument()
    parts: list[SourceDocument] = []
    for path in dict.fromkeys(paths):
        if not path.is_dir():
            parts.append(read_source(path, progress))
            continue
        files, passed_over = files_in(path)
        parts += [read_source(file, progress, root=path) for file in files]
        book.omissions += passed_over
    for part in without_site_furniture(parts):
        book.extend(part)
    book.web_pages &= len(parts) > 1  # with one page, its name would tell nothing
    return book


def read_source(path: Path, progress: Progress, root: Path | None = None) -> SourceDocument:
    """`root` is the folder being imported, if any. No picture is read from outside it."""
    try:
        if path.exists() and not path.is_file():
            raise InputError(f"{path} is not a file or a folder.")
        with path.open("rb") as file:
            start = file.read(1024)
        size, is_pdf, is_zip = path.stat().st_size, _PDF.search(start), start.startswith(_ZIP)
        if is_pdf or is_zip:
            limits.refuse_if_larger(size, limits.LARGEST_PACKED, path, "a PDF or a Word file")
        else:
            limits.refuse_if_larger(size, limits.LARGEST_TEXT, path, "text")
        data = path.read_bytes()
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from error
    progress(f"Reading {path.name}")
    # Each reader is imported only when needed, since their libraries are slow to load.
    if is_zip:
        from rulebook.importer.read.typed_markdown import with_markdown_read
        from rulebook.importer.read.word import read_word

        return with_markdown_read(read_word(data, str(path)), path, root or path.parent)
    if is_pdf:
        from rulebook.importer.read.pdf import read_pdf

        return read_pdf(data, str(path), progress)
    return _read_characters(data, path, root)


def _read_characters(data: bytes, path: Path, root: Path | None) -> SourceDocument:
    suffix = path.suffix.lower()
    is_html = suffix in (".html", ".htm", ".xhtml") or _WEB_PAGE.match(decode(data[:2048]))
    text = _decoded(_as_declared(data) if is_html else data, path)
    if not text.strip() and root is None:
        raise InputError(f"{path} is empty.")
    if is_html:
        from rulebook.importer.read.html import read_html

        source = replace(read_html(text, path, root or path.parent), web_pages=True)
    elif suffix in (".md", ".markdown") or len(_MARKDOWN_HEADING.findall(text)) > 2:
        from rulebook.importer.read.markdown import read_markdown

        source = read_markdown(text, path, root or path.parent)
    else:
        source = read_text(text, str(path))
    strays = stray_bytes(_as_declared(data) if is_html else data)
    source.omissions += [Omission("character", str(path), *stray) for stray in strays]
    return source


def _as_declared(data: bytes) -> bytes:
    """A web page in the encoding that it names, as UTF-8. Sound UTF-8 is taken for what it is."""
    declared = _CHARSET.search(data[:4096])
    if not declared or re.match(rb"(?i)utf|unicode|iso-8859-1$|us-ascii", declared[1]):
        return data
    try:
        data.decode()
    except UnicodeDecodeError:
        with suppress(LookupError, UnicodeError):
            return data.decode(declared[1].decode(), "replace").encode()
    return data


def read_text(text: str, file: str) -> SourceDocument:
    """Plain text, whose pages are parted by form feeds if at all."""
    if is_side_by_side(text):
        return read_side_by_side(text, file)
    pages: list[list[Line]] = [[]]
    gap, is_paged = True, "\f" in text.strip()
    for number, raw in enumerate(re.split("[\n\v\x85\u2028\u2029]", text), 1):
        for index, part in enumerate(raw.split("\f")):
            if index:
                pages.append([])
            if words := clean(part):
                indent = len(part[: -len(part.lstrip())].expandtabs(4)) / 2
                page = len(pages) * is_paged
                pages[-1].append(Line(StyledText(words), file, number, page, gap, indent=indent))
            if words or "\f" not in raw:
                gap = not words
    body, furniture = split_text_furniture([page for page in pages if page])
    return SourceDocument([*_with_headings(body)], furniture, pages=len(pages) * is_paged)


def _with_headings(lines: list[Line]) -> list[Line]:
    """A line that is underlined from end to end is a heading. Each new sign is a lower level."""
    kept: list[Line] = []
    levels: dict[str, int] = {}
    for line in lines:
        above = kept[-1] if kept and kept[-1].gap and not kept[-1].heading else None
        is_underline = not line.gap and _UNDERLINE.fullmatch(line.text)
        if is_underline and above and len(above.text) == len(line.text) and "  " not in above.text:
            level = levels.setdefault(line.text[0], len(levels) + 1)
            kept[-1] = replace(above, heading=level, whole=True)
        else:
            kept.append(line)
    return kept


def _decoded(data: bytes, path: Path) -> str:
    for signature, advice in _OTHER_FORMATS.items():
        if data.startswith(signature):
            raise InputError(f"{path} is {advice}.")
    text = _COLOUR_CODE.sub("", decode(data))
    if len(_CONTROL.findall(text)) > max(len(text) // 50, 2):
        raise InputError(f"{path} is a binary file, not text, Markdown, HTML, Word or PDF.")
    return text
