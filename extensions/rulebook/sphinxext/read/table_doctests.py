"""Each adjudication as a test for `sphinx-build -b doctest`."""

import json
from pathlib import Path

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment

from rulebook.sphinxext.domain import RulebookDomain
from rulebook.sphinxext.read.table_blocks import blocks_of, table_block
from rulebook.sphinxext.read.table_compiling import catalogue_of
from rulebook.support.yamlfiles import read_block
from rulebook.support.yamlnodes import DefinitionError, Place, as_fields, text_at
from rulebook.tables.adjudications import adjudicate


class Examples:
    """What the tests call. A sound example prints nothing, which is what its test expects."""

    def __init__(self, tables_file: str) -> None:
        self.tables = json.loads(Path(tables_file).read_bytes())

    def adjudicate(self, name: str, body: str, file: str, line: int) -> None:
        """Run one worked example, and print its fault if it has one."""
        start = Place(file, line)
        try:
            adjudicate(self.tables, text_at(start, name), as_fields(read_block(body, start)))
        except DefinitionError as fault:
            print(fault)


def add_tests(app: Sphinx, doctree: nodes.document) -> None:
    """Add a doctest for each worked example on the page."""
    for node in doctree.findall(table_block):
        block = blocks_of(app.env, app.env.docname)[node["index"]]
        if block.directive == "adjudication":
            arguments = (block.name, block.body, block.start.file, block.start.line)
            code = f">>> examples.adjudicate{arguments!r}"
            test = nodes.comment(code, code, testnodetype="doctest", groups=["default"], options={})
            test.source, test.line = node.source, node.line
            node += test


def offer_tables(app: Sphinx, env: BuildEnvironment) -> None:
    """Under the doctest builder, save the compiled tables for the tests to load."""
    if app.builder.name == "doctest":
        file = app.outdir / "tables.json"
        file.write_text(json.dumps(dict(catalogue_of(RulebookDomain.of(env)))))
        app.config.doctest_global_setup += (
            f"\nfrom {__name__} import Examples\nexamples = Examples({str(file)!r})"
        )


def setup(app: Sphinx) -> None:
    app.setup_extension("sphinx.ext.doctest")
    app.connect("doctree-read", add_tests)
