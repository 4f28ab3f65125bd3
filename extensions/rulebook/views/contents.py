"""The table of contents: each book's chapters, then the other pages in groups."""

import re
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from rulebook.book.model import Model, Page
from rulebook.views.lookup import opening_words

_AIDS, _REFERENCE = "At the table", "Reference"
_AID_FOLDERS = ("guides", "tables")


@dataclass
class Item:
    """One page in the table of contents."""

    page: str
    title: str
    number: str = ""


@dataclass
class Group:
    """A titled part of the table of contents, such as one book."""

    title: str
    items: list[Item] = field(default_factory=list)
    book: str = ""


def book_groups(model: Model) -> list[Group]:
    """A group for each book that has chapters."""
    groups = {key: Group(book.title, book=key) for key, book in model.books.items()}
    for chapter in model.children(None):
        title = chapter.title or opening_words(model, chapter, 50)
        groups[chapter.book].items.append(Item(chapter.page, title, chapter.number))
    return [group for group in groups.values() if group.items]


def page_groups(model: Model) -> list[Group]:
    """The groups of the pages that are not chapters. A folder with an index shows as one item."""
    groups = {title: Group(title) for title in (_AIDS, _REFERENCE)}
    names = {page.name for page in model.pages}
    for page in sorted(model.pages, key=_indexes_first):
        if page.name != "index" and listed_as(page.name, names, model) == page.name:
            is_aid = page.name.removeprefix("local/").partition("/")[0] in _AID_FOLDERS
            groups[_AIDS if is_aid else _REFERENCE].items.append(Item(page.name, page.title))
    return [group for group in groups.values() if group.items]


def reading_order(model: Model) -> dict[str, list[str]]:
    """Every page, under the title of its part: each book, the aids, and last the reference."""
    parts: dict[str, list[str]] = {book.title: [] for book in model.books.values()}
    parts |= {_AIDS: [], _REFERENCE: []}
    for page, book in {entry.page: entry.book for entry in model.entries.values()}.items():
        parts[model.books[book].title].append(page)
    for page in sorted((page.name for page in model.pages), key=_in_natural_order):
        folder, book, *_ = [*page.removeprefix("local/").split("/"), ""]
        if folder == "rules" and book in model.books:
            parts[model.books[book].title].append(page)
        else:
            parts[_AIDS if folder in _AID_FOLDERS else _REFERENCE].append(page)
    return parts


def _in_natural_order(page: str) -> str:
    """A folder's index comes first, and 9 before 10."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(9), page.removesuffix("index"))


def listed_as(page: str, pages: set[str], model: Model) -> str:
    """The page that stands for this one in the contents: itself, or its folder's index."""
    if model.worksheet and page == model.worksheet.page:
        return page
    indexes = [f"{folder}/index" for folder in reversed(PurePosixPath(page).parents[:-1])]
    return next((index for index in indexes if index in pages), page)


def _indexes_first(page: Page) -> tuple[bool, str]:
    return not page.name.endswith("/index"), page.title.casefold()
