"""Drawing charts, worked examples and results, and handing a calculator its data."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any
from urllib.parse import urlencode

from docutils import nodes
from markupsafe import Markup
from sphinx.application import Sphinx

from rulebook.book.documents import Reference
from rulebook.book.model import Json, Status
from rulebook.sphinxext.freshness import PAGE_SHOWS
from rulebook.sphinxext.read.table_blocks import Block, blocks_of, table_block
from rulebook.sphinxext.read.table_compiling import COMPILED
from rulebook.sphinxext.site.html import PageHtml, raw
from rulebook.tables import charts
from rulebook.tables.library import Library
from rulebook.tables.mentions import citations_in, scan
from rulebook.tables.schema import Table, Tables, Value
from rulebook.tables.scripts import SCRIPTS
from rulebook.tables.summary import with_called
from rulebook.tables.values import as_typed, show, with_labels
from rulebook.tables.worksheet.sheets import Worksheet

# In the order that they depend on one another.
WORKSHEET_SCRIPTS = ("sheets", "files", "drawing", "page")
# A number that cannot be taken for a figure in an answer.
_PLAINLY_A_RULE = re.compile(r"\d+\.\d\d+[A-Z]?")


def browser_data(
    html: PageHtml, tables: Tables, names: Iterable[str], worksheet: Worksheet | None = None
) -> Json:
    """What the scripts need to run these tables and to link their answers."""
    needed = with_called(tables, names)
    rules: Json = {}
    targets: dict[str, set[str]] = {}
    citing: list[tuple[object, str]] = [(table, table["book"]) for table in needed.values()]
    if worksheet:
        citing.append((worksheet, worksheet["table"]["book"]))
    for definition, book in citing:
        for cited in citations_in(definition, html.domain.scanner, book):
            held = cited.target in html.model.entries
            href = html.href(cited.target) if held else None
            rules[cited.target] = {"label": html.model.label(cited.target), "href": href}
            targets.setdefault(cited.written, set()).add(cited.target)
    return {
        "tables": {name: _without_charts(table) for name, table in needed.items()},
        "rules": rules,
        "written": {
            written: found.pop()
            for written, found in targets.items()
            if len(found) == 1 and _PLAINLY_A_RULE.fullmatch(written)
        },
    }


def _without_charts(table: Table) -> Json:
    steps = [{k: v for k, v in step.items() if k != "chart"} for step in table["steps"]]
    return {**table, "steps": steps}


class TableHtml:
    """One table as seen from one block. Templates know it as `view`."""

    def __init__(self, html: PageHtml, table: Table, book: str, owner: str | None) -> None:
        self.html, self.table, self.book, self.owner = html, table, book, owner
        self.entry = html.model.tables[table["name"]]

    def href(self, given: Mapping[str, Value]) -> str:
        """The calculator, filled in."""
        query = urlencode({name: as_typed(value) for name, value in given.items()}, safe=",")
        return f"{self.html.page_href(self.entry.page)}?{query}#{self.entry.anchor}"

    def given(self, given: Mapping[str, Value]) -> list[tuple[str, str]]:
        kinds = self.table["kinds"]
        return [(kinds[name]["label"], show(value, kinds[name])) for name, value in given.items()]

    def labelled(self, template: str) -> Markup:
        return self.prose(with_labels(template, self.table["kinds"]))

    def prose(self, text: str) -> Markup:
        shown, done = Markup(), 0
        for mention in scan(self.html.domain.scanner, text, self.book):
            cite = self.html.domain.resolver.resolve(Reference(mention.target, 0, self.owner))
            # The rule's own text says what was misprinted; and a broken citation is reported
            # where it was written, so here it can only be a figure or another table's label.
            if cite.status != Status.BROKEN:
                number = text[mention.start : mention.end]
                shown += text[done : mention.start].replace("`", "")
                shown += self.html.citation(replace(cite, printed=None), number)
                done = mention.end
        return shown + text[done:].replace("`", "")


def _draw(app: Sphinx, html: PageHtml, block: Block) -> str:
    compiled = COMPILED[app.env]
    library = compiled.library
    if block.directive == "rule-choices":
        return html.render("tables/choices.html", labels=library.choices.get(block.name, {}))
    if ruling := compiled.rulings.get(block.place):
        is_example = block.directive == "adjudication"
        book = (block.book if is_example else "") or ruling.table["book"]
        view = TableHtml(html, ruling.table, book, block.owner)
        return html.render(
            f"tables/{block.directive}.html", view=view, ruling=ruling, charts=charts
        )
    if block.directive == "rule-pattern":
        return ""
    if block.directive == "rule-worksheet":
        return _draw_worksheet(html, library, block)
    table, defined = library.tables.get(block.name), library.definitions.get(("table", block.name))
    if not (table and defined and defined.place == block.place):
        return html.render("tables/fault.html", block=block)
    view = TableHtml(html, table, table["book"], block.owner)
    data = browser_data(html, library.tables, [block.name])
    return html.render("tables/table.html", view=view, data=data, charts=charts)


def _draw_worksheet(html: PageHtml, library: Library, block: Block) -> str:
    worksheet = library.worksheets.get(block.name)
    if not worksheet or library.definitions["worksheet", block.name].place != block.place:
        return html.render("tables/fault.html", block=block)
    called = (step["table"] for step in worksheet["table"]["steps"])
    data = browser_data(html, library.tables, called, worksheet) | {"worksheet": worksheet}
    return html.render("tables/worksheet.html", data=data)


def draw_page(app: Sphinx, page: str) -> list[str]:
    html = PageHtml(app, page)
    return [_draw(app, html, block) for block in blocks_of(app.env, page)]


def write_blocks(app: Sphinx, doctree: nodes.document, page: str) -> None:
    if app.builder.format == "html":
        drawn = draw_page(app, page)
        for node in list(doctree.findall(table_block)):
            node.parent.replace(node, raw(drawn[node["index"]]))


def add_scripts(app: Sphinx, page: str, *_: Any) -> None:
    blocks = blocks_of(app.env, page) if page in app.env.found_docs else []
    directives = {block.directive for block in blocks}
    if directives & {"rule-table", "rule-worksheet"}:
        for script in SCRIPTS:
            app.add_js_file(f"tables/{script}.js", loading_method="defer")
    if "rule-worksheet" in directives:
        app.add_css_file("worksheet/worksheet.css", priority=900)
        for script in WORKSHEET_SCRIPTS:
            app.add_js_file(f"worksheet/{script}.js", loading_method="defer")


def setup(app: Sphinx) -> None:
    app.add_css_file("tables/tables.css")
    app.connect(PAGE_SHOWS, draw_page)
    app.connect("doctree-resolved", write_blocks)
    app.connect("html-page-context", add_scripts)
