"""Executable tables on the page: read as blocks, compiled with the whole book, then drawn."""

from sphinx.application import Sphinx

from rulebook.sphinxext.tables import blocks, compiling, doctests, drawing


def setup(app: Sphinx) -> None:
    for part in (blocks, compiling, drawing, doctests):
        part.setup(app)
