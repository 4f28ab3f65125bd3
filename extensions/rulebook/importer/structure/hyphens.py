"""Join wrapped lines, and decide whether a hyphen at a line's end belongs to the word."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import cached_property

from rulebook.importer.read.source import Line
from rulebook.importer.read.text import ODD_SPACES, SOFT_HYPHEN, StyledText
from rulebook.support.english import is_english

HYPHENS = ("-", SOFT_HYPHEN, "¬")
_WORD = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)*")
_UNSPACED = re.compile(r"[\u3000-\u30ff\u3400-\u9fff\uff00-\uffef]{2}")  # Chinese and Japanese
_SOFT = re.compile(SOFT_HYPHEN)
_CONJUNCTIONS = ("and", "or", "und", "oder", "bzw")  # as in "short- and long-range"
_OPEN_PREFIXES = ("non", "self", "anti", "semi")
_SHORTEST_WORD = 3  # letters: a shorter piece is a word too often by chance


class Joiner:
    """Goes by the book's own spelling, and where that is silent by an English word list."""

    def __init__(self, lines: list[Line]) -> None:
        self._lines = lines

    @cached_property
    def _words(self) -> Counter[str]:
        counts: Counter[str] = Counter()
        for above, line in zip([None, *self._lines], self._lines, strict=False):
            words = _WORD.findall(line.text.casefold())
            broken = bool(above and above.text.endswith(HYPHENS))
            counts.update(words[broken : len(words) - line.text.endswith(HYPHENS)])
        return counts

    def join(self, texts: Iterable[StyledText]) -> StyledText:
        """Wrapped lines as one, with the words that they broke made whole."""
        parts: list[StyledText] = []
        for text in filter(None, texts):
            if parts:
                parts[-1] = self._ending(parts[-1], text.plain)
            parts.append(text)
        return StyledText.join(parts).sub(_SOFT, "").sub(ODD_SPACES, " ").strip()

    def unwrap(self, text: StyledText) -> StyledText:
        """The same for a cell or a note, whose lines a reader has parted by line feeds."""
        ends = [match.start() for match in re.finditer("\n", text.plain)]
        spans = zip([None, *ends], [*ends, None], strict=True)
        return self.join(text[start:end].strip() for start, end in spans) if ends else text

    def _ending(self, line: StyledText, below: str) -> StyledText:
        above = line.plain
        if not above.endswith(HYPHENS) or not above[-2:-1].isalnum():
            return line if _UNSPACED.match(above[-1:] + below[:1]) else line + " "
        unhyphenated = line.sub(re.compile(".$"), "")
        if above[-1] != "-":
            return unhyphenated
        first, second = re.search(r"[^\W\d_]+$", above[-40:-1]), re.match(r"[^\W\d_]+", below)
        if not first or not second:
            return line
        head, tail = first[0].casefold(), second[0].casefold()
        whole, hyphenated = self._words[head + tail], self._words[f"{head}-{tail}"]
        if whole or hyphenated:
            return unhyphenated if whole >= hyphenated else line
        if second[0][0].isupper() and not first[0].isupper():
            return line
        if is_english(head + tail):
            return unhyphenated
        if tail in _CONJUNCTIONS:
            return line + " "
        is_compound = self._is_word(tail) and (self._is_word(head) or head in _OPEN_PREFIXES)
        return line if is_compound or first[0].isupper() != second[0].isupper() else unhyphenated

    def _is_word(self, word: str) -> bool:
        return len(word) >= _SHORTEST_WORD and (word in self._words or is_english(word))
