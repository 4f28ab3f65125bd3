"""Write the proof: one page, which needs no other file, with each rule beside its source."""

import base64
import io
import mimetypes
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from rulebook.book.crossref import read_books
from rulebook.book.numbering import Numbering
from rulebook.importer.proof.markup import as_html
from rulebook.importer.proof.record import (
    DoubtedEntry,
    Original,
    PrintedPart,
    opening_of,
    pictures_folder,
    read_record,
    verdict,
)
from rulebook.importer.write.folder import BookFolder, chapter_pages
from rulebook.importer.write.myst import PICTURES
from rulebook.importer.write.pages import Entries, EntryText, PageSyntax, children_of
from rulebook.support.errors import InputError
from rulebook.support.project import Project
from rulebook.support.templating import TEMPLATES
from rulebook.support.textfiles import write_if_changed

_MOST_PICTURES = 40_000_000  # bytes. The pages of doubted rules come first.
_MARGIN = 0.03  # of the page, around a rule


@dataclass
class Proof:
    file: Path
    doubts: list[DoubtedEntry]
    rules: int


@dataclass
class _PagePicture:
    """The picture of a printed page."""

    address: str
    width: int
    height: int

    def view(self, region: PrintedPart) -> dict[str, str]:
        """The part of it to show, and the rule's outline, in its pixels."""
        left, top, right, bottom = region.area
        around = [
            *(max(edge - _MARGIN, 0) for edge in (left, top)),
            *(min(edge + _MARGIN, 1) for edge in (right, bottom)),
        ]
        x, y, width, height = self._box(region.area)
        return {
            "box": " ".join(map(str, self._box(around))),
            "outline": f"M{x - 4} {y - 3}h{width + 8}v{height + 6}h{-width - 8}z",
            "width": f"{min(200 * (around[2] - around[0]), 100):.0f}%",
        }

    def _box(self, area: list[float]) -> list[int]:
        left, top, right, bottom = area
        sides = (left, top, right - left, bottom - top)
        return [
            round(x * size) for x, size in zip(sides, (self.width, self.height) * 2, strict=True)
        ]


def write_proof(project: Project, key: str) -> Proof:
    """The rules are shown as their files now have them, so a correction shows at once."""
    books = read_books(project.root).books
    if (book := books.get(key.lower())) is None:
        raise InputError(f"There is no book {key}. The books are {', '.join(books)}.")
    private = project.local / "rules" / book.key
    folder = private if private.is_dir() else project.root / "rules" / book.key
    if not (record := read_record(folder)):
        raise InputError(
            f"The project keeps no source of {book.key}, so there is nothing to compare."
            f" Import the book first: rulebook import FILE --book {book.key}"
        )
    syntax = PageSyntax(Numbering.of(book.numbering or "dotted"), book.roman_clauses)
    entries = syntax.read(chapter_pages(BookFolder(folder).pages))
    pairs = sorted(_paired(entries, record), key=lambda pair: not pair[1].doubts)
    doubts = [DoubtedEntry.of(book.key, entry.number, x.doubts) for entry, x in pairs if x.doubts]
    rules = sum(entry.parent is not None for entry in entries.values())
    names = [region.picture for _, original in pairs for region in original.regions]
    children = children_of(entries)
    page = TEMPLATES.get_template("proof.html").render(
        book=book,
        folder=folder.relative_to(project.root) if folder.is_relative_to(project.root) else folder,
        verdict=verdict(len(doubts), rules),
        pairs=pairs,
        shown=lambda entry: as_html(entry, [x for x in children[entry.number] if x.mark]),
        sheets=dict(_sheets(names, [pictures_folder(project, book.key), folder / PICTURES])),
    )
    file = project.build / "proof" / f"{book.key}.html"
    write_if_changed(file, page.encode())
    return Proof(file, doubts, rules)


def _paired(entries: Entries, record: dict[str, Original]) -> Iterator[tuple[EntryText, Original]]:
    """Each rule with its source, which for one that was renumbered is under another number."""
    by_opening = defaultdict(list)
    for number, original in record.items():
        by_opening[original.opening].append(number)
    rules = [entry for entry in entries.values() if not entry.mark]
    same = {}
    for entry in rules:
        if len(numbers := by_opening[opening_of(entry)]) == 1:
            same[entry.number] = numbers[0]
    taken = set(same.values())
    for entry in rules:
        number = same.get(entry.number) or ("" if entry.number in taken else entry.number)
        if number in record:
            yield entry, record[number]


def _sheets(names: list[str], folders: list[Path]) -> Iterator[tuple[str, _PagePicture]]:
    from PIL import Image

    room = _MOST_PICTURES
    for name in dict.fromkeys(names):
        files = (folder / Path(name).name for folder in folders)
        file = next((each for each in files if each.is_file()), None)
        if file and (room := room - file.stat().st_size) >= 0:
            data, kind = file.read_bytes(), mimetypes.guess_type(name)[0] or "image/webp"
            address = f"data:{kind};base64,{base64.b64encode(data).decode()}"
            yield name, _PagePicture(address, *Image.open(io.BytesIO(data)).size)
