"""A book that comes as a folder: which files hold it, and what its pages merely repeat."""

import os
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice, takewhile
from pathlib import Path
from urllib.parse import unquote

from rulebook.importer.read import limits
from rulebook.importer.read.source import Figure, Line, Omission, SourceDocument, SourceTable
from rulebook.importer.read.text import Picture
from rulebook.support.errors import InputError
from rulebook.support.textfiles import decode

_FORMATS = {".html": "HTML", ".htm": "HTML", ".xhtml": "HTML", ".md": "Markdown"}
_FORMATS |= {".markdown": "Markdown", ".docx": "Word", ".pdf": "PDF", ".txt": "text"}
_PREFERRED = list(dict.fromkeys(_FORMATS.values()))
_MOST_LOOKED_AT = 50 * limits.MOST_FILES
_FRONT_PAGES = ("summary", "contents", "toc", "index", "readme")
_LINK = re.compile(r"""(?i)(?:<a\s[^<>]{0,500}?href=["']?|\]\()([^"'#?()<>\s]{1,200})""")
_RULE_NUMBER = re.compile(r"\W?[A-Z]?\d+[.a-z]\d*\W")


def files_in(folder: Path) -> tuple[list[Path], list[Omission]]:
    """The files of the folder's commonest format, in reading order, and those passed over."""
    seen = list(islice(_walk(folder), _MOST_LOOKED_AT))
    found = sorted((path for path in seen if path.suffix.lower() in _FORMATS), key=_natural)
    if len(found) > limits.MOST_FILES or len(seen) == _MOST_LOOKED_AT:
        raise InputError(f"{folder} holds too many files: the limit is {limits.MOST_FILES:,}.")
    counts = Counter(_FORMATS[path.suffix.lower()] for path in found)
    if not counts:
        raise InputError(f"{folder} holds no HTML, Markdown, Word, PDF or text file.")
    chosen = max(_PREFERRED, key=counts.__getitem__)
    files, passed_over = [], []
    for path in found:
        if not path.is_file() or not path.resolve().is_relative_to(folder.resolve()):
            reason = "it is a link that leads out of the folder"
        elif _FORMATS[path.suffix.lower()] != chosen:
            reason = f"the folder's book is in {chosen}"
        else:
            files.append(path)
            continue
        passed_over.append(Omission("page", str(path), 1, f"this file was not read: {reason}"))
    return _in_reading_order(files), passed_over


def _in_reading_order(files: list[Path]) -> list[Path]:
    """Pages with names, and not numbers, stand in the order in which the contents link to them."""
    if 2 * sum(bool(re.search(r"\d", path.stem)) for path in files) > len(files):
        return files
    by_place = {path.resolve(): path for path in files}
    for front in (path for name in _FRONT_PAGES for path in files if path.stem.lower() == name):
        with suppress(OSError, ValueError), front.open("rb") as file:
            links = _LINK.findall(decode(file.read(limits.LARGEST_TEXT)))
            places = ((front.parent / unquote(link)).resolve() for link in dict.fromkeys(links))
            linked = [by_place[place] for place in places if place in by_place]
            if 2 * len(linked) >= len(files):
                return list(dict.fromkeys([front, *linked, *files]))
    return files


def _walk(folder: Path) -> Iterator[Path]:
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not name.startswith((".", "_"))]
        yield from (Path(parent, name) for name in names if not name.startswith((".", "~$")))


def _natural(path: Path) -> list[tuple[int, str]]:
    """2 before 10, and a page before those that extend its name."""
    pieces = re.findall(r"\d+|\D+", path.with_suffix("").as_posix().casefold())
    return [(int(piece), "") if piece.isdecimal() else (-1, piece) for piece in pieces]


def without_site_furniture(parts: list[SourceDocument]) -> Iterator[SourceDocument]:
    """Set apart the banner, the menu and the footer that most of a site's pages have."""
    pages = [part for part in parts if part.web_pages]
    counts = Counter(look for page in pages for look in {_look(item) for item in page.body})

    def is_furniture(item: Line | Figure) -> bool:
        if isinstance(item, Line) and _RULE_NUMBER.match(item.text) and not item.pointer:
            return False
        return counts[_look(item)] >= max(2, 0.6 * len(pages))

    for part in parts:
        body = part.body
        start = len(list(takewhile(is_furniture, body))) if part.web_pages else 0
        end = len(list(takewhile(is_furniture, reversed(body[start:])))) if part.web_pages else 0
        edges = body[:start] + body[len(body) - end :]
        furniture = part.furniture + [item for item in edges if isinstance(item, Line)]
        yield replace(part, body=body[start : len(body) - end], furniture=furniture)


def _look(item: Line | Figure) -> object:
    """What is the same from page to page. "Next" and "Previous" name other pages each time."""
    if isinstance(item, Line):
        return "link" if item.pointer else item.text
    if isinstance(item.body, SourceTable):
        return tuple(cell.plain for row in item.body.rows for cell in row)
    return item.body.data if isinstance(item.body, Picture) else id(item)
