"""Break the lines in which one rule runs on from another."""

import re
from collections.abc import Container, Iterator
from dataclasses import replace

from rulebook.book.numbering import follows
from rulebook.importer.numbering.marks import NUMBER
from rulebook.importer.numbering.numbers import Key, KeyReader
from rulebook.importer.numbering.sequence import Choice
from rulebook.importer.read.lines import reads_as_title
from rulebook.importer.read.source import Line
from rulebook.importer.read.text import Style

WITHIN_LINE = re.compile(
    r"(?=[\[{(0-9A-Z]|[a-z][a-z]?[0-9])"  # only for speed
    rf"(?:(?<=\s)|(?<=[a-z)]\.))(?P<open>[\[{{(] ?)?(?P<number>{NUMBER})"
    r"(?P<close> ?[\]})JI|])?[.:]? *(?=[“\"]?[A-Z][A-Za-z ]|(?<=\d)$)"
)
_ENDED = re.compile(r"(?:[a-z)\d%”\"’][.,:!?][”\")]?|[A-Z][A-Z:.])\s*$")
_CITING = re.compile(r"(?i)\b(?:see|rules?|cases?|sections?|cf|e\.g|i\.e|art|exception)[.:]?\s*$")


def split_run_ons(
    lines: list[Line], choices: list[Choice], reader: KeyReader, bracketed: bool
) -> list[Line]:
    """Only a number that starts no entry is looked for within a line."""
    starts = {choice.start.index: choice for choice in choices}
    placed = {choice.reading.key for choice in choices}
    habits = {(len(choice.reading.key), bool(choice.start.brackets)) for choice in choices}
    split: list[Line] = []
    latest: Key = ()
    for index, line in enumerate(lines):
        own = starts.get(index)
        latest = own.reading.key if own else latest
        cuts: list[int | None] = [None]
        for match in () if line.pointer or not latest else _openings(line, own):
            brackets = (match["open"] or "").strip() + (match["close"] or "").strip()
            keys = _free(reader, match["number"], placed)
            due = [key for key in keys if follows(latest, key)]
            is_usual = due and (
                bracketed == bool(brackets) or (len(due[0]), bool(brackets)) in habits
            )
            is_marked = bracketed and len(brackets) == 2 and brackets != "()"
            is_bold = _turns_bold(line, match) and not brackets and keys[:1] > [latest]
            if is_usual or (keys and is_marked) or (is_bold and keys[0][0] == latest[0]):
                cuts.append(match.start())
                placed.add(latest := (due or keys)[0])
        split += _cut(line, cuts) if cuts[1:] else [line]
    return split


def _free(reader: KeyReader, number: str, placed: Container[Key]) -> list[Key]:
    keys = [reading.key for reading in reader.readings(number)]
    return [] if any(key in placed for key in keys) else keys


def _openings(line: Line, own: Choice | None) -> Iterator[re.Match[str]]:
    """The numbers that stand before a capital, and after a sentence, a title or in bold."""
    begin = own.start.end if own else 0
    for match in WITHIN_LINE.finditer(line.text, begin + 1):
        before = line.text[max(begin, match.start() - 100) : match.start()]
        is_titled = own and match.start() - begin <= 100 and reads_as_title(before)
        if match.end() == len(line.text):
            is_apart = before.rstrip().endswith(".") and not (match["open"] or line.whole)
        else:
            is_apart = bool(is_titled or _ENDED.search(before[-8:])) or _turns_bold(line, match)
        if is_apart and not _CITING.search(before[-15:]):
            yield match


def _turns_bold(line: Line, match: re.Match[str]) -> bool:
    """Whether bold type begins at the number, and goes on into a title."""
    styles = line.content.styles[match.start() - 2 : match.end() + 1]
    bold = [bool(style & Style.BOLD.value) for style in styles]
    return len(bold) > 3 and not bold[0] and bold[2] and bold[-1] and match.end() < len(line.text)


def _cut(line: Line, cuts: list[int | None]) -> list[Line]:
    ends = [*cuts[1:], None]
    first, *rest = (line.content[a:b].strip() for a, b in zip(cuts, ends, strict=True))
    # Only the first part of a heading is one.
    later = replace(line, gap=True, heading=0, size=min(line.size, 1), figures=(), anchors=())
    parts = [replace(line, content=first, figures=()), *(replace(later, content=x) for x in rest)]
    return [*parts[:-1], replace(parts[-1], figures=line.figures)]
