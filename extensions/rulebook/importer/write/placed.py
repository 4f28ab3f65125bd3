"""How much of a source an import placed, counted on the source and again on the book."""

from collections.abc import Iterable
from dataclasses import dataclass

from rulebook.importer.read.source import Figure, Line, SourceDocument, SourceTable
from rulebook.importer.read.text import Picture
from rulebook.importer.structure.outline import FURNITURE
from rulebook.importer.structure.tree import BookTree, Clause, Section, TextBlock


@dataclass
class TextShares:
    # Shares of the letters that could be read, less those of running heads.
    in_rules: float
    unnumbered: float
    pictures: int
    tables: int


def measure(source: SourceDocument, tree: BookTree) -> TextShares:
    read = [
        TextBlock("paragraph", item.content)
        if isinstance(item, Line)
        else TextBlock("figure", figure=item)
        for items in (source.body, *source.sidebars)
        for item in items
    ]
    entries: list[Section | Clause] = [*tree.sections()]
    entries += [clause for section in tree.sections() for clause in section.clauses]
    passages = [passage for passage in tree.passages if passage.title != FURNITURE]
    in_rules = [block for entry in entries for block in entry.blocks]
    unnumbered = [block for passage in passages for block in passage.blocks]
    labels = [
        *(entry.title for entry in entries),
        *(c.letter for s in tree.sections() for c in s.clauses),
    ]
    labels += [section.number for section in tree.sections() if not section.supplied]
    headings = [passage.title for passage in passages if passage.title == passage.lines[0].text]
    total = max(_letters(read, []), 1)
    figures = [block.figure for block in in_rules + unnumbered if block.figure]
    return TextShares(
        in_rules=round(min(_letters(in_rules, labels) / total, 1), 3),
        unnumbered=round(_letters(unnumbered, headings) / total, 3),
        pictures=_holding(figures, Picture),
        tables=_holding(figures, SourceTable),
    )


def _letters(blocks: list[TextBlock], labels: Iterable[str]) -> int:
    texts = [*labels, *(block.marker for block in blocks)]
    texts += [text.plain for block in blocks for text in block.texts()]
    return sum(sum(map(str.isalpha, text)) for text in texts)


def _holding(figures: list[Figure], kind: type) -> int:
    return sum(isinstance(figure.body, kind) for figure in figures)
