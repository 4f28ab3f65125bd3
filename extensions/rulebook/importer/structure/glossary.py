"""Give each term of an unnumbered glossary a heading, by which search finds it."""

import re
from collections.abc import Iterator

from rulebook.importer.read.lines import reads_as_title
from rulebook.importer.read.source import Line
from rulebook.importer.structure.document import Block
from rulebook.importer.structure.prose import Prose

_GLOSSARY = re.compile(r"(?i)glossary|definitions|\bterms\b|terminology")
_RUN_IN = re.compile(r"([^\W\d][^:.—]{1,50})(?::\s+|\.\s+|\s?—\s?)(\S.*)")
_LONGEST_TERM = 60  # characters


def passage_blocks(title: str, lines: list[Line], prose: Prose) -> list[Block]:
    blocks = prose.blocks(lines)
    return list(_with_terms(blocks)) if _GLOSSARY.search(title) else blocks


def _with_terms(blocks: list[Block]) -> Iterator[Block]:
    """A term stands on a line of its own, or opens its definition."""
    awaits_text = False
    for place, block in enumerate(blocks, 1):
        may_open = block.kind in ("paragraph", "label") and not awaits_text
        run_in = _RUN_IN.fullmatch(block.text)
        awaits_text = may_open and place < len(blocks) and _is_term(block.text) and not run_in
        if awaits_text:
            yield Block("term", block.text)
        elif may_open and run_in and _is_term(run_in[1]):
            yield from (Block("term", run_in[1]), Block("paragraph", run_in[2]))
        else:
            yield block


def _is_term(text: str) -> bool:
    is_name = len(text) <= _LONGEST_TERM and text[0].isalpha() and not text.endswith(".")
    return is_name and reads_as_title(text)
