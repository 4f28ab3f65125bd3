"""Unnumbered subheadings and plain pages pass. A mistyped number or clause letter does not."""

import pytest

from support import run, write_files

CHAPTER = """\
# 4 Fog

## 4.1 Sailing

### 4.11 Slowly

Sail slowly.

(horns)=
#### A note on horns

- A. Sound the horn (2.11).

##### 1939 rules

Horns were louder.

### In the dark

- B. Light a lamp.

### 4.12 Blind

See [the note](#horns).
"""


def test_a_subheadings_text_and_clauses_belong_to_the_rule_above(project):
    write_files(project, {"rules/core/04-fog.md": CHAPTER})
    assert run(project, "build", "--json").json["problems"] == []
    entries = {e["id"]: e for e in run(project, "export").json["entries"] if ":4" in e["id"]}
    assert [key[5:] for key in entries] == ["4", "4.1", "4.11", "4.11A", "4.11B", "4.12"]
    assert entries["core:4.1"]["text"] == ""
    assert entries["core:4.11"]["text"].splitlines() == [
        "Sail slowly.",
        "A note on horns",
        "1939 rules",
        "Horns were louder.",
        "In the dark",
    ]
    assert [cite["to"] for cite in entries["core:4.11A"]["cites"]] == ["core:2.11"]
    page = (project / "_build/html/rules/core/04-fog.html").read_text(encoding="utf-8")
    assert 'id="horns"' in page and 'href="#horns"' in page and "A note on horns</h4>" in page


def test_a_heading_may_group_numbered_rules(project):
    text = "# 4 Fog\n\n## 4.1 Sailing\n\n### By day\n\nLook out.\n\n#### 4.11 Slowly\n\nText.\n"
    write_files(project, {"rules/core/04-fog.md": text})
    assert run(project, "check").status == 0
    assert run(project, "show", "4.11", "--json").json["parent"] == "core:4.1"
    assert "Look out." in run(project, "show", "4.1", "--json").json["text"]


def test_a_plain_page_may_stand_among_the_chapters(project):
    text = "# A short history\n\n## I remember\n\n- A. No clause (2.11).\n"
    write_files(project, {"rules/core/history.md": text, "rules/core/A-maps.md": "# A Maps\n"})
    assert run(project, "build", "--json").json["problems"] == []
    pages = {e["url"].partition(".")[0] for e in run(project, "export").json["entries"]}
    assert "rules/core/A-maps" in pages and "rules/core/history" not in pages
    assert "A short history" in (project / "_build/html/index.html").read_text(encoding="utf-8")


HEADINGS = ["4,12 X", "4. 12 X", "4..12 X", "4.l2 X", "l.12 X", "4.12X", "4.12Tugs", "412 X"]
HEADINGS += [
    "Rule 4.12 X",
    "§4.12 X",
    "(4.12) X",
    "4.12) X",
    ".12 X",
    "4.12a X",
    "B. Tugs",
    "4-12 X",
]
CLAUSES = ["- B) X", "- (B) X", "-B. X", "B. X", "- **B.** X", "- B.Tugs", "  - B. X", "- B: X"]
START = "# {0} Fog\n\n## {0}.1 Sailing\n\n### {0}.11 Slowly\n\n- A. Sail.\n"


@pytest.mark.parametrize(
    "faults",
    [
        [f"### {heading}" for heading in HEADINGS],
        [f"#### {heading}" for heading in HEADINGS],
        [f"{clause}\n- C. Y" for clause in CLAUSES],
        ["### Forgotten\n\n### 4.13 Next", "###4.12 X", "# Another"],
    ],
    ids=["headings", "deeper", "clauses", "lost"],
)
def test_what_was_meant_to_be_an_entry_fails_at_its_line(project, faults):
    chapters = {
        f"rules/core/{n}-fog.md": START.format(n) + fault.replace("4", str(n)) + "\n"
        for n, fault in enumerate(faults, 10)
    }
    found = run(write_files(project, chapters), "check", "--json").json["problems"]
    failed = {problem["file"] for problem in found if problem["line"] == 8}
    assert [fault for file, fault in zip(chapters, faults, strict=True) if file not in failed] == []


@pytest.mark.parametrize("file", ["04-fog.md", "fog.md"])
def test_a_chapter_without_its_number_is_no_plain_page(project, file):
    write_files(project, {f"rules/core/{file}": "# Fog\n\n## 4.1 Sailing\n"})
    assert "'Fog' has no number" in run(project, "check").out
