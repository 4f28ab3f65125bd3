"""The files of a project besides its chapters: a new one's few, and a book's listing."""

import json
import re
import unicodedata
from collections.abc import Iterable
from pathlib import Path

import yaml

from rulebook.book.crossref import BOOK_KEY, OUTSIDE_FILE, read_books
from rulebook.book.model import Book
from rulebook.importer.write.wheel import own_wheel
from rulebook.support.errors import ContentError, InputError
from rulebook.support.journal import read_files, recover, replace_files
from rulebook.support.project import BOOKS_FILE, PACKAGE
from rulebook.support.textfiles import decode

_TEMPLATES = PACKAGE / "templates" / "project"
_LONGEST_KEY = 40
_SITE_ONLY = "---\nsite-only: true\n---\n\n"


def start_project(root: Path, key: str, title: str) -> list[str]:
    """Write a project with a sample chapter, and return the names of its files."""
    if not BOOK_KEY.fullmatch(key.lower()) or len(key) > _LONGEST_KEY:
        raise InputError(
            f"{key!r} cannot be a book's key: use letters and digits, as in `--book core`."
        )
    title = " ".join(title.split())
    if not title or any(unicodedata.category(each) in ("Cc", "Cs") for each in title):
        raise InputError("Give the book a title in plain text, as in `--title 'Harbour Masters'`.")
    recover(root)
    held = [path.name for path in root.iterdir()] if root.is_dir() else []
    if root.is_file() or any(name[0] != "." and name != "_build" for name in held):
        raise InputError(
            f"{root} is not an empty folder. Name a new one: rulebook -C FOLDER init …"
        )
    book = Book(key.lower(), title, key.upper())
    heading = f"format: 1\ntitle: {json.dumps(title, ensure_ascii=False)}\n"
    files = missing_project_files(root)
    files[f"rules/{book.key}/01-playing.md"] = (_TEMPLATES / "01-playing.md").read_bytes()
    files[BOOKS_FILE] = f"{heading}books:\n  {_listing(book, '  ')}\n".encode()
    replace_files(root, read_files(root, ".gitignore"), files, "init")
    return list(files)


def missing_project_files(root: Path) -> dict[str, bytes]:
    """What every new project has. A file that is there is kept, but git's list is added to."""
    files = {name: text.encode() for name, text in new_project_files().items()}
    files |= {f".github/tools/{name}": data for name, data in own_wheel().items()}
    missing = {name: data for name, data in files.items() if not (root / name).exists()}
    if ".gitignore" not in missing:
        ignored = (root / ".gitignore").read_bytes()
        if lines := [x for x in files[".gitignore"].split() if x not in ignored.splitlines()]:
            missing[".gitignore"] = b"\n".join([ignored, *lines, b""])
    return missing


def new_project_files() -> dict[str, str]:
    return {
        ".gitignore": "/_build/\n/local/\n",
        **{
            f".github/workflows/{name}": (_TEMPLATES / name).read_text(encoding="utf-8")
            for name in ("check.yml", "publish.yml")
        },
        "conf.py": 'extensions = ["rulebook.sphinxext"]\n',
        "index.md": _page("Contents", "chapters", "pages"),
        "crossref/numbers.md": _SITE_ONLY + _page("Index of rule numbers", "numbers"),
        "crossref/map.md": _SITE_ONLY
        + "# Map of the rules\n\n"
        + _page("Citations between chapters", "chapter-map", level=2)
        + "\n"
        + _page("Most cited rules", "most-cited", level=2),
        OUTSIDE_FILE: "# Rules that are cited but not held, as BOOK:NUMBER: topic.\n"
        "format: 1\nrules:\n",
    }


def _page(title: str, *listings: str, level: int = 1) -> str:
    blocks = "".join(f"\n```{{listing}} {name}\n```\n" for name in listings)
    return f"{'#' * level} {title}\n{blocks}"


def outside_list(entry_ids: Iterable[str]) -> str:
    listed = "".join(f"  {entry_id}: Not imported\n" for entry_id in entry_ids)
    return f"# Cited, in chapters that the import lacks.\nformat: 1\nrules:\n{listed}"


def books_file_with(root: Path, book: Book) -> str:
    """The books file with this book listed. Only its own lines change, so comments stay."""
    if not (root / BOOKS_FILE).is_file():
        return f"format: 1\nbooks:\n  {_listing(book, '  ')}\n"
    text = decode((root / BOOKS_FILE).read_bytes())
    listed = read_books(root).books.get(book.key)  # refuses a malformed file, so its shape is known
    top = yaml.compose(text, yaml.BaseLoader)
    assert top
    books = next(value for key, value in top.value if key.value == "books")
    if books.flow_style:
        line = books.start_mark.line + 1
        raise ContentError(BOOKS_FILE, line, "list each book on lines of its own")
    pairs = {key.value: (key, value) for key, value in books.value}
    key, value = pairs.get(book.key) or books.value[-1]
    lines, indent = text.splitlines(), " " * key.start_mark.column
    if listed and not value.flow_style:
        return "\n".join([*_with_fields_changed(lines, value, listed, book), ""])
    end = _last_line(value) + 1
    start = key.start_mark.line if book.key in pairs else end
    return "\n".join([*lines[:start], indent + _listing(book, indent), *lines[end:], ""])


def _with_fields_changed(lines: list[str], mapping: yaml.Node, old: Book, new: Book) -> list[str]:
    before, after = _fields(old), _fields(new)
    indent, end = " " * mapping.start_mark.column, _last_line(mapping) + 1
    written = {
        key.value: (key.start_mark.line, _last_line(value) + 1) for key, value in mapping.value
    }
    names = [name for name in before | after if before.get(name) != after.get(name)]
    for name in sorted(names, key=lambda each: written.get(each, (end, end)))[::-1]:
        first, last = written.get(name, (end, end))
        comment = re.search(r"\s+#[^\"']*$", lines[first]) if first < last else None
        line = f"{indent}{name}: {after.get(name)}{comment[0] if comment else ''}"
        lines = [*lines[:first], *([line] if name in after else []), *lines[last:]]
    return lines


def _last_line(node: yaml.Node) -> int:
    if isinstance(node, yaml.CollectionNode) and not node.flow_style:
        last = node.value[-1]
        return _last_line(last[1] if isinstance(node, yaml.MappingNode) else last)
    return int(node.end_mark.line) - (node.end_mark.column == 0)


def _fields(book: Book) -> dict[str, str]:
    """The fields of a book's listing that say anything, each as it is written."""
    values = {
        "title": book.title,
        "short": book.short,
        "aliases": book.aliases,
        "numbering": book.numbering,
        "language": book.language,
        "imported": book.imported,
        "page_pictures": book.page_pictures,
        "outline": book.outline,
    }
    fields = {name: json.dumps(v, ensure_ascii=False) for name, v in values.items() if v}
    return fields | {"clauses": "roman"} if book.roman_clauses else fields


def _listing(book: Book, indent: str) -> str:
    lines = (f"\n{indent}  {name}: {value}" for name, value in _fields(book).items())
    return f"{book.key}:{''.join(lines)}"
