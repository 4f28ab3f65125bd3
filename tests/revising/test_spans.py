"""A citation keeps its span, however it is written, and `renumber` edits just those characters."""

import unicodedata

import pytest

from support import run, write_files

BOOK = {
    "index.md": "# Harbour\n",
    "crossref/books.yaml": "books:\n  core: {title: Harbour, short: HM}\n",
    "rules/core/01-dues.md": "# 1 Dues\n\n## 1.1 Quay\n\n### 1.13 Toll\n\n- A. One.\n- B. Two.\n",
}
# @ stands for a number that cites the rule, and 1.13 for one that does not.
CASES = [
    "It costs $1.13, and `1.13` more (see @), or 1.13% (@).",
    "See **@**A and B, *@A*, or rule\n@.",
    "The <!-- 1.13 --> [tolls](https://example.org/1.13) are in @.",
    "Pay €1.13 by {rule}`@`, {rule}`HM @` and {rule}`the toll <core:@>`.",
    "| Price | Rule | Also |\n|---|---|---|\n| $1.13 | see @ | see @ |\n| see @ | $1.13 | (@) |",
    "> 1. Café für 1.13% (@)\n>    and rule @.",
    ":::{example}\nFirst $1.13.\n\nThen see @.\n:::",
    "```{list-table}\n* - $1.13\n  - see @\n* - see @\n  - $1.13\n```",
    "```{glossary}\nToll\n  Not $1.13, but see @.\n```",
    "A note.[^a]\n\n[^a]: See @.\n\nThen $1.13, and see @.",
    "## As @ has it\n\n![Shown in @](https://example.org/1.13.png)",
    "- A list.\n\n  ```{rule-table} toll\n  title: Toll ($1.13, see @)\n  rule: core:@\n"
    "  inputs:\n    ship: {label: Ship, choices: [tug, cog]}\n  steps:\n    - lookup: ship\n"
    "      label: Toll\n"
    "      columns: {toll: Toll}\n      rows: |\n        | ship | toll | rule | text |\n"
    "        | tug | 2 | core:@A | As @A says |\n        | cog | 3 | core:@A | As @A says |\n"
    "  outputs: [toll]\n  ```",
]


@pytest.mark.slow
@pytest.mark.parametrize("saved", [str, lambda text: unicodedata.normalize("NFD", text)])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_only_the_citations_change(tmp_path, saved, line_end):
    def pages(number):
        texts = (saved(f"# Case\n\n{case}\n".replace("@", number)) for case in CASES)
        return {f"guides/{n}.md": text.replace("\n", line_end) for n, text in enumerate(texts)}

    write_files(tmp_path, BOOK | pages("1.13"))
    done = run(tmp_path, "renumber", "1.13", "1.17", "--json")
    assert (done.status, done.json.get("undecided")) == (0, []), done.out
    after = {name: (tmp_path / name).read_bytes().decode() for name in pages("")}
    expected = pages("1.17")
    expected["guides/1.md"] = expected["guides/1.md"].replace("**1.17**A", "**1.17A**")
    assert after == expected


@pytest.mark.parametrize("has_lock", [False, True])
@pytest.mark.parametrize(
    "sentence", ["Mind the price factor (1.13).", "All obey 1.13 points A and B.", "Pay 1.13 gold."]
)
def test_a_number_that_may_be_an_amount_is_listed_and_left(tmp_path, sentence, has_lock):
    write_files(tmp_path, BOOK | {"guides/g.md": f"# G\n\nSee 1.13.\n\n{sentence}\n"})
    if has_lock:
        run(tmp_path, "lock")
    done = run(tmp_path, "renumber", "1.13", "1.17", "--json").json
    assert [(each["file"], each["line"]) for each in done["undecided"]] == [("guides/g.md", 5)]
    run(tmp_path, "renumber")
    assert (tmp_path / "guides/g.md").read_text() == f"# G\n\nSee 1.17.\n\n{sentence}\n"


def test_a_link_within_the_page_follows_its_rule(tmp_path):
    page = "# 1 Dues\n\n## 1.1 Quay\n\n### 1.11 Toll\n\nAdd [the fee](#1.12).\n\n### 1.12 Fee\n"
    write_files(tmp_path, BOOK | {"rules/core/01-dues.md": page})
    assert run(tmp_path, "renumber", "1.12", "1.11").status == 0
    assert "[the fee](#1.11)" in (tmp_path / "rules/core/01-dues.md").read_text()
