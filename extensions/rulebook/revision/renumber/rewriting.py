"""Writing new numbers into a citation, or a list of them, with as little change as will do."""

import re
from collections.abc import Iterator, Mapping
from itertools import product

from rulebook.book import ids
from rulebook.book.citations.candidates import split_letter
from rulebook.book.citations.outlines import with_values
from rulebook.book.citations.quantities import LOOK_AROUND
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
        spellings = list(writer.spellings(with_lead, fullness))
        if writer.reads_as_meant(spellings):
            return list(writer.edits(spellings))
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
        self.model, self.cited, self.order = sources.model, cited, order
        self.source = sources.file(cited.items[0].file).text
        self.scanner, self.prose = sources.scanners[cited.is_printed], cited.spans[0].prose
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
            return [(last, self.model.order(first) < self.model.order(last))]
        parts: list[tuple[str, bool]] = []
        previous = first
        for member in meaning.ids:
            follows = self.order.are_adjacent(previous, member)
            if follows and parts and parts[-1][1]:
                parts.pop()
            parts.append((member, follows))
            previous = member
        return parts

    def spellings(self, with_lead: bool, fullness: int) -> Iterator[Edit]:
        """The edits to the prose. The end of a range is edited with the dash or word before it.

        Fullness 0 keeps a short form, 1 writes whole numbers, and 2 also names the book.
        """
        previous, done = "", 0
        for item, span, parts in zip(self.cited.items, self.cited.spans, self.parts, strict=True):
            start = done if item.ends_range else span.at
            joint, done = self.prose[start : span.at], span.at + len(span.written)
            text = "rule " if with_lead and not previous else ""
            for index, (key, ends_range) in enumerate(parts):
                number = self._spelled(key, item.target, span.written, previous, not fullness)
                if fullness == 2 and previous and not ends_range:
                    number = f"{self.model.books[ids.book_of(key)].short} {number}"
                if item.ends_range and not ends_range:
                    text += _AND
                elif item.ends_range:
                    text += _dash(joint if index == 0 or len(joint) == 1 else "-", key)
                text, previous = text + number, key
            yield Edit(start, done, text)

    def edits(self, spellings: list[Edit]) -> Iterator[Edit]:
        """The same edits to the source, which keep its emphasis."""
        items, spans = self.cited.items, self.cited.spans
        for index, (item, span, spelling) in enumerate(zip(items, spans, spellings, strict=True)):
            joint, start, text = self.prose[spelling.start : span.at], item.start, spelling.text
            if text == joint + span.written:
                continue
            if text.startswith(joint):
                text = text.removeprefix(joint)
            else:
                start = items[index - 1].end
            marks = "".join(re.findall(r"[*_]+", self.source[start : item.end]))
            yield Edit(start, item.end, text.replace("\n", " ") + marks)

    def reads_as_meant(self, spellings: list[Edit]) -> bool:
        if not self.prose:
            return True
        start, end = spellings[0].start, spellings[-1].end
        first, last = max(0, start - LOOK_AROUND), end + LOOK_AROUND
        before, after = self.prose[first:last], edited(self.prose, spellings, first, last)
        start, end = start - first, end - first + len(after) - len(before)
        book = ids.book_of(self.cited.items[0].target)
        mentions = list(self.scanner.scan(after, book))
        read = [mention for mention in mentions if start <= mention.start < end]
        meant = [part for parts in self.parts for part in parts]
        others = len(list(self.scanner.scan(before, book))) - len(self.cited.items)
        # A book's name carries only along an unbroken list.
        names = [self.scanner.lead(after, each.start).book for each in read if not each.is_listed]
        return (
            len(mentions) - len(read) <= others
            and len(read) == len(meant)
            and all(
                _is_read_as(mention.target, key) and bool(mention.range_from) == ends_range
                for mention, (key, ends_range) in zip(read, meant, strict=True)
            )
            and (all(names) or not names[0])
            and not any(mention.guess.ambiguous for mention in read)
        )

    def _spelled(self, key: str, old_id: str, written: str, previous: str, is_short: bool) -> str:
        """An entry's number, in the manner of the one that was written."""
        number, old = ids.number_of(key), ids.number_of(old_id)
        (rule, letter), old_letter = split_letter(number), split_letter(old)[1]
        book = self.model.books[ids.book_of(key)]
        if key == old_id and (is_short or len(written) >= len(old)):
            return written
        if old_letter and written.endswith(old_letter.swapcase()):
            number = number.removesuffix(letter) + letter.swapcase()
        if written.isalpha() and not old.isalpha():
            if not old_letter:
                return written  # an item of a plain list, in "5.1a and b"
            earlier = split_letter(ids.number_of(previous))
            if is_short and letter and earlier[1] and earlier[0] == rule:
                return number[-len(letter) :]
        elif book.outline and ids.fold(written) != ids.fold(old):
            return with_values(written, book, self.model.number(key).values) or number
        elif written.startswith(old):  # the print may cite 8 as 8.0, or an item of 5.1 as 5.1a
            return number + written.removeprefix(old)
        elif written == old.replace(".", "-"):
            return number.replace(".", "-")
        return number.removesuffix(".0") if old == f"{written}.0" else number


def _dash(joint: str, key: str) -> str:
    """A hyphen cannot join numbers that have hyphens of their own."""
    return "–" if joint == "-" and "-" in ids.number_of(key) else joint


def _is_read_as(read: str, meant: str) -> bool:
    read, meant = (ids.fold(ids.number_of(each)) for each in (read, meant))
    return meant in {read, f"{read}.0", read.removesuffix(".0"), split_letter(read)[0]}
