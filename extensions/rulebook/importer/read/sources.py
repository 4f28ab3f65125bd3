"""Read a file or a folder by its format, or refuse it with the cause."""

import re
from dataclasses import replace
from pathlib import Path

import webencodings

from rulebook.importer.layout.furniture import split_text_furniture
from rulebook.importer.layout.hanging import with_numbers_rejoined
from rulebook.importer.layout.sidebyside import is_side_by_side, read_side_by_side
from rulebook.importer.read import limits
from rulebook.importer.read.folders import files_in, without_site_furniture
from rulebook.importer.read.source import Line, Omission, Progress, SourceDocument
from rulebook.importer.read.text import StyledText, clean
from rulebook.support.errors import InputError
from rulebook.support.textfiles import UTF8, decode, encoding_of, first_line_not_utf8

_PDF = re.compile(rb"(?:^|[\r\n\0])\W{0,4}%PDF-\d")
_ZIP = b"PK\x03\x04"
_WEB_PAGE = re.compile(r"(?is)\s*(?:<\?xml[^>]*>\s*)?(?:<!--.*?-->\s*)?<(?:!doctype html|html)\b")
_CHARSET = re.compile(rb"(?i)<(?:meta[^>]*charset|\?xml[^>]*encoding)=[\"']?([\w-]+)")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f\ufffd]")
_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*m")  # in text copied from a terminal
_MARKDOWN_HEADING = re.compile(r"(?m)^#{1,6} \S")
_UNDERLINE = re.compile(r"([-=*~^])\1{3,}")
_COMMONEST_WORDS = {"the", "of", "and", "that", "with"}
_OTHER_FORMATS = {
    b"\xd0\xcf\x11\xe0": "an old or encrypted Word file. Save it as .docx, with no password",
    b"{\\rtf": "an RTF file. Save it as .docx",
    b"\x89PNG": "an image. Save the scans as one PDF, which is then read by OCR",
    b"\xff\xd8\xff": "an image. Save the scans as one PDF, which is then read by OCR",
    b"GIF8": "an image. Save the scans as one PDF, which is then read by OCR",
}


def read_sources(
    paths: list[Path], progress: Progress, encoding: str | None = None
) -> SourceDocument:
    """Several files or folders as one book. `encoding` is that of its text files, if known."""
    book = SourceDocument()
    parts: list[SourceDocument] = []
    for path in dict.fromkeys(paths):
        if not path.is_dir():
            parts.append(read_source(path, progress, encoding=encoding))
            continue
        files, passed_over = files_in(path)
        parts += [read_source(file, progress, path, encoding) for file in files]
        book.omissions += passed_over
    for part in without_site_furniture(parts):
        book.extend(part)
    book.web_pages &= len(parts) > 1  # with one page, its name would tell nothing
    book.language = _language(book)
    return book


def _language(book: SourceDocument) -> str:
    """What the source says, unless that is only a program's default, which the text belies."""
    said = book.language.strip().replace("_", "-")
    if not re.fullmatch(r"[A-Za-z]{2,3}(?:-[A-Za-z0-9]{2,8})*", said) or said.lower() in (
        "und",
        "zxx",
    ):
        return ""
    words = " ".join(x.text for x in book.body[:2000] if isinstance(x, Line)).lower().split()
    english = sum(word in _COMMONEST_WORDS for word in words) / max(len(words), 1)
    if said.lower().startswith("en"):
        return "" if len(words) > 200 and english < 0.01 else said
    return "en" if len(words) > 200 and english > 0.06 else said


def read_source(
    path: Path, progress: Progress, root: Path | None = None, encoding: str | None = None
) -> SourceDocument:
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
    return _read_characters(data, path, root, encoding)


def _read_characters(
    data: bytes, path: Path, root: Path | None, given: str | None
) -> SourceDocument:
    for signature, advice in _OTHER_FORMATS.items():
        if data.startswith(signature):
            raise InputError(f"{path} is {advice}.")
    suffix = path.suffix.lower()
    encoding = _checked(given, data, path) if given else encoding_of(data)
    is_html = suffix in (".html", ".htm", ".xhtml") or _WEB_PAGE.match(
        decode(data[:2048], encoding)
    )
    if is_html and not given and encoding != UTF8:
        encoding = _declared(data) or encoding
    text = _COLOUR_CODE.sub("", decode(data, encoding))
    if len(_CONTROL.findall(text)) > max(len(text) // 50, 2):
        raise InputError(f"{path} is a binary file, not text, Markdown, HTML, Word or PDF.")
    if not text.strip() and root is None:
        raise InputError(f"{path} is empty.")
    if is_html:
        from rulebook.importer.read.html import read_html

        source = replace(read_html(text, path, root or path.parent), web_pages=True)
    elif suffix in (".csv", ".tsv"):
        from rulebook.importer.read.spreadsheet import read_spreadsheet

        source = read_spreadsheet(text, str(path))
    elif suffix in (".md", ".markdown") or len(_MARKDOWN_HEADING.findall(text)) > 2:
        from rulebook.importer.read.markdown import read_markdown

        source = read_markdown(text, path, root or path.parent)
    else:
        source = read_text(text, str(path))
    if encoding != UTF8:
        advice = "" if given else ". If letters look wrong, give --encoding, or save it as UTF-8"
        message = f"read as {encoding}{advice}"
        source.omissions.append(Omission("encoding", str(path), first_line_not_utf8(data), message))
    return source


def _codec(label: str) -> str | None:
    """Python's name for what a browser means by a label. To a browser, latin1 is Windows-1252."""
    found = webencodings.lookup(label)
    if found is None or found.name in ("replacement", "x-user-defined"):
        return None
    return str(found.codec_info.name)


def _declared(data: bytes) -> str | None:
    """The encoding that a web page names. Bytes that are not UTF-8 belie a claim to be Unicode."""
    label = _CHARSET.search(data[:4096])
    codec = _codec(label[1].decode()) if label else None
    return None if codec is None or codec.startswith("utf") else codec


def _checked(name: str, data: bytes, path: Path) -> str:
    """The encoding that the user named, if the file can be read in it."""
    codec = name if name.lower().startswith("utf-16") else _codec(name) or name
    try:
        data.decode(codec)
    except UnicodeDecodeError as error:
        line = len(data[: error.start + 1].splitlines())
        raise InputError(f"{path}:{line}: this is not {name} text.") from None
    except (LookupError, ValueError):
        raise InputError(f"{name!r} is no encoding. Give one such as windows-1250.") from None
    return codec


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
                page = len(pages) if is_paged else 0
                pages[-1].append(Line(StyledText(words), file, number, page, gap, indent=indent))
            if words or "\f" not in raw:
                gap = not words
    body, furniture = split_text_furniture([page for page in pages if page])
    body = _with_headings(with_numbers_rejoined(body))
    return SourceDocument([*body], furniture, pages=len(pages) if is_paged else 0)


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
