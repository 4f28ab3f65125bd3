"""Joining every page's entries into one model. It runs whole each time, so nothing is stale."""

from collections.abc import Iterable, Set
from dataclasses import replace

from rulebook.book import ids
from rulebook.book.crossref import CONCORDANCE_FILE, Crossref
from rulebook.book.documents import Document, Reference
from rulebook.book.model import Entry, Model, Note, Page, is_local
from rulebook.book.questions import followed
from rulebook.book.resolver import Resolver


def link(crossref: Crossref, documents: list[Document], locked: Set[str]) -> Resolver:
    """The resolver, which holds the finished model. `locked` has the ids that the lock cites."""
    model = replace(
        crossref.model, entries={}, terms=[], pages=[], unnumbered=[], tables={}, problems=[]
    )
    model.appearance = {each.page: each.appearance for each in documents if each.appearance}
    documents = own_pages_first(documents)
    for document in documents:
        _add(document, model)
    _put_in_reading_order(model)
    resolver = Resolver(model, (m for document in documents for m in document.misprints), locked)
    for document in documents:
        _cite(document, resolver)
    for reference in filter(None, map(resolver.disambiguate, crossref.references)):
        cite(reference, CONCORDANCE_FILE, None, resolver)
    resolver.slips += [(CONCORDANCE_FILE, line, slip) for line, slip in crossref.slips]
    # No command renumbers an owner's private files, so a model's questions find their own way.
    private = followed(model, [each for each in crossref.questions if is_local(each.file)])
    for filed in [*(each for each in crossref.questions if not is_local(each.file)), *private]:
        if entry := model.entries.get(filed.entry.target):
            entry.questions += filed.questions
        if ids.book_of(filed.entry.target) in model.books:
            cite(filed.entry, filed.file, None, resolver)
    return resolver


def own_pages_first(documents: Iterable[Document]) -> list[Document]:
    """In the order in which they are linked: an owner's imports come after the edition."""
    return sorted(documents, key=lambda document: (is_local(document.page), document.page))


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


def _add_printed_wording(printed: Entry, restated: Entry) -> None:
    if text := "\n".join(filter(None, [printed.text, *(note.text for note in printed.notes)])):
        restated.notes.append(Note("printed", f"{printed.title}: {text}".removeprefix(": ")))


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
    resolver.slips += [(document.file, line, slip) for line, slip in document.slips]


def cite(reference: Reference, file: str, owner: Entry | None, resolver: Resolver) -> None:
    """Record one citation for the checks, and count it for `owner`."""
    resolver.checked.append((file, reference))
    if owner:
        cited = [*resolver.between(reference), resolver.resolve(reference)]
        owner.cites += [new for new in cited if new not in owner.cites]
