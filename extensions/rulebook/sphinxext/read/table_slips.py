"""Mistyped citations in the words of a table or a worked example."""

import re
from collections.abc import Iterator
from contextlib import suppress

from docutils import nodes
from sphinx.application import Sphinx

from rulebook.book.slips import SlipFinder
from rulebook.book.spans import Aligner
from rulebook.sphinxext.domain import RulebookDomain
from rulebook.sphinxext.read.table_blocks import blocks_of
from rulebook.support.yamlfiles import read_block
from rulebook.support.yamlnodes import DefinitionError, Fields, Items, Node, Text

# Code, a value in braces, and a function's arguments.
_NOT_WORDS = re.compile(r"`[^`]*`|\{[^}]*\}|(?<=[a-z])\([^)]*\)")


def note_slips(app: Sphinx, _doctree: nodes.document) -> None:
    domain, page = RulebookDomain.of(app.env), app.env.docname
    finder = SlipFinder(domain.scanner)
    for block in blocks_of(app.env, page):
        book = block.book or domain.crossref.default_book
        with suppress(DefinitionError):  # it is reported when the table is compiled
            for text in _sentences(read_block(block.body, block.start)):
                prose = _NOT_WORDS.sub("_", text)
                slips = Aligner.of(text).slips(prose, finder.find(prose, book))
                domain.documents[page].slips += slips


def _sentences(node: Node) -> Iterator[Text]:
    """The texts that hold words, which a bare figure or range does not."""
    if isinstance(node, Fields | Items):
        for inner in node.values() if isinstance(node, Fields) else node:
            yield from _sentences(inner)
    elif " " in node and re.search(r"[A-Za-z]{3}", node):
        yield node


def setup(app: Sphinx) -> None:
    app.connect("doctree-read", note_slips, priority=600)  # once each block's owner is known
