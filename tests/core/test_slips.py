"""Slips fail the check, and prose does not. The cases are the lines of `tests/data/slips`."""

import shutil

import pytest

from rulebook.sphinxext.build import compile_model
from rulebook.support.project import Project
from support import ROOT, SHARED, needs_shared, run, write_files

CLAUSES = "- A. One.\n- B. Two.\n- C. Three.\n"
BOOK = {
    "index.md": "# Harbour\n",
    "crossref/books.yaml": (
        "books:\n  core: {title: Harbour Masters, short: HM}\n"
        "  sea: {title: Open Sea, short: SEA}\n"
    ),
    "rules/core/01-docks.md": f"# 1 D\n## 1.1 B\n### 1.11 M\n{CLAUSES}### 1.12 L\n",
    "rules/core/63-tolls.md": (
        f"# 63 T\n## 63.5 P\n### 63.51 H\n{CLAUSES}### 63.52 W\n## 63.6 F\n### 63.61 L\n"
    ),
    "rules/core/704-fines.md": "# 704 F\n",
    "rules/core/07-fog.md": "# 7 F\n",
    "rules/sea/03-storms.md": "# 3 S\n## 3.1 S\n### 3.11 R\n",
    "crossref/outside.yaml": "rules: {'core:79.11': Tugs}\n",
    "rules/sea/09-ice.md": "# 9 I\n## 9.8 F\n### 9.82 D\n- A. One.\n",
}


def check_cases(folder, name):
    """Each case of a list, on a page of its own: its line, its problems and what it cites."""
    lines = (ROOT / "tests/data/slips" / name).read_text(encoding="utf-8").splitlines()
    cases = {f"guides/{n}.md": line for n, line in enumerate(lines) if not line.startswith("# ")}
    texts = {file: line.partition(" → ")[0].replace("⏎", "\n") for file, line in cases.items()}
    write_files(folder, BOOK | {file: f"# Case\n\n{text}\n" for file, text in texts.items()})
    build = compile_model(Project.at(folder), private=False)
    assert {problem.file for problem in build.problems} <= cases.keys()
    resolver = build.resolver
    for file, line in cases.items():
        references = [reference for where, reference in resolver.checked if where == file]
        cited = [c.to for r in references for c in (*resolver.between(r), resolver.resolve(r))]
        problems = [problem.message for problem in build.problems if problem.file == file]
        yield line, problems, [key.removeprefix("core:") for key in cited]


@pytest.mark.slow
def test_every_slip_fails(tmp_path):
    assert [line for line, problems, _ in check_cases(tmp_path, "slips.txt") if not problems] == []


def test_prose_passes_and_cites_nothing(tmp_path):
    assert [c for c in check_cases(tmp_path, "prose.txt") if c[1] or c[2]] == []


def test_sound_citations_link(tmp_path):
    cases = check_cases(tmp_path, "sound.txt")
    assert [c for c in cases if c[1] or c[2] != c[0].partition(" → ")[2].split()] == []


def test_a_slip_is_reported_at_its_line_with_what_was_meant(tmp_path):
    text = "# G\n\nOne *line,\nthen* (63,51),  \n`code` SAE 9.82,\n63.51-52,\n63.52-63.51.\n"
    found = run(write_files(tmp_path, BOOK | {"guides/g.md": text}), "check", "--json").json
    slips = [p for p in found["problems"] if p["code"] == "mistyped-citation"]
    assert [(p["line"], p["message"].partition("Did you mean ")[2]) for p in slips] == [
        (4, "HM 63.51?"),
        (5, "SEA 9.82?"),
        (6, "HM 63.51-63.52?"),
        (7, "HM 63.51-63.52?"),
    ]


def test_tables_and_conflicts_are_checked_for_slips(tmp_path):
    conflict = (
        "conflicts:\n  - title: Tolls (63.59)\n    readings:\n"
        "      - {rules: [core:1.11], says: Pay.}\n"
        "      - rules: [core:1.12]\n        says: >-\n          Sail,\n          as in 63,51.\n"
    )
    choices = "# T\n\n```{rule-choices} ship\nbarge: A barge (63,51)\ntug: A tug\n```\n"
    write_files(tmp_path, BOOK | {"crossref/concordance.yaml": conflict, "tables/t.md": choices})
    found = run(tmp_path, "check", "--json").json["problems"]
    assert [(p["file"], p["line"], p["code"]) for p in found] == [
        ("crossref/concordance.yaml", 2, "broken-citation"),
        ("crossref/concordance.yaml", 8, "mistyped-citation"),
        ("tables/t.md", 4, "mistyped-citation"),
    ]


def test_a_file_that_would_be_ignored_fails(tmp_path):
    ignored = [
        "crossref/concordance.yml",
        "crossref/concordence.yaml",
        "crossref/questions/core/01.yml",
        "guides/ice.markdown",
        "guides/outside.yaml",
        "rules/02-astray.md",
        "rules/core/02-fog.MD",
        "rules/core/04-fog.md.txt",
        "rules/core/05-fog",
    ]
    harmless = ["guides/map.png", "guides/_notes.txt", "guides/chart.txt", "rules/LICENSE"]
    files = dict.fromkeys(ignored + harmless, "# 2 Fog\n")
    files["rules/core/todo.txt"] = "Ask about fog.\n"
    files["guides/g.md"] = "# G\n\n```{literalinclude} chart.txt\n```\n"
    write_files(tmp_path, BOOK | files)
    for _cold_and_warm in range(2):
        assert [p["file"] for p in run(tmp_path, "check", "--json").json["problems"]] == ignored


DUES = "rules/core/01-dues.md"


@needs_shared
@pytest.mark.parametrize(
    ("folder", "places"),
    [
        ("unclosed-box", {(DUES, 11)}),
        ("unclosed-fence", {(DUES, 11)}),
        ("deep-list", {(DUES, 20)}),
        ("false-alarms", set()),
        (
            "mistyped-citations",
            {(DUES, line) for line in (15, 16, 17, 18, 19, 20, 22, 26, 28, 32, 35, 38)}
            | {("crossref/concordance.yml", 1), ("rules/core/02-storms.MD", 1)},
        ),
    ],
)
def test_the_shared_faults(tmp_path, folder, places):
    project = shutil.copytree(SHARED / "faults/check" / folder, tmp_path / folder)
    found = run(project, "check", "--json").json["problems"]
    assert {(problem["file"], problem["line"]) for problem in found} == places


@pytest.mark.slow
@needs_shared
def test_a_suggestion_weighs_few_entries_however_large_the_chapter(tmp_path, monkeypatch):
    weighed = []
    monkeypatch.setattr("rulebook.book.ids.nearest", lambda _, ids: weighed.append(len(ids)))
    project = shutil.copytree(SHARED / "faults/check/many-broken", tmp_path / "many")
    found = run(project, "check", "--json").json["problems"]
    assert sum(problem["code"] == "broken-citation" for problem in found) == len(weighed) == 1000
    assert max(weighed) < 60
