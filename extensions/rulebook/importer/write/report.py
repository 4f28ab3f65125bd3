"""What an import found, and what its owner should look at."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace

from rulebook.book import ids
from rulebook.book.citations import Scanner
from rulebook.book.documents import Reference
from rulebook.book.model import Entry, Model, Status
from rulebook.book.resolver import Resolver
from rulebook.importer.read.source import Line, SourceDocument
from rulebook.importer.read.text import StyledText
from rulebook.importer.structure.tree import BookTree, TextBlock
from rulebook.importer.write.links import LinkTargets
from rulebook.support.diagnostics import Code, Problem

_FEWEST_LATER_CHAPTERS = 3  # cited, before a book counts as an excerpt and not as misprinted
_OMISSIONS = {
    "page": Code.UNPLACED_PAGE,
    "picture": Code.UNPLACED_PICTURE,
    "table": Code.UNPLACED_TABLE,
    "text": Code.LEFT_OUT_TEXT,
    "character": Code.UNREADABLE_CHARACTER,
    "encoding": Code.ENCODING,
}


@dataclass
class Citations:
    links: list[tuple[str, str]]  # where each stands, and the id that it leads to
    outside: list[str]  # ids in chapters that the project does not hold
    problems: list[Problem]

    @property
    def linked(self) -> int:
        return len(self.links)


def numbering_problems(tree: BookTree) -> Iterator[Problem]:
    for before, section in tree.gaps():
        message = f"the numbering skips from {before.number} to {section.number}"
        yield _problem(section.line, Code.NUMBERING_GAP, message)
    for section in tree.sections():
        if section.supplied:
            message = f"{section.number} has no heading in the source, so it was given one"
            yield _problem(section.line, Code.MISSING_HEADING, message)
        if section.scanned_as:
            message = f"{section.scanned_as} stands where {section.number} should, and is read so"
            yield _problem(section.line, Code.MISREAD_NUMBER, message)
        repeats = [section.number] if "~" in section.number else []
        repeats += [tree.clause_number(section, c) for c in section.clauses if "~" in c.letter]
        for number in repeats:
            message = f"{number.rpartition('~')[0]} is used again; this one is kept as {number}"
            yield _problem(section.line, Code.REPEATED_NUMBER, message)


def unplaced_text(tree: BookTree, page: str) -> Iterator[Problem]:
    for passage in tree.passages:
        count = len(passage.lines)
        message = (
            f"{passage.title}: {count} line{'s belong' if count > 1 else ' belongs'} to no rule,"
            f" kept in {page}"
        )
        yield _problem(passage.lines[0], Code.UNPLACED_TEXT, message)


def left_out(source: SourceDocument, struck: list[Line]) -> Iterator[Problem]:
    """Each page, picture, table and word that the book does not show."""
    for each in source.omissions:
        yield Problem(each.file, each.position, _OMISSIONS[each.kind], each.message)
    for line in struck:
        yield _problem(
            line, Code.STRUCK_TEXT, f"“{line.text[:200]}” is struck out, and was left out"
        )


def removals(numbers: list[str], folder: str) -> Iterator[Problem]:
    for number in numbers:
        yield Problem(folder, 1, Code.REMOVED_RULE, f"{number} was in the book, and is now gone")


def check_citations(
    tree: BookTree, book: str, books: Model, others: Callable[[], Iterable[Entry]]
) -> Citations:
    """Resolve as the build will. `others`, the project's other entries, may take a build to get."""
    model = Model(books.title, "", books.books, outside=books.outside)
    parents = {child.number: f"{book}:{x.number}" for x in tree.sections() for child in x.children}
    for section in tree.sections():
        rule, parent = f"{book}:{section.number}", parents.get(section.number)
        model.entries[rule] = Entry(rule, "rule", parent, section.title, "", 0)
        for clause in section.clauses:
            key = f"{book}:{tree.clause_number(section, clause)}"
            model.entries[key] = Entry(key, "clause", rule, clause.title, "", 0)
    scanner = Scanner(model.books, printed=True)
    targets, cited = LinkTargets(tree), []
    for line, where, blocks in _texts(tree):
        for text in (t for block in blocks if block.kind != "preformatted" for t in block.texts()):
            citing, links = f"{book}:{where}", list(targets.citations(text, where))
            cited += [(line, where, Reference(f"{book}:{x.target}", 0, citing)) for x in links]
            cited += [
                (line, where, Reference(mention.target, 0, citing, guess=mention.guess))
                for mention in scanner.scan(text.plain, book)
                if not any(link.start < mention.end and mention.start < link.end for link in links)
            ]
    own = Resolver(model, [])
    if any(
        (r := own.disambiguate(found)) and r.target not in model.entries for _, _, found in cited
    ):
        model.entries = {entry.id: entry for entry in others()} | model.entries
    resolver = Resolver(model, [])
    _doubt_unlisted(tree, [found for _, _, found in cited], resolver)
    return _sort_out(cited, resolver, book)


def _doubt_unlisted(tree: BookTree, cited: list[Reference], resolver: Resolver) -> None:
    """Where a number is left to another book, though this one has it too."""
    sections = {section.number: section for section in tree.sections()}
    for found in cited:
        name, guess = found.guess.within, found.guess._replace(within="")
        if not name or resolver.disambiguate(found):
            continue
        own = resolver.disambiguate(replace(found, guess=guess))
        citing = sections.get(ids.number_of(resolver.model.rule_of(found.owner or "")))
        if citing and own and own.target in resolver.model.entries:
            number = ids.number_of(found.target)
            reason = f"{number} is not linked, since “{name}” may be another book"
            if reason not in citing.doubts:
                citing.doubts.append(reason)


def _sort_out(cited: list[tuple[Line, str, Reference]], resolver: Resolver, book: str) -> Citations:
    model = resolver.model
    settled = [
        (line, where, s) for line, where, found in cited if (s := resolver.disambiguate(found))
    ]
    dangling = [item for item in settled if item[2].target not in model.entries]
    held = set(map(model.chapter_of, model.entries))
    last = max(_rank(model, key) for key in [*held, *model.outside] if ids.book_of(key) == book)
    missing = (found.target for _, _, found in dangling)
    later = {model.chapter_of(target) for target in missing if _rank(model, target) > last}
    links = [(where, found.target) for _, where, found in settled if found.target in model.entries]
    citations = Citations(links, [], [])
    seen: Counter[str] = Counter()
    for line, where, found in dangling:
        target, label = found.target, model.label(found.target)
        chapter = model.chapter_of(target)
        is_excerpt = chapter not in later or len(later) >= _FEWEST_LATER_CHAPTERS
        is_absent = chapter not in held and (is_excerpt or ids.book_of(target) != book)
        seen[target] += 1
        if not is_absent and resolver.resolve(found).status == Status.BROKEN:
            message = f"{where} cites {label}, which is not there"
            citations.problems.append(_problem(line, Code.BROKEN_CITATION, message))
        elif seen[target] == 1:
            citations.outside.append(target)
            message = f"{where} cites {label}, in a chapter that has not been imported"
            citations.problems.append(_problem(line, Code.OUTSIDE_CITATION, message))
    return citations


def _rank(model: Model, entry_id: str) -> int:
    chapter = model.number(entry_id).parts[0]
    return chapter.value if chapter.level.is_numeric else 0


def _texts(tree: BookTree) -> Iterator[tuple[Line, str, list[TextBlock]]]:
    for section in tree.sections():
        yield section.line, section.number, section.blocks
        for clause in section.clauses:
            number = tree.clause_number(section, clause)
            yield (
                section.line,
                number,
                [TextBlock("label", StyledText(clause.title)), *clause.blocks],
            )
    for passage in tree.passages:
        yield passage.lines[0], passage.title, passage.blocks


def _problem(line: Line, code: Code, message: str) -> Problem:
    return Problem(line.file, line.position, code, message)
