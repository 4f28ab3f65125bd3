"""What changed, as players read it: the site's page, and the one that `diff --html` writes."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from markupsafe import Markup

from rulebook.book.model import Model
from rulebook.revision.diff.changes import Change, Comparison
from rulebook.revision.diff.items import TITLE
from rulebook.revision.diff.notes import notes_by_id
from rulebook.revision.diff.wording import EditSpan, lines_of
from rulebook.support.project import PACKAGE
from rulebook.support.templating import TEMPLATES

_BULLET = re.compile(r"( *)- ")
_ELSEWHERE = "In no chapter"


class ListedChange(NamedTuple):
    """A change, with the entry of the newer edition that it is of, or stands under, if any."""

    change: Change
    entry_id: str


@dataclass
class ChangeList:
    """The changes from one edition to the next."""

    old: str  # the editions' names
    new: str
    chapters: dict[str, list[ListedChange]]  # by the chapter's name, in reading order
    moves: list[ListedChange]
    minor: list[ListedChange]  # only in case, punctuation or emphasis
    became: dict[str, str]  # the new id of each old entry that is still there


class DiffLine(NamedTuple):
    """A paragraph or a bullet of a changed entry."""

    depth: int  # 0 for a paragraph, 1 for a bullet, 2 for one within that
    spans: list[EditSpan]


def list_changes(
    comparison: Comparison, old: Model, new: Model, names: tuple[str, str]
) -> ChangeList:
    """Sort a comparison by chapter, with the moves apart."""
    became = {was: now for was, now in comparison.became.items() if was in old.entries}
    homes_before, homes = _homes(old), _homes(new)
    positions = {key: position for position, key in enumerate(new.entries)}
    # What is gone is listed where it stood: after the last entry before it that is still there.
    last, places = -1, {}
    for key in old.entries:
        places[key] = last = positions.get(became.get(key, ""), last)
    placed, moves, minor = [], [], []
    for change in comparison.changes:
        if change.new:
            home = homes.get(change.new, "")
            position, chapter = positions.get(home, len(positions)), _chapter(new, home)
        else:
            was = homes_before.get(change.old or "", "")
            above = [*old.ancestors(was), old.entries[was]] if was else []
            home = next((became[each.id] for each in reversed(above) if each.id in became), "")
            position = places.get(was, len(positions))
            chapter = _chapter(new, home) if home else _chapter(old, was)
        if change.is_minor:
            minor.append(ListedChange(change, home))
        elif change.kind != "moved":
            placed.append((position, chapter, ListedChange(change, home)))
        has_only_moved = change.kind == "moved" or (change.is_minor and change.renumbered)
        if has_only_moved and not _moved_with_its_rule(change, old, new, became):
            moves.append(ListedChange(change, home))
    chapters = defaultdict(list)
    for _, chapter, listed in sorted(placed, key=lambda each: each[0]):
        chapters[chapter].append(listed)
    return ChangeList(*names, dict(chapters), moves, minor, became)


def _homes(model: Model) -> dict[str, str]:
    """The entry that each compared thing is, or stands under."""
    homes = {key: key for key in model.entries}
    homes |= {f"table:{name}": table.owner or "" for name, table in model.tables.items()}
    for key, note in notes_by_id(model).items():
        homes[key] = next((rule for rule in note.rules if rule in model.entries), "")
    return homes


def _chapter(model: Model, entry_id: str) -> str:
    if not entry_id:
        return _ELSEWHERE
    chapter = [*model.ancestors(entry_id), model.entries[entry_id]][0]
    return f"{model.label(chapter.id)} {chapter.title}"


def _moved_with_its_rule(change: Change, old: Model, new: Model, became: dict[str, str]) -> bool:
    """A clause that keeps its letter needs no line of its own."""
    was, now = change.old or "", change.new or ""
    rule_before, rule = old.rule_of(was), new.rule_of(now)
    same_letter = was.removeprefix(rule_before) == now.removeprefix(rule)
    return rule != now and became.get(rule_before) == rule and same_letter


def _blocks(spans: list[EditSpan]) -> Iterator[tuple[bool, list[DiffLine]]]:
    """The lines in runs, each with whether it is a list."""
    lines = []
    for first, *rest in lines_of(spans):
        bullet = _BULLET.match(first.text)
        text = first.text[bullet.end() :] if bullet else first.text
        lines.append(
            DiffLine(len(bullet[1]) // 2 + 1 if bullet else 0, [EditSpan(first.kind, text), *rest])
        )
    return ((is_list, list(run)) for is_list, run in groupby(lines, lambda line: line.depth > 0))


def _macro(name: str, *arguments: object) -> Markup:
    macros = TEMPLATES.get_template("changes.html", globals={"blocks": _blocks, "TITLE": TITLE})
    return Markup(getattr(macros.module, name)(*arguments))


def render_list(changes: ChangeList, href: Callable[[str], str], anchor: str = "changes") -> Markup:
    """`href` gives the address of an entry of the newer edition, or nothing if it has none."""
    return _macro("change_list", changes, href, anchor)


def render_earlier(rule_id: str, changes: list[Change], edition: str, href: str) -> Markup:
    """For under a rule's heading. `changes` are those of the rule and of its clauses."""
    return _macro("earlier_wording", rule_id, changes, edition, href)


def render_page(comparison: Comparison, changes: ChangeList, model: Model, site: str) -> str:
    """One page that needs no other file. Its links lead to the site whose address is `site`."""

    def href(entry_id: str) -> str:
        return site + model.entries[entry_id].url if entry_id else ""

    return TEMPLATES.get_template("diff.html").render(
        comparison=comparison,
        model=model,
        changes=render_list(changes, href),
        style=Markup((PACKAGE / "static/site/changes.css").read_text("utf-8")),
    )
