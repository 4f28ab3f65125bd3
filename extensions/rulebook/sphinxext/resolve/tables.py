"""The blocks of executable tables: their charts and working, worked examples and results."""

import re
from collections.abc import Iterator
from urllib.parse import urlencode

from docutils import nodes

from rulebook.book.model import TableEntry
from rulebook.sphinxext.nodes import HTML
from rulebook.sphinxext.read.table_blocks import TableBlock, blocks_of
from rulebook.sphinxext.read.table_compiling import catalogue_of, outcomes_of
from rulebook.sphinxext.resolve.charts import TableView, draw_chart
from rulebook.sphinxext.resolve.elements import (
    Content,
    anchored,
    block,
    code,
    definition,
    definitions,
    flat,
    item,
    line,
    numbered,
    paragraph,
    span,
    strong,
)
from rulebook.sphinxext.resolve.links import PageLinks
from rulebook.tables.adjudications import WorkedResult
from rulebook.tables.charts import chart_of, only_marked
from rulebook.tables.inputs import takes_game
from rulebook.tables.schema import GAME, NO_GAME, Kind, Step, Value
from rulebook.tables.values import as_typed, fill
from rulebook.tables.wording import in_words


def draw_table_blocks(links: PageLinks) -> list[list[nodes.Node]]:
    """The nodes of each table directive on the page, in order."""
    return [flat(_block(links, each)) for each in blocks_of(links.env, links.page)]


def _block(links: PageLinks, written: TableBlock) -> Content:
    if written.directive == "rule-pattern":
        return None
    match outcomes_of(links.domain).get(written.place):
        case TableEntry() as entry if entry is links.model.worksheet:
            return anchored(_worksheet(links), entry.anchor)
        case TableEntry(name=name) if written.directive == "table-calculator":
            return _calculator(links, name) if links.on_site else None
        case TableEntry(name=name):
            table = catalogue_of(links.domain)[name]
            return _table(TableView(links, table, table["book"], written.owner))
        case WorkedResult() as ruling:
            is_example = ruling.is_example
            book = (written.book if is_example else "") or ruling.table["book"]
            view = TableView(links, ruling.table, book, written.owner)
            return _worked_example(view, ruling) if is_example else _result(view, ruling)
        case list(labels):
            return paragraph(" · ".join(labels))
    advice = "Run ", code("rulebook check"), " to find it."
    return paragraph(f"This block ({written.name}) has a fault. ", advice, classes="table-fault")


def _worksheet(links: PageLinks) -> nodes.Element:
    needs = "JavaScript" if links.on_site else "the site"
    said = paragraph(
        f"The worksheet needs {needs}. Without it, use ", code("rulebook worksheet FILE"), "."
    )
    return block(block(said, tag="noscript"), classes="worksheet")


def _calculator(links: PageLinks, name: str) -> nodes.Element:
    """The site fills it with the calculator of a table that stands on another page."""
    drawn = block(classes="rule-table")
    drawn[HTML]["data-table"] = name
    return anchored(drawn, links.model.tables[name].anchor)


def _table(view: TableView) -> nodes.Element:
    steps = [step for step in view.table["steps"] if step["charted"]]
    charts = [draw_chart(view, step, chart) for step in steps if (chart := chart_of(step))]
    # The working belongs to the calculator. A book has the rule's own text for that, and keeps
    # only the readings that its charts rest on.
    beneath = (charts and _remarks(view)) if view.links.in_book else _working(view)
    drawn = block(charts, beneath, classes="rule-table")
    drawn[HTML]["data-table"] = view.entry.name
    return anchored(drawn, view.entry.anchor)


def _working(view: TableView) -> Content:
    steps, remarks = view.table["steps"], flat(_remarks(view))
    folded = any(not step["charted"] for step in steps)
    if not (folded or remarks):
        return None
    return block(
        paragraph("How it is worked out", classes="fold-title", tag="summary"),
        numbered(item(_step(view, step)) for step in steps) if folded else None,
        remarks,
        classes="table-working",
        tag="details",
    )


def _remarks(view: TableView) -> Iterator[Content]:
    """A remark's case is in terms of the calculator's inputs, so a book leaves such a one out."""
    for lead, remarks in (("Assumption", view.table["assumptions"]), ("Note", view.table["notes"])):
        for remark in remarks:
            when = remark["when"]
            if when and view.links.in_book:
                continue
            case = f" Applies only if {in_words(when, view.table['kinds'])}." if when else ""
            said = view.labelled(remark["text"])
            yield paragraph(strong(f"{lead}."), " ", said, case, classes="remark")


def _step(view: TableView, step: Step) -> Content:
    label = strong(view.prose(step["label"]), ":")
    if chart := chart_of(step):
        above = paragraph(label, " see the chart above.")
        return above if step["charted"] else draw_chart(view, step, chart)
    said: Content = None
    if step["do"] == "call":
        called = view.links.model.tables[step["table"]]
        said = (
            label,
            " see ",
            view.links.to_page(called.page, called.title, anchor=called.anchor),
            ". ",
        )
    elif step["do"] != "refuse":
        first = step["lines"][0]
        amount = (view.prose(first["amount"]), ". ") if first["amount"] else None
        said = label, " ", amount, view.labelled(first["text"]), " "
    condition = step["condition"] and f" Applies only if {step['condition']}."
    return paragraph(said, view.labelled(step["text"]), condition, view.source(step["rule"]))


def _calculator_link(view: TableView, ruling: WorkedResult, before: str, words: str) -> Content:
    """To the table's calculator, filled in. Only the site has one."""
    if not view.links.on_site:
        return None
    # Under the reader's own game, the answer might not be the one that is drawn here.
    game = {GAME: NO_GAME} if view.table["varies_by_game"] and takes_game(view.table) else {}
    # A link that gives no input opens an empty form.
    defaults = {f["name"]: f["default"] for f in view.table["inputs"] if f["default"] is not None}
    given = {**game, **(ruling.given if ruling.given.keys() - {GAME} else defaults | ruling.given)}
    query = urlencode({name: as_typed(value) for name, value in given.items()}, safe=",")
    href = f"{view.links.href(view.entry.page)}?{query}#{view.entry.anchor}"
    return before, span(words, classes="open-calculator", tag="a", href=href)


def _worked_example(view: TableView, ruling: WorkedResult) -> nodes.Element:
    """The story and its facts, then the verdict, then any figure that the verdict does not give."""
    title = (": ", view.prose(ruling.title.rstrip("."))) if ruling.title else None
    verdict = ruling.result["verdict"]
    figures = [
        f"{each['label']}: {each['text']}"
        for each in ruling.shown
        if not re.search(rf"(?i)(?<![\w-]){re.escape(each['text'].lstrip('+'))}(?![\w-])", verdict)
    ]
    facts = " · ".join(_fact(view.table["kinds"][name], v) for name, v in ruling.given.items())
    return block(
        paragraph(strong("Worked example", title, "."), " ", view.prose(ruling.text)),
        paragraph(facts, classes="adjudication-facts") if facts else None,
        paragraph(
            span(view.prose(verdict), classes="adjudication-verdict"),
            (" ", span(" · ".join(figures), classes="adjudication-facts")) if figures else None,
            _calculator_link(view, ruling, " ", "Open in the calculator"),
        ),
        classes="adjudication",
    )


def _fact(kind: Kind, value: Value) -> str:
    """The label of a ticked box says it all."""
    said = fill("{value}", {"value": value}, {"value": kind})
    return kind["label"] if value is True else f"{kind['label']}: {said}"


def _result(view: TableView, ruling: WorkedResult) -> nodes.Element:
    result = ruling.result
    rules = dict.fromkeys(step["rule"] for step in result["trace"]) or [view.table["rule"]]
    link = _calculator_link(
        view, ruling, " · ", "Assumptions" if result["assumptions"] else "Calculator"
    )
    source = paragraph(
        strong(view.prose(ruling.title or view.table["title"])),
        " ",
        span(view.links.cite_all(rules), link, classes="chart-rule"),
        classes="result-source",
    )
    return block(
        source,
        block(_rows(view, ruling) if ruling.as_row else _outputs(view, ruling)),
        classes="table-result",
    )


def _rows(view: TableView, ruling: WorkedResult) -> Iterator[Content]:
    for step in view.table["steps"]:
        if step["charted"] and (chart := chart_of(step)):
            applied = only_marked(chart, ruling.result["marks"])
            yield draw_chart(view, step, applied) if applied["rows"] else None


def _outputs(view: TableView, ruling: WorkedResult) -> Iterator[Content]:
    outputs = (definition(each["label"], line(each["text"]), tag="div") for each in ruling.shown)
    yield definitions(outputs, classes="answer-outputs")
    yield (paragraph(view.prose(note), classes="remark") for note in ruling.result["notes"])
