"""Joining every page's entries into one model. It runs whole each time, so nothing is stale."""

from collections.abc import Set
from dataclasses import replace

from rulebook.book import ids
from rulebook.book.crossref import CONCORDANCE_FILE, Crossref
from rulebook.book.documents import Document, Reference, Slip
from rulebook.book.model import Citation, Entry, Model, Note, Page, Status, is_local
from rulebook.book.placement import misplaced_numbers
from rulebook.book.questions import FiledQuestions
from rulebook.book.resolver import Resolver
from rulebook.support.diagnostics import Code, Problem


def link(crossref: Crossref, documents: list[Document], locked: Set[str]) -> Resolver:
    """The resolver, which holds the finished model. `locked` has the ids that the lock cites."""
    model = replace(
        crossref.model, entries={}, terms=[], pages=[], unnumbered=[], tables={}, problems=[]
    )
    documents = sorted(documents, key=lambda document: (is_local(document.page), document.page))
    model.appearance = {each.page: each.appearance for each in documents if each.appearance}
    for document in documents:
        _add(document, model)
    _put_in_reading_order(model)
    for document in documents:
        model.problems += misplaced_numbers(document, model)
    resolver = Resolver(model, (m for document in documents for m in document.misprints), locked)
    for document in documents:
        _cite(document, resolver)
    for reference in filter(None, map(resolver.disambiguate, crossref.references)):
        _resolve(reference, CONCORDANCE_FILE, resolver)
    _check_slips(crossref.slips, CONCORDANCE_FILE, resolver)
    for filed in crossref.questions:
        _add_questions(filed, resolver)
    model.problems = sorted(set(model.problems))
    return resolver


def _add(document: Document, model: Model) -> None:
    model.problems += document.problems
    model.terms += document.terms
    model.unnumbered += document.unnumbered
    if not document.entries:
        model.pages.append(Page(document.page, document.title, document.sections, document.subject))
    for entry in document.entries:
        held = model.entries.get(entry.id)
        if held is None:
            # A copy, since what was read outlives this build.
            model.entries[entry.id] = replace(
                entry, notes=list(entry.notes), cites=[], questions=list(entry.questions)
            )
        elif entry.local and not held.local:
            _add_printed_wording(entry, held)
        else:
            message = (
                f"duplicate id: {model.label(entry.id)} is also at {held.page}.md:{held.line}."
                " Renumber one of them."
            )
            model.problems.append(Problem(document.file, entry.line, Code.DUPLICATE_ID, message))


def _add_printed_wording(printed: Entry, restated: Entry) -> None:
    if text := "\n".join(filter(None, [printed.text, *(note.text for note in printed.notes)])):
        restated.notes.append(Note("printed", f"{printed.title}: {text}".removeprefix(": ")))


def _add_questions(filed: FiledQuestions, resolver: Resolver) -> None:
    model, key = resolver.model, filed.entry.target
    if ids.book_of(key) in model.books:
        resolver.checked.append((filed.file, filed.entry))
    if entry := model.entries.get(key):
        entry.questions += filed.questions
        return
    if ids.book_of(key) in model.books:
        advice = resolver.suggestion(key)
    else:
        advice = f" Write BOOK:NUMBER, with one of {', '.join(model.books)}."
    message = f"these questions are for {key}, and there is no such rule.{advice}"
    model.problems.append(Problem(filed.file, filed.entry.line, Code.BROKEN_CITATION, message, key))


def _put_in_reading_order(model: Model) -> None:
    """By book and chapter. The sort is stable, so each chapter keeps its own order."""
    books = list(model.books)

    def place(entry: Entry) -> tuple[int, object]:
        chapter = [*model.ancestors(entry.id), entry][0]
        return books.index(entry.book), model.order(chapter.id)

    model.entries = {entry.id: entry for entry in sorted(model.entries.values(), key=place)}


def _cite(document: Document, resolver: Resolver) -> None:
    declared = [Reference(m.printed, m.line, m.owner) for m in document.misprints if not m.read]
    for reference in filter(None, map(resolver.disambiguate, document.references + declared)):
        owner = resolver.model.entries.get(reference.owner or "")
        held_here = owner and owner.page == document.page
        cite(reference, document.file, owner if held_here else None, resolver)
    _check_slips(document.slips, document.file, resolver)


def _check_slips(slips: list[tuple[int, Slip]], file: str, resolver: Resolver) -> None:
    resolver.model.problems += [
        Problem(file, line, Code.MISTYPED_CITATION, message)
        for line, slip in slips
        if (message := resolver.explain_slip(slip))
    ]


def cite(reference: Reference, file: str, owner: Entry | None, resolver: Resolver) -> None:
    """Check one citation, and count it for `owner`."""
    citation = _resolve(reference, file, resolver)
    if owner:
        cited = [*resolver.between(reference), citation]
        owner.cites += [new for new in cited if new not in owner.cites]


def _resolve(reference: Reference, file: str, resolver: Resolver) -> Citation:
    citation = resolver.resolve(reference)
    resolver.checked.append((file, reference))
    if citation.status == Status.BROKEN:
        message = resolver.explain_broken(citation.to)
        problem = Problem(file, reference.line, Code.BROKEN_CITATION, message, citation.to)
        resolver.model.problems.append(problem)
    elif backward := resolver.explain_backward(reference):
        problem = Problem(file, reference.line, Code.MISTYPED_CITATION, backward)
        resolver.model.problems.append(problem)
    return citation
