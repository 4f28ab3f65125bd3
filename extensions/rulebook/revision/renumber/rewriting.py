"""Writing new numbers into a citation, or a list of them, with as little change as will do."""

from collections.abc import Iterator, Mapping
from itertools import product

from rulebook.book import ids
from rulebook.revision.renumber.locating import CitationList, Occurrence, Sources
from rulebook.revision.renumber.ranges import CitedIds, SiblingOrder
from rulebook.revision.sourcefiles import Edit, edited
from rulebook.support.errors import InputError

# A comma would end the value in YAML's `{text: …}`.
_AND = " and "


def rewrite(
    sources: Sources,
    cited: CitationList,
    meanings: Mapping[Occurrence, CitedIds],
    order: SiblingOrder,
) -> list[Edit]:
    """The edits after which the list cites what it means. `order` is that of the new numbers.

    The plainest spelling may not read as a citation: a bare 1.2 is a quantity, and "rules 7, 3"
    ends at the 7. So fuller ones are tried in turn, until the scanner reads one as meant.
    """
    writer = _ListWriter(sources, cited, meanings, order)
    for with_lead, fullness in product((False, True), range(3)):
        edits = list(writer.edits(with_lead, fullness))
        if writer.reads_as_meant(edits):
            text = writer.source.text
            return [edit for edit in edits if edit.text != text[edit.start : edit.end]]
    first = cited.items[0]
    raise InputError(
        f"{first.file}:{first.line}: with its new number, this citation would be misread."
        " Nothing was changed. Reword it, and try again."
    )


class _ListWriter:
    def __init__(
        self,
        sources: Sources,
        cited: CitationList,
        meanings: Mapping[Occurrence, CitedIds],
        order: SiblingOrder,
    ) -> None:
        self.sources, self.cited, self.order = sources, cited, order
        self.source = sources.file(cited.items[0].file)
        # What stands for each written number: ids, each with whether it ends a range.
        self.parts: list[list[tuple[str, bool]]] = []
        for item in cited.items:
            meaning = meanings.get(item, CitedIds([item.target], is_loose=True))
            if not item.ends_range:
                self.parts.append([(meaning.ids[-1], False)])
            elif item in meanings:
                self.parts.append(self._range(self.parts[-1][-1][0], meaning))
            else:
                self.parts.append([(item.target, True)])

    def _range(self, first: str, meaning: CitedIds) -> list[tuple[str, bool]]:
        """A range's members after `first`, as the fewest ranges and single numbers."""
        last = meaning.ids[-1]
        if meaning.is_loose and self.order.after(first, last) is None:
            return [(last, ids.sort_key(first) < ids.sort_key(last))]
        parts: list[tuple[str, bool]] = []
        previous = first
        for member in meaning.ids:
            follows = self.order.are_adjacent(previous, member)
            if follows and parts and parts[-1][1]:
                parts.pop()
            parts.append((member, follows))
            previous = member
        return parts

    def edits(self, with_lead: bool, fullness: int) -> Iterator[Edit]:
        """Fullness 0 keeps a bare letter, 1 writes whole numbers, and 2 also names the book."""
        text, items, previous = self.source.text, self.cited.items, ""
        for at, (item, parts) in enumerate(zip(items, self.parts, strict=True)):
            written, spelled = text[item.start : item.end], ""
            joint = text[items[at - 1].end : item.start] if at else ""
            for index, (key, ends_range) in enumerate(parts):
                number = _spelled(key, item, written, not fullness and _share_rule(previous, key))
                if fullness == 2 and previous and not ends_range:
                    number = f"{self.sources.model.books[ids.book_of(key)].short} {number}"
                range_joint = joint if index == 0 or len(joint) == 1 else "-"
                spelled += (range_joint if ends_range else _AND) * item.ends_range + number
                previous = key
            lead = "rule " * (with_lead and not at)
            yield Edit(item.start - len(joint) * item.ends_range, item.end, lead + spelled)

    def reads_as_meant(self, edits: list[Edit]) -> bool:
        run = self.cited.run
        if run is None:
            return True
        start = self.cited.items[0].start - run.start
        end = (
            self.cited.items[-1].end - run.start + sum(len(e.text) - e.end + e.start for e in edits)
        )

        def scan(text: str) -> list[tuple[int, str, bool]]:
            found = self.sources.scan(self.source.name, text)
            return [(m.start, ids.fold(ids.number_of(m.target)), bool(m.range_from)) for m in found]

        before = scan(self.source.text[run.start : run.end])
        after = scan(edited(self.source.text, edits, run.start, run.end))
        meant = [(key, ends_range) for parts in self.parts for key, ends_range in parts]
        read = [(number, ends_range) for at, number, ends_range in after if start <= at < end]
        return (
            len(after) - len(read) == len(before) - len(self.cited.items)
            and len(read) == len(meant)
            and all(map(_is_read_as, read, meant))
        )


def _is_read_as(read: tuple[str, bool], meant: tuple[str, bool]) -> bool:
    number = ids.fold(ids.number_of(meant[0]))
    as_read = {read[0], f"{read[0]}.0", read[0].removesuffix(".0"), ids.without_clause(read[0])}
    return number in as_read and read[1] == meant[1]


def _share_rule(first: str, second: str) -> bool:
    rule = ids.without_clause(first)
    return rule == ids.without_clause(second) and rule not in (first, second)


def _spelled(key: str, item: Occurrence, written: str, may_be_letter: bool) -> str:
    """An entry's number, in the manner of the one that was written."""
    number, old = ids.number_of(key), ids.number_of(item.target)
    rule = ids.without_clause(number)
    clause, old_clause = number[len(rule) :], old[len(ids.without_clause(old)) :]
    if old_clause and written.endswith(old_clause.swapcase()):
        clause = clause.swapcase()
    if may_be_letter and written.isalpha():
        return clause
    return (rule.removesuffix(".0") if old == f"{written}.0" else rule) + clause
