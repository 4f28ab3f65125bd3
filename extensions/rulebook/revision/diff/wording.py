"""An entry's wording as words, and how two wordings differ."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from itertools import zip_longest
from typing import Literal, NamedTuple

_PLAIN = str.maketrans("“”„«»‘’‚`´–—−‑", '""""""""""----')
# A line's bullet counts as the space before its first word.
_TOKEN = re.compile(r"((?:^|\n) *- |\s*)(\w+(?:[.'’‘-]\w+)*|\S)")
_PUNCTUATION = set('.,;:!?()[]"…-')
_LONGEST_EXACT = 2000  # words; past this, difflib's shortcut keeps the time in bounds


class EditSpan(NamedTuple):
    """A stretch of text that an edit kept, removed or added."""

    kind: Literal["same", "removed", "added"]
    text: str


class CitedSpan(NamedTuple):
    """A citation, or a list or range of them, with every entry that it means."""

    start: int
    end: int
    ids: tuple[str, ...]


@dataclass(frozen=True)
class Wording:
    """A text split into words, each as it is shown and as it is compared."""

    shown: tuple[str, ...]  # each word or mark, with the space, line end or bullet before it
    compared: tuple[str, ...]
    cited: tuple[
        tuple[int, tuple[str, ...]], ...
    ] = ()  # the position of each citation, and its ids

    @classmethod
    def of(cls, text: str, citations: Iterable[CitedSpan] = ()) -> "Wording":
        """A list of citations is one word."""
        by_start = {each.start: each for each in citations}
        shown: list[str] = []
        compared, cited, position = [], [], 0
        while token := _TOKEN.search(text, position):
            position = token.end()
            if citation := by_start.get(token.start(2)):
                position = max(position, citation.end)
                cited.append((len(shown), citation.ids))
            space = token[1] if "\n" in token[1] or "-" in token[1] else token[1] and " "
            shown.append(space + text[token.start(2) : position])
            compared.append(_plain(text[token.start(2) : position]))
        return cls(tuple(shown), tuple(compared), tuple(cited))

    @property
    def text(self) -> str:
        """The whole text, as it is shown."""
        return "".join(self.shown).strip()

    @property
    def substance(self) -> list[str]:
        """The words without their case and punctuation. A mark before a figure may be its sign."""
        words = []
        for word, following in zip_longest(self.compared, self.shown[1:], fillvalue=""):
            if word not in _PUNCTUATION or (word in ".,:-" and following[:1].isdigit()):
                words.append(word.casefold().replace('"', ""))
        return words

    def following(self, became: Mapping[str, str], new: "Wording") -> "Wording":
        """A copy in which a citation equals the one in `new`, if both mean the same entries."""
        if self.compared == new.compared:
            return self
        compared, unclaimed = list(self.compared), list(new.cited)
        for position, ids in self.cited:
            meant = {became.get(key, key) for key in ids}
            if same := next((each for each in unclaimed if set(each[1]) == meant), None):
                compared[position] = new.compared[same[0]]
                unclaimed.remove(same)
        return replace(self, compared=tuple(compared))

    def edits(self, new: "Wording") -> list[EditSpan]:
        """The word diff from this wording to `new`."""
        long = len(new.compared) > _LONGEST_EXACT
        matcher = SequenceMatcher(None, self.compared, new.compared, autojunk=long)
        spans = []
        for tag, low, high, new_low, new_high in matcher.get_opcodes():
            before, after = "".join(self.shown[low:high]), "".join(new.shown[new_low:new_high])
            if tag == "equal":
                spans.append(EditSpan("same", after))
                continue
            # A line's first words and what replaces them stand on one line.
            lead = re.match(r"(?:^|\n) *- |\n", after)
            if lead and before.startswith(lead[0]) and "\n" not in before[lead.end() :]:
                after = f" {after[lead.end() :]}"
            spans += [EditSpan("removed", before), EditSpan("added", after)]
        return [span for span in spans if span.text]


def lines_of(spans: Iterable[EditSpan]) -> Iterator[list[EditSpan]]:
    """A paragraph, a bullet or a table's row to a line."""
    line: list[EditSpan] = []
    for kind, text in spans:
        for at, piece in enumerate(text.split("\n")):
            if at and line:
                yield line
                line = []
            if piece:
                line.append(EditSpan(kind, piece))
    if line:
        yield line


def _plain(word: str) -> str:
    """Without quote style, or a hyphen that a line break may have left."""
    return re.sub(r"(?<=[a-z])-(?=[a-z])", "", word.translate(_PLAIN).replace("'", '"'))
