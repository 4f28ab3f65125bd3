"""An entry's wording as words, and how two wordings differ."""

import re
from dataclasses import dataclass
from difflib import SequenceMatcher
from typing import Literal, NamedTuple

_PLAIN = str.maketrans("“”„«»‘’‚`´–—−‑", '""""""""""----')
_TOKEN = re.compile(r"(\s*)(\w+(?:[.'’‘-]\w+)*|\S)")
_BULLET = re.compile(r"(?m)^ *- ")
_LONGEST_EXACT = 2000  # words; past this, difflib's shortcut keeps the time in bounds


class Span(NamedTuple):
    kind: Literal["same", "removed", "added"]
    text: str


@dataclass(frozen=True)
class Wording:
    shown: tuple[str, ...]  # each word or mark, with the space before it
    compared: tuple[str, ...]

    @classmethod
    def of(cls, text: str) -> "Wording":
        tokens = _TOKEN.findall(_BULLET.sub("", text))
        shown = tuple(" " * bool(space) + word for space, word in tokens)
        return cls(shown, tuple(_plain(word) for _, word in tokens))

    @property
    def text(self) -> str:
        return "".join(self.shown).strip()

    def phrases(self) -> set[tuple[str, ...]]:
        words = self.compared
        return {words[index : index + 3] for index in range(max(len(words) - 2, 1))}

    def likeness(self, other: "Wording") -> float:
        return self._matcher(other).ratio()

    def edits(self, new: "Wording") -> list[Span]:
        spans = []
        for tag, low, high, new_low, new_high in self._matcher(new).get_opcodes():
            before, after = "".join(self.shown[low:high]), "".join(new.shown[new_low:new_high])
            spans += (
                [Span("same", after)]
                if tag == "equal"
                else [Span("removed", before), Span("added", after)]
            )
        return [span for span in spans if span.text]

    def _matcher(self, other: "Wording") -> SequenceMatcher[str]:
        long = len(other.compared) > _LONGEST_EXACT
        return SequenceMatcher(None, self.compared, other.compared, autojunk=long)


def _plain(word: str) -> str:
    """Without quote style, or a hyphen that a line break may have left."""
    return re.sub(r"(?<=[a-z])-(?=[a-z])", "", word.translate(_PLAIN).replace("'", '"'))
