"""A small book that cites in every way there is, and what the tests of revising share."""

import subprocess

from rulebook.sphinxext.build import compile_model
from rulebook.support.project import Project
from support import SMALL_PROJECT, edit, files, run, write_files

DOCKS, TOLLS = "rules/core/01-docks.md", "rules/core/02-tolls.md"
GUIDE, CONCORDANCE, LOCK = "guides/arriving.md", "crossref/concordance.yaml", "crossref/ids.lock"

CITING_BOOK = SMALL_PROJECT | {
    DOCKS: """\
# 1 Docks

## 1.1 Berths

### 1.11 Mooring

A ship moors once its toll is paid (2.11A). It may then unload under 1.21 and 1.22.

- A. **Barges.** Two barges share a berth, whatever they carry.
- B. **Clippers.** A clipper needs a lighthouse (7.11A) and a pilot.
  - The pilot boards outside the breakwater (1.13).
- C. **Rafts.** Rafts moor free along the shingle beach.
- D. **Wrecks.** Nobody may tie a wreck to the quay.

:::{erratum}
:printed: 1.13
:read: 1.21
The print points at the wrong rule.
:::

### 1.12 Leaving

A ship may leave at dawn, when the tide stands `1.13` fathoms high.

#### 1.121 Leaving in fog

Fog keeps every vessel in port unless a bell is rung (1.11A-C).

### 1.13 Pilots

A pilot guides one vessel each turn. <!-- Once 1.12. -->

## 1.2 Cargo

### 1.21 Unloading

Cranes lift four crates each turn (1.11A and B; SEA 3.11).

### 1.22 Spoiled goods

Fish rots after a week on the quay. See 1.1, and rule 2.
""",
    TOLLS: """\
# 2 Tolls

## 2.1 Paying

### 2.11 The harbour toll

- A. **Amount.** The toll is 35 coins for each vessel that enters.

  ```{rule-table} toll
  title: Toll
  rule: 2.11
  inputs:
    ships: {label: Ships, range: 0 or more, help: See 1.11A-D.}
  steps:
    - {let: coins, label: Coins, rule: 2.11A, formula: 35 * ships}  # as in 2.12
    - lookup: ships
      label: Pilots
      rule: 1.1
      columns: {pilots: Pilots}
      rows: |
        | ships     | pilots | rule |
        | 0         | 0      | 1.2  |
        | 1 or more | 1      | 1.13 |
  outputs: [coins, pilots]
  notes:
    - >-
      A ship that is leaving (HM 1.12) pays nothing more, and neither does one
      that leaves in fog (HM 1.121, 1.12).
  ```

- B. **Waiver.** A damaged ship pays nothing until it is repaired.

### 2.12 Smuggling

A smuggler forfeits the whole cargo (1.11-1.13), as {rule}`the waiver <2.11B>` allows.
Compare {rule}`1.2`.
""",
    "rules/sea/01-winds.md": "# 1 Winds\n\n## 1.1 Calms\n\n### 1.12 Drifting\n\n"
    "A becalmed ship drifts with the current.\n\n### 1.13 Rowing\n\n"
    "Oars end a drift (1.12), but not in port (HM 1.12).\n",
    GUIDE: """\
# Arriving

Pay 35 coins at the gate (HM 2.11A), then read HM 1.11B,
C and 1.12.

A voyage earns 35 points (SEA 3.11).

| Step | Rule |
|---|---|
| Moor | **HM 1.11** |
| Unload | HM rules 1 and 2 |
""",
    "rules/glossary.md": "# Glossary\n\n```{glossary}\nPilot\n  One who steers (HM 1.13).\n```\n",
    CONCORDANCE: """\
format: 1
counterparts:
  - rules: [core:1.12, sea:1.12]  # core:1.13 is another matter
    note: "Both are about moving: HM 1.11A-C."
conflicts:
  - title: What a storm costs
    readings:
      - rules: [core:2.11A]
        says: Always 35 coins.
      - rules: [sea:3.11]
        says: Nothing.
""",
    "crossref/questions/core.yaml": "format: 1\nquestions:\n  core:1.12:\n    - When can I sail?\n"
    "  core:1.13:\n    - Who steers?\n",
}

NEW_RULE = "### 1.12 Quarantine\n\nA plague flag bars the crew from landing.\n\n"


def locked_book(root):
    write_files(root, CITING_BOOK)
    assert run(root, "lock").status == 0
    return root


def insert_rule(book):
    for old, new in (("1.13 ", "1.14 "), ("1.121 ", "1.131 "), ("1.12 ", "1.13 ")):
        edit(book / DOCKS, f"# {old}", f"# {new}")
    edit(book / DOCKS, "### 1.13 ", f"{NEW_RULE}### 1.13 ")


def insert_clause(book):
    for old, new in ("DE", "CD", "BC"):
        edit(book / DOCKS, f"- {old}. ", f"- {new}. ")
    edit(book / DOCKS, "- C. ", "- B. **Quarantine.** Sick crews stay aboard.\n- C. ")


def sources(project):
    return {name: data for name, data in files(project).items() if not name.startswith("_build")}


def problems(project):
    """As (code, file, line)."""
    found = run(project, "check", "--json").json["problems"]
    return [(problem["code"], problem["file"], problem["line"]) for problem in found]


def line_of(path, words):
    text = path.read_text(encoding="utf-8")
    return text[: text.index(words)].count("\n") + 1


def citations(project):
    """What cites what, with each entry known by its title, which no move changes."""
    resolver = compile_model(Project.at(project), private=False).resolver
    model, found = resolver.model, {}

    def named(keys):
        return sorted(model.entries[key].title if key in model.entries else key for key in keys)

    for file, reference in resolver.checked:
        cited = [resolver.resolve(reference), *resolver.between(reference)]
        citer = named([reference.owner or file])[0]
        found[citer] = sorted({*found.get(citer, []), *named(cite.to for cite in cited)})
    found |= {f"{e.title}?": e.questions for e in model.entries.values() if e.questions}
    found |= {name: named(table.rules) for name, table in model.tables.items()}
    relations = [*model.counterparts, *model.conflicts]
    return found | {at: named(relation.rules) for at, relation in enumerate(relations)}


def git(folder, *arguments, check=True):
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    line = ["git", "-C", folder, *identity, *arguments]
    return subprocess.run(line, check=check, capture_output=True, text=True)


def commit(folder):
    """Commit all but the builds, in a new repository if the folder is none."""
    git(folder, "init", "--initial-branch=main")
    (folder / ".git/info").mkdir(exist_ok=True)
    (folder / ".git/info/exclude").write_text("_build/\n")
    git(folder, "add", ".")
    git(folder, "commit", "-m", "Revise")
