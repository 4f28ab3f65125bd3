"""From text to terms: words, then stems, then one name for each thing."""

import re
import unicodedata
from collections.abc import Callable
from functools import cache

from rulebook.search.english import IRREGULAR, STOP_WORDS

LONGEST_NAME = 5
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
        self._name_starts = {name.partition(" ")[0] for name in names}

    def stem(self, word: str) -> str:
        if known := self.stems.get(word):
            return known
        if _PLURAL_INITIALS.fullmatch(word):
            return word[:-1]  # Snowball leaves the s on a word with no vowel
        return _snowball()(IRREGULAR.get(word, word))

    def plain_terms(self, typed: list[str]) -> list[str]:
        stems = [self.stem(word) for word in typed if word not in STOP_WORDS]
        return [self.spellings.get(stem, stem) for stem in stems]

    def terms(self, typed: list[str]) -> list[str]:
        plain, terms, done = self.plain_terms(typed), [], 0
        for start, term in enumerate(plain):
            if start < done:
                continue
            if term in self._name_starts:
                for end in range(min(start + LONGEST_NAME, len(plain)), start, -1):
                    if name := self.names.get(" ".join(plain[start:end])):
                        terms += name.split()
                        done = end
                        break
            if start >= done:
                terms.append(term)
        return terms
