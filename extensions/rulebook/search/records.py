"""What search knows of the model: a record for each rule, and what it offers beside the rules."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple, TypedDict

from rulebook.book.model import Entry, Model
from rulebook.search.analysis import words


class Passage(TypedDict):
    id: str  # the rule or clause that holds it
    title: str
    text: str
    aside: bool  # a note or a table


class Record(TypedDict):
    """A chapter, section or rule, as a result shows it."""

    id: str
    title: str
    page: str
    above: list[str]
    passages: list[Passage]
    cited: int


class Offer(NamedTuple):
    kind: str
    title: str
    url: str
    names: list[list[str]]  # the words of each name that finds it
    rule: str = ""  # it is also offered whenever this rule is the best result


def records(model: Model) -> Iterator[tuple[Record, list[str]]]:
    """Each record in reading order, with its questions."""
    cited = Counter(target for _, target in set(model.rule_citations()))
    tables = defaultdict(list)
    for table in model.tables.values():
        tables[table.owner].append(table.text)
    for entry in model.entries.values():
        if entry.kind == "clause":
            continue
        parts = [model.entries[key] for key in model.with_clauses(entry.id)]
        passages = [
            Passage(id=p.id, title="" if p is entry else p.title, text=p.text, aside=False)
            for p in parts
        ]
        passages += [
            Passage(id=part.id, title="", text=text, aside=True)
            for part in parts
            for text in (*tables[part.id], *(note.text for note in part.notes))
        ]
        record = Record(
            id=entry.id,
            title=entry.title,
            page=entry.page,
            above=[above.title for above in model.ancestors(entry.id) if above.title],
            passages=passages,
            cited=cited[entry.id],
        )
        yield record, [question for part in parts for question in part.questions]


def is_bare_heading(model: Model, entry: Entry) -> bool:
    """Whether it only heads other rules. Words then find those, and it is merely offered."""
    below = model.children(entry.id)
    said = entry.text or entry.notes or entry.questions
    return bool(below) and not said and all(child.kind != "clause" for child in below)


def offers(model: Model) -> Iterator[Offer]:
    """All that `also` can hold. To offer a new kind of thing, yield it here."""
    for table in model.tables.values():
        rule = model.rule_of(table.owner or next(iter(table.rules), ""))
        yield Offer("calculator", table.title, table.url, _names(table.title, table.name), rule)
    offered = {"index", *(table.page for table in model.tables.values())}
    for page in model.pages:
        if page.title and page.name not in offered:
            yield Offer(_page_kind(page.name), page.title, f"{page.name}.html", _names(page.title))
    for term in model.terms:
        yield Offer("glossary", ": ".join(term.names), term.url, _names(*term.names))
    for part in model.unnumbered:
        yield Offer("page", part.title, part.url, _names(part.title))
    for chapter in model.children(None):
        title = f"{model.label(chapter.id)} {chapter.title}"
        yield Offer("chapter", title, chapter.url, _names(chapter.title))


def _names(*names: str) -> list[list[str]]:
    return [words(name) for name in names]


def _page_kind(name: str) -> str:
    if name.startswith("guides/countries/") and not name.endswith("/index"):
        return "country"
    return "guide" if name.startswith("guides/") else "page"


def absent_topics(model: Model) -> Iterator[Offer]:
    for absent, topic in model.outside.items():
        if topic and absent not in model.entries:
            yield Offer("outside", f"{model.label(absent)} ({topic})", "", _names(topic))
