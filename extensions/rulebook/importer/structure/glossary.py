"""Give each term of an unnumbered glossary a heading, by which search finds it."""

import re
from collections.abc import Iterator

from rulebook.importer.read.lines import reads_as_title
from rulebook.importer.structure.tree import TextBlock

_GLOSSARY = re.compile(r"(?i)glossary|definitions|\bterms\b|terminology")
_RUN_IN = re.compile(r"([^\W\d][^:.—]{1,50})(?::\s+|\.\s+|\s?—\s?)(\S.*)")
_LONGEST_TERM = 60  # characters


def with_terms(title: str, blocks: list[TextBlock]) -> list[TextBlock]:
    return list(_with_terms(blocks)) if _GLOSSARY.search(title) else blocks


def _with_terms(blocks: list[TextBlock]) -> Iterator[TextBlock]:
    """A term stands on a line of its own, or opens its definition."""
    awaits_text = False
    for count, block in enumerate(blocks, 1):
        may_open = block.kind in ("paragraph", "label") and not (
            awaits_text or block.content.inserts
        )
        run_in = _RUN_IN.fullmatch(block.text)
        awaits_text = may_open and count < len(blocks) and _is_term(block.text) and not run_in
        if awaits_text:
            yield TextBlock("heading", block.content)
        elif may_open and run_in and _is_term(run_in[1]):
            yield TextBlock("heading", block.content[: run_in.end(1)])
            yield TextBlock("paragraph", block.content[run_in.start(2) :])
        else:
            yield block


def _is_term(text: str) -> bool:
    is_name = len(text) <= _LONGEST_TERM and text[0].isalpha() and not text.endswith(".")
    return is_name and reads_as_title(text)
