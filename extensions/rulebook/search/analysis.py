"""From text to terms, as a chain of Whoosh's filters: words, stems, one name for each thing."""

import re
import unicodedata
from collections.abc import Iterator
from typing import Any

from rulebook.search.engine import analysis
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


class _NameFilter(analysis.Filter):  # type: ignore[misc]
    """Puts the book's own name for a thing in place of another, the longest first."""

    def __init__(self, names: dict[str, str]) -> None:
        self.names = names
        self.longest = {run[0]: len(run) for run in sorted(map(str.split, names), key=len)}

    def __call__(self, tokens: Iterator[Any]) -> Iterator[Any]:
        stems, token, start = [token.text for token in tokens], analysis.Token(), 0
        while start < len(stems):
            end = min(start + self.longest.get(stems[start], 0), len(stems))
            while end > start and " ".join(stems[start:end]) not in self.names:
                end -= 1
            name = self.names[" ".join(stems[start:end])] if end > start else stems[start]
            for term in name.split():
                token.text = term
                yield token
            start = max(end, start + 1)


class Analyzer:
    """Turns text into index terms for one book. `vocabulary.py` makes its tables."""

    def __init__(self, stems: dict[str, str], spellings: dict[str, str], names: dict[str, str]):
        self.stems = stems  # of the words that the index knows
        self.spellings = spellings  # one stem for another
        self.names = names  # a run of stems for another, each joined by spaces
        self._chain = (
            analysis.RegexTokenizer(_WORD)
            | analysis.StopFilter(STOP_WORDS, minsize=1)
            | analysis.StemFilter(self.term, cachesize=None)
        )
        if names:
            self._chain |= _NameFilter(names)

    def term(self, word: str) -> str:
        """A word's stem, as the book spells it."""
        stemmed = self.stems.get(word) or stem(word)
        return self.spellings.get(stemmed, stemmed)

    def terms(self, text: str) -> list[str]:
        """What the index holds for a text, in order."""
        return [token.text for token in self._chain(fold(text))]
