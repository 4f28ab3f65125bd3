"""Books whose levels each count from the start, and other ways in which real books are set."""

import random

import pytest

from imports import entries, outline, parsed
from rulebook.book.numbering import Numbering
from support import run

ROMAN = ["I", "II", "III", "IV", "V"]
WORDS = "A ship may leave the harbour when the tide is high and her crew is on board."


def book(chapter, section):
    """Five chapters of three sections, from templates that name a count as n, N, m or M."""
    return "".join(
        chapter.format(n=n, N=numeral)
        + "".join(section.format(n=n, N=numeral, m=m, M="ABC"[m - 1], w=WORDS) for m in (1, 2, 3))
        for n, numeral in enumerate(ROMAN, 1)
    )


def saved(tmp_path, name, text):
    (tmp_path / name).write_text(text)
    return tmp_path / name


@pytest.mark.parametrize(
    ("name", "chapter", "section", "last"),
    [
        ("a.md", "## Article {N}: Crews\n\n", "### Section {m}. Pay\n\n{w}\n\n", ["{n}.{m}"]),
        (
            "a.txt",
            "ARTICLE {N} - CREWS\n\n",
            "Section {m}. {w}\n1. Oars.\n2. Sails.\n\n",
            ["{n}.{m}"],
        ),
        ("a.md", "# Law {n} – Crews\n\n", "## {m}. Pay\n\n{w}\n\n", ["{n}.{m}"]),
        ("a.md", "# Law {n}\n# Crews\n\n", "## {m}. Pay\n\n{w}\n\n1. Oars.\n\n", ["{n}.{m}"]),
        ("a.md", "# Chapter {N} Crews\n\n", "## Article {m} Pay\n\n{w}\n\n", ["{n}.{m}"]),
        (
            "a.txt",
            "RULE {n}\nCrews\n\n",
            "SECTION {m}. Pay\n\nART. 1. {w}\n\n",
            ["{n}.{m}", "{n}.{m}.1"],
        ),
        ("a.txt", "{N}. Crews\n\n", "  {M}. Pay\n    1. {w}\n", ["{n}{a}", "{n}{a}1"]),
        (
            "a.html",
            "</ol></ol><ol start={n}><li>Crews<ol type=A>",
            "<li>Pay<ol><li>{w}</ol>",
            ["{n}{a}", "{n}{a}1"],
        ),
    ],
)
def test_levels_that_count_from_the_start_are_numbered_in_full(
    tmp_path, name, chapter, section, last
):
    wanted = []
    for n in range(1, 6):
        wanted += [str(n), *(x.format(n=n, m=m, a="abc"[m - 1]) for m in (1, 2, 3) for x in last)]
    found = outline(saved(tmp_path, name, book(chapter, section)))
    assert list(found) == wanted
    assert found["4"] == "Crews" or found["4"] == "CREWS"
    assert WORDS in found[wanted[-1]]


def test_contents_and_the_lists_of_a_preface_are_no_part_of_the_outline():
    contents = book("Article {N} Crews\n", "Section {m} Pay\n")
    preface = "\nWe aim:\n1. To sail.\n2. To row.\n\n"
    body = book("Article {N} Crews\n\nIt has:\n1. Oars.\n2. Sails.\n\n", "Section {m} Pay\n{w}\n\n")
    found = outline(contents + preface + body)
    assert [len(found), found["2.1"]] == [20, f"Pay|{WORDS}"]
    assert "Sails." in found["2"]


def test_articles_that_count_on_from_part_to_part_keep_their_numbers(tmp_path):
    text = "".join(
        f"# {part}. Crews\n\n" + "".join(f"{3 * n + m}. {WORDS}\n" for m in (1, 2, 3)) + "\n"
        for n, part in enumerate(ROMAN[:2])
    )
    assert " ".join(outline(saved(tmp_path, "a.md", text))) == "I 1 2 3 II 4 5 6"


@pytest.mark.parametrize(
    ("chapter", "section", "citation", "targets"),
    [
        ("Article {N}", "Section {m}.", "Article II, Section 3 and Article IV", ["2.3", "4"]),
        ("Article {N}", "Section {m}.", "Section 3 of Article II", ["2.3"]),
        ("Article {N}", "Section {m}.", "Section 3 above, and Article II of the Charter", []),
        ("Law {n}", "Section {m}.", "Law 2.3, Law 4 and Section 3", ["2.3", "4"]),
        ("{n}.", "{M}.", "Section 2. c) and 4(a), but 3 a) or 2 m)", ["2c", "4a"]),
        ("{N}.", "{M}.", "II.C and V.A, Figure II.A, i.e. what I said", ["II.C", "V.A"]),
    ],
)
def test_an_outline_is_cited_as_it_is_printed(tmp_path, chapter, section, citation, targets):
    text = book(f"# {chapter} Crews\n\n", f"## {section} Pay\n\n{{w}}\n\n") + f"See {citation}.\n"
    project = tmp_path / "new"
    run(project, "import", saved(tmp_path, "a.md", text), "--book", "sea")
    *_, last = entries(project).values()
    assert [cite["to"][4:] for cite in last["cites"]] == targets
    assert run(project, "check").status == 0


@pytest.mark.parametrize(
    "heads",
    [
        ["Article I", "Article II", "Article III"],
        ["Article premier", "Article 2", "Article 3"],
        ["Article 1er :", "Article 2 :", "Article 3 :"],
        ["Art. 1º -", "Art. 2º -", "Art. 3º -"],
        ["Статья 1.", "Статья 2.", "Статья 3."],
        ["1 §", "2 §", "3 §"],
        ["第1条", "第2条", "第3条"],
    ],
)
def test_articles_are_counted_in_many_ways(heads):
    found = outline("".join(f"{head} {WORDS}\n\n" for head in heads))
    assert found == {"I": "", "1": WORDS, "2": WORDS, "3": WORDS}


def test_a_heading_may_begin_with_any_sign(tmp_path):
    titles = ["Oars", "/me and other commands", "eSports", "Sails"]
    text = "".join(f"## 1.{n} {title}\n\n{WORDS}\n\n" for n, title in enumerate(titles, 1))
    assert [
        rule.title for rule in parsed(saved(tmp_path, "a.md", text)).chapters[0].children
    ] == titles


def test_a_list_of_changes_does_not_repeat_the_rules(tmp_path):
    changes = "<h1>Changes</h1><dl>" + book("", "<dt>{n}.{m}<dd>{w}")
    text = book("<h1>{n} Crews</h1>", "<h2>{n}.{m} Pay</h2><p>{w}") + changes
    assert len(outline(saved(tmp_path, "a.html", text))) == 20


def test_underlined_lines_of_plain_text_are_headings():
    found = outline(book("{n}. Crews\n********\n\n", "{n}.{m}. Pay\n========\n\n{w}\n\n"))
    assert [found["2"], found["2.1"]] == ["Crews", f"Pay|{WORDS}"]


def test_a_list_counts_on_past_an_inner_list_and_a_break(tmp_path):
    """As LibreOffice writes them: an inner list stands between items, and not within one."""
    item = f"<li>{WORDS}</li>"
    text = (
        f"<ol><li>Crews</li><ol>{item * 3}</ol><li>Oars</li><ol>{item}</ol></ol><p>A note.</p>"
        f"<ol><ol start=2>{item}</ol><li>Sails</li><ol>{item}</ol></ol>"
    )
    assert " ".join(outline(saved(tmp_path, "a.html", text))) == "1 1.1 1.2 1.3 2 2.1 2.2 3 3.1"


def test_pages_with_names_are_read_in_the_order_of_the_contents(tmp_path):
    names = ["start", "moving", "end"]
    saved(tmp_path, "index.html", "".join(f"<p><a href='{n}.html#top'>{n}</a>" for n in names))
    for number, name in enumerate(names, 1):
        saved(tmp_path, f"{name}.html", f"<h2>Article {number}</h2><p>The {name}. {WORDS}")
    assert list(outline(tmp_path)) == ["I", "1", "2", "3"]


@pytest.mark.slow
def test_any_jumble_of_marks_gives_sound_and_distinct_numbers(tmp_path):
    words, stops = ["", "", "", "Article ", "Section ", "Part ", "Appendix "], [".", ".", ")", ""]
    labels = ["1", "1", "2", "3", "I", "II", "IIX", "A", "B", "a", "b", "i", "0", "I.A", "1.A.1"]
    chance = random.Random(1)
    for _ in range(100):
        parts = (["", "", "  ", "# ", "## "], words, labels, stops, [f" {WORDS}\n\n"])
        text = "".join(chance.choice(part) for _ in range(25) for part in parts)
        source = saved(tmp_path, chance.choice(["a.md", "a.txt"]), text)
        numbers = list(parsed(source, numbering="nested").numbers())
        assert len(set(numbers)) == len(numbers), text
        tree = parsed(source)
        heading = Numbering.of(tree.numbering).heading
        assert all(heading.fullmatch(section.number) for section in tree.sections()), text
