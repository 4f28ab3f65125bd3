"""The tables, guides and conflicts that still have a figure which their rule no longer has."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from rulebook.book.model import Model
from rulebook.book.questions import QUESTIONS_FOLDER
from rulebook.revision.lock.figures import (
    FigureChange,
    RuleFigure,
    changed_in_chart,
    changed_in_place,
    changed_in_rewording,
    find_figures,
    is_paraphrased,
)
from rulebook.revision.lock.fingerprints import Fingerprint, full_text
from rulebook.revision.lock.stale import JudgedCitations
from rulebook.revision.renumber.blocks import SourceBlock
from rulebook.revision.renumber.locating import Occurrence, Sources
from rulebook.revision.sourcefiles import Edit, edited
from rulebook.support.diagnostics import Code, Problem

Fingerprints = Mapping[str, Fingerprint]
_DISTINCTIVE = 10  # a smaller figure turns up by chance, so its unit must be weighed too


def figure_changes(
    model: Model, before: Fingerprints, now: Fingerprints
) -> dict[str, list[FigureChange]]:
    """`before` holds the recorded fingerprints under the entries' present ids."""

    def sizes(side: Fingerprints, key: str) -> Counter[str]:
        family = (side[each] for each in model.with_clauses(model.rule_of(key)) if each in side)
        return Counter(figure.size for member in family for figure in member.figures)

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
        if found := changed_in_chart(old.charted, new.charted) + found:
            changes[key] = list({change.old.value: change for change in found}.values())
    return changes


def outdated_figures(
    sources: Sources,
    changes: Mapping[str, list[FigureChange]],
    now: Fingerprints,
    verdicts: JudgedCitations,
) -> Iterator[Problem]:
    """A problem for each place that still gives a figure which its rule has changed."""
    model = sources.model
    chapters = {f"{entry.page}.md" for entry in model.children(None)}
    families = {member for key in changes for member in model.with_clauses(model.rule_of(key))}
    stale = {(item.file, item.start): meaning.ids for item, meaning in verdicts.stale.items()}
    files = sources.files_citing(families)
    files |= {file for (file, _), meant in stale.items() if families.intersection(meant)}
    for file in sorted(name for name in files if not name.startswith(QUESTIONS_FOLDER)):
        page = _CitingFile(sources, file, stale, is_chapter=file in chapters)
        for key, found in changes.items():
            for change in found:
                # A clause may have the old figure in its own right.
                clauses = (c for c in model.with_clauses(key) if change.old not in now[c].figures)
                spoken_of, edited_in = {key, model.rule_of(key), *clauses}, key * change.in_chart
                for lines in page.lines_with(change.old, spoken_of, edited_in):
                    message = _message(model, key, change, lines)
                    yield Problem(file, lines[0], Code.CHANGED_FIGURE, message)


def _message(model: Model, key: str, change: FigureChange, lines: Sequence[int]) -> str:
    old, entry = change.old.value, model.entries[key]
    others = ", ".join(map(str, lines[1:]))
    also = f" (also at line{'s' * (len(lines) > 2)} {others})" if others else ""
    return (
        f"changed figure: {model.label(key)} ({entry.page}.md:{entry.line}) {change.described},"
        f" but this cites it and still has {old}{also}."
        " Correct it, or run `rulebook lock` if it is right."
    )


class _CitingFile:
    """A file's blocks, each with what it cites. In a chapter, only the tables count."""

    def __init__(
        self,
        sources: Sources,
        file: str,
        stale: Mapping[tuple[str, int], list[str]],
        is_chapter: bool,
    ) -> None:
        self.source = sources.file(file)
        self.is_guide = file.endswith(".md") and not is_chapter
        self.cites = {
            item: stale.get((file, item.start), written.ids)
            for item, written in sources.locate([file]).meanings(sources.order)
        }
        self.blocks = [b for b in sources.blocks(file) if b.kind == "table" or not is_chapter]

    def lines_with(self, figure: RuleFigure, entry_ids: set[str], but: str) -> Iterator[list[int]]:
        """For each block that has the figure and speaks of these entries, the figure's lines.

        The tables that stand in the entry `but` are left out: they are where the figure changed.
        """
        if not any(map(entry_ids.intersection, self.cites.values())):
            return
        for block in self.blocks:
            items = [item for item in self.cites if block.first <= item.line <= block.last]
            if any(item.owner == but for item in items):
                continue
            is_cited = any(entry_ids.intersection(self.cites[item]) for item in items)
            # A guide may cite a rule once, and go on to its figures in the next paragraph.
            if is_cited or (self.is_guide and block.kind != "table" and not items):
                found = self._figures(block, items)
                if lines := {line for line, each in found if _is_same(figure, each, is_cited)}:
                    yield sorted(lines)

    def _figures(
        self, block: SourceBlock, items: list[Occurrence]
    ) -> Iterator[tuple[int, RuleFigure]]:
        for start, end, _ in block.runs(self.source):
            cited = [item for item in items if start <= item.start < end]
            blanks = [Edit(item.start, item.end, "§" * (item.end - item.start)) for item in cited]
            text = edited(self.source.text, blanks, start, end).replace(
                "_", "x" if block.kind == "table" else " "
            )
            for offset, figure in find_figures(text):
                yield self.source.line_at(start + offset), figure


def _is_same(old: RuleFigure, found: RuleFigure, is_cited: bool) -> bool:
    if old.size != found.size:
        return False
    if float(old.size) >= _DISTINCTIVE or old.shares_unit(found):
        return True
    counts_another_thing = old.unit.endswith("s") and found.unit.endswith("s")
    return is_cited and not counts_another_thing
