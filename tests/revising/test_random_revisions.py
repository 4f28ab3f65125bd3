"""After any series of moves, each citation leads to the rule that it led to before."""

import random
import re
from dataclasses import dataclass, field

import pytest

from revising_support import citations, locked_book, problems
from rulebook import Rulebook
from support import SMALL_PROJECT, run, write_files

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("seed", range(4))
def test_moves_by_command(tmp_path, seed):
    book, chance, made = locked_book(tmp_path), random.Random(seed), 0
    before = citations(book)
    while made < 6:
        entries = Rulebook.open(book).snapshot().model.entries.values()
        own = [entry for entry in entries if entry.book == "core"]
        entry = chance.choice(own)
        place = chance.choice([each for each in own if each.kind == entry.kind]).number
        if chance.random() < 0.4:
            place = place[:-1] + chr(ord(place[-1]) + 1)  # which may be free
        outcome = run(book, "renumber", entry.id, place)
        if outcome.status:
            assert re.search("already|into itself|no room|to stand under|outside", outcome.err)
        else:
            made += 1
            assert citations(book) == before, (entry.id, place)
    assert problems(book) == []


@dataclass(eq=False)
class Rule:
    """A made-up section, rule or clause. It cites one other, by the number in `written`."""

    title: str
    words: list[str]
    below: list["Rule"] = field(default_factory=list)
    cites: "Rule | None" = None
    written: str = ""


class MadeUpBook:
    def __init__(self, chance):
        self.chance = chance
        self.sections = [self.rule(depth=0) for _ in range(3)]
        numbers = self.numbers()
        for rule in numbers:
            rule.cites = chance.choice([each for each in numbers if each not in self.sections])
            rule.written = numbers[rule.cites]

    def word(self):
        return "".join(self.chance.choices("bcdfghklmnpqrvwz", k=6))

    def rule(self, depth):
        count = [4, self.chance.randint(0, 3), 0][depth]
        below = [self.rule(depth + 1) for _ in range(count)]
        return Rule(self.word(), [self.word() for _ in range(14)], below)

    def numbers(self):
        found = {}
        for first, section in enumerate(self.sections, 1):
            found[section] = f"1.{first}"
            for second, rule in enumerate(section.below, 1):
                found[rule] = f"1.{first}{second}"
                found |= {c: f"{found[rule]}{chr(65 + at)}" for at, c in enumerate(rule.below)}
        return found

    def write(self, root):
        """Returns each entry's last line, which is the one that cites."""
        text, lines = "# 1 Made up\n", {}
        for rule, number in self.numbers().items():
            lead = f"{'#' * (len(number) - 1)} {number} {rule.title}\n\n"
            lead = f"- {number[-1]}. **{rule.title}.** " if number[-1].isalpha() else lead
            cited = f" ({rule.written})" * bool(rule.cites)
            text += f"\n{lead}{' '.join(rule.words[:9])}{cited} {' '.join(rule.words[9:])}.\n"
            lines[rule] = text.count("\n")
        write_files(root, {"rules/core/01-made-up.md": text})
        return lines

    def revise(self):
        """One edit by hand. The headings are numbered anew; the citations mostly are not."""
        chance, depth = self.chance, self.chance.choice([1, 2])
        parents = self.sections if depth == 1 else [r for s in self.sections for r in s.below]
        source = chance.choice([parent.below for parent in parents if parent.below])
        target, rule = chance.choice(parents).below, chance.choice(source)
        edit = chance.choice(["insert", "move", "move", "remove", "reword", "mend"])
        if edit in ("move", "remove"):
            source.remove(rule)
        if edit in ("move", "insert"):
            arriving = rule if edit == "move" else self.rule(depth)
            target.insert(chance.randint(0, len(target)), arriving)
        for each in self.numbers() if edit == "reword" else ():
            each.words[chance.randrange(14)] = self.word()
        return edit


@pytest.mark.parametrize("seed", range(12))
def test_moves_by_hand_leave_no_citation_wrong_in_silence(tmp_path, seed):
    kept = ("conf.py", "index.md", "crossref/books.yaml")
    root = write_files(tmp_path, {name: SMALL_PROJECT[name] for name in kept})
    book = MadeUpBook(random.Random(seed))
    book.write(root)
    run(root, "lock")
    edits = [book.revise() for _ in range(5)]
    numbers = book.numbers()
    for rule in numbers if "mend" in edits else ():
        if rule.cites in numbers and book.chance.random() < 0.5:
            rule.written = numbers[rule.cites]
    lines = book.write(root)
    assert run(root, "renumber").status == 0
    reported = {line for _, _, line in problems(root)}
    entries = Rulebook.open(root).snapshot().model.entries
    for rule in (each for each in numbers if each.cites):
        led_to = [cite.to for cite in entries[f"core:{numbers[rule]}"].cites]
        if led_to != [f"core:{numbers.get(rule.cites)}"]:
            # Only where some were mended by hand, and the words around them changed too.
            may_be_unknown = {"mend", "reword"} <= set(edits)
            assert may_be_unknown or rule.cites not in numbers, (numbers[rule], edits)
            assert lines[rule] in reported, (numbers[rule], edits)
