"""Each citation that the build has checked, at its characters in the author's own file."""

import re
import unicodedata
import zlib
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Set
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from pathlib import Path

from rulebook.book.citations import Scanner
from rulebook.book.documents import Position, Reference, Span
from rulebook.book.model import Model, Status, is_local
from rulebook.book.resolver import Resolver
from rulebook.revision.blocks import SourceBlock, blocks_of
from rulebook.revision.renumber.ranges import CitedIds, SiblingOrder
from rulebook.revision.sourcefiles import SourceFile

_WORD = re.compile(r"[^\W\d_]{2,}")
_NOT_OF_NUMBERS = re.compile(r"[\s>\\*_]")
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
    is_ambiguous: bool = False  # it reads as well as an amount, so only a person may change it

    @property
    def citer(self) -> str:
        """The id of the entry that makes the citation, or else the file's name."""
        return self.owner or self.file


@dataclass
class CitationList:
    """Numbers that are read together, each with its span."""

    items: list[Occurrence]
    spans: list[Span] = field(default_factory=list)
    is_printed: bool = False


@dataclass
class Located:
    """The citations that stand in the source, and those that have no characters there."""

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
            yield item, order.expand(first, last) if item.ends_range else CitedIds([last])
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
        return dict(found)

    def files_citing(self, entry_ids: Set[str]) -> set[str]:
        """The files that cite one of these, or a range that may hold one."""
        chapters = set(map(self.model.chapter_of, entry_ids))

        def may_hold(end: str) -> bool:
            return not self.model.number(end).parent or self.model.chapter_of(end) in chapters

        return {
            file
            for file, references in (self.references.items() if entry_ids else ())
            for each in references
            if each.target in entry_ids or (each.range_from and may_hold(each.target))
        }

    @cached_property
    def order(self) -> SiblingOrder:
        """The order of the book's entries, which decides what each range holds."""
        return SiblingOrder.of(self.model)

    @cached_property
    def scanners(self) -> tuple[Scanner, Scanner]:
        """The scanner for what an author wrote, and the one for print."""
        return Scanner(self.model.books), Scanner(self.model.books, printed=True)

    def scanner(self, book: str) -> Scanner:
        """The scanner for the chapters of a book."""
        return self.scanners[self.model.books[book].imported]

    def locate(self, files: Iterable[str] | None = None) -> Located:
        """Every citation in these files, or in all."""
        located = Located()
        for name in sorted(self.references if files is None else files):
            lists = list(self._lists(name, located.unfound))
            _note_contexts(lists, self.file(name), self.blocks(name))
            located.lists += lists
        return located

    def _lists(self, name: str, unfound: list[Occurrence]) -> list[CitationList]:
        source = self.file(name)
        spanned: dict[Position, tuple[Span, Reference]] = {}
        for each in self.references[name]:
            if each.span is None or not _holds(source, each.span):
                unfound.append(Occurrence(name, each.line, 0, 0, each.target, each.owner))
            elif spanned.setdefault(each.span.start, (each.span, each))[1].owner != each.owner:
                # A pattern cites for each table that uses it, and so for no one entry.
                spanned[each.span.start] = each.span, replace(each, owner=None)
        lists: list[CitationList] = []
        previous = None
        for _, (span, each) in sorted(spanned.items()):
            start, end = source.offset(*span.start), source.offset(*span.end)
            item = Occurrence(name, each.line, start, end, each.target, each.owner)
            item.is_ambiguous = each.guess.ambiguous
            if previous and span.is_listed:
                item.ends_range = bool(each.range_from)
            else:
                lists.append(CitationList([], [], each.guess.printed))
            lists[-1].items.append(item)
            lists[-1].spans.append(previous := span)
        return lists


def _holds(source: SourceFile, span: Span) -> bool:
    """Whether the file has the span's number there. A tab may have been read as spaces, say."""
    there = source.text[source.offset(*span.start) : source.offset(*span.end)]
    return _NOT_OF_NUMBERS.sub("", there) == _NOT_OF_NUMBERS.sub("", span.written)


def _note_contexts(
    lists: list[CitationList], source: SourceFile, blocks: list[SourceBlock]
) -> None:
    """Locks hold these digests, so the way in which they are made must not change."""
    seen: Counter[tuple[str, str]] = Counter()
    for items in (cited.items for cited in lists):
        block = blocks[bisect_right(blocks, items[0].line, key=lambda each: each.first) - 1]
        start, end = items[0].start, items[-1].end
        before = source.text[max(source.offset(block.first), start - 400) : start]
        after = source.text[end : min(source.offset(block.last + 1), end + 400)]
        words = [*_words(before)[-_AROUND:], str(len(items)), *_words(after)[:_AROUND]]
        for item in items:
            alike = item.citer, " ".join(words)
            seen[alike] += 1
            item.context = f"{zlib.crc32(f'{alike[1]} {seen[alike]}'.encode()) % 16**4:04x}"


def _words(text: str) -> list[str]:
    return _WORD.findall(unicodedata.normalize("NFC", text).lower())
