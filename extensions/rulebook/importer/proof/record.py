"""What an import keeps of its source for the proof: each rule's lines, its place and its doubts."""

import hashlib
import json
from collections.abc import Container
from dataclasses import dataclass
from pathlib import Path

from rulebook.importer.read.lines import letters
from rulebook.importer.read.source import Line, PageArea
from rulebook.importer.read.text import Picture
from rulebook.importer.structure.tree import BookTree, Section
from rulebook.importer.write.pages import Entries, EntryText
from rulebook.importer.write.places import places_of
from rulebook.support.errors import InputError
from rulebook.support.project import Project
from rulebook.support.textfiles import write_if_changed

RECORD = "proof.json"
FORMAT = 1
_OPENING = 60  # letters


@dataclass
class PrintedPart:
    """A rule's part of one column of a printed page."""

    picture: str  # the name of the page's
    area: list[float]  # left, top, right and bottom, as shares of the page


@dataclass
class Original:
    """An entry as the source has it, with its clauses."""

    place: str  # such as "rules.pdf, page 9"
    lines: list[str]
    regions: list[PrintedPart]
    doubts: list[str]
    opening: str  # its first letters as imported, by which it is known under another number


@dataclass
class DoubtedEntry:
    id: str
    reason: str

    @classmethod
    def of(cls, book: str, number: str, reasons: list[str]) -> "DoubtedEntry":
        return cls(f"{book}:{number}", "; ".join(reasons))


def originals(tree: BookTree, written: Entries) -> dict[str, Original]:
    """Of the entries that were written, by number. A heading that was supplied has none."""
    names = {page: picture_name(picture) for page, picture in tree.page_pictures.items()}
    return {
        section.number: Original(
            _place(section.line),
            [line.text for line in section.lines],
            _regions(section, names),
            section.doubts,
            opening_of(written[section.number]),
        )
        for section in tree.sections()
        if section.lines and section.number in written
    }


def opening_of(entry: EntryText) -> str:
    return letters(" ".join([entry.title, *entry.blocks[:3]]))[:_OPENING]


def verdict(doubts: int, rules: int) -> str:
    """Such as "3 of 212 rules need a look"."""
    if not doubts:
        return f"Nothing casts doubt on {'its one rule' if rules == 1 else f'the {rules:,} rules'}"
    return f"{doubts:,} of {max(rules, doubts):,} rules need{'s' if doubts == 1 else ''} a look"


def keep_pages(project: Project, book: str, tree: BookTree) -> None:
    """Keep the printed pages for the proof, even of a book whose site does not show them."""
    for picture in tree.page_pictures.values():
        write_if_changed(pictures_folder(project, book) / picture_name(picture), picture.data)


def pictures_folder(project: Project, book: str) -> Path:
    return project.build / "proof" / book


def picture_name(picture: Picture) -> str:
    return hashlib.sha256(picture.data).hexdigest()[:16] + picture.suffix


def read_record(folder: Path) -> dict[str, Original]:
    """The record in a book's folder. A book that an earlier release imported has none."""
    try:
        stored = json.loads((folder / RECORD).read_bytes())
        if stored["format"] > FORMAT:
            raise InputError(
                f"{folder / RECORD} is in format {stored['format']}, and this version reads"
                f" format {FORMAT}. Upgrade rulebook."
            )
        return {
            number: Original(**each | {"regions": [PrintedPart(**x) for x in each["regions"]]})
            for number, each in stored["entries"].items()
        }
    except (FileNotFoundError, KeyError, ValueError, TypeError, AttributeError):
        return {}  # nothing is lost with it that another import does not give again


def updated_record(folder: Path, new: dict[str, Original], removed: Container[str]) -> str:
    """With a line for each entry, so that git can compare and merge it."""
    kept = {number: each for number, each in read_record(folder).items() if number not in removed}
    entries = (
        f" {json.dumps(number)}: {json.dumps(each, default=vars, ensure_ascii=False)}"
        for number, each in (kept | new).items()
    )
    lines = ",\n".join(entries)
    return f'{{"format": {FORMAT}, "entries": {{\n{lines}\n}}}}\n'.encode(errors="replace").decode()


def _place(line: Line) -> str:
    name = Path(line.file).name
    if line.page:
        return f"{name}, page {line.page}"
    return f"{name}, {'paragraph' if name.lower().endswith('.docx') else 'line'} {line.position}"


def _regions(section: Section, pictures: dict[tuple[str, int], str]) -> list[PrintedPart]:
    return [
        PrintedPart(pictures[page], [round(edge, 3) for edge in area])
        for page, areas in places_of(section.lines).items()
        for area in areas
        if page in pictures and not any(_holds(other, area) for other in areas)
    ]


def _holds(outer: PageArea, inner: PageArea) -> bool:
    is_around = outer.left <= inner.left and outer.right >= inner.right
    return outer != inner and is_around and outer.top <= inner.top and outer.bottom >= inner.bottom
