"""What a page shows beside its entries' own text. Only `diff` needs it, so it is kept packed."""

import re
from typing import NamedTuple

from rulebook.book import modelfile

COMMENT = re.compile(r"<!--.*?-->", re.DOTALL)
# The headings of some of the parts.
TEXT, PICTURES, LINKS, MARKS = "", "Pictures", "Links to", "Games"
BOLD, ITALIC, DEFINITION = "In bold", "In italics", "Definition"


class ShownPart(NamedTuple):
    """An entry, a table, a glossary's term, or the unnumbered text under one heading."""

    kind: str  # `entry`, `table`, `term` or `text`
    key: str  # the entry's id, the table's or term's name, or the text's page and anchor
    title: str
    parts: dict[str, str]  # by heading


def pack(shown: list[ShownPart]) -> str:
    """For `Model.appearance`."""
    return modelfile.pack(shown)


def unpack(packed: str) -> list[ShownPart]:
    """What `pack` was given."""
    return [ShownPart(*each) for each in modelfile.unpack(packed)]
