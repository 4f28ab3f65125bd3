"""Adding the compiled tables to the model, checking their citations and running the examples."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment

from rulebook.book.linking import cite
from rulebook.book.model import TableEntry, is_local
from rulebook.sphinxext.domain import RulebookDomain
from rulebook.sphinxext.read.table_blocks import DEFINITIONS, TableBlock, blocks_of
from rulebook.support.diagnostics import Code, Problem
from rulebook.support.yamlfiles import read_block
from rulebook.support.yamlnodes import DefinitionError, Place, as_fields, suggest, text_at
from rulebook.tables.adjudications import WorkedResult, adjudicate, draw_result
from rulebook.tables.catalogue import Catalogue
from rulebook.tables.compiled import Compiled, compile_definitions
from rulebook.tables.library import Definition
from rulebook.tables.mentions import DefinitionCitation, citations_in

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
        definitions = [
            Definition(DEFINITIONS[b.directive], b.name, b.body, b.place, b.start, b.book)
            for b in blocks
            if b.directive in DEFINITIONS
        ]
        self.defined = {each.name for each in definitions if each.sort == "table"}
        cache = Path(domain.env.doctreedir, "tables.pickle")
        self.compiled = compile_definitions(definitions, self.model, cache)
        self.outcomes = outcomes_of(domain)

    def compile(self) -> None:
        model, compiled = self.model, self.compiled
        model.problems += (_problem(fault, Code.BAD_TABLE) for fault in compiled.faults)
        for name, fault in compiled.table_faults.items():
            model.table_faults[name] = _problem(fault, Code.BAD_TABLE)
        for block in self.blocks:
            # Of two definitions with one name, the first is the one that was compiled.
            name = block.name
            if block.directive == "rule-table" and name in compiled.tables:
                model.tables[name] = self._link(block, compiled.tables.pop(name))
            elif block.directive == "rule-worksheet" and name in compiled.worksheets:
                model.worksheet = self._link(block, compiled.worksheets.pop(name))
            elif block.directive == "rule-choices" and name in compiled.choices:
                self.outcomes[block.place] = compiled.choices[name]
        for block in self.blocks:
            if block.directive not in DEFINITIONS:
                self._run(block)
        model.problems = sorted(set(model.problems))

    def _link(self, block: TableBlock, compiled: Compiled) -> TableEntry:
        cites = sorted(set(self._cite(compiled.citations, block)))
        entry = replace(compiled.entry, page=block.page, owner=block.owner, cites=cites)
        self.outcomes[block.place] = entry
        return entry

    def _run(self, block: TableBlock) -> None:
        tables, is_example = catalogue_of(self.domain), block.directive == "adjudication"
        if block.name in self.defined and block.name not in tables:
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
