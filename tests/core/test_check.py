import pytest

from support import edit, run, write_files

DOCKS, TOLLS = "rules/core/01-docks.md", "rules/core/02-tolls.md"


def problems(project):
    outcome = run(project, "check", "--json")
    found = outcome.json["problems"]
    assert outcome.status == (1 if found else 0)
    return [(p["file"], p["line"], p["code"], p["message"]) for p in found]


def append(project, text):
    """Add to the last rule of chapter 1."""
    path = project / DOCKS
    path.write_text(path.read_text() + "\n" + text + "\n")


def line_of(project, text):
    return next(n for n, line in enumerate((project / DOCKS).open(), 1) if text in line)


def test_renumbering_fails_in_the_citing_files_warm_and_twice(project):
    assert problems(project) == []
    edit(project / TOLLS, "### 2.11", "### 2.12")
    for _ in range(2):
        docks, storms = problems(project)
        assert docks[:3] == (DOCKS, 7, "broken-citation")
        assert "HM 2.11A" in docks[3] and "Did you mean HM 2.12A" in docks[3]
        assert storms[:2] == ("rules/sea/03-storms.md", 7)
    edit(project / TOLLS, "### 2.12", "### 2.11")
    assert problems(project) == []


def test_deleting_a_chapter_breaks_its_citations(project):
    assert problems(project) == []
    (project / TOLLS).unlink()
    assert [problem[2] for problem in problems(project)] == ["broken-citation"] * 2


PLACES = """\
One line,
and *another
with* 2.91 and {rule}`2.92`.

- A. **Label.** First line,
  second 2.93.
  - Nested,
    again 2.94.

  | Head | 2.95 |
  |---|---|
  | row | one |
  | row | 2.96 |

  :::{example}
  Indented box,
  with 2.97.
  :::

:::{classic}

After a gap 2.98.

| Head |
|---|
| 2.99 |
:::

```{erratum}
:printed: 2.11
:read: 2.11A
After options 2.911.
```

> Quoted
> twice 2.912."""


def test_a_problem_has_the_line_of_its_number_in_any_markup(project):
    append(project, PLACES)
    numbers = [f"2.9{n}" for n in (*range(1, 10), 11, 12)]
    found = {message.split()[6].rstrip("."): line for _, line, _, message in problems(project)}
    assert found == {number: line_of(project, number) for number in numbers}


@pytest.mark.parametrize(
    ("added", "code", "says"),
    [
        ("See 8.11.", "broken-citation", "list core:8.11 in crossref/outside.yaml"),
        ("See 7.11B.", "broken-citation", "no HM 7.11B"),
        ("See 3.11.", "broken-citation", "Did you mean SEA 3.11?"),
        ("See 2.11A and F.", "broken-citation", "no HM 2.11F"),
        ("{rule}`the toll <toll>`", "broken-citation", "'toll' is not one rule's number"),
        ("### 1.12 Again", "duplicate-id", f"HM 1.12 is also at {DOCKS}:13"),
        ("### 2.15 Astray", "misplaced-number", "2.15 stands under 1.1"),
        ("## 2.5 Astray", "misplaced-number", "2.5 stands under 1"),
        ("### 1.10 Late", "misplaced-number", "1.10 comes after 1.12"),
        ("# 4 Another", "misplaced-number", "4 heads a file of another name"),
        ("# Notes", "misplaced-number", "'Notes' has no number"),
        (":::{exmaple}\nText.\n:::", "markup", "exmaple"),
        ("[gone](gone.md)", "markup", "gone"),
    ],
)
def test_each_fault_is_reported_once_with_its_line_cold_and_warm(project, added, code, says):
    append(project, added)
    for _ in range(2):
        [(file, line, found_code, message)] = problems(project)
        assert (file, line, found_code) == (DOCKS, 17, code)
        assert says in message


def test_a_repeated_clause_is_a_duplicate(project):
    append(project, "- A. One.\n- A. Two.")
    assert [problem[1:3] for problem in problems(project)] == [(18, "duplicate-id")]


def test_the_tenth_rule_follows_the_ninth(project):
    append(project, "### 1.19 Ninth\n\nText.\n\n### 1.110 Tenth\n\nText.")
    assert problems(project) == []


def test_a_listing_does_not_excuse_a_number_in_a_held_chapter(project):
    edit(project / "crossref/outside.yaml", "rules:", "rules:\n  core:2.19: Gone")
    append(project, "See 2.19.")
    assert [problem[2] for problem in problems(project)] == ["broken-citation"]


def test_the_concordance_is_checked_like_citations(project):
    pairs = "counterparts:\n  - rules: [core:1.11, sea:3.19]\n    note: As in HM 1.18.\n"
    write_files(project, {"crossref/concordance.yaml": pairs})
    found = [problem[:2] for problem in problems(project)]
    assert found == [("crossref/concordance.yaml", 2), ("crossref/concordance.yaml", 3)]


def test_a_new_name_for_a_book_is_applied_to_pages_already_read(project):
    append(project, "See Voyage 3.11.")
    assert len(problems(project)) == 1
    edit(project / "crossref/books.yaml", "short: SEA", "short: SEA, aliases: [Voyage]")
    assert problems(project) == []


def test_text_and_github_forms(project):
    append(project, "See 2.19.")
    assert run(project, "check").out.startswith(f"{DOCKS}:17: broken citation")
    assert run(project, "check", "--github").out.startswith(f"::error file={DOCKS},line=17,")


def test_build_warns_marks_the_spot_and_writes_the_site(project):
    append(project, "See 2.19.")
    outcome = run(project, "build")
    assert outcome.status == 0 and f"{DOCKS}:17: warning" in outcome.err
    assert "cite broken" in (project / "_build/html/rules/core/01-docks.html").read_text()
