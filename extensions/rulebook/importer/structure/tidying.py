"""Make a source into lines alone: each figure hangs on its line, and struck-out words go."""

import re
from collections.abc import Callable
from dataclasses import replace

from rulebook.importer.read.source import Figure, Line, SourceTable
from rulebook.importer.read.text import Footnote, Style, StyledText

_FEWEST_FOR_DESIGN = 100  # lines
_SPACE_LEFT_OVER = re.compile(r"(?<= ) +| +(?=[,.;:](?!\w))")


def standing_lines(items: list[Line | Figure]) -> tuple[list[Line], list[Line]]:
    """The lines that stand, and apart from them each stretch that was struck out."""
    lines: list[Line] = []
    struck: list[Line] = []
    waiting: list[Figure] = []
    first = next((item for item in items if isinstance(item, Line)), None)
    if first is None:
        return [], []
    where = first

    def standing(text: StyledText) -> StyledText:
        kept, words = _without_struck(text)
        struck.extend(replace(where, content=StyledText(each)) for each in words)
        return kept

    def hang_figures() -> None:
        if lines and waiting:
            lines[-1] = replace(lines[-1], figures=(*lines[-1].figures, *waiting))
            waiting.clear()

    for item in items:
        if isinstance(item, Figure):
            waiting.append(with_texts(item, standing))
            continue
        where = item
        content = standing(item.content)
        if content.plain:
            hang_figures()
            lines.append(item if content is item.content else replace(item, content=content))
        else:
            waiting += [Figure(insert) for _, insert in content.inserts]
    hang_figures()
    if 2 * sum(line.quoted for line in lines) > len(lines) > _FEWEST_FOR_DESIGN:
        lines = [replace(line, quoted=False) for line in lines]  # frames are the book's design
    return lines, struck


def with_texts(figure: Figure, change: Callable[[StyledText], StyledText]) -> Figure:
    """The figure with its caption, and its cells or its note, changed."""
    body = figure.body
    if isinstance(body, SourceTable):
        body = replace(body, rows=[[change(cell) for cell in row] for row in body.rows])
    elif isinstance(body, Footnote):
        body = Footnote(change(body.text))
    return replace(figure, body=body, caption=change(figure.caption))


def _without_struck(text: StyledText) -> tuple[StyledText, list[str]]:
    if not text.inserts and not any(style & Style.STRUCK for style in set(text.styles)):
        return text, []
    kept: list[StyledText] = []
    struck, done = [""], 0
    for run in text.runs():
        start, done = done, done + (len(run[0]) if isinstance(run, tuple) else 0)
        if isinstance(run, Footnote):
            note, words = _without_struck(run.text)
            kept.append(StyledText.holding(Footnote(note) if words else run))
            struck += [*words, ""]
        elif not isinstance(run, tuple):
            kept.append(StyledText.holding(run))
        elif run[1] & Style.STRUCK:
            struck[-1] += run[0]
        else:
            kept.append(replace(text[start:done], inserts=()))
            struck[-1:] = [struck[-1], ""] if run[0].strip() else [struck[-1] + run[0]]
    words = [" ".join(each.split()) for each in struck if each.strip()]
    return StyledText.join(kept).sub(_SPACE_LEFT_OVER, "").strip() if words else text, words
