"""What an import will do to a book's folder, worked out before anything is written."""

import sys
from collections.abc import Collection, Container, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from rulebook.importer.merge.coverage import Coverage, Mode, Pairer, chapter_of, coverage, paired
from rulebook.importer.merge.entries import MergedBook, Merger
from rulebook.importer.merge.following import CitationFinder, followed, left_behind
from rulebook.importer.structure.tree import BookTree
from rulebook.importer.write.folder import (
    RECORD,
    BookFolder,
    ImportRecord,
    chapter_pages,
    free_name,
    is_unnumbered,
)
from rulebook.importer.write.pages import Entries, PageSyntax, own_blocks, write_pages
from rulebook.support.diagnostics import Code, Problem

SAVED = "overwritten.txt"
NO_BASE = "it was edited after an import that kept no record of its words"


class MergeConflict(NamedTuple):
    """An edit that cannot stand beside the source's change."""

    number: str  # as the book has it now; empty for a page of unnumbered text
    file: str
    line: int
    reason: str
    text: str  # what the source would overwrite


@dataclass
class ImportPlan:
    """Old numbers are those that the book has now."""

    texts: dict[str, str | None] = field(default_factory=dict)  # by file name; None removes it
    notes: dict[Path, str] = field(default_factory=dict)  # files of notes, with new numbers
    source_lines: dict[str, Container[int]] = field(default_factory=dict)  # in each covered page
    covered: list[str] = field(default_factory=list)  # old numbers that the source speaks of
    added: list[str] = field(default_factory=list)
    changed: list[str] = field(default_factory=list)  # new numbers, and pages of unnumbered text
    moved: dict[str, str] = field(default_factory=dict)
    removed: list[str] = field(default_factory=list)
    rewritten: list[str] = field(default_factory=list)  # an unrelated rule has taken each number
    skipped: list[str] = field(default_factory=list)  # would go, if the source is a new edition
    kept: int = 0  # entries of the source's chapters that it does not hold
    chapters: list[str] = field(default_factory=list)  # the source's
    spared: set[str] = field(default_factory=set)  # chapters that it leaves, whole or in part
    other_chapters: list[str] = field(default_factory=list)
    conflicts: list[MergeConflict] = field(default_factory=list)
    stale: list[Problem] = field(default_factory=list)  # citations that no lock will point out

    @property
    def lost(self) -> list[str]:
        """The numbers whose rules are gone, whether or not another has taken them."""
        return self.removed + self.rewritten


class Planner:
    """Plans the chapters of one import, and keeps its record."""

    def __init__(
        self, folder: BookFolder, syntax: PageSyntax, mode: Mode, pair: Pairer, find: CitationFinder
    ) -> None:
        self.folder, self.syntax, self.mode = folder, syntax, mode
        self.pair, self.find = pair, find
        self.record = folder.record(syntax)
        self.plan = ImportPlan()

    def add_chapters(self, pages: dict[str, str], tree: BookTree, is_locked: bool) -> None:
        """`pages` are those of `tree`. `is_locked` says that a lock watches the citations."""
        if self.folder.pages:
            supplied = {section.number for section in tree.sections() if section.supplied}
            return self._merge_chapters(pages, supplied, is_locked)
        self.record = ImportRecord(dict(pages))
        self.plan.chapters = [chapter.number for chapter in tree.chapters]
        self.plan.texts, self.plan.added = {**pages}, list(tree.numbers())
        self.plan.source_lines = {name: range(sys.maxsize) for name in pages}

    def _merge_chapters(
        self, pages: dict[str, str], supplied: Collection[str], is_locked: bool
    ) -> None:
        """`supplied` are the numbers of the headings that the importer made up."""
        ours = self.syntax.read(chapter_pages(self.folder.pages))
        source = self.syntax.read(pages)
        base = self.syntax.read(chapter_pages(self.record.base))
        kept = paired(base, ours, self.pair, by_number=True) if base else {}
        # Deleting a whole chapter is the way to have it imported afresh.
        alive = {chapter_of(number, base) for number in kept}
        base = {
            number: entry for number, entry in base.items() if chapter_of(number, base) in alive
        }
        self.record.no_base = [n for n in self.record.no_base if n in alive or is_unnumbered(n)]
        covered = coverage(self.mode, base, source, supplied, self.pair)
        merged = Merger(covered, ours, kept, self.syntax, self.find).merge()
        self._summarise(covered, ours, kept, merged)
        self._list_conflicts(covered, ours, kept, merged)
        if not is_locked and (self.plan.moved or self.plan.lost):
            self._list_stale(ours, base, merged)
            mended = followed(ours, base, self.plan.moved, self.find)
            merged = Merger(covered, mended, kept, self.syntax, self.find).merge()
        new_base = Merger(covered, base, {n: n for n in base}, self.syntax, self.find).merge()
        self.plan.chapters = [number for number, entry in source.items() if entry.parent is None]
        self.plan.spared = {chapter_of(number, base) for number in base.keys() - covered.numbers}
        self._write_chapters(ours, merged)
        unnumbered = self.record.base.keys() - chapter_pages(self.record.base).keys()
        self.record.base = {name: self.record.base[name] for name in unnumbered}
        self.record.base |= write_pages(new_base.entries)

    def _write_chapters(self, ours: Entries, merged: MergedBook) -> None:
        before = write_pages(ours)
        for entry in merged.entries.values():
            if not entry.parent and entry.page not in before:
                entry.page = free_name(self.folder.path, entry.page)
        after = write_pages(merged.entries)
        # A page in which nothing changes keeps its every byte.
        self.plan.texts |= {name: text for name, text in after.items() if text != before.get(name)}
        self.plan.texts |= dict.fromkeys(before.keys() - after.keys())
        chapters = {chapter_of(number, merged.entries) for number in merged.from_source}
        for name in {merged.entries[chapter].page for chapter in chapters}:
            text = self.plan.texts.get(name) or self.folder.pages[name]
            self.plan.source_lines[name] = set(self._source_lines(name, text, merged.from_source))

    def _source_lines(self, name: str, text: str, source: Entries) -> Iterator[int]:
        starts = {entry.line: number for number, entry in self.syntax.read({name: text}).items()}
        given: set[str] = set()
        for at, line in enumerate(text.split("\n"), 1):
            if at in starts:
                blocks = own_blocks(source[starts[at]], 1) if starts[at] in source else []
                given = {each.lstrip("# ") for block in blocks for each in block.split("\n")}
            if line.lstrip("# ") in given:
                yield at

    def _summarise(
        self, covered: Coverage, ours: Entries, kept: dict[str, str], merged: MergedBook
    ) -> None:
        plan, now = self.plan, merged.numbers
        arrived = set(now.values())
        # Another rule at the same number is a change to the reader, and no number has gone.
        rewritten = {n for n in ours if n not in now and n in merged.entries and n not in arrived}
        reworded = {
            now[kept[old]]
            for old, new in covered.became.items()
            if old in kept and covered.base[old].wording != covered.source[new].wording
            if merged.entries[now[kept[old]]].wording != ours[kept[old]].wording
            if not (self.mode == Mode.ADD and covered.is_filled_in(old))
        }
        plan.changed = [n for n in merged.entries if n in reworded or n in rewritten]
        plan.rewritten = sorted(rewritten)
        plan.added = [n for n in merged.entries if n not in arrived and n not in rewritten]
        plan.moved = {old: now[old] for old in ours if now.get(old, old) != old}
        plan.removed = [number for number in ours if number not in now and number not in rewritten]
        if self.mode == Mode.ADD:
            plan.skipped = [kept[number] for number in covered.skipped() if number in kept]
        else:
            held = {kept[number] for number in covered.numbers if number in kept}
            plan.covered = [number for number in ours if number in held or number not in now]
        touched = {chapter_of(number, merged.entries) for number in merged.from_source}
        for number in merged.entries.keys() - merged.from_source.keys():
            plan.kept += chapter_of(number, merged.entries) in touched
        chapters = (number for number, entry in merged.entries.items() if not entry.parent)
        plan.other_chapters = [number for number in chapters if number not in touched]

    def _list_conflicts(
        self, covered: Coverage, ours: Entries, kept: dict[str, str], merged: MergedBook
    ) -> None:
        for entry, reason in merged.conflicts:
            margin = [block for _, block in entry.among_clauses]
            text = "\n\n".join([*own_blocks(entry, entry.level), *margin])
            conflict = MergeConflict(entry.number, entry.page, entry.line, reason, text)
            self.plan.conflicts.append(conflict)
        for chapter in [number for number in self.record.no_base if number in covered.base]:
            inside = [n for n in covered.numbers if chapter_of(n, covered.base) == chapter]
            if any(map(covered.is_changed, inside)):
                page = ours[
                    next(kept[n] for n in kept if chapter_of(n, covered.base) == chapter)
                ].page
                text = self.folder.pages[page]
                self.plan.conflicts.append(MergeConflict(chapter, page, 1, NO_BASE, text))
            if chapter in covered.numbers and self.mode == Mode.REPLACE:
                self.record.no_base.remove(chapter)

    def _list_stale(self, ours: Entries, base: Entries, merged: MergedBook) -> None:
        now, covered = merged.numbers, set(self.plan.covered)
        for entry, cited in left_behind(ours, base, covered, now, self.find):
            code, fate = Code.LOST_RULE, "is gone"
            if cited in now:
                code, fate = Code.MOVED_RULE, f"is now {now[cited]}"
            number = now[entry.number]
            page = merged.entries[chapter_of(number, merged.entries)].page
            message = f"{number} cites {cited}, and the rule that had that number {fate}"
            self.plan.stale.append(Problem(page, entry.line, code, message))

    def note_turns(self, turns: dict[str, int]) -> None:
        """What this import brings is numbered as the edition is today. The rest is as it was."""
        plan = self.plan
        new = {*plan.added, *plan.rewritten, *plan.moved.values()}
        is_first = not self.folder.pages
        self.record.turns |= {n: turn for n, turn in turns.items() if is_first or n in new}

    def finish(self) -> str:
        """Add the record, and a file with what the conflicts cost. Gives its name, if any."""
        self.plan.texts[RECORD] = self.record.as_json()
        if not self.plan.conflicts:
            return ""
        name = free_name(self.folder.path, SAVED)
        saved = [
            f"==== {each.number or 'The page'}, from {each.file}: {each.reason}\n\n{each.text}\n"
            for each in self.plan.conflicts
        ]
        opening = "An import overwrote this text. Take back what you need, then delete this file.\n"
        self.plan.texts[name] = "\n".join([opening, *saved])
        return name
