"""Compiling every table on each build, running the examples, and adding both to the model."""

from collections.abc import Iterable
from dataclasses import replace

from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment

from rulebook.book.linking import cite
from rulebook.book.model import TableEntry, book_names, is_local
from rulebook.book.modelfile import pack
from rulebook.sphinxext.domain import RulebookDomain
from rulebook.sphinxext.read.table_blocks import DEFINITIONS, TableBlock, blocks_of
from rulebook.support.diagnostics import Code, Problem
from rulebook.support.yamlfiles import read_block
from rulebook.support.yamlnodes import DefinitionError, Place, as_fields, suggest, text_at
from rulebook.tables.adjudications import WorkedResult, adjudicate, draw_result
from rulebook.tables.catalogue import Catalogue
from rulebook.tables.library import Definition, Library
from rulebook.tables.mentions import DefinitionCitation, citations_in
from rulebook.tables.schema import Table
from rulebook.tables.summary import chart_text, full_text, rules_of

Outcome = TableEntry | WorkedResult | list[str]
"""What a block compiles to: a table, the worksheet, an answer or some choices' labels."""


def catalogue_of(domain: RulebookDomain) -> Catalogue:
    """The compiled tables. They are kept in the model alone, so a page shows what `eval` runs."""
    return domain.once("catalogue", lambda: Catalogue(domain.model))


def outcomes_of(domain: RulebookDomain) -> dict[Place, Outcome]:
    """The outcome of each block that has no fault, by the block's file and line."""
    return domain.once("table outcomes", dict)


def compile_tables(_app: Sphinx, env: BuildEnvironment) -> None:
    """Compile the tables of every page, once all pages are read."""
    pages = sorted(env.found_docs, key=lambda page: (is_local(page), page))
    blocks = [block for page in pages for block in blocks_of(env, page)]
    _Compiler(RulebookDomain.of(env), blocks).compile()


class _Compiler:
    def __init__(self, domain: RulebookDomain, blocks: list[TableBlock]) -> None:
        self.domain, self.model, self.blocks = domain, domain.model, blocks
        definitions = (
            Definition(DEFINITIONS[b.directive], b.name, b.body, b.place, b.start, b.book)
            for b in blocks
            if b.directive in DEFINITIONS
        )
        self.library = Library(definitions, book_names(self.model.books), self.model.games)
        self.outcomes = outcomes_of(domain)

    def compile(self) -> None:
        for fault in self.library.faults:
            self.model.problems.append(_problem(fault, Code.BAD_TABLE))
        for name, fault in self.library.table_faults.items():
            self.model.table_faults[name] = _problem(fault, Code.BAD_TABLE)
        for block in self.blocks:
            if block.directive == "rule-table" and block.name not in self.model.tables:
                self._add_table(block)
            elif block.directive == "rule-worksheet" and not self.model.worksheet:
                self._add_worksheet(block)
            elif block.directive == "rule-choices" and block.name in self.library.choices:
                self.outcomes[block.place] = list(self.library.choices[block.name].values())
        for block in self.blocks:
            if block.directive not in DEFINITIONS:
                self._run(block)
        self.model.problems = sorted(set(self.model.problems))

    def _add_table(self, block: TableBlock) -> None:
        if table := self.library.tables.get(block.name):
            self.outcomes[block.place] = self.model.tables[block.name] = replace(
                self._entry(block, table, table),
                rules=rules_of(table),
                text=full_text(table),
                chart=chart_text(table),
            )

    def _add_worksheet(self, block: TableBlock) -> None:
        if worksheet := self.library.worksheets.get(block.name):
            entry = self._entry(block, worksheet["table"], worksheet)
            self.outcomes[block.place] = self.model.worksheet = entry

    def _entry(self, block: TableBlock, table: Table, compiled: object) -> TableEntry:
        book = table["book"] or self.domain.crossref.default_book
        citations = citations_in(compiled, self.domain.scanner, book)
        table["cites"] = sorted(set(self._cite(citations, block)))
        return TableEntry(
            name=block.name,
            title=str(table["title"]),
            about=table["about"].replace("`", ""),
            page=block.page,
            owner=block.owner,
            rules=[str(table["rule"])],
            text="",
            chart="",
            compiled=pack(compiled),
        )

    def _run(self, block: TableBlock) -> None:
        tables, is_example = catalogue_of(self.domain), block.directive == "adjudication"
        if ("table", block.name) in self.library.definitions and block.name not in tables:
            return  # the table's own fault is the one to mend
        try:
            if block.directive == "table-calculator":
                self.outcomes[block.place] = self._repeated(block)
                return
            fields = as_fields(read_block(block.body, block.start))
            run = adjudicate if is_example else draw_result
            ruling = run(tables, text_at(block.place, block.name), fields)
        except DefinitionError as fault:
            code = Code.WRONG_EXAMPLE if is_example else Code.BAD_TABLE
            self.model.problems.append(_problem(fault, code))
            return
        self.outcomes[block.place] = ruling
        book = block.book or ruling.table["book"] or self.domain.crossref.default_book
        self._cite(citations_in([ruling.title, ruling.text], self.domain.scanner, book), block)
        if is_example:
            entry = self.model.tables[block.name]
            entry.examples += 1
            entry.text = "\n".join(filter(None, [entry.text, ruling.title, ruling.text]))

    def _repeated(self, block: TableBlock) -> TableEntry:
        """The table whose calculator this block shows a second time."""
        name, tables = block.name, self.model.tables
        if name not in tables:
            raise DefinitionError(
                block.place, f"there is no table `{name}`.{suggest(name, tables)}"
            )
        drawn = (b for b in self.blocks if self.outcomes.get(b.place) is tables[name])
        if any(other.page == block.page for other in drawn):
            raise DefinitionError(block.place, f"this page has the calculator {name} already")
        return tables[name]

    def _cite(
        self, citations: Iterable[DefinitionCitation], block: TableBlock
    ) -> list[tuple[str, str]]:
        """Check each citation. Gives each as it is written, with its target."""
        resolver, owner, found = self.domain.resolver, self.model.entries.get(block.owner or ""), []
        for file, written, guessed in dict.fromkeys(citations):
            if reference := resolver.disambiguate(replace(guessed, owner=block.owner)):
                # A step that names the clause it implements is not a rule citing itself.
                own = owner and self.model.rule_of(reference.target) == self.model.rule_of(owner.id)
                cite(reference, file, None if own else owner, resolver)
                found.append((written, reference.target))
        return found


def _problem(fault: DefinitionError, code: Code) -> Problem:
    return Problem(fault.place.file, fault.place.line, code, fault.message)
