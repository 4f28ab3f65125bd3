"""An imported book as the benchmark sees it, with a method for each kind of fact."""

import pickle
import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from markdown_it import MarkdownIt

from rulebook import Rulebook
from rulebook.book.model import Book, Model
from rulebook.book.numbering import Numbering
from rulebook.cli.importing import import_tools
from rulebook.importer.read.source import SourceDocument, SourceTable
from rulebook.importer.read.sources import read_sources
from rulebook.importer.read.text import Picture, Style
from rulebook.importer.request import Request
from rulebook.importer.run import Imported, run_import
from rulebook.importer.structure.outline import parse
from rulebook.importer.structure.tree import TextBlock
from rulebook.importer.write import report
from rulebook.importer.write.folder import BookFolder, chapter_pages
from rulebook.importer.write.pages import PageSyntax
from rulebook.support.diagnostics import Code
from rulebook.support.errors import InputError
from rulebook.support.project import Project

_FIRST_HITS = 3  # within which a search must lead to unnumbered text


@dataclass
class Found:
    """What an import shows of one entry."""

    title: str
    parent: str | None
    is_clause: bool
    text: str = ""
    boxes: str = ""
    emphasised: str = ""  # with a bar for each stretch that is neither bold nor italic
    rows: list[list[str]] = field(default_factory=list)
    has_picture: bool = False
    cites: list[str] = field(default_factory=list)


class ImportedBook:
    """A clause counts for its rule."""

    def __init__(self) -> None:
        self.entries: dict[str, Found] = {}
        self.rules = 0
        self.doubted: set[str] = set()
        self.problems: set[str] = set()

    @property
    def clauses(self) -> int:
        return sum(entry.is_clause for entry in self.entries.values())

    def has(self, fact: dict[str, str]) -> bool:
        words = (f"{e.title} {e.text} {e.boxes}" for e in self._with_clauses(fact["id"]))
        return _plain(fact["words"]) in _plain(" ".join(words))

    def lacks(self, fact: dict[str, str]) -> bool:
        return fact["id"] in self.entries and not self.has(fact)

    def cites(self, fact: list[str]) -> bool:
        return any(fact[1] in entry.cites for entry in self._with_clauses(fact[0]))

    def rows(self, fact: dict[str, Any]) -> bool:
        return any(fact["cells"] in entry.rows for entry in self._with_clauses(fact["id"]))

    def pictures(self, number: str) -> bool:
        return any(entry.has_picture for entry in self._with_clauses(number))

    def emphasis(self, fact: dict[str, str]) -> bool:
        words = "".join(entry.emphasised for entry in self._with_clauses(fact["id"]))
        return _plain(fact["words"]) in _plain(words)

    def unnumbered(self, phrase: str) -> bool:
        return False

    def holder(self, fact: dict[str, str]) -> str:
        """The entry that a failed fact shows to be wrong. If its own is missing, its swallower."""
        if fact["id"] in self.entries:
            return fact["id"]
        holders = (n for n in self.entries if self.has({"id": n, "words": fact["words"]}))
        return next(holders, fact["id"])

    def shows(self, number: str, must: str, value: str) -> bool | None:
        """Whether a row of `expected.tsv` holds, or None if that cannot be told."""
        if must == "report-lacks":
            return bool(self.entries) and Code.NUMBERING_GAP not in self.problems
        if must == "lang":
            return None
        if not (entries := self._with_clauses(number)):
            return False
        words = _plain(" ".join(f"{entry.title} {entry.text}" for entry in entries))
        return {
            "has": value in words,
            "lacks": value not in words,
            "title": entries[0].title == value,
            "parent": entries[0].parent == value,
            "cites": self.cites([number, value]),
            "cites-nothing": not any(entry.cites for entry in entries),
        }[must]

    def _with_clauses(self, number: str) -> list[Found]:
        clauses = [e for e in self.entries.values() if e.is_clause and e.parent == number]
        return [self.entries[number], *clauses] if number in self.entries else []


class ParsedBook(ImportedBook):
    """The importer's own tree. Nothing is written, built or searched."""

    def __init__(self, path: Path, cache: Path | None) -> None:
        super().__init__()
        tree = parse(_read(path, cache))
        if not tree.chapters:
            raise InputError(f"No numbered rules were found in {path}.")
        parents = {child.number: s.number for s in tree.sections() for child in s.children}
        for section in tree.sections():
            entry = Found(section.title, parents.get(section.number), is_clause=False)
            self.entries[section.number] = _filled(entry, section.blocks)
            for clause in section.clauses:
                entry = Found(clause.title, section.number, is_clause=True)
                self.entries[tree.clause_number(section, clause)] = _filled(entry, clause.blocks)
        self.rules = len(self.entries) - len(tree.chapters)
        book = tree.listing(Book("b", "B", "B", imported=True))
        cited = report.check_citations(tree, "b", Model("", "", {"b": book}), list)
        for where, target in cited.links:
            if where in self.entries:
                self.entries[where].cites.append(target.removeprefix("b:"))
        self.doubted = {section.number for section in tree.sections() if section.doubts}
        self.problems = {problem.code for problem in report.numbering_problems(tree)}
        blocks = [block for passage in tree.passages for block in passage.blocks]
        blocks += [block for chapter in tree.chapters for block in chapter.blocks]
        texts = [text.plain for block in blocks for text in block.texts()]
        self._loose = _plain(" ".join([*texts, *(passage.title for passage in tree.passages)]))

    def unnumbered(self, phrase: str) -> bool:
        return _plain(phrase) in self._loose


def _read(path: Path, cache: Path | None) -> SourceDocument:
    if cache and cache.exists():
        source: SourceDocument = pickle.loads(cache.read_bytes())
        return source
    source = read_sources([path], lambda _: None)
    if cache:
        cache.parent.mkdir(parents=True, exist_ok=True)
        cache.write_bytes(pickle.dumps(source))
    return source


def _filled(entry: Found, blocks: list[TextBlock]) -> Found:
    for block in blocks:
        texts = [each.content for each in (block, *block.inner)]
        body = block.figure.body if block.figure else None
        if block.figure and isinstance(body, SourceTable):
            texts = [block.figure.caption, *(cell for row in body.rows for cell in row)]
            entry.rows += [[_plain(cell.plain) for cell in row] for row in body.rows]
        words = " ".join([block.marker, *(text.plain for text in texts), ""])
        if block.box:
            entry.boxes += words
        else:
            entry.text += words
        for run in (run for text in texts for run in (*text.runs(), (" ", Style.PLAIN))):
            if isinstance(run, tuple):
                is_kept = run[1] & (Style.BOLD | Style.ITALIC) or not run[0].strip()
                entry.emphasised += run[0] if is_kept or block.kind == "label" else "|"
            entry.has_picture |= isinstance(run, Picture)
        entry.has_picture |= isinstance(body, Picture)
    return entry


def import_quietly(rulebook: Rulebook, request: Request) -> Imported:
    tools = replace(import_tools(rulebook.project, lambda _: None), lock=lambda *_: {})
    return run_import(rulebook.project, request, tools)


class BuiltBook(ImportedBook):
    """The project that an import writes in the new folder `root`."""

    def __init__(self, path: Path, root: Path) -> None:
        super().__init__()
        self._rulebook = rulebook = Rulebook(Project.at(root))
        imported = import_quietly(rulebook, Request([path], "b"))
        self.rules, self.problems = imported.rules, {each.code for each in imported.problems}
        self.doubted = {doubt.id.removeprefix("b:") for doubt in imported.doubts}
        exported = rulebook.export()
        self._loose = {each["url"]: each["text"] for each in exported["unnumbered"]}
        book = rulebook.snapshot().model.books["b"]
        syntax = PageSyntax(Numbering.of(book.numbering), book.roman_clauses)
        written = syntax.read(chapter_pages(BookFolder(root / "rules/b").pages))
        markup = {number: "\n\n".join(entry.blocks) for number, entry in written.items()}
        for entry in exported["entries"]:
            number = entry["id"].removeprefix("b:")
            self.entries[number] = _exported(entry, markup.get(number, ""))

    def unnumbered(self, phrase: str) -> bool:
        found = self._rulebook.search(phrase)
        texts = [self._loose.get(hit["url"], "") for hit in found["also"][:_FIRST_HITS]]
        # An appendix with no numbered rules is imported as a chapter's own text.
        numbers = [hit["id"].removeprefix("b:") for hit in found["results"][:_FIRST_HITS]]
        return any(_plain(phrase) in _plain(text) for text in texts) or any(
            self.has({"id": number, "words": phrase}) for number in numbers
        )

    def shows(self, number: str, must: str, value: str) -> bool | None:
        if must == "lang":
            return getattr(self._rulebook.snapshot().model.books["b"], "language", "") == value
        return super().shows(number, must, value)


def _exported(entry: dict[str, Any], markup: str) -> Found:
    lines = entry["text"].splitlines() if re.search(r"\| --- |{list-table}", markup) else []
    notes = (note["text"] for note in entry["notes"] if note["kind"] not in ("picture", "footnote"))
    return Found(
        entry["title"],
        (entry["parent"] or "").removeprefix("b:") or None,
        is_clause=entry["kind"] == "clause",
        text=entry["text"],
        boxes=" ".join(notes),
        emphasised="".join(_emphasised(markup)),
        rows=[[cell.strip() for cell in line.split("|")] for line in lines],
        has_picture="pictures/" in markup,
        cites=[cite["to"].removeprefix("b:") for cite in entry["cites"] if cite["status"] == "ok"],
    )


def _emphasised(markup: str) -> Iterator[str]:
    for block in MarkdownIt().disable("code").parse(markup):
        depth = 0
        for token in block.children or ():
            depth += token.nesting
            yield token.content if depth or not token.content.strip() else "|"


def _plain(text: str) -> str:
    return " ".join(text.replace("’", "'").split())
