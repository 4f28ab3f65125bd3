"""Score the importer on real rulebooks, by the facts in each one's `.expect.json`.

python -m benchmarks.imports FOLDER_OR_FILE... [--keep FOLDER]
"""

import argparse
import json
import re
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from markdown_it import MarkdownIt

from rulebook import Rulebook
from rulebook.importer.run import Imported, Request, run_import
from rulebook.importer.write.pages import split_page
from rulebook.support.project import Project

KINDS = ("has", "cites", "rows", "pictures", "emphasis", "lacks", "unnumbered")
_FIRST_HITS = 3  # within which a search must lead to unnumbered text


@dataclass
class Score:
    name: str
    entries: int
    expected: int
    facts: dict[str, list[bool]] = field(default_factory=lambda: defaultdict(list))
    misses: list[str] = field(default_factory=list)


def import_quietly(rulebook: Rulebook, request: Request) -> Imported:
    return run_import(rulebook.project, request, lambda: rulebook.snapshot().model, lambda _: None)


def score(expect_file: Path, root: Path) -> Score:
    """Import the book into the new folder `root`, and check each fact."""
    expected = json.loads(expect_file.read_text(encoding="utf-8"))
    rulebook = Rulebook(Project.at(root))
    request = Request([expect_file.parent / expected["file"]], "b")
    imported = import_quietly(rulebook, request)
    result = Score(expect_file.name.split(".")[0], imported.rules, expected["rules_at_least"])
    book = _Book(rulebook)
    for kind in KINDS:
        for fact in expected.get(kind, []):
            result.facts[kind].append(holds := bool(getattr(book, kind)(fact)))
            result.misses += [] if holds else [f"{kind} {json.dumps(fact, ensure_ascii=False)}"]
    return result


class _Book:
    """Has a method for each kind of fact. A clause counts for its rule."""

    def __init__(self, rulebook: Rulebook) -> None:
        self._rulebook = rulebook
        exported = rulebook.export()
        self._unnumbered = {each["url"]: each["text"] for each in exported["unnumbered"]}
        self._entries: dict[str, list[dict[str, Any]]] = defaultdict(list)
        for entry in exported["entries"]:
            for key in [entry["id"]] + [entry["parent"]] * (entry["kind"] == "clause"):
                self._entries[key.removeprefix("b:")].append(entry)
        pages = (path.read_text("utf-8") for path in rulebook.project.root.glob("rules/b/*.md"))
        roman = rulebook.snapshot().model.books["b"].roman_clauses
        self._markup = {
            part.number: part.text for page in pages for part in split_page(page, roman)
        }

    def has(self, fact: dict[str, str]) -> bool:
        return _plain(fact["words"]) in self._words(fact["id"])

    def lacks(self, fact: dict[str, str]) -> bool:
        return fact["id"] in self._entries and not self.has(fact)

    def cites(self, fact: list[str]) -> bool:
        wanted = {"to": f"b:{fact[1]}", "status": "ok"}
        return any(wanted in entry["cites"] for entry in self._entries.get(fact[0], []))

    def rows(self, fact: dict[str, Any]) -> bool:
        lines = [x for e in self._entries.get(fact["id"], []) for x in e["text"].splitlines()]
        rows = [[cell.strip() for cell in line.split("|")] for line in lines]
        return fact["cells"] in rows and bool(
            re.search(r"\| --- |{list-table}", self._source(fact["id"]))
        )

    def pictures(self, number: str) -> bool:
        return "pictures/" in self._source(number)

    def emphasis(self, fact: dict[str, str]) -> bool:
        return _plain(fact["words"]) in _plain("".join(_emphasised(self._source(fact["id"]))))

    def unnumbered(self, phrase: str) -> bool:
        found = self._rulebook.search(phrase)
        texts = [self._unnumbered.get(hit["url"], "") for hit in found["also"][:_FIRST_HITS]]
        # An appendix with no numbered rules is imported as a chapter's own text.
        texts += [self._words(hit["id"][2:]) for hit in found["results"][:_FIRST_HITS]]
        return any(_plain(phrase) in _plain(text) for text in texts)

    def _words(self, number: str) -> str:
        texts = []
        for entry in self._entries.get(number, []):
            texts += [entry["title"], entry["text"]]
            texts += [n["text"] for n in entry["notes"] if n["kind"] not in ("picture", "footnote")]
        return _plain(" ".join(texts))

    def _source(self, number: str) -> str:
        numbers = (entry["id"].removeprefix("b:") for entry in self._entries.get(number, []))
        return "\n\n".join(self._markup.get(each, "") for each in numbers)


def _emphasised(markup: str) -> Iterator[str]:
    """The text, with a bar for each stretch that is neither bold nor italic."""
    for block in MarkdownIt().disable("code").parse(markup):
        depth = 0
        for token in block.children or ():
            depth += token.nesting
            yield token.content if depth or not token.content.strip() else "|"


def _plain(text: str) -> str:
    return " ".join(text.replace("’", "'").split())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("paths", nargs="+", type=Path)
    parser.add_argument("--keep", type=Path, help="a new folder in which to leave the projects")
    options = parser.parse_args()
    files = [f for p in options.paths for f in (sorted(p.glob("*.expect.json")) or [p])]
    totals: dict[str, list[bool]] = defaultdict(list)
    print(f"| Book | Entries | {' | '.join(KINDS)} |\n{'|---' * (len(KINDS) + 2)}|")
    misses = []
    with tempfile.TemporaryDirectory() as scratch:
        for file in files:
            result = score(
                file, (options.keep or Path(scratch)).resolve() / file.name.split(".")[0]
            )
            print(_row(result.name, f"{result.entries} of {result.expected}", result.facts))
            misses += [f"{result.name}: {miss}" for miss in result.misses]
            for kind, facts in result.facts.items():
                totals[kind] += facts
    print(_row("All", "", totals), "", *misses, sep="\n")


def _row(name: str, entries: str, facts: dict[str, list[bool]]) -> str:
    cells = [f"{sum(facts[k])}/{len(facts[k])}" if facts.get(k) else "" for k in KINDS]
    return f"| {name} | {entries} | {' | '.join(cells)} |"


if __name__ == "__main__":
    main()
