"""Fonts that name other letters than those which they draw."""

import re
from collections import defaultdict
from collections.abc import Iterator
from difflib import SequenceMatcher

from rulebook.importer.layout.fragments import Fragment
from rulebook.importer.layout.page import PageContent
from rulebook.support.english import is_english

_WORD = re.compile(r"\S{3,}")
# As "ac3on" and "posi:on", where the font has no name for a ligature.
_SIGN_IN_WORD = re.compile(r"[A-Za-z]?[a-z]{2,}[\d!#$%:;<=>?@A-Z^þÞ][a-z]{2,}")
_LIGATURES = ("ti", "tt", "ft", "fi", "fl", "ff")
_SAMPLES = 3  # lines of each font
_ENGLISH = 0.3  # of its words; with fewer, it is in another language or is misnamed
_ALIKE = 0.6  # of the characters that the file and OCR give

Sample = tuple[PageContent, Fragment]


def suspects(pages: list[PageContent]) -> tuple[dict[str, list[Sample]], bool]:
    """Some lines of each font whose words are not English, and whether any font's are."""
    lines: dict[str, list[Sample]] = defaultdict(list)
    for page in pages:
        for line in (each for each in page.fragments if each.is_prose):
            if (face := line.words[0].face) and face == line.words[-1].face:
                lines[face].append((page, line))
    odd = {}
    for face, found in lines.items():
        if _is_foreign(" ".join(line.text for _, line in found[:: len(found) // 10 + 1])):
            odd[face] = sorted(found, key=lambda sample: -len(sample[1].text))[:_SAMPLES]
    return odd, len(odd) < len(lines)


def _is_foreign(text: str) -> bool:
    words = [x for x in _WORD.findall(text) if 2 * sum(map(str.isalpha, x)) > len(x)]
    english = sum(is_english(word.lower().strip(".,:;()“”")) for word in words)
    return len(words) >= 4 and english < _ENGLISH * len(words)


def differs(named: str, read: str) -> bool:
    """Whether OCR has read other words than the file names."""
    if any(x.isalpha() and x >= "\u0370" for x in named) and _is_foreign(read):
        return False  # it may not know the script
    return SequenceMatcher(None, named.lower(), read.lower(), False).ratio() < _ALIKE


def with_misnamed_ligatures(page: PageContent) -> Iterator[Fragment]:
    """The lines with a word that would be English if a sign in it were a ligature."""
    for line in page.fragments:
        for word in _SIGN_IN_WORD.findall(line.text):
            head, tail = re.split(r"(?<=.)[^a-z]", word)
            if any(is_english(f"{head}{each}{tail}".lower()) for each in _LIGATURES):
                yield line
