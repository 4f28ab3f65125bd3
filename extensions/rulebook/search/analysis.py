"""From text to terms: words, then stems, then one name for each thing."""

import re
import unicodedata
from collections.abc import Callable
from functools import cache, lru_cache

from rulebook.search.english import IRREGULAR, STOP_WORDS

_SILENT = re.compile(r"[\u0300-\u036f\xad]|['’]s\b|['’]", re.ASCII)
_DASH = re.compile("[−–‐‑]")
_INITIALS = re.compile(r"\b[a-z](?:\.[a-z]\b)+", re.ASCII)
# -1, then 2-3, 1:1 and 63.51a, then any other run of letters and digits.
_WORD = re.compile(
    r"(?<![a-z0-9])[+-][0-9]+(?![0-9]|[.:-][0-9])"
    r"|[0-9]+(?:[.:/-][0-9]+)+(?:[a-z](?![a-z]))?"
    r"|[^\W_]+"
)
_PLURAL_INITIALS = re.compile(r"[b-df-hj-np-tv-xz]{2,}s")


def words(text: str) -> list[str]:
    text = _SILENT.sub("", unicodedata.normalize("NFKD", text).lower())
    text = _INITIALS.sub(lambda initials: initials[0].replace(".", ""), _DASH.sub("-", text))
    return _WORD.findall(text)


@cache
def _snowball() -> Callable[[str], str]:
    # Late, since it loads thirty languages, and the index knows the stem of most words typed.
    import snowballstemmer

    # A stemmer keeps state as it works, so threads cannot share one.
    return lambda word: str(snowballstemmer.stemmer("english").stemWord(word))


class Analyzer:
    def __init__(self, stems: dict[str, str], spellings: dict[str, str], names: dict[str, str]):
        self.stems = stems  # of the words that the index knows
        self.spellings = spellings  # one stem for another
        self.names = names  # a run of stems for another, each joined by spaces
        # By first stem, the length of the longest name.
        self._name_lengths = {run[0]: len(run) for run in sorted(map(str.split, names), key=len)}
        self._plain_term = lru_cache(50_000)(self._respelled_stem)

    def stem(self, word: str) -> str:
        if known := self.stems.get(word):
            return known
        if _PLURAL_INITIALS.fullmatch(word):
            return word[:-1]  # Snowball leaves the s on a word with no vowel
        return _snowball()(IRREGULAR.get(word, word))

    def plain_terms(self, typed: list[str]) -> list[str]:
        return [self._plain_term(word) for word in typed if word not in STOP_WORDS]

    def _respelled_stem(self, word: str) -> str:
        stem = self.stem(word)
        return self.spellings.get(stem, stem)

    def terms(self, typed: list[str]) -> list[str]:
        plain, terms, done = self.plain_terms(typed), [], 0
        for start in [at for at, term in enumerate(plain) if term in self._name_lengths]:
            longest = min(start + self._name_lengths[plain[start]], len(plain))
            for end in range(longest, start, -1):
                if start >= done and (name := self.names.get(" ".join(plain[start:end]))):
                    terms += plain[done:start] + name.split()
                    done = end
        return terms + plain[done:]
