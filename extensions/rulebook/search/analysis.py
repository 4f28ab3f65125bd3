"""From text to terms: words, stems, one name for each thing."""

import re
import unicodedata
from collections.abc import Iterator

from rulebook.search.english import STOP_WORDS
from rulebook.support.english import stem

# Letters that Unicode does not take apart into a plain letter and an accent.
PLAIN_LETTERS = {
    "ß": "ss",
    "æ": "ae",
    "œ": "oe",
    "þ": "th",
    "ø": "o",
    "ł": "l",
    "đ": "d",
    "ð": "d",
    "ħ": "h",
    "ı": "i",
    "ς": "σ",
    "−": "-",
    "–": "-",
    "‐": "-",
    "‑": "-",
}
# Chinese, Japanese and Korean need no spaces, so each of their characters counts as a word.
CJK = r"\u3041-\u30fa\u30fc-\u30ff\u3400-\u9fff\uac00-\ud7a3"

_TO_PLAIN = str.maketrans(PLAIN_LETTERS)
_SILENT = re.compile(r"[\u0300-\u036f\xad]|['’]s\b|['’]", re.ASCII)
_INITIALS = re.compile(r"\b[a-z](?:\.[a-z]\b)+", re.ASCII)
# -1, then 2-3, 1:1 and 63.51a, then any other run of letters and digits.
_WORD = re.compile(
    r"(?a:\B)[+-][0-9]+(?![0-9]|[.:-][0-9])"
    r"|[0-9]+(?:[.:/-][0-9]+)+(?:[a-z](?![a-z]))?"
    rf"|[^\W_{CJK}]+|[^\W_]"
)


def fold(text: str) -> str:
    """The text normalised for matching: without case, accents, apostrophes or the points in U.S."""
    text = _SILENT.sub("", unicodedata.normalize("NFKD", text).lower())
    if not text.isascii():
        text = unicodedata.normalize("NFC", text).translate(_TO_PLAIN)
    return _INITIALS.sub(lambda initials: initials[0].replace(".", ""), text)


def words(text: str) -> list[str]:
    """The folded words of a text, stop words included."""
    return _WORD.findall(fold(text))


class Analyzer:
    """Turns text into index terms for one book. `vocabulary.py` makes its tables."""

    def __init__(self, stems: dict[str, str], spellings: dict[str, str], names: dict[str, str]):
        self.stems = stems  # of the words that the index knows
        self.spellings = spellings  # one stem for another
        self.names = names  # a run of stems for another, each joined by spaces
        self._longest = {run[0]: len(run) for run in sorted(map(str.split, names), key=len)}

    def term(self, word: str) -> str:
        """A word's stem, as the book spells it."""
        stemmed = self.stems.get(word) or stem(word)
        return self.spellings.get(stemmed, stemmed)

    def terms(self, text: str) -> list[str]:
        """What the index holds for a text, in order."""
        return self.terms_of(words(text))

    def terms_of(self, folded: list[str]) -> list[str]:
        """The same, for a text's `words`."""
        stems = [self.term(word) for word in folded if word not in STOP_WORDS]
        return stems if self._longest.keys().isdisjoint(stems) else list(self._renamed(stems))

    def _renamed(self, stems: list[str]) -> Iterator[str]:
        """With the book's own name for a thing in place of another, the longest first."""
        start = 0
        while start < len(stems):
            end = min(start + self._longest.get(stems[start], 0), len(stems))
            while end > start and " ".join(stems[start:end]) not in self.names:
                end -= 1
            if end > start:
                yield from self.names[" ".join(stems[start:end])].split()
            else:
                yield stems[start]
            start = max(end, start + 1)
