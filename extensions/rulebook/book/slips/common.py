"""What the finders of slips share."""

import re

from rulebook.book.documents import CountsIf, Slip

INVISIBLE = "\u00ad\u200b\u200c\u200d\u2060"
CITES_AFTER = re.compile(r"\s*(?:[).,;]|$)|\s(?:applies|says|governs|allows|covers|above|below)\b")


def slip_at(
    text: str,
    span: tuple[int, int],
    meant: list[str],
    counts_if: CountsIf,
    unless: str = "",
    range_from: str = "",
) -> Slip:
    """The slip that stands at a span of the text."""
    written = " ".join(text[slice(*span)].split())
    return Slip(*span, written, tuple(meant), counts_if, unless, range_from)
