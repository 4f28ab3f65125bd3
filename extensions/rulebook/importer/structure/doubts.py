"""Say which entries a person should compare with the source, and why."""

import re
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from itertools import groupby, pairwise
from statistics import median

from rulebook.book.numbering import Numbering, follows
from rulebook.importer.numbering.evidence import CLEAR
from rulebook.importer.numbering.expected import plainly_cited_in
from rulebook.importer.numbering.numbers import MISPRINT, Key, KeyReader
from rulebook.importer.numbering.printed import FoundEntries
from rulebook.importer.numbering.runons import WITHIN_LINE
from rulebook.importer.numbering.sequence import Choice
from rulebook.importer.numbering.words import GROUP_WORD
from rulebook.importer.read.lines import ends_sentence, usual_width
from rulebook.importer.read.source import Line, SourceDocument, SourceTable
from rulebook.importer.structure.passages import Body
from rulebook.importer.structure.tree import BookTree, Section

Doubts = Iterator[tuple[Section, str]]

# A mere sign is the book's own habit, and no cause for doubt, if more of its entries show it.
_HABIT = 0.2
_FEWEST_FOR_HABIT = 4  # entries
_ODD = 0.05  # of the entries at one level
_OTHER_SIZE = 0.05  # of the rule's own type
_UNREAD = re.compile(r"[\ufffd\ue000-\uf8ff]")
_UNFINISHED = re.compile(r"(?:\b(?:the|an?|of|to|in|is|by|for|with|that|may|be)|[a-z]-)$")
_SHOWN = 40  # characters of the source, in a reason


def add_doubts(
    book: BookTree, found: FoundEntries, bodies: list[tuple[Section, Body]], source: SourceDocument
) -> None:
    """`bodies` has, for each choice, the section that it is or is a clause of."""
    evidence = _Evidence(book, found, bodies)
    doubts = [*evidence.numbers(), *evidence.missing(), *evidence.passed_over()]
    doubts += [*evidence.gaps(), *evidence.cited(), *_untitled(book), *_misread(book, source)]
    sections = [section for section in book.sections() if section.lines]
    most = max(_FEWEST_FOR_HABIT, _HABIT * len(sections))
    for shown in map(list, (*map(evidence.shown_by, _SIGNS), _unshown(sections, source))):
        if len(shown) <= most:
            doubts += shown
    for section, reason in doubts:
        if reason not in section.doubts:
            section.doubts.append(reason)


class _Evidence:
    def __init__(
        self, book: BookTree, found: FoundEntries, bodies: list[tuple[Section, Body]]
    ) -> None:
        self._book, self._found = book, found
        self._entries = [(c, *each) for c, each in zip(found.choices, bodies, strict=True)]
        self._keys = {section.key for section in book.sections()}
        self._keys |= {choice.reading.key for choice in found.choices}
        self._width = usual_width(found.lines)
        self._reader = KeyReader(Numbering.of(found.numbering))
        self._ordered = sorted((s for s in book.sections() if s.lines), key=lambda s: s.key)

    def numbers(self) -> Doubts:
        """What is odd about an entry's own number, or about where it ends."""
        lengths = [len(body.lines) for _, _, body in self._entries] or [0]
        longest = max(25, 8 * median(lengths))
        for at, (choice, section, body) in enumerate(self._entries):
            if reason := _oddity(choice, section):
                yield section, reason
            keys = [each.reading.key for each, _, _ in self._entries[max(at - 1, 0) : at + 2]]
            if choice.weight < 0 and not all(follows(a, b) for a, b in pairwise(keys)):
                yield section, "its number may be only a citation or a figure"
            if body.cut_at and not (body.cut_at.heading or re.match(GROUP_WORD, body.cut_at.text)):
                yield section, f"the text after it, from {_quoted(body.cut_at)}, was set apart"
            is_last = at == len(self._entries) - 1 and len(section.key) > 1
            if is_last and len(body.lines) > longest:
                yield section, "it is the last rule and a long one, so it may hold what follows"

    def gaps(self) -> Doubts:
        above = {id(after): before for (_, before, _), (_, after, _) in pairwise(self._entries)}
        gaps = list(self._book.gaps())
        for before, after in gaps:
            if after.line.whole and len(gaps) > _FEWEST_FOR_HABIT:
                continue  # no paragraph of such a source is misread, so the book itself skips
            skip = f"the numbering skips from {before.number} to {after.number}"
            yield above.get(id(after), after), f"{skip}, so it may hold a rule that was missed"

    def missing(self) -> Doubts:
        """The entries within which a listed number should have begun."""
        for key, listed in self._found.listed.items():
            if key not in self._keys and (before := self._before(key)):
                name = f"{listed.reading.number} {listed.title}".strip()
                yield before, f"the contents list {name} after it, which was not found"

    def cited(self) -> Doubts:
        """The same of a cited number, if it would come straight after them."""
        for number in sorted(plainly_cited_in(self._found.lines)):
            keys = [each.key for each in self._reader.readings(number) if not each.letter]
            before = self._before(keys[0]) if keys and self._keys.isdisjoint(keys) else None
            if before and follows(before.key, keys[0]):
                yield before, f"the book cites {number}, which should follow it and was not found"

    def _before(self, key: Key) -> Section | None:
        at = bisect_left(self._ordered, key, key=lambda section: section.key)
        return self._ordered[at - 1] if at and self._ordered[at - 1].key[0] == key[0] else None

    def passed_over(self) -> Doubts:
        """The numbers within an entry that could have started another."""
        others = {id(self._found.lines[each.start.index]): each for each in self._found.passed_over}
        for choice, section, body in self._entries:
            own = choice.reading.key
            for line in body.lines:
                readings = [
                    reading
                    for match in WITHIN_LINE.finditer(line.text, 1)
                    for reading in self._reader.readings(match["number"])
                ]
                other = others.get(id(line))
                readings += other.start.readings if other else ()
                due = [r for r in readings if r.key not in self._keys and follows(own, r.key)]
                is_close = other and other.weight >= CLEAR and other.reading.key not in self._keys
                if number := due[0].number if due else other and is_close and other.reading.number:
                    yield section, f"{number} stands within it, and may start a rule of its own"

    def shown_by(self, sign: "_Sign") -> Doubts:
        for section in self._book.sections():
            if reason := section.lines and sign(section, self._width):
                yield section, reason


def _oddity(choice: Choice, section: Section) -> str:
    if "~" in section.number or any("~" in clause.letter for clause in section.clauses):
        return "a number is used again here"
    if choice.scanned_as:
        return f"its number was read from {choice.scanned_as}"
    if choice.reading.doubt >= MISPRINT:
        return f"its number was read from {_quoted(section.line)}"
    if choice.start.sign.isalnum():
        return f"“{choice.start.sign}” stands before its number, and was left out"
    if choice.stray:
        return "it stands out of order in the source"
    if not choice.start.end and len(section.key) > 1:
        return "its heading has no number, so it was given the one in the contents"
    return ""


def _misread(book: BookTree, source: SourceDocument) -> Doubts:
    """What the reader was unsure of. An omission on a PDF's page cannot be placed in a rule."""
    omitted = defaultdict(list)
    for omission in source.omissions:
        if omission.kind in ("table", "text", "character"):
            omitted[omission.file, omission.position].append(omission.message)
    for section in book.sections():
        reasons = [line.doubt for line in section.lines if line.doubt][:2]
        tables = (figure.body for line in section.lines for figure in line.figures)
        reasons += [x.doubt for x in tables if isinstance(x, SourceTable) and x.doubt]
        for line in (line for line in section.lines if line.whole or not line.page):
            reasons += omitted.pop((line.file, line.position), [])
        if unread := next((x for x in section.lines if _UNREAD.search(x.text, 1)), None):
            reasons.append(f"a sign in {_quoted(unread)} could not be read")
        yield from ((section, reason) for reason in reasons)


def _unshown(sections: list[Section], source: SourceDocument) -> Doubts:
    """The entries that have lost a picture, in a source that says where it stood."""
    starts = sorted(
        (section.line.file, section.line.position, at)
        for at, section in enumerate(sections)
        if not section.line.area
    )
    for omission in (each for each in source.omissions if each.kind == "picture"):
        after = bisect_left(starts, (omission.file, omission.position + 1))
        if after and starts[after - 1][0] == omission.file:
            section = sections[starts[after - 1][2]]
            if after < len(starts) or omission.position <= section.lines[-1].position + 1:
                yield section, omission.message


def _untitled(book: BookTree) -> Doubts:
    """The odd rule with no title may have lost its opening, or be no rule."""
    levels = defaultdict(list)
    for section in book.sections():
        if section.lines:
            levels[len(section.key)].append(section)
    for sections in levels.values():
        untitled = [section for section in sections if not section.title]
        if len(untitled) < _ODD * len(sections):
            yield from ((each, "it has no title, unlike the rules around it") for each in untitled)


def _other_type(section: Section, _width: int) -> str:
    sizes: Counter[float] = Counter({1.0: 1})
    for line in section.lines[:6]:
        sizes[round(line.size, 2)] += 0 if line.large else len(line.text)
    own = sizes.most_common(1)[0][0]
    has_plain_type = any(line.bold < len(line.text) for line in section.lines[1:3])

    def is_in_other_type(line: Line) -> bool:
        is_bold = has_plain_type and line.page and line.bold == len(line.text) and not line.large
        return bool(is_bold) or own - line.size > _OTHER_SIZE

    for is_other, group in groupby(section.lines[1:], is_in_other_type):
        if is_other and (lines := _in_own_text(section, list(group))) and len(lines) > 1:
            return f"the type changes at {_quoted(lines[0])}"
    return ""


def _framed(section: Section, _width: int) -> str:
    framed = [x for x in section.lines if x.quoted and x.area and not section.line.quoted]
    lines = _in_own_text(section, framed)
    return f"{_quoted(lines[0])} stands in a frame, and may be no part of it" if lines else ""


def _inner_heading(section: Section, _width: int) -> str:
    lines = [x for x in section.lines[1:] if x.large and x.text not in section.title]
    lines = [x for x in lines if x.size >= section.line.size and x.heading <= section.line.heading]
    return f"the heading {_quoted(lines[0])} stands within it" if lines else ""


def _broken_off(section: Section, width: int) -> str:
    """A sentence that stops or starts in the middle, as when columns are read out of turn."""
    opening = next((block.text for block in section.blocks[:1] if block.kind == "paragraph"), "")
    if opening[:1].islower() and section.title and section.line.text.endswith(section.title):
        return f"its text begins in mid-sentence, at “{opening[:_SHOWN]}”"
    last = section.lines[-1]
    is_cut = _UNFINISHED.search(last.text[-9:]) or _is_full(last, width)
    if is_cut and not (section.children or last.whole or last.large):
        return f"it ends in mid-sentence, at “{last.text[-_SHOWN:]}”"
    for above, line in pairwise(section.lines):
        starts_midway = (
            above.text.endswith(".") and line.text[:2].isalpha() and line.text[0].islower()
        )
        stops_midway = line.gap and line.text[0].isupper() and _UNFINISHED.search(above.text[-9:])
        if not line.whole and _is_elsewhere(above, line) and (starts_midway or stops_midway):
            return f"a sentence is broken where {_quoted(line)} begins a column"
    return ""


def _scraps(section: Section, _width: int) -> str:
    """Such as the labels of a picture."""
    scraps = [
        block.text
        for block in section.blocks
        if block.kind in ("paragraph", "quote")
        and not block.content.styles[:1].strip(b"\0")  # bold or italic, it is a subheading
        and len(block.text.split()) < 5
        and not ends_sentence(block.text)
    ]
    is_laid_out = section.line.area is not None
    return f"“{scraps[0]}” may be a picture's label" if is_laid_out and len(scraps) > 2 else ""


_Sign = Callable[[Section, int], str]
_SIGNS: tuple[_Sign, ...] = (_other_type, _framed, _inner_heading, _broken_off, _scraps)


def _is_full(line: Line, width: int) -> bool:
    """Whether it runs to the margin, and ends in a plain word."""
    word = line.text.split()[-1]
    return word.isalpha() and word.islower() and 0.85 * width < len(line.text) < 1.3 * width


def _is_elsewhere(above: Line, line: Line) -> bool:
    is_higher = above.area and line.area and line.area.bottom < above.area.top
    return line.page != above.page or bool(is_higher) or (line.gap and len(line.text) > 20)


def _in_own_text(section: Section, lines: list[Line]) -> list[Line]:
    """Those that went into its own paragraphs, and not into a box or a table."""
    blocks = [*section.blocks, *(block for clause in section.clauses for block in clause.blocks)]
    prose = [block for block in blocks if block.kind not in ("box", "preformatted")]
    text = " ".join(block.text for block in prose) if lines else ""
    return [line for line in lines[:_SHOWN] if line.text[2:22] in text]


def _quoted(line: Line) -> str:
    return f"“{line.text[:_SHOWN].strip()}{'…' if line.text[_SHOWN:] else ''}”"
