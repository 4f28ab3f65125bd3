"""Carrying out a plan in the chapters: the new numbers, and the text in its new place."""

import re
from collections.abc import Iterator

from rulebook.book.model import Entry
from rulebook.book.numbering import Number, names_file
from rulebook.revision.blocks import HEADING
from rulebook.revision.renumber.locating import Sources
from rulebook.revision.renumber.planning import MovePlan
from rulebook.revision.sourcefiles import LINE_END, Edit, SourceFile, edited
from rulebook.support.errors import InputError

Edits = dict[str, list[Edit]]

_BULLET = re.compile(r"(?P<indent> {0,3})(?P<bullet>[-*+])\s+")
_LABEL = re.compile(r"\([^()]+\)=\s*")
_DEEPEST = 6


def carry_out(sources: Sources, plan: MovePlan, edits: Edits) -> None:
    """Add the move to `edits`. Citation edits inside the moved text are moved with it."""
    mover = _Mover(sources, plan)
    for old, new in plan.numbers.items():
        entry = sources.model.entries[old]
        edits.setdefault(f"{entry.page}.md", []).append(mover.renumbered(entry, new))
    if plan.parent and not mover.keeps_its_place():
        mover.move_text(plan.parent, edits)


def renamed_chapters(sources: Sources, plan: MovePlan) -> dict[str, str]:
    """A chapter's file is named for its number."""
    names = {}
    for chapter in sources.model.children(None):
        folder, _, name = chapter.page.rpartition("/")
        named = names_file(chapter.number, chapter.page)
        if named and chapter.id in plan.numbers:
            number = plan.numbers[chapter.id].stem
            number = number.zfill(named.end()) if number.isdecimal() else number
            names[f"{chapter.page}.md"] = f"{folder}/{number}{name[named.end() :]}.md"
    return names


def relinked(source: SourceFile, names: dict[str, str]) -> Iterator[Edit]:
    """The edits that update a page's links to renamed files."""
    for old, new in names.items():
        (*_, book, before), after = old[:-3].split("/"), new[:-3].rpartition("/")[2]
        beside = source.name.rpartition("/")[0] == old.rpartition("/")[0]
        folder = f"/{re.escape(book)}/" + (r"|[(<`]|\./|\]: " if beside else "")
        for link in re.finditer(rf"(?:{folder})({re.escape(before)})(?=\.md|[)>`#])", source.text):
            yield Edit(*link.span(1), after)


class _Mover:
    def __init__(self, sources: Sources, plan: MovePlan) -> None:
        self.sources, self.model, self.plan = sources, sources.model, plan
        self.entry = plan.entry

    def _source(self, entry: Entry) -> SourceFile:
        return self.sources.file(f"{entry.page}.md")

    def _lead(self, entry: Entry) -> re.Match[str]:
        """An entry's first line, up to the end of its number or letter."""
        if entry.kind == "clause":
            mark = re.escape(_mark(self.model.number(entry.id)))
            pattern = _BULLET.pattern + rf"(?P<number>{mark})(?=\\?\.)"
        else:
            number = r"\\?".join(map(re.escape, entry.number))
            pattern = rf"(?:{HEADING.pattern})?[*_]*(?P<number>{number})(?!\w)"
        if lead := re.match(pattern, self._source(entry).line(entry.line)):
            return lead
        raise InputError(
            f"{entry.page}.md:{entry.line}: {entry.number} is not written at this line in the usual"
            " way. Change its number by hand, then run `rulebook renumber`."
        )

    def renumbered(self, entry: Entry, new: Number) -> Edit:
        start, lead = self._source(entry).offset(entry.line), self._lead(entry)
        number = _mark(new) if entry.kind == "clause" else str(new)
        return Edit(start + lead.start("number"), start + lead.end("number"), number)

    def keeps_its_place(self) -> bool:
        plan, is_clause = self.plan, self.entry.kind == "clause"
        row = [
            e for e in self.model.children(self.entry.parent) if (e.kind == "clause") == is_clause
        ]
        following = next(iter(row[row.index(self.entry) + 1 :]), None)
        return (
            bool(plan.parent and plan.parent.id == self.entry.parent)
            and following is plan.following
        )

    def move_text(self, parent: Entry, edits: Edits) -> None:
        source, target = self._source(self.entry), self._source(parent)
        first, last = self._lines(self.entry)
        start, end = source.offset(first), _end_of(source, last)
        own = edits[source.name]
        within = [edit for edit in own if start <= edit.start < end]
        edits[source.name] = [edit for edit in own if edit not in within]
        edits[source.name].append(_removal(source, first, last))
        text = edited(source.text, [*within, *self._restyled(parent, first, last)], start, end)
        if target.newline != source.newline:
            text = LINE_END.sub(target.newline, text)
        edits.setdefault(target.name, []).append(self._insertion(parent, text))

    def _level(self, entry: Entry) -> int:
        return len(self._lead(entry)["marks"] or "") or len(self.model.ancestors(entry.id)) + 1

    def _lines(self, entry: Entry) -> tuple[int, int]:
        """The first and last line of an entry and all that is under it."""
        source = self._source(entry)
        blocks = [block for block in self.sources.blocks(source.name) if block.first > entry.line]
        if entry.kind == "clause":
            indent = len(self._lead(entry)["indent"])
            ends = (b for b in blocks if _indent(source.line(b.first)) < indent + 2)
            first, after = entry.line, next((block.first for block in ends), source.last_line + 1)
        else:
            level = self._level(entry)
            headings = (
                (b.first, HEADING.match(source.line(b.first)))
                for b in blocks
                if b.kind == "heading"
            )
            lines = [
                line for line, heading in headings if heading and len(heading["marks"]) <= level
            ]
            family = {entry.id, *(each.id for each in self._under(entry))}
            lines += [
                each.line
                for each in self.model.entries.values()
                if each.page == entry.page and each.line > entry.line and each.id not in family
            ]
            first = _with_labels(source, entry.line)
            after = _with_labels(source, min(lines)) if lines else source.last_line + 1
        return first, _last_text_before(source, after)

    def _under(self, entry: Entry) -> Iterator[Entry]:
        for child in self.model.children(entry.id):
            yield child
            yield from self._under(child)

    def _restyled(self, parent: Entry, first: int, last: int) -> Iterator[Edit]:
        """A heading takes the level of its new place, and a clause the bullet of its new list."""
        source, neighbour = self._source(self.entry), self.plan.previous or self.plan.following
        if self.entry.kind == "clause":
            if neighbour:
                at = source.offset(first) + self._lead(self.entry).start("bullet")
                yield Edit(at, at + 1, self._lead(neighbour)["bullet"])
            return
        level = self._level(neighbour) if neighbour else self._level(parent) + 1
        deeper = level - self._level(self.entry)
        for block in self.sources.blocks(source.name):
            heading = block.kind == "heading" and HEADING.match(source.line(block.first))
            if heading and first <= block.first <= last:
                marks = len(heading["marks"]) + deeper
                if marks > _DEEPEST:
                    raise InputError(f"There is no room: headings go only {_DEEPEST} levels deep.")
                start, end = (source.offset(block.first) + at for at in heading.span("marks"))
                yield Edit(start, end, "#" * marks)

    def _insertion(self, parent: Entry, text: str) -> Edit:
        target, plan = self._source(parent), self.plan
        gap = target.newline * (1 if self._is_tight(parent, text) else 2)
        if plan.following:
            at = target.offset(self._lines(plan.following)[0])
            return Edit(at, at, text + gap)
        if plan.previous:
            last = self._lines(plan.previous)[1]
        elif self.entry.kind == "clause":
            last = self._end_of_prose(parent)
        else:
            last = self._lines(parent)[1]
        # The text that moves may itself be the end of what it is to follow.
        own_first, own_last = self._lines(self.entry)
        if target is self._source(self.entry) and last == own_last:
            last = _last_text_before(target, own_first)
        at = _end_of(target, last)
        return Edit(at, at, gap + text)

    def _is_tight(self, parent: Entry, text: str) -> bool:
        """Whether a clause joins a list that has no blank lines between its items."""
        neighbour = self.plan.previous or self.plan.following
        if self.entry.kind != "clause" or neighbour is None:
            return False
        target = self._source(parent)
        later = [self.model.entries[key] for key in self.model.with_clauses(parent.id)[2:]]
        if later:
            return all(target.line(clause.line - 1).strip() for clause in later)
        return all(line.strip() for line in LINE_END.split(text))

    def _end_of_prose(self, rule: Entry) -> int:
        """A rule's first clause comes before its boxes and subrules."""
        last = rule.line
        for block in self.sources.blocks(f"{rule.page}.md"):
            if block.last >= rule.line:
                is_label = _LABEL.fullmatch(self._source(rule).line(block.first))
                is_nested = _indent(self._source(rule).line(block.first)) >= 2
                if (
                    block.first > rule.line
                    and not is_nested
                    and (block.kind != "prose" or is_label)
                ):
                    break
                last = block.last
        return last


def _mark(clause: Number) -> str:
    return clause.parts[-1].label + clause.suffix


def _indent(line: str) -> int:
    spaced = line.expandtabs(4)
    return len(spaced) - len(spaced.lstrip(" "))


def _end_of(source: SourceFile, line: int) -> int:
    return source.offset(line) + len(source.line(line))


def _last_text_before(source: SourceFile, line: int) -> int:
    return next((n for n in range(line - 1, 0, -1) if source.line(n).strip()), 1)


def _with_labels(source: SourceFile, line: int) -> int:
    """A `(label)=` belongs to the heading below it."""
    above = _last_text_before(source, line)
    return (
        _with_labels(source, above)
        if above < line and _LABEL.fullmatch(source.line(above))
        else line
    )


def _removal(source: SourceFile, first: int, last: int) -> Edit:
    """The lines go with the blank ones on one side, so that the wider gap stays."""
    before = _last_text_before(source, first)
    later = range(last + 1, source.last_line + 1)
    after = next((line for line in later if source.line(line).strip()), None)
    if after is None or after - last > first - before:
        return Edit(_end_of(source, before), _end_of(source, last), "")
    return Edit(source.offset(first), source.offset(after), "")
