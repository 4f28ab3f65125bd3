"""Files of notes follow an import's moves, where no lock watches over them."""

import re
from collections.abc import Mapping
from pathlib import Path

from rulebook.importer.merge.following import CitationFinder, new_numbers, rewritten
from rulebook.importer.merge.plan import ImportPlan
from rulebook.support.diagnostics import Code, Problem
from rulebook.support.project import note_files
from rulebook.support.textfiles import decode

_GONE = "-gone"  # ends the id in a note on a lost rule, so that it stands under no other


def follow_notes(plan: ImportPlan, home: Path, book: str, find: CitationFinder) -> None:
    """Add to the plan each file under `home` that has a note on a rule which has moved or gone."""
    lost = {number: number + _GONE for number in plan.lost}
    for path in map(Path, note_files(home, "").values()) if plan.moved or lost else ():
        text = decode(path.read_bytes())
        if (new := _followed(text, book, plan.moved, lost, find)) != text:
            plan.notes[path] = new
        for line, written in enumerate(new.split("\n"), 1):
            for number in (each for each, gone in lost.items() if f"{book}:{gone}" in written):
                message = f"this note was on {number}, which is gone. Give it another rule"
                plan.stale.append(Problem(str(path), line, Code.LOST_RULE, message))


def _followed(
    text: str, book: str, moves: Mapping[str, str], lost: Mapping[str, str], find: CitationFinder
) -> str:
    """A file of notes, with the new numbers. `lost` says what to write for a rule that is gone."""
    named = list(re.finditer(rf"(?<![\w-]){re.escape(book)}:([^\s,\]\"']*[^\s,\]\"'.);])", text))
    edits = new_numbers(text, moves, find) if named else {}
    for found in named:
        if new := moves.get(found[1]) or lost.get(found[1]):
            edits[found.span(1)] = new
    return rewritten(text, edits)
