"""Write text as Markdown in which nothing of the source can act as markup."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator

from rulebook.importer.read.text import LOWERED, RAISED, Insert, Link, Style, StyledText

_INLINE = re.compile(r"[\\`*_\[\]<>{}|~$#]|&(?=#?\w+;)|!$")
_OPENING = re.compile(r"^(?:\d{1,9}(?=[.)](?:\s|$))|(?=[-+=:%(]))")
_CITATION = "\ufffc"  # stands for one while the text is written; no source's text holds it
_EMPHASIS = Style.BOLD | Style.ITALIC


def escape(text: str) -> str:
    return _OPENING.sub(r"\g<0>\\", _escape_within(text))


def inline(
    text: StyledText, write_insert: Callable[[Insert], str], citations: Iterable[Link] = ()
) -> str:
    """The text on one line, with its emphasis. Each citation's target is an entry's number."""
    parts, roles, done = [text[:0]], [], 0
    for start, end, number in citations:
        words = text[start:end]
        parts += [
            text[done:start],
            StyledText.styled(_CITATION, min(words.styles, default=0) & _EMPHASIS),
        ]
        parts += [StyledText.holding(insert) for _, insert in words.inserts]
        roles.append(number if words.plain == number else f"{words.plain} <{number}>")
        done = end
    if not roles:
        return _inline(text, write_insert)
    first, *rest = _inline(StyledText.join([*parts, text[done:]]), write_insert).split(_CITATION)
    return first + "".join(
        f"{{rule}}`{role}`{after}" for role, after in zip(roles, rest, strict=True)
    )


def _inline(text: StyledText, write_insert: Callable[[Insert], str]) -> str:
    runs = list(_runs(text))
    parts: list[str] = []
    for index, run in enumerate(runs):
        before = parts[-1][-1] if parts else " "
        if not isinstance(run, tuple):
            parts.append(write_insert(run))
        elif run[1] & (Style.SUPERSCRIPT | Style.SUBSCRIPT):
            parts.append(_raised(*run, before))
        else:
            following = runs[index + 1] if index + 1 < len(runs) else (" ", Style.PLAIN)
            after = following[0][0] if isinstance(following, tuple) else "["
            written = _emphasised(*run, before, after)
            # After a footnote's mark, a bracket would make a link of it, and a colon a definition.
            parts.append("\\" + written if before == "]" and written[0] in "(:" else written)
    return _OPENING.sub(r"\g<0>\\", "".join(parts))


def _runs(text: StyledText) -> Iterator[tuple[str, Style] | Insert]:
    """With each space in the style that the words on both sides share."""
    styles = bytearray(text.styles)
    for space in re.finditer(r"\s+", text.plain) if styles else ():
        start, end = space.span()
        shared = (
            styles[start - 1] if start and styles[start - 1 : start] == styles[end : end + 1] else 0
        )
        styles[start:end] = bytes([shared & _EMPHASIS]) * (end - start)
    return StyledText(re.sub(r"[^\S ]", " ", text.plain), bytes(styles), text.inserts).runs()


def _emphasised(words: str, style: Style, before: str, after: str) -> str:
    """Markdown takes no mark for emphasis that has a letter outside it and a sign within."""
    start, end = len(words) - len(words.lstrip()), len(words.rstrip())
    while start < end and _is_sign(words[start]) and start == 0 and before.isalnum():
        start += 1 + len(words[1:]) - len(words[1:].lstrip())
    while start < end == len(words) and _is_sign(words[-1]) and after.isalnum():
        end = len(words[:-1].rstrip())
    # Stars straight after stars would be read as one mark.
    mark = "_" if before == "*" and start == 0 else "*"
    is_lost = mark == "_" and end == len(words) and after.isalnum()
    if not style & _EMPHASIS or is_lost or not any(map(str.isalnum, words[start:end])):
        return _escape_within(words)
    mark *= (2 if style & Style.BOLD else 0) + (1 if style & Style.ITALIC else 0)
    opening, within, closing = map(_escape_within, (words[:start], words[start:end], words[end:]))
    return f"{opening}{mark}{within}{mark}{closing}"


def _is_sign(character: str) -> bool:
    return unicodedata.category(character)[0] in "PS"


def _is_power(words: str, before: str) -> bool:
    """As in 2ⁿ and x to the n+1, which plain text would make into products. 2nd is none."""
    return any(map(str.isdecimal, words)) or (
        before.isdecimal() and words in ("n", "x", "N", "X", "k")
    )


def _raised(words: str, style: Style, before: str) -> str:
    """Figures as characters of their own, so that plain text too shows 5² and never 52."""
    role, small = ("sup", RAISED) if style & Style.SUPERSCRIPT else ("sub", LOWERED)
    is_worded = any(map(str.isalpha, words))
    if is_worded and style & Style.SUPERSCRIPT and _is_power(words, before):
        return _escape_within(f"^({words})" if len(words) > 1 else f"^{words}")
    if not is_worded or any(map(str.isdecimal, words)) or set(words) & set("`\\"):
        return _escape_within(words.translate(small))
    return f"{{{role}}}`{words}`"


def _escape_within(text: str) -> str:
    return _INLINE.sub(r"\\\g<0>", text)
