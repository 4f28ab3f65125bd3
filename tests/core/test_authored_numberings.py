"""Whatever numbering one command takes, all do. These books are written by hand."""

import pytest

from rulebook.book.numbering import Numbering
from support import edit, run, write_files

# Each book's `numbering`, and the levels in which it is written if it declares none.
BOOKS = [
    ("hyphenated", None),
    ("1 .A .1 .a", None),
    ("1 .1 .a .1", None),
    ("1 .01 .1 1", None),
    ("A .1 .1 .a", None),
    ("EV|T .1", None),
    ("A 1 01", None),
    ("r|e 001", None),
    ("I .1", None),
    ("alternating", None),
    ("", "alternating"),
    ("", "A .1"),
]
TOPICS = ["Tolls on barges", "Pilots in fog", "Ice and thaw", "Cargo of grain"]


class Written:
    """A book with one heading at each level, and four rules under the last."""

    def __init__(self, folder, declared, levels):
        self.folder, numbering = folder, Numbering.of(levels or declared)
        depth = min(4, max(2, len(numbering.levels) + (declared == "hyphenated") * 2))
        depth = 2 if levels == "alternating" else depth
        above = [str(numbering.number(*[1] * n)) for n in range(1, depth)]
        self.rules = [str(numbering.number(*[1] * (depth - 1), n)) for n in range(1, 10)]
        a, b, c, d = self.rules[:4]
        texts = [f"A barge pays (see {b}).", f"Rules {c} and {d} hold.", "Floes drift.", "It rots."]
        page = [f"{'#' * n} {number} Part {n}" for n, number in enumerate(above, 1)]
        for number, title, text in zip(self.rules, TOPICS, texts, strict=False):
            page += [f"{'#' * depth} {number} {title}", text]
        self.page = folder / f"rules/x/{above[0]}-port.md"
        files = {
            "index.md": "# Port\n",
            "crossref/books.yaml": f"books:\n  x: {{title: Port, numbering: '{declared}'}}\n",
            "guides/first.md": f"# First game\n\nPay first ({a}), then see {b} to {d}.\n",
            f"rules/x/{above[0]}-port.md": "\n\n".join(page) + "\n",
        }
        write_files(folder, files)

    def cites(self):
        """By title, so that it holds through a move."""
        entries = run(self.folder, "export").json["entries"]
        titles = {entry["id"]: entry["title"] for entry in entries}
        return {e["title"]: [titles[c["to"]] for c in e["cites"]] for e in entries if e["cites"]}

    def codes(self):
        return {problem["code"] for problem in run(self.folder, "check", "--json").json["problems"]}


CITES = {TOPICS[0]: [TOPICS[1]], TOPICS[1]: TOPICS[2:]}


@pytest.fixture(params=BOOKS, ids=lambda row: row[0] or f"undeclared {row[1]}")
def book(request, tmp_path):
    return Written(tmp_path, *request.param)


@pytest.mark.slow
def test_its_numbers_are_linked_checked_and_found(book):
    assert (book.codes(), book.cites()) == (set(), CITES)
    second, missing = book.rules[1], book.rules[8]
    for typed in (second, second.lower(), f"rule {second}."):
        assert run(book.folder, "show", typed, "--json").json["id"] == f"x:{second}"
    for query in (second, f"what does rule {second} say"):
        assert run(book.folder, "search", query, "--json").json["results"][0]["id"] == f"x:{second}"
    edit(book.page, "Floes drift.", f"Floes drift. See {missing}.")
    assert book.codes() == {"broken-citation"}


@pytest.mark.slow
def test_its_citations_follow_a_move(book):
    assert run(book.folder, "lock").status == 0
    assert run(book.folder, "renumber", book.rules[3], book.rules[1]).status == 0
    assert (book.codes(), book.cites()) == (set(), CITES)
    edit(book.page, f"# {book.rules[3]} ", f"# {book.rules[6]} ")
    assert "moved-rule" in book.codes()
    assert run(book.folder, "renumber").status == 0
    assert (book.codes(), book.cites()) == (set(), CITES)


def test_a_clause_has_the_id_by_which_its_book_cites_it(tmp_path):
    page = "# 9 Sea\n## 9.B Fog\n### 9.B.4 Bells\nSee 9.B.4.b and c.\n\n"
    page += "- a. One.\n- b. Two.\n- c. Ten.\n"
    books = "books:\n  x: {title: Port, numbering: [1, .A, .1, .a]}\n"
    write_files(
        tmp_path, {"index.md": "# P\n", "crossref/books.yaml": books, "rules/x/09-sea.md": page}
    )
    assert run(tmp_path, "renumber", "9.B.4.a", "9.b.4.d").status == 0
    shown = run(tmp_path, "show", "9.B.4", "--json").json
    assert [cite["to"] for cite in shown["cites"]] == ["x:9.B.4.b", "x:9.B.4.c"]
    assert "- d. One." in (tmp_path / "rules/x/09-sea.md").read_text()


@pytest.mark.parametrize("heading", ["1-2 Tugs", "1-2-3 Tugs", "1.B Tugs", "EV.1 Tugs"])
def test_a_heading_in_an_undeclared_numbering_is_not_taken_for_a_subheading(project, heading):
    write_files(project, {"rules/core/01-extra.md": f"# 1 Extra\n\n## {heading}\n\nThey tow.\n"})
    assert "set `numbering`" in run(project, "check").out


@pytest.mark.parametrize(
    "slip", ["see 9,B.4", "9.b.4 holds", "rule 9-B-4", "see 9.B.7", "rule 9.4"]
)
def test_a_slip_fails_in_a_declared_numbering(tmp_path, slip):
    page = f"# 9 Sea\n## 9.B Fog\n### 9.B.4 Bells\nRing, and {slip}. Pay 9.25 or 2.5.\n"
    books = "books:\n  x: {title: Port, numbering: 9.B.4.d}\n"
    write_files(
        tmp_path, {"index.md": "# P\n", "crossref/books.yaml": books, "rules/x/09-sea.md": page}
    )
    assert len(run(tmp_path, "check", "--json").json["problems"]) == 1


def test_what_only_looks_like_another_numbering_is_prose(project):
    prose = "Roll 2d6 or 1-3 in hex B4 (2-3), by a B-17 at 5m, for three 1-2s. Plan B.2 is a G20."
    write_files(project, {"guides/odd.md": f"# Odd\n\n{prose}\n"})
    assert run(project, "check").status == 0
