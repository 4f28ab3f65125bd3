"""What the site adds to a chart: its calculator's fold, and the data and scripts to run it."""

import re
from collections.abc import Iterable
from typing import Any

from docutils import nodes
from jinja2.utils import htmlsafe_json_dumps
from sphinx.application import Sphinx

from rulebook.book.model import Json, TableEntry
from rulebook.sphinxext.freshness import PAGE_SHOWS
from rulebook.sphinxext.nodes import HTML
from rulebook.sphinxext.outputs import is_site, when
from rulebook.sphinxext.read.table_blocks import blocks_of
from rulebook.sphinxext.read.table_compiling import catalogue_of
from rulebook.sphinxext.resolve.charts import TableView
from rulebook.sphinxext.resolve.elements import block, paragraph
from rulebook.sphinxext.resolve.links import PageLinks
from rulebook.sphinxext.site.templates import raw
from rulebook.tables.schema import Table
from rulebook.tables.scripts import SCRIPTS
from rulebook.tables.summary import with_called
from rulebook.tables.worksheet import WORKSHEET_SCRIPTS

# An answer may hold 5, 2.5 or a 3-5 unit, which must not be linked to the rule of that number.
_MAY_BE_A_FIGURE = re.compile(r"\d+(\.\d|-\d+)?")


def browser_data(
    links: PageLinks, names: Iterable[str], worksheet: TableEntry | None = None
) -> Json:
    """What the scripts need to run these tables and to link their answers."""
    needed = with_called(catalogue_of(links.domain), names)
    rules: Json = {}
    targets: dict[str, set[str]] = {}
    for table in [*(links.model.tables[name] for name in needed), *filter(None, [worksheet])]:
        for written, target in table.cites:
            entry = links.model.entries.get(target)
            href = links.href(entry.page, entry.number) if entry else None
            rules[target] = {"label": links.model.label(target), "href": href}
            targets.setdefault(written, set()).add(target)
    return {
        "tables": {name: _for_scripts(table) for name, table in needed.items()},
        "rules": rules,
        "written": {
            written: found.pop()
            for written, found in targets.items()
            if len(found) == 1 and not _MAY_BE_A_FIGURE.fullmatch(written)
        },
    }


def _for_scripts(table: Table) -> Json:
    """The table without the parts that the page has already drawn."""
    steps = [{k: v for k, v in step.items() if k != "chart"} for step in table["steps"]]
    return {**table, "steps": steps}


def _page_data(links: PageLinks) -> dict[str, str]:
    """The data of each calculator on the page, and of the worksheet, by its anchor."""

    def gather() -> dict[str, str]:
        model = links.model
        blocks = blocks_of(links.env, links.page) if links.page in links.env.found_docs else []
        repeated = {each.name for each in blocks if each.directive == "table-calculator"}
        data = {
            entry.anchor: browser_data(links, [name])
            for name, entry in model.tables.items()
            if entry.page == links.page or name in repeated
        }
        if model.worksheet and model.worksheet.page == links.page:
            worksheet = catalogue_of(links.domain).worksheet()
            called = (step["table"] for step in worksheet["table"]["steps"])
            needed = browser_data(links, called, model.worksheet)
            data[model.worksheet.anchor] = needed | {"worksheet": worksheet}
        return {anchor: htmlsafe_json_dumps(each, sort_keys=True) for anchor, each in data.items()}

    return links.domain.once(("calculators", links.page), gather)


def page_shows(app: Sphinx, page: str) -> object:
    return _page_data(PageLinks(app, page))


def add_calculators(app: Sphinx, doctree: nodes.document, page: str) -> None:
    links = PageLinks(app, page)
    data = _page_data(links)
    for node in list(doctree.findall(nodes.container)) if data else []:
        if HTML in node and (anchor := next(iter(node["ids"]), "")) in data:
            if name := node[HTML].get("data-table"):
                last = node.children[-1] if node.children else None
                working = isinstance(last, nodes.Element) and "table-working" in last["classes"]
                node.insert(len(node) - working, _fold(links, name))
            node += raw(f'<script type="application/json">{data[anchor]}</script>')


def _fold(links: PageLinks, name: str) -> nodes.Element:
    table = catalogue_of(links.domain)[name]
    view = TableView(links, table, table["book"], links.model.tables[name].owner)
    about = table["about"] and paragraph(view.prose(table["about"]), classes="calculator-about")
    summary = paragraph(f"Calculator: {table['title']}", tag="summary")
    return block(summary, about, classes="calculator", tag="details", hidden=True)


def add_scripts(app: Sphinx, page: str, *_: Any) -> None:
    blocks = blocks_of(app.env, page) if page in app.env.found_docs else []
    directives = {each.directive for each in blocks}
    if directives & {"rule-table", "table-calculator", "rule-worksheet"}:
        for script in SCRIPTS:
            app.add_js_file(f"tables/{script}.js", loading_method="defer")
    if "rule-worksheet" in directives:
        app.add_css_file("worksheet/worksheet.css", priority=900)
        for script in WORKSHEET_SCRIPTS:
            app.add_js_file(f"worksheet/{script}.js", loading_method="defer")


def _add_to_site(app: Sphinx) -> None:
    app.connect(PAGE_SHOWS, page_shows)
    app.connect("doctree-resolved", add_calculators)
    app.connect("html-page-context", add_scripts)


def setup(app: Sphinx) -> None:
    when(app, is_site, _add_to_site)
