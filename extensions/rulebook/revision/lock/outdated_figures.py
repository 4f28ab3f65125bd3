"""The tables, guides and conflicts that still have a figure which their rule no longer has."""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import NamedTuple

from rulebook.book.model import Model
from rulebook.book.questions import QUESTIONS_FOLDER
from rulebook.revision.blocks import HOLDS_YAML, SourceBlock
from rulebook.revision.lock.amounts import as_amount, changed_amounts, find_amounts
from rulebook.revision.lock.figures import (
    FigureChange,
    RuleFigure,
    changed_in_chart,
    changed_in_place,
    changed_in_rewording,
    find_figures,
    is_paraphrased,
)
from rulebook.revision.lock.fingerprints import Fingerprint, crc, full_text
from rulebook.revision.lock.minhash import JOINING, WORD
from rulebook.revision.lock.stale import JudgedCitations
from rulebook.revision.lock.survey import Survey
from rulebook.revision.renumber.locating import Occurrence
from rulebook.revision.sourcefiles import Edit, edited

Fingerprints = Mapping[str, Fingerprint]
_DISTINCTIVE = 10  # a smaller figure turns up by chance, so its unit must be weighed too


def figure_changes(
    model: Model, before: Fingerprints, now: Fingerprints
) -> dict[str, list[FigureChange]]:
    """`before` holds the recorded fingerprints under the entries' present ids."""

    def sizes(side: Fingerprints, key: str, kind: str = "figures") -> Counter[str]:
        family = (side[each] for each in model.with_clauses(model.rule_of(key)) if each in side)
        return Counter(figure.size for member in family for figure in getattr(member, kind))

    changes = {}
    for key, old in before.items():
        new = now[key]
        if old.digest == new.digest:
            continue
        if old.wording == new.wording and len(old.figures) == len(new.figures):
            found = changed_in_place(old.figures, new.figures)
        else:
            counts = sizes(before, key), sizes(now, key)
            found = changed_in_rewording(old.figures, new.figures, *counts)
            text = full_text(model.entries[key])
            found = [c for c in found if c.new or not is_paraphrased(c.old, text)]
            # It may have moved into a chart, or have been left to one that had it too.
            charted = sizes(now, key, "charted")
            moved = charted - sizes(before, key, "charted")
            found = [c for c in found if c.old.size not in (moved if c.new else charted)]
        kept = sizes(now, key) + sizes(now, key, "charted")
        cells = changed_in_chart(old.charted, new.charted)
        cells = [change for change in cells if change.new or change.old.size not in kept]
        amounts = changed_amounts(old.amounts + old.figures, new.amounts + new.figures)
        parts = {part for change in amounts for part in change.old.value.split("/")}
        found = amounts + [change for change in found if change.old.value not in parts]
        if found := cells + found:
            changes[key] = list({change.old.value: change for change in found}.values())
    return changes


def still_pending(
    earlier: list[FigureChange], since: list[FigureChange], before: Fingerprint, now: Fingerprint
) -> list[FigureChange]:
    """The changes that a lock kept, as they are after the later ones. One may have been undone."""
    back, later = now.sizes - before.sizes, {change.old.value: change.new for change in since}
    return [
        change._replace(new=change.new and later.get(change.new.value, change.new))
        for change in dict.fromkeys(earlier)
        if change.old.size not in back and change.old.value not in later
    ]


class OutdatedFigure(NamedTuple):
    """A paragraph, table or note that still gives a figure which `entry` has changed."""

    entry: str
    change: FigureChange
    file: str
    lines: tuple[int, ...]
    name: str  # the figure and a digest of the place's words, by which it is accepted


def outdated_figures(
    survey: Survey,
    changes: Mapping[str, list[FigureChange]],
    now: Fingerprints,
    verdicts: JudgedCitations,
) -> Iterator[OutdatedFigure]:
    """Each place that cites one of these entries, or is meant to, and has its old figure."""
    model = survey.model
    chapters = {f"{entry.page}.md" for entry in model.children(None)}
    families = {member for key in changes for member in model.with_clauses(model.rule_of(key))}
    meant = {item: [*each.meant, *(each.inner or ())] for item, each in verdicts.doubts.items()}
    files = survey.sources.files_citing(families)
    files |= {item.file for item, keys in meant.items() if families.intersection(keys)}
    for file in sorted(name for name in files if not name.startswith(QUESTIONS_FOLDER)):
        if file in chapters and not HOLDS_YAML.search(survey.sources.file(file).text):
            continue
        page = _CitingFile(survey, file, meant, is_chapter=file in chapters)
        for key, found in changes.items():
            for change in found:
                # A clause may have the old figure in its own right.
                clauses = [
                    clause
                    for clause in model.with_clauses(key)
                    if change.old not in now[clause].figures + now[clause].amounts
                ]
                spoken_of = {key, model.rule_of(key), *clauses}
                edited_in = key if change.in_chart else ""
                for digest, lines in page.lines_with(change, spoken_of, edited_in):
                    yield OutdatedFigure(key, change, file, lines, f"{change.old.value}@{digest}")


class _CitingFile:
    """A file's blocks, each with what it cites. In a chapter, only the tables count."""

    def __init__(
        self, survey: Survey, file: str, meant: Mapping[Occurrence, list[str]], is_chapter: bool
    ) -> None:
        sources = survey.sources
        self.source = sources.file(file)
        self.is_guide = file.endswith(".md") and not is_chapter
        self.cites = {
            item: meant.get(item, written.ids)
            for item, written in survey.locate([file]).meanings(sources.order)
        }
        self.blocks = [b for b in sources.blocks(file) if b.kind == "table" or not is_chapter]

    @cached_property
    def _digests(self) -> list[str]:
        """One for each block. Renumbering leaves them as they are."""
        seen: Counter[str] = Counter()
        digests = []
        for block in self.blocks:
            text = self.source.text[
                self.source.offset(block.first) : self.source.offset(block.last + 1)
            ]
            words = " ".join(word for word in WORD.findall(text.lower()) if word not in JOINING)
            seen[words] += 1
            digests.append(crc(f"{self.source.name} {words} {seen[words]}"))
        return digests

    def lines_with(
        self, change: FigureChange, entry_ids: set[str], but: str
    ) -> Iterator[tuple[str, tuple[int, ...]]]:
        """For each block that has the old figure and speaks of these entries: its digest and lines.

        The tables that stand in the entry `but` are left out: they are where the figure changed.
        """
        if not any(map(entry_ids.intersection, self.cites.values())):
            return
        for at, block in enumerate(self.blocks):
            items = [item for item in self.cites if block.first <= item.line <= block.last]
            if any(item.owner == but for item in items):
                continue
            is_cited = any(entry_ids.intersection(self.cites[item]) for item in items)
            # A guide may cite a rule once, and go on to its figures in the next paragraph.
            if is_cited or (self.is_guide and block.kind != "table" and not items):
                found = self._figures(block, items)
                if lines := {line for line, each in found if _is_same(change, each, is_cited)}:
                    yield self._digests[at], tuple(sorted(lines))

    def _figures(
        self, block: SourceBlock, items: list[Occurrence]
    ) -> Iterator[tuple[int, RuleFigure]]:
        for start, end, _ in block.runs(self.source):
            cited = [item for item in items if start <= item.start < end]
            blanks = [Edit(item.start, item.end, "§" * (item.end - item.start)) for item in cited]
            text = edited(self.source.text, blanks, start, end).replace(
                "_", "x" if block.kind == "table" else " "
            )
            for offset, figure in (*find_figures(text), *find_amounts(text)):
                yield self.source.line_at(start + offset), figure


def _is_same(change: FigureChange, found: RuleFigure, is_cited: bool) -> bool:
    """A change that has been followed is watched for good, so it takes a second sign."""
    old = change.old
    if old.is_amount or found.is_amount:
        return as_amount(old) == as_amount(found) and (is_cited or not change.is_followed)
    if old.size != found.size:
        return False
    has_unit = old.shares_unit(found)
    counts_another_thing = not has_unit and old.unit.endswith("s") and found.unit.endswith("s")
    signs = has_unit, float(old.size) >= _DISTINCTIVE, is_cited and not counts_another_thing
    return sum(signs) >= (2 if change.is_followed else 1)
