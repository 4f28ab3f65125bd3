"""Detect how a book is numbered, and find the line that starts each entry."""

from dataclasses import dataclass

from rulebook.importer.numbering.contents_lists import find_contents, titles_in
from rulebook.importer.numbering.evidence import weigh
from rulebook.importer.numbering.heads import add_heads
from rulebook.importer.numbering.neighbours import with_digits_mended, with_echoes_yielding
from rulebook.importer.numbering.numbers import Key, read_head, read_start, uses_brackets
from rulebook.importer.numbering.sequence import Choice, choose
from rulebook.importer.read.lines import reads_as_figures
from rulebook.importer.read.source import Line
from rulebook.support.errors import InputError

# Each numbering, and a sample that may be given in place of its name.
NUMBERINGS = {"dotted": "9.5.2", "decimal": "63.51", "lettered": "100.1a", "bracketed": "[8.37]"}


@dataclass
class Numbered:
    numbering: str
    score: float
    choices: list[Choice]
    contents: set[int]
    listed_titles: dict[Key, str]


def numbering_named(name: str) -> str:
    """The numbering that a name or a sample number stands for."""
    if name.lower() in NUMBERINGS:
        return name.lower()
    if name.lower() == "spi":
        return "bracketed"
    if sample := read_start(0, name, by_digit=True, bracketed=False):
        number, letter = sample.readings[0].number, sample.readings[0].letter
        if sample.brackets:
            return "bracketed"
        return "lettered" if letter.islower() else "decimal" if number.count(".") == 1 else "dotted"
    known = ", ".join(f"{known} ({sample})" for known, sample in NUMBERINGS.items())
    raise InputError(f"There is no numbering called {name!r}. Choose from {known}.")


def find_entries(lines: list[Line], numbering: str | None) -> Numbered:
    if numbering:
        by_digit = numbering in ("decimal", "bracketed")
        return _read_as(lines, by_digit, bracketed=numbering == "bracketed")
    bracketed = uses_brackets(line.text for line in lines)
    tried = (_read_as(lines, by_digit, bracketed) for by_digit in (False, True))
    return max(tried, key=lambda numbered: numbered.score)


def _read_as(lines: list[Line], by_digit: bool, bracketed: bool) -> Numbered:
    starts, heads = [], []
    for index, line in enumerate(lines):
        if start := read_start(index, line.text, by_digit, bracketed):
            starts.append(start)
        elif head := read_head(index, line.text, line.large):
            heads.append(head)
    titled = [head for head in heads if _is_titled(lines[head.index].text[head.end :])]
    numbered = sorted(
        (start for start in starts + titled if not reads_as_figures(lines[start.index].text)),
        key=lambda start: start.index,
    )
    contents = find_contents(lines, numbered)
    starts = [start for start in starts if start.index not in contents]
    score, choices = choose(starts, weigh(lines, starts, bracketed))
    choices = with_echoes_yielding(with_digits_mended(choices) if bracketed else choices)
    choices = add_heads(lines, [head for head in heads if head.index not in contents], choices)
    if bracketed:
        name = "bracketed"
    elif 10 * sum(choice.reading.letter.islower() for choice in choices) > len(choices):
        name = "lettered"
    else:
        name = "decimal" if by_digit else "dotted"
    return Numbered(name, score, choices, contents, titles_in(lines, numbered, contents))


def _is_titled(words: str) -> bool:
    """Unlike a wrapped line that happens to begin with a figure."""
    return words[:1].isupper() and not words.endswith((".", ","))
