"""What search knows of the model: a record for each rule, piece of text and missing topic."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Literal, NamedTuple, NotRequired, TypedDict

from rulebook.book import games
from rulebook.book.model import Entry, Model, Note, TableEntry, Unnumbered
from rulebook.search.topics import missing_topics
from rulebook.views.notes import heading_of

PASSAGE_WORDS = 60  # a passage has one vector, and a longer one blurs
PASSAGES_IN_A_TEXT = 4  # so that a long essay is ranked in parts about as long as a rule
PRINTED = "As printed"

_SENTENCE_END = re.compile(r" (?<=[.?!] )(?=[A-Z])")
_CJK_END = re.compile("[。？！]")
_BULLET = re.compile(r"^ *- ", re.MULTILINE)
_MARKERS = re.compile(r"^(?: |- |\d+\. )*", re.MULTILINE)  # what lists put before a line


class SearchPassage(TypedDict):
    """A few sentences of a record."""

    id: str  # the rule or clause that holds it
    title: str  # of that clause
    text: str  # a sentence to a line
    box: str  # the heading of its box, if it stands in one
    not_in: list[str]  # the games that it is no part of


class Record(TypedDict):
    """What a result shows. A rule's clauses and boxes are in its record."""

    kind: Literal["rule", "text", "topic"]
    id: str  # for a text, its address; for a topic, the book, chapter or rule that has it
    title: str
    page: str
    above: list[str]
    passages: list[SearchPassage]
    citers: NotRequired[int]  # how many entries cite it
    tables: NotRequired[str]  # the words of its calculators, which find it but are no answer


class RecordSource(NamedTuple):
    """A record, with the questions that find it but are never shown."""

    record: Record
    questions: list[str]
    ranked: bool = True  # a bare heading is found only by its number: words find its rules


def sources(model: Model) -> list[RecordSource]:
    """The rules in reading order, then the unnumbered texts, then the missing topics."""
    return [*_rules(model), *_texts(model), *_topics(model)]


def field_texts(source: RecordSource) -> dict[str, list[str]]:
    """What each field of the index holds."""
    record = source.record
    if not source.ranked:
        return {}
    text = [*record["above"], record["title"], record.get("tables", "")]
    heading = ("", "")
    for passage in record["passages"]:
        if heading != (heading := (passage["title"], passage["box"])):
            text += [name for name in heading if name != PRINTED]
        text.append(passage["text"])
    return {"title": [record["title"]], "text": text, "questions": source.questions}


def vector_texts(source: RecordSource) -> list[list[str]]:
    """What each of a record's vectors is the sum of: its passages, and then its questions.

    A passage is read under its titles, and the nearest of those count twice.
    """
    record = source.record
    if not source.ranked:
        return []
    passages = [
        [*record["above"][-2:], *2 * [record["title"], passage["title"]], passage["text"]]
        for passage in record["passages"]
    ]
    return passages + [[question] for question in source.questions]


def _rules(model: Model) -> Iterator[RecordSource]:
    tables: dict[str | None, list[TableEntry]] = defaultdict(list)
    for table in model.tables.values():
        tables[table.owner].append(table)
    for entry in model.entries.values():
        if entry.kind == "clause":
            continue
        parts = [model.entries[key] for key in model.with_clauses(entry.id)]
        owned = [table for part in parts for table in tables[part.id]]
        passages = [passage for part in parts for passage in _own_passages(model, part)]
        passages += [p for part in parts for note in part.notes for p in _note(model, part, note)]
        questions = [question for part in parts for question in part.questions]
        ranked = bool(passages or owned or questions or not model.children(entry.id))
        # A calculator's labels are no answer, but what it is about may stand in for missing text.
        passages = passages or [_passage(model, entry, owned[0].about if owned else "")]
        above = [above.title for above in model.ancestors(entry.id) if above.title]
        record = Record(
            kind="rule",
            id=entry.id,
            title=entry.title,
            page=entry.page,
            above=above,
            passages=passages,
        )
        if citers := len(model.cited_by(entry.id)):
            record["citers"] = citers
        if owned:
            record["tables"] = "\n".join(table.text for table in owned)
        yield RecordSource(record, questions, ranked)


def _own_passages(model: Model, entry: Entry) -> Iterator[SearchPassage]:
    cut = _cut(entry.text, [(marked.text, marked.games) for marked in entry.passages])
    if entry.kind == "clause" and not cut:
        cut = [("", [])]  # its number must still lead somewhere
    return (_passage(model, entry, text, only_in=only) for text, only in cut)


def _cut(text: str, marks: list[tuple[str, list[str]]]) -> list[tuple[str, list[str]]]:
    """Its windows, each with the games of its marks. None runs past a marked part's end."""
    only_in: dict[str, list[str]] = {}
    for part, keys in marks:
        for line in _MARKERS.sub("", part).splitlines():
            only_in[line] = [key for key in only_in.get(line, keys) if key in keys]
    runs = groupby(text.split("\n"), lambda line: only_in.get(_MARKERS.sub("", line), []))
    return [(window, keys) for keys, lines in runs for window in _windows("\n".join(lines))]


def _note(model: Model, entry: Entry, note: Note) -> Iterator[SearchPassage]:
    heading = model.box_headings.get(note.kind) or note.kind.capitalize()
    if note.file:
        heading = f"{heading_of(model, note)}, {note.source}"
    elif note.kind == "printed":
        heading = PRINTED
    elif note.kind == "ruling":
        heading = ", ".join(filter(None, ["Official ruling", note.source]))
    only_in = [game.key for game in model.games if note.kind in game.boxes]
    for text in _windows(note.words):
        passage = _passage(model, entry, text, heading)
        if only_in:  # such a box holds those games' case, whatever the rule around it belongs to
            passage["not_in"] = _others(model, only_in)
        yield passage


def _passage(
    model: Model, entry: Entry, text: str, box: str = "", only_in: Iterable[str] = ()
) -> SearchPassage:
    within = set(games.games_of(model, entry.id))
    within &= set(only_in) or within
    return SearchPassage(
        id=entry.id,
        title=entry.title if entry.kind == "clause" and not box else "",
        text=text,
        box=box,
        not_in=[game.key for game in model.games if game.key not in within],
    )


def _others(model: Model, only_in: list[str]) -> list[str]:
    return [game.key for game in model.games if only_in and game.key not in only_in]


def _windows(text: str) -> list[str]:
    """Runs of whole sentences, one to a line. A bullet or a table's row counts as a sentence."""
    windows: list[list[str]] = []
    length = PASSAGE_WORDS
    sentences = _CJK_END.sub(r"\g<0>\n", _SENTENCE_END.sub("\n", _BULLET.sub("", text)))
    for line in sentences.splitlines():
        if count := len(line.split()):
            if length + count > PASSAGE_WORDS:
                windows.append([])
                length = 0
            windows[-1].append(line.strip())
            length += count
    return ["\n".join(window) for window in windows]


def _texts(model: Model) -> Iterator[RecordSource]:
    titles = {page.name: page.title for page in model.pages}
    texts = [section for page in model.pages if page.name != "index" for section in page.sections]
    texts += [Unnumbered(": ".join(term.names), term.text, term.url) for term in model.terms]
    for text in [*texts, *model.unnumbered]:
        page = text.url.rpartition(".html#")[0]
        above = [titles[page]] if titles.get(page, "") not in ("", text.title) else []
        passages = [
            SearchPassage(id="", title="", text=window, box="", not_in=_others(model, only_in))
            for window, only_in in _cut(text.text, text.marks) or [("", [])]
        ]
        for start in range(0, len(passages), PASSAGES_IN_A_TEXT):
            part = passages[start : start + PASSAGES_IN_A_TEXT]
            record = Record(
                kind="text", id=text.url, title=text.title, page=page, above=above, passages=part
            )
            yield RecordSource(record, [])


def _topics(model: Model) -> Iterator[RecordSource]:
    for topic in missing_topics(model):
        book = model.books.get(topic.where)
        where = book.title if book else model.label(topic.where)
        passages = [SearchPassage(id="", title="", text="", box="", not_in=[])]
        record = Record(
            kind="topic",
            id=topic.where,
            title=topic.name,
            page="",
            above=[where],
            passages=passages,
        )
        yield RecordSource(record, topic.questions)
