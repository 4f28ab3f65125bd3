"""Part the words that a reader sees, or that transcribe a scan, from those that are hidden."""

from rulebook.importer.layout.fragments import Rect
from rulebook.importer.layout.page import PageContent, upright
from rulebook.importer.read.pdf.characters import SetWord
from rulebook.importer.read.pdf.rendering import Rendering

_MOSTLY = 0.75  # the share of a scan's text that leaves no ink


def without_hidden(words: list[SetWord], page: PageContent, rendering: Rendering) -> list[SetWord]:
    """The words to read. The others go to `page.hidden`, unless they only double one that shows."""
    hidden = set(_hidden(words, page, rendering))
    shown = [found for found in words if found not in hidden]
    places = {_place(found) for found in shown}
    before: SetWord | None = None
    for found in words:
        if found not in hidden:
            before = found
        elif _place(found) not in places:
            if before and abs(before.word.y - found.word.y) < found.word.size / 2:
                before.word.doubt = f"hidden text after “{before.word.text}” is left out"
            # What was blacked out is a secret, which not even the report repeats.
            is_secret = rendering.is_dark(_core(found))
            page.hidden.append("█" if is_secret else found.word.text)
    return shown


def _hidden(words: list[SetWord], page: PageContent, rendering: Rendering) -> list[SetWord]:
    unseen = [found for found in words if not found.has_ink]
    inkless = [found for found in unseen if found.setting.is_inkless]
    is_scan = page.is_covered_by_image() and _letters(unseen) > _MOSTLY * _letters(words)
    if is_scan or len(inkless) == len(words):
        blank = [x for x in unseen if x.word.text.isalnum() and not _is_over_print(x, rendering)]
        # If many words have no print under them, the layer is only out of place.
        return blank if len(blank) < len(unseen) / 3 else []
    return [x for x in unseen if not (x.setting.is_inkless and _is_over_print(x, rendering))]


def _letters(words: list[SetWord]) -> int:
    return sum(len(found.word.text) for found in words)


def _place(found: SetWord) -> tuple[str, int, int]:
    return found.word.text, round(found.word.left / 4), round(found.word.y / 4)


def _is_over_print(found: SetWord, rendering: Rendering) -> bool:
    return rendering.has_contrast(_core(found))


def _core(found: SetWord) -> Rect:
    """The middle of the word, which any patch that hides it must cover."""
    word = found.word
    inset = min(0.15 * word.size, (word.right - word.left) / 4)
    core = Rect(word.left + inset, word.y - 0.5 * word.size, word.right - inset, word.y - inset)
    return upright(core, found.setting.turn)
