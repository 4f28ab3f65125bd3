"""Detect how a book is numbered, and find the line that starts each entry.

A book prints its numbers in full (`printed.py`), prints only their last parts (`nested.py`), or
counts its rules straight through (`serial.py`).
"""

from bisect import bisect_right
from dataclasses import replace

from rulebook.book.citations.outlines import from_outline
from rulebook.book.model import Book
from rulebook.book.numbering import PRESETS, Numbering, roman_value
from rulebook.importer.numbering.inference import name_of, shortest
from rulebook.importer.numbering.marks import read_mark, uses_brackets
from rulebook.importer.numbering.nested import NestedEntries, find_nested
from rulebook.importer.numbering.numbers import NumberReading
from rulebook.importer.numbering.partial import with_numbers_in_full, with_stems
from rulebook.importer.numbering.parts import with_part_letters
from rulebook.importer.numbering.printed import FoundEntries, find_printed
from rulebook.importer.numbering.ranges import with_ranges_spelled_out
from rulebook.importer.numbering.sequence import Choice
from rulebook.importer.numbering.serial import find_serial, in_groups, is_serial_number
from rulebook.importer.read.source import Line
from rulebook.support.errors import InputError

# Other names, and the samples that do not say by their form what they stand for.
_ALSO_NAMED = {"spi": "bracketed", "i, a, 1": "nested"}
_FEWEST_RULES = 3  # with fewer, what looks like 5.1 may be chance, and plain lists are tried


def numbering_named(name: str) -> str:
    """The preset or the levels that a name, a sample number or some levels stand for."""
    if (preset := _ALSO_NAMED.get(name.lower(), name.lower())) in PRESETS:
        return preset
    mark = read_mark(name)
    sample = mark.number if mark and mark.end == len(name) and " " not in name else name
    if mark and mark.brackets:
        return "bracketed"
    if is_serial_number(name):
        return "serial"
    if name.isalpha():
        raise InputError(
            f"There is no numbering called {name!r}. Choose from {', '.join(PRESETS)}, or give"
            " a sample number such as 9.B.4.d."
        )
    try:
        numbering = Numbering.of(sample)
    except ValueError as error:
        raise InputError(f"{error}.") from None
    levels = numbering.levels
    if levels == Numbering.of("dotted").levels and sample != str(numbering):
        return "decimal"  # as 63.51 is
    return name_of(shortest(levels))


def find_entries(
    lines: list[Line], bookmarks: list[str], named: str | None, listed: Book | None
) -> FoundEntries:
    """`named` is the numbering that was asked for. `listed` is the book, if the project has it."""
    lines = with_stems(list(with_ranges_spelled_out(lines)))
    declared = listed.numbering if listed else ""
    is_early = bool(listed and listed.imported and not declared)
    spelling = "nested" if is_early else declared
    found = _as_named(lines, bookmarks, named, spelling) if named else None
    if not (found and found.rules):
        found = _detected(lines, bookmarks, declared, spelling)
    return _as_early_releases_spelled(found) if is_early else found


def _as_named(lines: list[Line], bookmarks: list[str], name: str, spelling: str) -> FoundEntries:
    if name == "serial":
        return _as_serial(lines)
    if name != "nested":
        found = find_printed(lines, bookmarks, Numbering.of(name), name == "bracketed")
        if len(found.rules) >= _FEWEST_RULES:
            in_full = with_numbers_in_full(found)
            found = find_printed(in_full, bookmarks, Numbering.of(name)) if in_full else found
            return replace(found, numbering=name)
    nested = find_nested(lines, spelling if name == "nested" else name)
    if name == "nested":
        return _as_nested(lines, nested) if nested else FoundEntries(name, lines, [], set())
    return (
        _as_nested(lines, nested) if nested and not found.rules else replace(found, numbering=name)
    )


def _detected(
    lines: list[Line], bookmarks: list[str], declared: str, spelling: str
) -> FoundEntries:
    best = _as_printed(lines, bookmarks, declared)
    serial = _as_serial(lines)
    if (nested := find_nested(lines, spelling)) and _is_outline(nested, best, serial):
        return _as_nested(lines, nested)
    if serial.rules and serial.rules[0].start.word and not _subdivides(best, serial):
        return serial
    if len(best.rules) >= _FEWEST_RULES or not serial.rules:
        in_full = with_part_letters(best.lines, best.choices) or with_numbers_in_full(best)
        return _as_printed(in_full, bookmarks, declared) if in_full else best
    return best if _subdivides(best, serial) else serial


def _as_printed(lines: list[Line], bookmarks: list[str], declared: str) -> FoundEntries:
    """In the numbering that the project declares, unless the source plainly has another."""
    found = find_printed(lines, bookmarks, None)
    name = name_of(Numbering.of(found.numbering))
    if name == "decimal" and uses_brackets(line.text for line in lines):
        name = "bracketed"
    if declared and declared not in (name, "serial", "nested"):
        given = find_printed(lines, bookmarks, Numbering.of(declared), declared == "bracketed")
        if len(given.rules) >= 0.8 * len(found.rules):
            return replace(given, numbering=declared)
    return replace(found, numbering=name)


def _is_outline(nested: NestedEntries, best: FoundEntries, serial: FoundEntries) -> bool:
    """Whether the levels of an outline are the book's rules, and not the lists within them."""
    sections = {choice.start.index for choice in nested.choices if len(choice.reading.key) == 2}
    if len(sections & {rule.start.index for rule in serial.rules}) > 0.9 * len(sections):
        return False  # they count straight through
    # In a long book, a few lines begin with a decimal by chance.
    by_chance = max(_FEWEST_RULES, min(len(nested.choices) / 10, 3 * _FEWEST_RULES))
    is_headed = sum(best.lines[rule.start.index].large for rule in best.rules) > max(
        1, nested.named
    )
    if is_headed or (len(best.rules) >= by_chance and nested.named <= 2 * len(best.rules)):
        return False
    has_articles = serial.rules and serial.rules[0].start.word and not serial.outline
    return not has_articles or 2 * nested.named > len(serial.rules)


def _as_nested(lines: list[Line], nested: NestedEntries) -> FoundEntries:
    return FoundEntries(
        nested.numbering, lines, nested.choices, nested.contents, outline=nested.sample
    )


def _subdivides(found: FoundEntries, serial: FoundEntries) -> bool:
    """Whether the whole numbers are only the chapters of a book, as "Article 3" is over 3.1."""
    rules = serial.rules
    places = [rule.start.index for rule in rules]
    within = sum(
        rules[bisect_right(places, rule.start.index) - 1].reading.key[1] == rule.reading.key[0]
        for rule in found.rules
    )
    return 2 * within > len(found.rules) or len(found.rules) > len(rules)


def _as_serial(lines: list[Line]) -> FoundEntries:
    rules, contents = find_serial(lines)
    choices = list(in_groups(lines, rules)) if rules else []
    last = rules[-1].start if rules else None
    is_roman = last and not any(map(str.isdecimal, lines[last.index].text[: last.end]))
    outline = f"{last.word.title()} I".strip() if last and is_roman else ""
    return FoundEntries("serial", lines, choices, contents, outline=outline)


def _as_early_releases_spelled(found: FoundEntries) -> FoundEntries:
    """A book that one of them imported keeps its ids: 1.2.3 for 1-2-3, and 2c1 for II.C.1.

    It is known by having no numbering in books.yaml, so it gets none unless its ids need one.
    """
    numbering = Numbering.of(found.numbering)
    top, second = (*numbering.levels, numbering.levels[0])[:2]
    is_outline = second.separator == "." and (top.style == "I" or not second.is_numeric)
    if not (is_outline or second.separator == "-"):
        return replace(found, is_declared=found.numbering not in PRESETS)

    def respelled(choice: Choice) -> Choice:
        reading = choice.reading
        labels = [part.label for part in numbering.parse(reading.number).parts]
        labels[0] = str(roman_value(labels[0]) or labels[0])
        number = from_outline([*labels, reading.letter] if reading.letter else labels)
        key = (*reading.key[:-2], reading.key[-1]) if reading.letter else reading.key
        return replace(choice, reading=NumberReading(number, key))

    found = replace(found, choices=list(map(respelled, found.choices)), is_declared=False)
    if is_outline:
        return replace(found, numbering="nested", outline=top.style)
    return replace(found, numbering="dotted")
