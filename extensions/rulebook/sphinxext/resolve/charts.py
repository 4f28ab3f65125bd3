"""One step of an executable table as a chart: a `table` node, with its notes beneath."""

from collections.abc import Iterator
from dataclasses import replace

from docutils import nodes

from rulebook.book.documents import Reference
from rulebook.book.model import Status
from rulebook.sphinxext.nodes import HTML
from rulebook.sphinxext.resolve.elements import (
    Content,
    block,
    cell,
    flat,
    line,
    paragraph,
    row,
    span,
    spanning,
    table,
)
from rulebook.sphinxext.resolve.links import PageLinks
from rulebook.tables.charts import heading_groups
from rulebook.tables.mentions import scan
from rulebook.tables.schema import Chart, ChartRow, Step, Table
from rulebook.tables.values import with_labels


class TableView:
    """One executable table, as seen from one block on a page."""

    def __init__(self, links: PageLinks, table: Table, book: str, owner: str | None) -> None:
        self.links, self.table, self.book, self.owner = links, table, book, owner
        self.entry = links.model.tables[table["name"]]

    def prose(self, text: str) -> Content:
        """The text with its citations linked, and without the backticks around its quantities."""
        domain, done = self.links.domain, 0
        pieces: list[Content] = []
        for mention in scan(domain.scanner, text, self.book or domain.crossref.default_book):
            cite = self.links.resolve(Reference(mention.target, 0, self.owner, guess=mention.guess))
            # The rule's own text says what was misprinted; and a broken citation is reported
            # where it was written, so here it can only be a figure or another table's label.
            if cite and cite.status != Status.BROKEN:
                number = text[mention.start : mention.end]
                pieces.append(text[done : mention.start].replace("`", ""))
                pieces.append(self.links.citation(replace(cite, printed=None), number))
                done = mention.end
        return [*pieces, text[done:].replace("`", "")]

    def labelled(self, template: str) -> Content:
        """As `prose`, with each placeholder replaced by its label."""
        return self.prose(with_labels(template, self.table["kinds"]))

    def source(self, rule: str) -> Content:
        """The small citation that ends a caption or a step."""
        return " ", span(self.links.cite(rule), classes="chart-rule")


def draw_chart(view: TableView, step: Step, chart: Chart) -> Content:
    """The nodes of one step's chart."""
    has_text = any(each["text"] for each in chart["rows"])
    cites = not has_text and any(each["rule"] not in ("", step["rule"]) for each in chart["rows"])
    titles = [cell(line(view.prose(h["text"])), tag="th", scope="col") for h in chart["headings"]]
    if has_text:
        titles[-1]["classes"].append("chart-text")
    groups = heading_groups(chart)
    if cites:
        titles.append(cell(line("Rule"), tag="th", scope="col"))
        groups += [("", 1)] if groups else []
    above = [
        spanning(cell(line(group), tag="th", scope="colgroup") if group else cell(), width)
        for group, width in groups
    ]
    rows = [
        _row(view, step, each, has_text, cites) if each["keys"] else _subheading(view, each, titles)
        for each in chart["rows"]
    ]
    caption = view.prose(step["label"]), view.source(step["rule"])
    drawn = table(caption, [row(above), row(titles)] if above else [row(titles)], rows)
    frame = block(drawn, classes="chart", role="group", tabindex=0, aria_label=str(step["label"]))
    notes = flat(_notes(view, step, chart))
    return frame, block(notes, classes="chart-notes") if notes else None


def _subheading(view: TableView, each: ChartRow, titles: list[nodes.Element]) -> nodes.Element:
    title = cell(
        line(view.prose(each["text"])), classes="chart-heading", tag="th", scope="rowgroup"
    )
    return row(spanning(title, len(titles)))


def _row(view: TableView, step: Step, each: ChartRow, has_text: bool, cites: bool) -> nodes.Element:
    cells = [
        cell(line(view.prose(key)), classes="chart-key", tag="th", scope="row")
        for key in each["keys"]
    ]
    cells += [_marked(cell(line(view.prose(c["text"]))), c["mark"]) for c in each["cells"]]
    if has_text:
        rule = each["rule"] if each["rule"] != step["rule"] else ""
        cells.append(cell(_paragraphs(view, each["text"], rule), classes="chart-text"))
    elif cites:
        cells.append(cell(line(view.links.cite(each["rule"])), classes="chart-rule"))
    return _marked(row(cells), each["mark"])


def _marked(node: nodes.Element, mark: str) -> nodes.Element:
    """Add the mark by which a calculator highlights this row or cell."""
    node[HTML]["data-mark"] = mark or None
    return node


def _paragraphs(view: TableView, text: str, rule: str = "") -> list[nodes.Element]:
    drawn = [paragraph(view.labelled(part)) for part in text.split("\n\n")]
    drawn[-1].extend(flat(view.source(rule) if rule else None))
    return drawn


def _notes(view: TableView, step: Step, chart: Chart) -> Iterator[Content]:
    if step["text"]:
        yield _paragraphs(view, step["text"])
    elif step["condition"]:
        yield paragraph(f"Applies only if {step['condition']}.")
    elif step.get("accumulate") is True:
        yield paragraph("Every row that applies counts.")
    for mark, note in chart["footnotes"].items():
        yield paragraph(f"{mark} ", view.labelled(note))
