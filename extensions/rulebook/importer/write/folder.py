"""A book's folder, and its record of what earlier imports wrote there."""

import hashlib
import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import asdict, dataclass, field, replace
from itertools import count
from pathlib import Path

from rulebook.importer.merge.coverage import chapter_of
from rulebook.importer.write.myst import PICTURES
from rulebook.importer.write.pages import EntryText, PageSyntax, is_box, write_pages
from rulebook.support.errors import InputError
from rulebook.support.textfiles import decode

RECORD = "import.json"
FORMAT = 1
UNNUMBERED = "unnumbered-"  # begins the name of a page of text that is in no rule
_PICTURE = re.compile(rf"{PICTURES}/[0-9a-f]{{16}}\.[a-z]+")
_EDITORS_BOX = re.compile(r"\s*[`:~]+\{(?!example|commentary|image|figure|list-table|rubric)")


@dataclass
class ImportRecord:
    """What `import.json` holds."""

    base: dict[str, str] = field(default_factory=dict)  # each page as the sources gave it
    # For each page of unnumbered text, the chapters that it came with.
    came_with: dict[str, list[str]] = field(default_factory=dict)
    # The chapters and unnumbered pages that were edited before any base was kept.
    no_base: list[str] = field(default_factory=list)
    # In an owner's copy: how many of the edition's rules had a number before the printed one.
    turns: dict[str, int] = field(default_factory=dict)

    def as_json(self) -> str:
        """With a line for each block, so that git can compare and merge it."""
        base = {name: text.split("\n\n") for name, text in sorted(self.base.items())}
        record = {"format": FORMAT, **asdict(self), "base": base}
        return json.dumps(record, indent=1, ensure_ascii=False) + "\n"


class BookFolder:
    """The folder as it was when it was read. Names are relative to it."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.files = {
            name: (path / name).read_bytes()
            for name in _names(path)
            if name.endswith((".md", ".yaml", ".txt", ".json"))
        }
        self.pages = {n: decode(data) for n, data in self.files.items() if n.endswith(".md")}

    def record(self, syntax: PageSyntax) -> ImportRecord:
        """The record. Where an earlier release kept no base, it is presumed from the pages."""
        try:
            stored = json.loads(decode(self.files[RECORD]))
            if stored["format"] > FORMAT:
                raise InputError(
                    f"Nothing was imported: {self.path / RECORD} is in format {stored['format']},"
                    f" and this version reads format {FORMAT}. Upgrade rulebook."
                )
            if "base" not in stored:
                return self._presumed([dict(each) for each in stored["imports"]], syntax)
            base = {name: "\n\n".join(blocks) for name, blocks in stored["base"].items()}
            turns = {number: int(turn) for number, turn in stored.get("turns", {}).items()}
            return ImportRecord(base, dict(stored["came_with"]), list(stored["no_base"]), turns)
        except (KeyError, ValueError, TypeError, AttributeError):
            return self._presumed([], syntax)  # with no sound record, every page counts as edited

    def _presumed(self, imports: list[dict[str, str]], syntax: PageSyntax) -> ImportRecord:
        """`imports` has a digest of each page that each earlier import wrote."""
        digests = {name: digest for each in imports for name, digest in each.items()}
        edited = {
            name
            for name, text in self.pages.items()
            if hashlib.sha256(text.encode()).hexdigest() != digests.get(name)
        }
        entries = syntax.read(chapter_pages(self.pages))
        entries = {n: _as_imported(e) if e.page in edited else e for n, e in entries.items()}
        record = ImportRecord(write_pages(entries))
        record.no_base = sorted(
            {chapter_of(n, entries) for n in entries if entries[n].page in edited}
        )
        for name in filter(is_unnumbered, self.pages):
            together = next((each for each in imports if name in each), self.pages)
            record.base[name] = self.pages[name]
            record.came_with[name] = [
                number for number, e in entries.items() if e.page in together and not e.parent
            ]
            if name in edited:
                record.no_base.append(name)
        return record

    def changes(
        self, texts: Mapping[str, str | None], pictures: Mapping[str, bytes]
    ) -> dict[str, bytes | None]:
        """The files to write for these texts, with the pictures that come or go with them."""
        changes: dict[str, bytes | None] = {}
        for name, text in texts.items():
            newline = "\r\n" if b"\r\n" in self.files.get(name, b"") else "\n"
            changes[name] = None if text is None else text.replace("\n", newline).encode()
        before, after = _shown(self.files), _shown({**self.files, **changes})
        changes |= dict.fromkeys(sorted(before - after))
        return changes | {name: data for name, data in pictures.items() if name in after}


def free_name(folder: Path, name: str) -> str:
    """The name, with a number added if a file in the folder has it."""
    stem, _, suffix = name.rpartition(".")
    names = (f"{stem}-{copy}.{suffix}" if copy > 1 else name for copy in count(1))
    return next(each for each in names if not (folder / each).exists())


def is_unnumbered(name: str) -> bool:
    return name.startswith(UNNUMBERED)


def chapter_pages(pages: Mapping[str, str]) -> dict[str, str]:
    """All but the pages of unnumbered text, whose headings may begin with a year."""
    return {name: text for name, text in pages.items() if not is_unnumbered(name)}


def _as_imported(entry: EntryText) -> EntryText:
    """The entry without what no import writes, such as a ruling or a table that computes."""
    blocks = [block for block in entry.blocks if not (is_box(block) and _EDITORS_BOX.match(block))]
    return replace(entry, blocks=blocks, above=[], among_clauses=[])


def _names(folder: Path) -> Iterator[str]:
    for path in sorted(folder.rglob("*")):
        name = path.relative_to(folder)
        if path.is_file() and not any(part.startswith((".", "#", "~$")) for part in name.parts):
            yield name.as_posix()


def _shown(files: Mapping[str, bytes | None]) -> set[str]:
    texts = (decode(data) for name, data in files.items() if data and name != RECORD)
    return {name for text in texts for name in _PICTURE.findall(text)}
