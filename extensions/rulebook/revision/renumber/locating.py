"""Finding the exact characters of each citation that the build has checked.

The build knows every citation's file, rough line and target, whatever markup holds it. The
scanner, run over the source there, gives the characters. A number counts only if both have it.
"""

import re
import unicodedata
import zlib
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Set
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from pathlib import Path

from rulebook.book import ids
from rulebook.book.citations import Mention, Scanner
from rulebook.book.documents import Reference
from rulebook.book.model import Model, Status, book_names, is_local
from rulebook.book.printed import PrintedScanner
from rulebook.book.questions import read_questions
from rulebook.book.resolver import Resolver
from rulebook.revision.renumber.blocks import HEADING, SourceBlock, TextRun, blocks_of
from rulebook.revision.renumber.ranges import CitedIds, SiblingOrder
from rulebook.revision.sourcefiles import SourceFile

_UNREAD = "¦"  # stands for each character that no reader sees as prose
_ROLE = re.compile(r"(?<=\{rule\}`)[^`]+(?=`)|(?<=\{rulebook:rule\}`)[^`]+(?=`)")
_NOT_PROSE = re.compile(
    r"(`+)(?s:.+?)\1|<!--(?s:.*?)-->|^[ \t]*%.*|\]\([^()\s]*|\w+://\S+",
    re.MULTILINE,
)
# Escapes, emphasis, and the blanks and marks around a line's end.
_SKIPPED = re.compile(
    r"\\(?=[^\w\s])|(?<!\s)\*+|\*+(?![\s*])|(?<!\w)_+|_+(?!\w)"
    r"|[ \t]+(?=[\r\n])|\r(?=\n)|(?<=[\r\n])[ \t>]+"
)
_NUMBER = re.compile(r"(?<![\w.])(?:\d|[A-Z]\.?\d)[\w~]*(?:\.[\w~]+)*")
JOINT = re.compile(r"[\s,/–—-]*(?:(?:and|or|to|through|thru|&)\s+)?")
_WORD = re.compile(r"[^\W\d_]{2,}")
_AROUND = 5  # words on each side by which a citation is recognised later


@dataclass(eq=False)
class Occurrence:
    """One written number, or one letter of a list such as `63.51A and B`."""

    file: str
    line: int
    start: int
    end: int
    target: str
    owner: str | None
    ends_range: bool = False
    context: str = ""  # a digest of the words around it

    @property
    def citer(self) -> str:
        """The id of the entry that makes the citation, or else the file's name."""
        return self.owner or self.file


@dataclass
class CitationList:
    """Numbers that are read together. `run` is their prose; a number given as a value has none."""

    items: list[Occurrence]
    run: TextRun | None


@dataclass
class Located:
    """The citations whose characters were found in the source, and those that were not."""

    lists: list[CitationList] = field(default_factory=list)
    unfound: list[Occurrence] = field(default_factory=list)  # with a line, but no span

    @property
    def occurrences(self) -> list[Occurrence]:
        """Every number that was found."""
        return [item for cited in self.lists for item in cited.items]

    def meanings(self, order: SiblingOrder) -> Iterator[tuple[Occurrence, CitedIds]]:
        """What each number cites as it is written, with the entries in this order."""
        first = ""
        for item in self.occurrences:
            last = item.target
            yield item, order.meaning(first, last) if item.ends_range else CitedIds([last])
            first = last


class Sources:
    """A built book beside the files that it was read from."""

    def __init__(self, resolver: Resolver, root: Path) -> None:
        self.resolver, self.root = resolver, root
        self.model: Model = resolver.model
        self.file: Callable[[str], SourceFile] = cache(
            lambda name: SourceFile(name, (root / name).read_bytes())
        )
        self.blocks: Callable[[str], list[SourceBlock]] = cache(
            lambda name: blocks_of(self.file(name))
        )

    @cached_property
    def references(self) -> dict[str, list[Reference]]:
        """The citations, by file. Misprinted numbers are left out, since they must never change."""
        found = defaultdict(list)
        for file, reference in self.resolver.checked:
            citation = self.resolver.resolve(reference)
            is_misprint = citation.status == Status.MISPRINT or citation.printed == reference.target
            if not (is_misprint or is_local(file)):
                is_exact = citation.to == reference.target
                found[file].append(
                    reference if is_exact else replace(reference, target=citation.to)
                )
        for filed in read_questions(self.root):
            found[filed.file].append(Reference(filed.entry_id, filed.line))
        return dict(found)

    def files_citing(self, entry_ids: Set[str]) -> set[str]:
        """The files that cite one of these, or a range that may hold one."""
        chapters = {ids.chapter_of(entry_id) for entry_id in entry_ids}
        return {
            file
            for file, references in (self.references.items() if entry_ids else ())
            for each in references
            if each.target in entry_ids
            or (
                each.range_from
                and ("." not in each.target or ids.chapter_of(each.target) in chapters)
            )
        }

    @cached_property
    def order(self) -> SiblingOrder:
        """The order of the book's entries, which decides what each range holds."""
        return SiblingOrder.of(self.model)

    @cached_property
    def _scanners(self) -> tuple[Scanner, PrintedScanner]:
        return Scanner(self.model.books), PrintedScanner(self.model.books)

    def scanner(self, book: str) -> Scanner | PrintedScanner:
        """The scanner for the chapters of a book, or, given no book, for any other page."""
        return self._scanners[book in self.model.books and self.model.books[book].imported]

    def scan(self, file: str, text: str) -> list[Mention]:
        """The citations in a run of a file's source. One that names no book has none in its id."""
        in_chapter = file.startswith("rules/")
        text = _NOT_PROSE.sub(lambda match: _UNREAD * len(match[0]), text)
        if heading := in_chapter and re.match(HEADING.pattern + r"\S+", text):
            text = _UNREAD * heading.end() + text[heading.end() :]
        skipped = {at for match in _SKIPPED.finditer(text) for at in range(*match.span())}
        kept = [at for at in range(len(text)) if at not in skipped]
        prose = "".join(text[at] for at in kept).replace("\xa0", " ").replace("\r", "\n")
        return [
            Mention(kept[found.start], kept[found.end - 1] + 1, found.target, found.range_from)
            for found in self.scanner(file.split("/")[1] if in_chapter else "").scan(prose, "")
        ]

    def locate(self, files: Iterable[str] | None = None) -> Located:
        """Every citation in these files, or in all."""
        located = Located()
        for file in sorted(self.references if files is None else files):
            _FileLocator(self, file, located).locate()
        return located


class _FileLocator:
    def __init__(self, sources: Sources, file: str, located: Located) -> None:
        self.sources, self.source, self.located = sources, sources.file(file), located
        self.contexts: Counter[tuple[str, str]] = Counter()

    def locate(self) -> None:
        name = self.source.name
        waiting = sorted(self.sources.references[name], key=lambda each: -each.line)
        carried: list[Reference] = []
        for block in self.sources.blocks(name):
            own = []
            while waiting and waiting[-1].line <= block.last:
                own.append(waiting.pop())
            # A line may be given too early: that of a box, say, for a paragraph within it.
            if references := own + carried:
                found = {item.target for item in self._block(block, references)}
                carried = [each for each in references if each.target not in found]
        self.located.unfound += [
            Occurrence(name, each.line, 0, 0, each.target, each.owner) for each in carried + waiting
        ]

    def _block(self, block: SourceBlock, references: list[Reference]) -> list[Occurrence]:
        by_number = defaultdict(list)
        for reference in references:
            by_number[loosely(ids.number_of(reference.target))].append(reference)
        candidates = [
            (run, mentions)
            for each in block.runs(self.source)
            for run, mentions in self._candidates(each)
        ]
        named = {mention.target for _, mentions in candidates for mention in mentions}
        lists: list[CitationList] = []
        for run, mentions in candidates:
            previous = None
            for mention in mentions:
                if item := self._occurrence(mention, by_number, named):
                    if run and previous and JOINT.fullmatch(self._between(previous, item)):
                        item.ends_range = bool(mention.range_from)
                        lists[-1].items.append(item)
                    else:
                        lists.append(CitationList([item], run))
                previous = item
        lists += self._values(block, references, lists)
        for cited in sorted(lists, key=lambda cited: cited.items[0].start):
            self._note_context(cited.items, block)
            self.located.lists.append(cited)
        return [item for cited in lists for item in cited.items]

    def _between(self, first: Occurrence, second: Occurrence) -> str:
        return _SKIPPED.sub("", self.source.text[first.end : second.start])

    def _candidates(self, run: TextRun) -> Iterator[tuple[TextRun | None, list[Mention]]]:
        """What may be a citation in a run: in its prose, and where a number is given as a value."""
        if run.key == ":printed:":
            return
        text = self.source.text[run.start : run.end]
        mentions = [_shifted(m, run.start) for m in self.sources.scan(self.source.name, text)]
        is_value = run.key in ("rule", "rules") or run.key.startswith(":")
        yield (None if is_value and len(mentions) == 1 else run), mentions
        values = [
            (run.start + role.start(), run.start + role.end()) for role in _ROLE.finditer(text)
        ]
        for start, end in [(run.start, run.end)] if is_value else values:
            for number in _NUMBER.finditer(self.source.text, start, end):
                if not any(m.start <= number.start() < m.end for m in mentions):
                    yield None, [self._as_value(number, start)]

    def _as_value(self, number: re.Match[str], start: int) -> Mention:
        typed = re.split("[<,]", self.source.text[start : number.end()])[-1].strip("\"' ")
        parsed = ids.parse_typed(typed, book_names(self.sources.model.books))
        return Mention(*number.span(), f"{(parsed and parsed[0]) or ''}:{number[0]}")

    def _occurrence(
        self, mention: Mention, by_number: dict[str, list[Reference]], named: set[str]
    ) -> Occurrence | None:
        book, number, end = ids.book_of(mention.target), ids.number_of(mention.target), mention.end
        if loosely(number) not in by_number:
            # Print may cite 5.1a where 5.1 has no clauses. The letter then stays as it is.
            rule = ids.without_clause(number)
            if self.source.text.startswith(rule, mention.start):
                number, end = rule, mention.start + len(rule)
        line = self.source.line_at(mention.start)
        fitting = [
            reference
            for reference in by_number.get(loosely(number), [])
            if book in ("", ids.book_of(reference.target))
            if reference.guess.printed or end == mention.end
        ]
        if not fitting:
            return None
        # A bare number is not the one that the block also cites by its book's name.
        best = min(fitting, key=lambda each: (each.target in named, abs(each.line - line)))
        # A pattern cites for each table that uses it, and so for no one entry.
        is_shared = any(each.line == best.line and each.owner != best.owner for each in fitting)
        owner = None if is_shared else best.owner
        return Occurrence(self.source.name, line, mention.start, end, best.target, owner)

    def _values(
        self, block: SourceBlock, references: list[Reference], lists: list[CitationList]
    ) -> list[CitationList]:
        """Any other value that the build took for a citation, such as a cell of a `rule` column."""
        found = {(item.line, item.target) for cited in lists for item in cited.items}
        taken = {item.start for cited in lists for item in cited.items}
        values = []
        for reference in references if block.kind != "prose" else []:
            line, target = reference.line, reference.target
            pattern = (
                rf"(?<=[|:,\[}}])[\s\"']*({re.escape(ids.number_of(target))})[\s\"']*(?=[|,\]}}]|$)"
            )
            matches = list(re.finditer(pattern, self.source.line(line)))
            if len(matches) == 1 and (line, target) not in found and line >= block.first:
                start, end = (self.source.offset(line) + at for at in matches[0].span(1))
                if start not in taken:
                    taken.add(start)
                    item = Occurrence(self.source.name, line, start, end, target, reference.owner)
                    values.append(CitationList([item], None))
        return values

    def _note_context(self, items: list[Occurrence], block: SourceBlock) -> None:
        text, start, end = self.source.text, items[0].start, items[-1].end
        before = text[max(self.source.offset(block.first), start - 400) : start]
        after = text[end : min(self.source.offset(block.last + 1), end + 400)]
        words = [*_words(before)[-_AROUND:], str(len(items)), *_words(after)[:_AROUND]]
        for item in items:
            alike = item.citer, " ".join(words)
            self.contexts[alike] += 1
            digest = zlib.crc32(f"{alike[1]} {self.contexts[alike]}".encode())
            item.context = f"{digest % 16**4:04x}"


def _words(text: str) -> list[str]:
    return _WORD.findall(unicodedata.normalize("NFC", text).lower())


def _shifted(mention: Mention, by: int) -> Mention:
    return Mention(mention.start + by, mention.end + by, mention.target, mention.range_from)


def loosely(number: str) -> str:
    """A number normalised so that 8 matches 8.0, and 5.1a matches 5.1A."""
    return ids.fold(number).removesuffix(".0")
