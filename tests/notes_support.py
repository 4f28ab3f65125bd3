"""Notes on the small made-up project, and its editions."""

from revising_support import DOCKS, TOLLS, commit, git
from support import edit, run, write_files

CLUB = "notes/club.yaml"
CLUB_NOTES = """\
format: 1
kind: house
source: Tuesday club
date: 2026-05-01
notes:
  - rules: [core:2.11A, sea:3.11]
    question: Do *kayaks* pay?
    text: >-
      They pay half, unless `1.12` is on the die. They
      moor as barges do (1.11A). <b onclick="alert(1)">Always</b>.
  - rules: [core:1.12]
    kind: ruling
    source: https://example.org/faq
    date: March 2024
    text: Dawn is the **first** impulse. See [the thread](https://example.org/t/1.12) and 2.11.
  - kind: commentary
    text: Keep the doubloons in a saucer.
"""


def with_notes(project):
    return write_files(project, {CLUB: CLUB_NOTES})


def notes_of(project, rule):
    return run(project, "show", rule, "--json").json["notes"]


def list_editions(project, *editions):
    """Each is a name and a revision."""
    file = project / "crossref/books.yaml"
    listed = "".join(
        f"  - {{name: {name}, date: {2020 + at}, revision: '{revision}'}}\n"
        for at, (name, revision) in enumerate(editions)
    )
    file.write_text(f"{file.read_text().partition('editions:')[0]}editions:\n{listed}")


def second_edition(project):
    """The toll rises, a clause goes, a rule is added, and Leaving moves from 1.12 to 1.13."""
    list_editions(project, ("First edition", ""))
    commit(project)
    git(project, "tag", "first")
    edit(project / TOLLS, "three coins", "nine coins")
    edit(project / DOCKS, "- C. Rafts moor free.\n", "")
    new = "### 1.12 Pilots\n\nEach harbour keeps one pilot on watch.\n\n### 1.13 Leaving"
    edit(project / DOCKS, "### 1.12 Leaving", new)
    list_editions(project, ("First edition", "first"), ("Second edition", ""))
    return project
