"""Whatever an editor does, the check never passes a citation that has come to lead elsewhere.

A seeded state machine edits a made-up book, and keeps a plain record of what each citation means.
Each rule has a title of its own, and each line that cites has a word of its own, its *mark*.
`RULEBOOK_HISTORIES=200` runs it for longer, and `RULEBOOK_SEED` picks other histories.
"""

import os
import random
import re
import shutil
from collections import Counter, defaultdict
from copy import deepcopy
from dataclasses import dataclass, field
from itertools import count, pairwise
from pathlib import Path
from tempfile import mkdtemp

import pytest
from hypothesis import HealthCheck, Phase, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    precondition,
    rule,
    run_state_machine_as_test,
)

from killing import killed_at
from revising_support import CONCORDANCE, GUIDE, LOCK, commit, git, sources
from rulebook.sphinxext.build import compile_model
from rulebook.support.project import Project
from support import SMALL_PROJECT, run, write_files

pytestmark = pytest.mark.slow

TABLES = "tables/aids.md"
SPELLINGS = {
    "dotted": lambda chapter, at: f"{chapter}.{at}",
    "hyphenated": lambda chapter, at: f"{chapter}-{at}",
    "1 .A": lambda chapter, at: f"{chapter}.{chr(64 + at)}",
    "1 .01": lambda chapter, at: f"{chapter}.{at:02}",
}
HEADING = re.compile(r"(?m)^## (\S+) (\w+)$")
MARK = re.compile(r"\bx[a-z]{6}\b")
CONFLICT = re.compile(r"(?ms)^<{7}[^\n]*\n(.*?)^={7}\n(.*?)^>{7}[^\n]*\n")
EDITS = ["insert", "delete", "reuse", "swap"]
# How a conflict in the lock is settled: by `lock`, before or after `git add`, or by taking a side.
SETTLED = ["markers", "added", "ours", "theirs"]
FINDINGS = {"moved-rule", "lost-rule", "changed-figure"}
SEEN = Counter()  # what the histories came to, so that a run which tries little is noticed


class Chance(random.Random):
    """It prints as its seed, so that a failing history can be run again."""

    def __init__(self, start):
        super().__init__(start)
        self.start = start

    def __repr__(self):
        return f"Chance({self.start})"


chances = st.integers(0, 2**32).map(Chance)


@dataclass
class Rule:
    at: int
    title: str
    lines: list[str]


@dataclass
class Branch:
    """The model. A citation is *loose* while nothing in the project can say what it means."""

    meant: dict = field(default_factory=dict)  # mark: the sets of titles that it may lead to
    loose: set = field(default_factory=set)
    sighted: set = field(default_factory=set)  # marks whose meaning only a build has seen
    recorded: dict = field(default_factory=dict)  # title: its id when the lock was last written
    unrecorded: set = field(default_factory=set)  # marks
    merged: set = field(default_factory=set)  # unrecorded marks that only git can date
    dropped: set = field(default_factory=set)  # ids whose citation was deleted since the lock


class Editor(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = Path(mkdtemp(prefix="rulebook-history-"))
        self.root, self.words = self.folder / "book", random.Random(0)
        self.model, self.other, self.branch = Branch(), None, "main"
        self.ranges, self.bodies = set(), {}

    # Reading and writing the book.

    def word(self, start=""):
        return start + "".join(self.words.choices("bcdfghklmnpqrvwz", k=6))

    def prose(self, length):
        return " ".join(self.word() for _ in range(length))

    def new_rule(self, at):
        title = self.word("T")
        self.bodies[title] = f"{title} {self.prose(11)}."
        return Rule(at, title, [self.bodies[title]])

    def number(self, book, chapter, at):
        return (self.spell if book == "core" else SPELLINGS["dotted"])(chapter, at)

    def file(self, book, chapter):
        found = sorted(self.root.glob(f"rules/{book}/0{chapter}-*.md"))
        return found[0] if found else self.root / f"rules/{book}/0{chapter}-part.md"

    def read(self, book, chapter):
        places, rules = {self.number(book, chapter, at): at for at in range(1, 27)}, []
        for line in self.file(book, chapter).read_text().splitlines():
            if heading := HEADING.match(line):
                rules.append(Rule(places[heading[1]], heading[2], []))
            elif line and rules:
                rules[-1].lines.append(line)
        return rules

    def write(self, chapter, rules, book="core"):
        lines = [f"# {chapter} {['Docks', 'Tolls'][chapter - 1]}"]
        for each in rules:
            lines += [f"## {self.number(book, chapter, each.at)} {each.title}", *each.lines]
        name = self.file(book, chapter).relative_to(self.root).as_posix()
        write_files(self.root, {name: "\n\n".join(lines) + "\n"})

    def ids(self):
        files = sorted(self.root.glob("rules/*/0*.md"))
        found = ((f.parent.name, each) for f in files for each in HEADING.findall(f.read_text()))
        return {title: f"{book}:{number}" for book, (number, title) in found}

    def lines(self, imported=False):
        """Each line that cites, by its mark: the file, the line's number and its text."""
        names = [GUIDE, TABLES, CONCORDANCE]
        for book in ["core", "sea"] if imported else ["core"]:
            names += [
                p.relative_to(self.root).as_posix() for p in self.root.glob(f"rules/{book}/*.md")
            ]
        return {
            mark[0]: (name, number, line)
            for name in sorted(names)
            for number, line in enumerate((self.root / name).read_text().splitlines(), 1)
            if (mark := MARK.search(line))
        }

    def change(self, name, old, new):
        path = self.root / name
        path.write_text(path.read_text().replace(old, new, 1))

    def citing_line(self, name, mark, targets):
        if name == CONCORDANCE:
            return f"  - {{rules: [{', '.join(targets)}], note: {mark} {self.prose(2)}}}"
        labels = [key.replace("core:", "HM ").replace("sea:", "SEA ") for key in targets]
        if name == TABLES:
            rest = "inputs: {n: {label: N}}, steps: [{let: m, label: M, formula: n}], outputs: [m]"
            return f"{{title: {mark} {self.prose(2)}, rule: {labels[0]}, {rest}}}"
        return f"{self.prose(3)} {mark} ({'; '.join(labels)}) {self.prose(3)}."

    def means(self, mark, titles):
        """The editor has written the citation, by the numbers as they stand."""
        ids, model = self.ids(), self.model
        model.meant[mark] = [frozenset(titles)]
        model.unrecorded.add(mark)
        model.merged.discard(mark)
        if any(model.recorded.get(t) != ids[t] for t in titles):
            model.sighted.add(mark)
        if any(ids[t] in model.dropped for t in titles):
            model.loose.add(mark)
        else:
            model.loose.discard(mark)

    # The invariant.

    def look(self):
        """What each line cites, by title, and the problems that the check reports on each."""
        built = compile_model(Project.at(self.root), private=False)
        resolver, cited, reported = built.resolver, defaultdict(set), defaultdict(set)
        marks = {place[:2]: mark for mark, place in self.lines(imported=True).items()}
        for file, reference in resolver.checked:
            for each in (resolver.resolve(reference), *resolver.between(reference)):
                entry = built.model.entries.get(each.to)
                cited[marks.get((file, reference.line))].add(entry.title if entry else each.to)
        for problem in built.problems:
            reported[marks.get((problem.file, problem.line))].add(problem.code)
        self.cited, self.reported, self.problems = cited, reported, built.problems

    def is_right(self, mark):
        cited, present = self.cited[mark], self.ids().keys()
        if mark in self.ranges:  # it may gain a rule that is put inside it, and lose one that goes
            return any(titles & present <= cited for titles in self.model.meant[mark])
        return cited in self.model.meant[mark]

    def verify(self, is_recorded=False):
        self.look()
        model, marks = self.model, self.lines(imported=True).keys()
        if is_recorded:
            assert all(problem.code != "unlocked" for problem in self.problems), self.problems
            for mark in model.loose & marks:
                model.meant[mark] = [frozenset(self.cited[mark])]
            model.loose = {mark for mark in model.loose if self.reported[mark]}
            model.recorded = self.ids()
            model.unrecorded, model.merged, model.dropped, model.sighted = (set() for _ in range(4))
        wrong = {mark for mark in marks - model.loose if not self.is_right(mark)}
        SEEN.update(states=1, passed=not self.problems, wrong=bool(wrong))
        if not self.problems or is_recorded:
            # Once the lock is up to date, each of them is named.
            assert {mark for mark in wrong if not self.reported[mark]} == set(), self.problems

    def findings(self):
        return {(p.file, p.line, p.code, p.subject) for p in self.problems if p.code in FINDINGS}

    def command(self, chance, *arguments):
        """Run it. Now and then kill it at ever later writes, until it has done its work.

        Says whether it wrote.
        """
        before = sources(self.root)

        def is_ours(path):
            return str(self.root) in path and "_build" not in path

        is_doomed = hasattr(os, "fork") and chance.random() < 0.1
        for step in count(chance.randrange(6), chance.randint(3, 6)) if is_doomed else ():
            was_killed = killed_at(step, lambda: run(self.root, *arguments), only=is_ours)
            Project.find(self.root)  # as every command begins
            after = sources(self.root)
            SEEN["killed, and undone" if after == before else "killed, and finished"] += was_killed
            written = {name for name in after | before if after.get(name) != before.get(name)}
            assert LOCK in written or not any(name.endswith(".md") for name in written)
            if after != before:
                return True
            if not was_killed:
                break
        outcome = run(self.root, *arguments)
        assert outcome.status in (0, 2), outcome.err
        assert outcome.status == 0 or sources(self.root) == before
        SEEN[f"{arguments[0]} {'refused' if outcome.status else 'done'}"] += 1
        return sources(self.root) != before or (arguments[0] == "lock" and not outcome.status)

    # What an editor does by hand.

    @initialize(chance=chances, numbering=st.sampled_from(list(SPELLINGS)))
    def start(self, chance, numbering):
        self.spell, self.numbering = SPELLINGS[numbering], numbering
        books = "format: 1\ntitle: Harbour\nbooks:\n"
        books += f"  core: {{title: Harbour Masters, short: HM, numbering: '{numbering}'}}\n"
        books += "  sea: {title: Open Sea, short: SEA, imported: true}\n"
        files = {"index.md": SMALL_PROJECT["index.md"], "crossref/books.yaml": books}
        files |= {
            GUIDE: "# Arriving\n",
            TABLES: "# Aids\n",
            CONCORDANCE: "format: 1\ncounterparts:\n",
        }
        write_files(self.root, files)
        for chapter in (1, 2):
            self.write(chapter, [self.new_rule(at) for at in range(1, 5)])
        self.add_citation(chance, CONCORDANCE)
        sea = {chapter: [self.new_rule(at) for at in range(1, 4)] for chapter in (1, 2)}
        for chapter, rules in sea.items():
            for each, target in zip(rules, [*sea[3 - chapter][1:], rules[0]], strict=True):
                mark, number = self.word("x"), f"{1 if target in sea[1] else 2}.{target.at}"
                each.lines[0] += f" So {mark} (see {number}) {self.prose(3)}."
                self.model.meant[mark] = [frozenset([target.title])]
        outcome = run(self.root, "import", self.source(sea), "--book", "sea")
        assert outcome.status == 0, outcome.err
        for _ in range(10):
            self.add_citation(chance)
        assert run(self.root, "lock").status == 0
        self.verify(is_recorded=True)
        assert self.problems == []
        commit(self.root)

    def add_citation(self, chance, name=None):
        ids, mark, chapter = self.ids(), self.word("x"), chance.choice([1, 2])
        name = name or chance.choice([GUIDE, GUIDE, TABLES, CONCORDANCE, None, None])
        titles = chance.sample(list(ids), 2 if name == CONCORDANCE else 1)
        line = self.citing_line(name, mark, [ids[title] for title in titles])
        if name in (GUIDE, None) and chance.random() < 0.25:
            rules = self.read("core", chance.choice([1, 2]))
            first, last = sorted(chance.sample(range(len(rules)), 2))
            titles = [each.title for each in rules[first : last + 1]]
            ends = f"{ids[titles[0]]} to {ids[titles[-1]].removeprefix('core:')}"
            line = self.citing_line(name, mark, [ends])
            self.ranges.add(mark)
        if name is None:
            rules = self.read("core", chapter)
            chance.choice(rules).lines.append(line)
            self.write(chapter, rules)
        else:
            if name == TABLES:
                line = f"```{{rule-table}} {self.word()}\n{line}\n```"
            path = self.root / name
            path.write_text(f"{path.read_text()}\n{line}\n")
        self.means(mark, titles)

    @rule(chance=chances)
    def cite(self, chance):
        self.add_citation(chance)
        self.verify()

    def forget(self, lines):
        """A citation that is deleted, and a new one of that number, look like one reworded."""
        numbers = re.findall(r"\d[\w.-]*\w", " ".join(lines))
        self.model.dropped |= {f"{book}:{number}" for number in numbers for book in ("core", "sea")}
        for mark, (_, _, line) in self.lines().items():
            if mark in self.model.unrecorded and set(numbers) & set(
                re.findall(r"\d[\w.-]*\w", line)
            ):
                self.model.loose.add(mark)

    def remove_line(self, name, line):
        if name == TABLES:
            line = re.search(rf"```.*\n{re.escape(line)}\n```", (self.root / name).read_text())[0]
        self.change(name, f"\n{line}\n", "")

    @rule(chance=chances)
    def remove_citation(self, chance):
        name, _, line = chance.choice(list(self.lines().values()))
        if name != CONCORDANCE:
            self.remove_line(name, line)
            self.forget([line])
            self.verify()

    @rule(chance=chances)
    def reword(self, chance):
        """This alone never fails a check that passed."""
        passed = not self.problems
        for mark, (name, _, line) in self.lines().items():
            if chance.random() < 0.3:
                self.change(name, line, line.replace(mark, f"{mark} {self.word()}"))
                self.model.loose |= {mark} & self.model.merged
        chapter = chance.choice([1, 2])
        rules = self.read("core", chapter)
        for each in rules:
            each.lines[0] = f"{self.bodies[each.title][:-7]}{self.word()}."
        self.write(chapter, rules)
        self.verify()
        assert not (passed and self.problems), self.problems

    def rearrange(self, chance, rules, edit):
        """Change the rules of a chapter. Returns the one that went, if any."""
        index, gone = chance.randrange(len(rules)), None
        if edit == "insert" and rules[-1].at < 12:
            rules.insert(index, self.new_rule(rules[index - 1].at + 1 if index else 1))
        elif edit == "reuse":
            gone, rules[index] = rules[index], self.new_rule(rules[index].at)
        elif edit == "swap":
            one, other = rules[index], chance.choice(rules)
            one.at, other.at = other.at, one.at
            rules.sort(key=lambda each: each.at)
        elif edit == "delete" and len(rules) > 3:
            gone = rules.pop(index)
            for each in rules[index:] if chance.random() < 0.5 else ():
                each.at -= 1
        make_room(rules)
        return gone

    @rule(chance=chances, edit=st.sampled_from(EDITS))
    def rearrange_by_hand(self, chance, edit):
        chapter = chance.choice([1, 2])
        rules = self.read("core", chapter)
        gone = self.rearrange(chance, rules, edit)
        self.write(chapter, rules)
        self.forget(gone.lines if gone else [])
        self.verify()

    @rule(chance=chances, edit=st.sampled_from(EDITS))
    def rearrange_and_lock(self, chance, edit):
        self.rearrange_by_hand(chance, edit)
        self.lock(chance)

    def mend_line(self, mark):
        name, _, line = self.lines()[mark]
        ids, titles = self.ids(), sorted(self.model.meant[mark][0])
        if not ids.keys() >= set(titles) or (name == CONCORDANCE and len(titles) != 2):
            titles = list(ids)[: 2 if name == CONCORDANCE else 1]
        fresh = self.citing_line(name, mark, [ids[title] for title in titles])
        cited = re.compile(r"\[.*?\]" if name == CONCORDANCE else r"(?<=rule: )[^,]+|\(.*\)")
        self.forget([line])
        self.change(name, line, cited.sub(cited.search(fresh)[0], line, 1))
        self.means(mark, titles)

    @rule(chance=chances)
    def mend_by_hand(self, chance):
        for mark in self.lines():
            if not self.is_right(mark) and chance.random() < 0.6:
                self.mend_line(mark)
        self.verify()

    # The commands.

    @rule(chance=chances)
    def lock(self, chance):
        """It settles nothing, and may only find more in what is new, or what a merge brought."""
        before, has_past = self.findings(), bool(self.model.merged or self.model.unrecorded)
        wrote = self.command(chance, "lock")
        self.verify(is_recorded=wrote)
        after = self.findings()
        if has_past:  # that may also tell a moved rule from a lost one
            assert {each[:2] for each in before} <= {each[:2] for each in after}
        else:
            assert before == after

    @rule(chance=chances, how=st.sampled_from(["line", "id", "all"]))
    def accept(self, chance, how):
        if not (found := sorted(self.findings())):
            return
        file, line, _, subject = chance.choice(found)
        what = {"line": f"{file}:{line}", "id": subject, "all": "all"}[how]
        outcome = run(self.root, "lock", "--accept", what, "--json")
        if outcome.status:
            assert "leads nowhere" in outcome.err, outcome.err
            return
        marks = {place[:2]: mark for mark, place in self.lines(imported=True).items()}
        for each in outcome.json["accepted"]:
            assert what in ("all", each["subject"], f"{each['file']}:{each['line']}")
            self.model.loose.add(marks.get((each["file"], each["line"])))
        SEEN["accepted"] += len(outcome.json["accepted"])
        self.verify(is_recorded=True)
        pending = {(p["file"], p["line"], p["code"], p["subject"]) for p in outcome.json["pending"]}
        assert pending == self.findings()

    @rule(chance=chances)
    def renumber(self, chance):
        self.verify(is_recorded=self.command(chance, "renumber"))

    @rule(chance=chances)
    def move(self, chance):
        old, new = chance.sample([key for key in self.ids().values() if "core" in key], 2)
        chapter, at = int(new[5]), chance.randint(1, 6)
        new = chance.choice([new[5:], self.number("core", chapter, at)])
        if len(self.read("core", int(old[5]))) > 3 or old[5] == new[0]:
            self.verify(is_recorded=self.command(chance, "renumber", old, new))

    def source(self, chapters):
        text = ""
        for chapter, rules in chapters.items():
            text += f"{chapter}. {['Winds', 'Tides'][chapter - 1]}\n\n"
            for each in rules:
                text += f"{chapter}.{each.at} {each.title}\n\n" + "\n\n".join(each.lines) + "\n\n"
        write_files(self.folder, {"sea.txt": text})
        return self.folder / "sea.txt"

    @precondition(lambda self: self.other is None or self.branch == "main")
    @rule(chance=chances, edit=st.sampled_from(EDITS))
    def import_chapter(self, chance, edit):
        """A new edition of one chapter, in which the publisher has mended its own citations."""
        chapter = chance.choice([1, 2])
        rules = self.read("sea", chapter)
        own = {each.title for each in rules}
        self.rearrange(chance, rules, edit)
        numbers, mended = {each.title: f"{chapter}.{each.at}" for each in rules}, {}
        for each in rules:
            for at, line in enumerate(each.lines):
                if f"(see {chapter}." in line:
                    mark = MARK.search(line)[0]
                    title = min(
                        self.model.meant[mark][0] & own & numbers.keys(), default=rules[0].title
                    )
                    each.lines[at] = re.sub(r"\(.*\)", f"(see {numbers[title]})", line)
                    mended[mark] = [frozenset([title])]
        source = self.source({chapter: rules})
        if wrote := self.command(chance, "import", source, "--book", "sea", "--force"):
            self.model.meant |= mended
        self.verify(is_recorded=wrote)

    # Branches.

    @rule()
    def switch(self):
        self.model.loose |= self.model.sighted  # a lock on the other branch forgets the builds
        self.commit()
        self.branch = "side" if self.branch == "main" else "main"
        git(self.root, "checkout", *(["-B"] if self.other is None else []), self.branch)
        self.model, self.other = self.other or deepcopy(self.model), self.model
        self.verify()

    def commit(self):
        git(self.root, "add", ".")
        git(self.root, "commit", "--allow-empty", "-m", "Revise")

    @rule(chance=chances, lock=st.sampled_from(SETTLED))
    def work_on_both_sides(self, chance, lock):
        """Single steps would seldom come to a merge in conflict."""
        for _ in range(2):
            self.switch()
            for _ in range(chance.randint(1, 3)):
                if chance.random() < 0.4:
                    self.rearrange_by_hand(chance, chance.choice(EDITS))
                    self.renumber(chance)
                else:
                    chance.choice([self.cite, self.cite, self.move, self.reword])(chance)
            if chance.random() < 0.7:
                self.lock(chance)
        self.merge(chance, lock)

    @precondition(lambda self: self.other is not None)
    @rule(chance=chances, lock=st.sampled_from(SETTLED))
    def merge(self, chance, lock):
        if self.branch != "main":
            self.switch()
        self.commit()
        git(self.root, "merge", "side", "--no-ff", "--no-commit", check=False)
        conflicts = git(self.root, "diff", "--name-only", "--diff-filter=U").stdout.split()
        for name in set(conflicts) - {LOCK}:
            if name.startswith("rules/sea/"):  # or a new rule might get the old one's words
                git(self.root, "checkout", "--ours", name)
            kept = chance.choice([r"\1", r"\2", r"\1" if name == TABLES else r"\1\2"])
            (self.root / name).write_text(CONFLICT.sub(kept, (self.root / name).read_text()))
        self.tidy()
        ours, theirs, self.other = self.model, self.other, None
        for mark, meant in theirs.meant.items():
            ours.meant[mark] = list(dict.fromkeys(ours.meant.get(mark, []) + meant))
        ours.loose |= theirs.loose
        ours.dropped |= theirs.dropped
        ours.unrecorded |= theirs.unrecorded
        ours.recorded = dict(ours.recorded.items() & theirs.recorded.items())
        ours.merged = set(ours.meant)
        SEEN["merged" if LOCK not in conflicts else f"merged, lock's conflict: {lock}"] += 1
        if LOCK in conflicts and lock in ("ours", "theirs"):
            git(self.root, "checkout", f"--{lock}", LOCK)
        if lock != "markers":
            git(self.root, "add", ".")
        self.verify()
        if LOCK in conflicts and lock in ("markers", "added"):
            outcome = run(self.root, "lock")
            assert outcome.status == 0, outcome.err
            self.verify(is_recorded=True)
        self.commit()

    def tidy(self):
        """As whoever settles a merge: each rule and line once, and the numbers in order."""
        seen = set()

        def is_first(word):
            return not (word in seen or seen.add(word))

        for chapter in (1, 2):
            rules = [each for each in self.read("core", chapter) if is_first(each.title)]
            rules += [self.new_rule(at) for at in range(len(rules) + 1, 4)]
            for each in rules:
                bodies = [line for line in each.lines if line.startswith(each.title)]
                cites = [line for line in each.lines if (m := MARK.search(line)) and is_first(m[0])]
                each.lines = [*(bodies or [self.bodies[each.title]])[:1], *cites]
            make_room(rules)
            self.write(chapter, rules)
        for name in (GUIDE, CONCORDANCE):
            lines = filter(None, (self.root / name).read_text().splitlines())
            kept = [line for line in lines if not (m := MARK.search(line)) or is_first(m[0])]
            text = "\n\n".join(kept).replace("format: 1\n\n", "format: 1\n")
            (self.root / name).write_text(f"{text}\n")

    def teardown(self):
        shutil.rmtree(self.folder)


def make_room(rules):
    for earlier, later in pairwise(rules):
        later.at = max(later.at, earlier.at + 1)


def test_no_history_leaves_a_citation_wrong_in_silence():
    histories = int(os.environ.get("RULEBOOK_HISTORIES", "5"))
    chosen = settings(
        max_examples=histories,
        stateful_step_count=30 if histories > 5 else 20,
        derandomize=False,
        phases=[Phase.generate],  # a step takes too long to shrink a history
        suppress_health_check=list(HealthCheck),
    )
    machine = seed(int(os.environ.get("RULEBOOK_SEED", "20")))(Editor)
    run_state_machine_as_test(machine, settings=chosen)
    print(dict(SEEN))
    assert SEEN["wrong"] and SEEN["passed"]
