"""Group a page's lines into blocks, and tell its running text from what may label a picture."""

import re
from collections import Counter
from dataclasses import dataclass

from rulebook.importer.layout.fragments import (
    BULLETS,
    CLOSING_NUMBER,
    MARKER,
    Fragment,
    Rect,
    rows_of,
    usual_size,
)
from rulebook.importer.read.lines import ends_sentence

_CAPTION = re.compile(
    r"(?i:fig(?:ure|ura|\.)?|table|tabelle|tableau|diagram|illustration|abb(?:ildung|\.))"
    r" ?[A-Z]?\.?\d+(?:[.-]\d+)*[a-z]?(?:\.?\s?[:–—-]|\.?$|\.? [A-Z])"
)
_OPENS_ITEM = re.compile(rf"[{BULLETS}]|(?:§|Art\.|Article|Rule|Chapter) ?\d")
# Sizes and lengths are in ems of the body type.
_LEADING = 1.5  # the most from one line of a block to the next
_BODY = 0.96  # smaller type is not the body's
_SMALLEST_PROSE = 0.75  # as in a sidebar; a card's text is smaller still
_HEADING = 1.1
_FULL_LINE = 14  # a label is narrower
_LONGEST_LABEL = 25  # words


@dataclass(slots=True, eq=False)
class LineBlock:
    fragments: list[Fragment]
    box: Rect
    is_running: bool = False

    @property
    def text(self) -> str:
        return " ".join(fragment.text for fragment in self.fragments)

    @property
    def is_caption(self) -> bool:
        return bool(_CAPTION.match(self.text))


def running_fragments(blocks: list[LineBlock]) -> list[Fragment]:
    return [fragment for block in blocks if block.is_running for fragment in block.fragments]


def gutters_of(prose: list[Fragment], em: float, narrowest: float = _FULL_LINE) -> list[float]:
    """Where a column begins that has another to its left."""
    return [
        margin - em / 2
        for margin in _margins_of(prose, em, narrowest)
        if sum(f.left < margin - em / 2 < f.right for f in prose) < 0.1 * len(prose)
        and any(f.right < margin for f in prose)
    ]


def _margins_of(fragments: list[Fragment], em: float, narrowest: float = _FULL_LINE) -> list[int]:
    """The left edges at which several full lines of the page begin."""
    full = (f for f in fragments if f.is_prose and f.box.width > narrowest * em)
    return [left for left, count in Counter(round(f.left) for f in full).items() if count >= 3]


def blocks_of(fragments: list[Fragment], em: float) -> list[LineBlock]:
    """When in doubt a block is running text, since a label in a rule does less harm."""
    blocks = _stacked(fragments)
    margins = _margins_of(fragments, em)
    for block in blocks:
        block.is_running = _reads_as_running_text(block, margins, em)
    running = [block for block in blocks if block.is_running]
    for block in blocks:
        block.is_running = block.is_running or _heads_text(block, running, em)
    return blocks


def _stacked(fragments: list[Fragment]) -> list[LineBlock]:
    blocks: list[LineBlock] = []
    recent: list[LineBlock] = []
    for row in rows_of(fragments):
        recent = [b for b in recent if row[0].y - b.fragments[-1].y < 2 * b.fragments[-1].size]
        for fragment in row:
            block = next((b for b in reversed(recent) if _goes_on(b, fragment)), None)
            if block:
                block.fragments.append(fragment)
                block.box = Rect.around((block.box, fragment.box))
            else:
                blocks.append(LineBlock([fragment], fragment.box))
                recent.append(blocks[-1])
    return blocks


def _goes_on(block: LineBlock, fragment: Fragment) -> bool:
    last = block.fragments[-1]
    step, size = abs(fragment.y - last.y) / last.size, last.size
    if step < 0.3:  # the text after a number, or after a wide space in a justified line
        is_marker = MARKER.fullmatch(last.text) or (last.text.isdigit() and fragment.is_bold)
        is_justified = len(block.fragments) > 1 and fragment.right < block.box.right + 1
        is_number = CLOSING_NUMBER.match(fragment.text) and fragment.size == size
        reach = 4 if is_marker or is_number else 3 if is_justified else 0.5
        return fragment.left - last.left > 0 and fragment.left - last.right < reach * size
    is_below = fragment.left < block.box.right and fragment.right > block.box.left
    is_alike = abs(fragment.size - size) < 0.04 * size
    return step < _LEADING and is_below and is_alike and not _CAPTION.match(fragment.text)


def _reads_as_running_text(block: LineBlock, margins: list[int], em: float) -> bool:
    text, size = block.text, usual_size(block.fragments) / em
    words = len(text.split())
    if size < _SMALLEST_PROSE or block.is_caption:
        return False
    if any(f.may_open_rule(em) or _OPENS_ITEM.match(f.text) for f in block.fragments):
        return True
    if _is_centred(block, em) and size < _HEADING:
        return False
    if words >= _LONGEST_LABEL and block.box.width > 10 * em:
        return True
    if size < _BODY or not re.search(r"[^\W\d]{3}", text):
        return False
    is_full = any(f.box.width > _FULL_LINE * em for f in block.fragments)
    on_margin = any(abs(block.box.left - margin) <= 1 for margin in margins)
    return is_full or on_margin or (words >= 4 and ends_sentence(text))


def _is_centred(block: LineBlock, em: float) -> bool:
    """Whether it is several short lines about one centre, as under a picture."""
    lines, middle = block.fragments, (block.box.left + block.box.right) / 2
    is_ragged = len({round(line.left / em) for line in lines}) > 1
    is_short = block.box.width < 1.3 * _FULL_LINE * em
    return (
        is_ragged and is_short and all(abs((f.left + f.right) / 2 - middle) < em / 3 for f in lines)
    )


def _heads_text(block: LineBlock, running: list[LineBlock], em: float) -> bool:
    """Whether it is a heading, with running text just below it."""
    first, box = block.fragments[0], block.box
    is_marked = first.size > _HEADING * em or (first.is_bold and first.size >= _BODY * em)
    if not is_marked or block.is_caption or not re.search(r"[^\W\d]{3}", block.text):
        return False
    reach = (2.5 if first.size > _HEADING * em else 0.8) * em
    below = [other.box for other in running if 0 <= other.box.top - box.bottom < reach]
    # One word towards the far end of the lines is a label, as on a counter.
    return any(
        box.within(text).width > 0 and (" " in block.text or box.left < text.left + text.width / 2)
        for text in below
    )
