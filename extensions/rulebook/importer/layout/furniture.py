"""Find page furniture: running heads, footers and page numbers."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import pairwise

from rulebook.importer.numbering.words import GROUP_WORD, RULE_WORD
from rulebook.importer.read.lines import ends_sentence
from rulebook.importer.read.source import Line

_RULE_START = re.compile(
    rf"\W{{0,2}}(?:\w{{1,4}}[.,]\d|\w{{1,4}}[.)]\s)|[•*]|(?:{RULE_WORD}|{GROUP_WORD})\s*\d+(?:\W?$|\.\d)"
)
_PAGE_NUMBER = re.compile(r"(?i)\W{0,3}(?:page\s*)?(\d{1,4})(?:\s*(?:of|/)\s*\d+)?[\s\-–—\])]{0,3}")
_NUMBER_AT_EDGE = re.compile(r"(?i)^(\d{1,4})\s|\s(\d{1,4})$|\bpage (\d{1,4})\b")
_EDGE = 3  # lines at the top and bottom of a page that may be furniture
_SHORTEST_PAGE = 6  # lines


def pattern(text: str) -> str:
    """What stays the same from page to page. A rule's own number is no page number."""
    text = " ".join(text.split())
    if _RULE_START.match(text):
        return text
    return re.sub(r"\d+", "#", text).strip("# ") or "#"


def recurring(edges: Sequence[Iterable[str]]) -> set[str]:
    """The patterns that recur in the edge lines of many pages."""
    counts = Counter(found for page in edges for found in {pattern(text) for text in page})
    return {found for found, count in counts.items() if count >= max(2, len(edges) * 0.3)}


def split_text_furniture(pages: list[list[Line]]) -> tuple[list[Line], list[Line]]:
    """The lines of a text file, as its body and its furniture."""
    lines = [line for page in pages for line in page]
    found = _at_page_edges(pages) if len(pages) > 1 else _numbered_pages(lines)
    found |= _repeated_beside(lines, found)
    return (
        [line for index, line in enumerate(lines) if index not in found],
        [lines[index] for index in sorted(found)],
    )


def _at_page_edges(pages: list[list[Line]]) -> set[int]:
    edges = [[line.text for line in page[:_EDGE] + page[_EDGE:][-_EDGE:]] for page in pages]
    at_edge = Counter(pattern(text) for page in edges for text in page)
    anywhere = Counter(pattern(line.text) for page in pages for line in page)
    patterns = {found for found in recurring(edges) if at_edge[found] >= 0.8 * anywhere[found]}
    indexes: set[int] = set()
    start = 0
    for page in pages:
        for inward in (range(len(page)), range(len(page) - 1, -1, -1)):
            numbered = False
            for index in inward[:_EDGE]:
                text = page[index].text
                if _PAGE_NUMBER.fullmatch(text) and not numbered:
                    numbered = True
                elif pattern(text) not in patterns or not _may_be_furniture(text):
                    break
                indexes.add(start + index)
        start += len(page)
    return indexes


def _may_be_furniture(text: str) -> bool:
    is_prose = text[0].islower() or ends_sentence(text)
    return len(text) <= 120 and (not is_prose or bool(re.search(r"©|(?i:copyright)|www\.", text)))


def _numbered_pages(lines: list[Line]) -> set[int]:
    """With no page breaks to go by: lines alike but for a number that counts up, a page apart."""
    alike: dict[str, list[tuple[int, int]]] = defaultdict(list)
    for index, line in enumerate(lines):
        text = line.text
        if not _may_be_furniture(text) or _RULE_START.match(text):
            continue
        if match := _PAGE_NUMBER.fullmatch(text) or _NUMBER_AT_EDGE.search(text):
            alike[pattern(text)].append((index, int(match[match.lastindex or 1])))
    indexes: set[int] = set()
    for shape, found in alike.items():
        chains: dict[int, tuple[int, int]] = {}  # by page number: the chain's length, its last line
        before: dict[int, int | None] = {}
        for index, number in found:
            earlier = [chains[n] for n in range(number - 3, number) if n in chains]
            length, last = max(
                (chain for chain in earlier if index - chain[1] >= _SHORTEST_PAGE), default=(0, -1)
            )
            before[index] = last if length else None
            chains[number] = max(chains.get(number, (0, 0)), (length + 1, index))
        length, last = max(chains.values())
        # "Scenario 1", "Scenario 2" count up too, but do not run through the whole book.
        chain = [last]
        while (previous := before[chain[-1]]) is not None:
            chain.append(previous)
        spans_book = chain[0] - chain[-1] >= len(lines) / 2
        if length >= (2 if "page" in shape.casefold() else 3) and spans_book:
            indexes.update(chain)
    return indexes


def _repeated_beside(lines: list[Line], known: set[int]) -> set[int]:
    """Repeated lines that keep company with page numbers, or break into sentences."""
    alike: dict[str, list[int]] = defaultdict(list)
    for index, line in enumerate(lines):
        if index not in known and _may_be_furniture(line.text) and len(line.text) > 8:
            alike[line.text].append(index)
    indexes: set[int] = set()
    for text, found in alike.items():
        if len(found) < 3 or any(b - a < _SHORTEST_PAGE for a, b in pairwise(found)):
            continue
        beside = sum(index - 1 in known or index + 1 in known for index in found)
        breaking = sum(_interrupts(lines, index) for index in found)
        if "©" in text or beside >= 0.7 * len(found) or breaking >= max(2, len(found) / 4):
            indexes.update(found)
    return indexes


def _interrupts(lines: list[Line], index: int) -> bool:
    if not 0 < index < len(lines) - 1 or _RULE_START.match(lines[index].text):
        return False
    words = lines[index].text.split()
    named = sum(not word[0].islower() for word in words) >= 0.7 * len(words)
    return named and lines[index + 1].text[:2].islower() and lines[index - 1].text[-1].islower()
