"""However a site is built, it is the same site."""

import shutil
import subprocess
import sys
import time

import pytest
from sphinx.application import Sphinx

from rulebook.sphinxext.resolve.listings import LISTINGS
from support import command, edit, files, run, write_files

pytestmark = pytest.mark.slow

PAIRS = """\
conflicts:
  - title: Tolls in a storm
    readings:
      - {rules: [core:2.11B], says: Nothing is paid.}
      - {rules: [sea:3.11], says: <b>All</b> is paid.}
"""
ERRATUM = "dawn.\n\n:::{erratum}\nThe print says dusk (2.11).\n:::"
EDITS = [
    lambda p: edit(p / "rules/sea/03-storms.md", "HM 2.11", "HM 1.12"),
    lambda p: write_files(p, {"crossref/concordance.yaml": PAIRS}),
    lambda p: edit(p / "rules/core/01-docks.md", "dawn.", ERRATUM),
    lambda p: edit(p / "rules/core/02-tolls.md", "The harbour toll", "The toll"),
    lambda p: edit(p / "crossref/outside.yaml", "Lighthouse upkeep", "Lamps"),
    lambda p: edit(p / "rules/core/02-tolls.md", "### 2.11", "### 2.12"),
    lambda p: edit(p / "rules/core/02-tolls.md", "### 2.12", "### 2.12 New"),
    lambda p: edit(p / "rules/core/02-tolls.md", "# 2 Tolls", "# 2 Dues"),
    lambda p: (p / "rules/core/02-tolls.md").rename(p / "rules/core/02-fees.md"),
    lambda p: (p / "rules/sea/03-storms.md").unlink(),
]


def sphinx_build(project, out, *options):
    line = [sys.executable, "-m", "sphinx", "-qW", "-d", f"{out}-doctrees", *options, project, out]
    return subprocess.run(line, capture_output=True, text=True)


def test_an_incremental_build_equals_a_clean_one(project, tmp_path):
    lists = [f"{{listing}} {name}" for name in LISTINGS] + ["{rules-about}\ntoll, Tolls, harbour"]
    write_files(project, {f"guides/{n}.md": f"# A\n\n```{x}\n```\n" for n, x in enumerate(lists)})
    run(project, "build")
    for step, change in enumerate(EDITS):
        change(project)
        if step % 2:
            run(project, "check")  # reads the change, so that the build finds nothing new to read
        run(project, "build")
        clean = tmp_path / f"clean-{step}"
        shutil.copytree(project, clean, ignore=shutil.ignore_patterns("_build"))
        run(clean, "build")
        assert files(project / "_build/html") == files(clean / "_build/html"), step


def test_a_parallel_plain_sphinx_build_equals_ours(project, tmp_path):
    chapter = "# {0} More\n\n## {0}.1 More\n\n### {0}.11 More\n\nPay as in 2.11.\n"
    write_files(project, {f"rules/core/{n}-more.md": chapter.format(n) for n in range(10, 22)})
    run(project, "build")
    built = sphinx_build(project, tmp_path / "parallel", "-j", "2")
    assert built.returncode == 0, built.stderr
    assert files(tmp_path / "parallel") == files(project / "_build/html")


def test_plain_sphinx_fails_when_only_the_cited_file_changed(project, tmp_path):
    assert sphinx_build(project, tmp_path / "out").returncode == 0
    edit(project / "rules/core/02-tolls.md", "### 2.11", "### 2.12")
    for _ in range(2):
        built = sphinx_build(project, tmp_path / "out")
        assert built.returncode == 1 and "01-docks.md:7" in built.stderr


def test_a_rebuild_leaves_untouched_pages_alone(project):
    run(project, "build")
    storms = project / "_build/cache/public/sphinx/html/rules/sea/03-storms.html"
    before = storms.stat().st_mtime_ns
    edit(project / "rules/core/01-docks.md", "at dawn", "at noon")
    run(project, "build")
    assert "at noon" in (project / "_build/html/rules/core/01-docks.html").read_text()
    assert storms.stat().st_mtime_ns == before


def test_text_from_yaml_stays_text(project):
    write_files(project, {"crossref/concordance.yaml": PAIRS})
    run(project, "build")
    page = (project / "_build/html/rules/sea/03-storms.html").read_text()
    assert "&lt;b&gt;All" in page and "<b>All" not in page


def test_a_file_may_become_a_folder(project):
    write_files(project, {"guides/maps": "notes"})
    run(project, "build")
    (project / "guides/maps").unlink()
    write_files(project, {"guides/maps/north.md": "# North\n"})
    assert run(project, "build").status == 0


BORROWING = {
    "guides/uses.md": "# Uses\n\n{term}`Quay` [](#tides)\n\n```{include} part.txt\n```\n",
    "guides/part.txt": "Included at dawn.\n",
    "guides/words.md": "# Words\n\n```{glossary}\nQuay\n  A wall.\n```\n\n(tides)=\n## Tides\n",
}


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [("part.txt", "dawn", "dusk"), ("words.md", "Quay", "Pier"), ("words.md", "Tides", "Ebb")],
)
def test_what_sphinx_itself_brings_from_another_file_stays_fresh(project, file, old, new):
    write_files(project, BORROWING)
    run(project, "build")
    edit(project / "guides" / file, old, new)
    run(project, "check")
    run(project, "build")
    incremental = files(project / "_build/html")
    shutil.rmtree(project / "_build")
    run(project, "build")
    assert incremental == files(project / "_build/html")


def test_nothing_that_an_earlier_release_wrote_outlives_it(project, monkeypatch):
    run(project, "build")
    expected = files(project / "_build/html")
    write_files(project / "_build/cache/public/sphinx/html", {"_static/retired.css": "p {}"})
    monkeypatch.setattr("rulebook.sphinxext.build.package_stamp", lambda: 1)
    run(project, "build")
    assert files(project / "_build/html") == expected


MANY = {
    f"rules/core/{n}-more.md": f"# {n} More\n\n## {n}.1 More\n\n### {n}.11 More\n\nAs in 2.11.\n"
    for n in range(10, 24)
}
CITING_TABLE = """\
# 9 Fares

## 9.1 Fare

```{rule-table} fare
title: Fare
rule: 9.1
inputs:
  load: {label: Load, range: 0 to 40}
steps:
  - {let: fare, label: Fare, rule: 1.12, formula: 2 * load}
outputs: [fare]
```
"""
PICTURED = {
    f"guides/{n}.{suffix}": text
    for n in range(14)
    for suffix, text in [("md", f"# Guide\n\n![A map]({n}.svg)\n"), ("svg", f"<svg id='{n}'/>")]
}


def test_the_program_shares_its_work_and_writes_the_same(project, tmp_path):
    write_files(project, {"rules/core/09-fares.md": CITING_TABLE})
    write_files(project, MANY | {"guides/odd.md": "# Odd\n\n[No page](nowhere.md), see 1.19.\n"})
    alone = shutil.copytree(project, tmp_path / "alone")
    serial = run(alone, "build")
    shared = subprocess.run(command(project, "build"), capture_output=True, text=True)
    assert (shared.returncode, shared.stderr) == (0, serial.err) and "nowhere" in serial.err
    assert 'data-id="core:9.1"' in (project / "_build/html/rules/core/01-docks.html").read_text()
    assert files(project / "_build/html") == files(alone / "_build/html")


def test_the_program_s_rebuilds_equal_a_clean_build(project, tmp_path):
    write_files(
        project, MANY | {f"guides/{n}.md": f"# Guide {n}\n\nSee 2.11.\n" for n in range(40)}
    )
    for change in [lambda _: None, *EDITS[:4], lambda p: write_files(p, PICTURED)]:
        change(project)
        assert subprocess.run(command(project, "build"), capture_output=True).returncode == 0
    clean = shutil.copytree(project, tmp_path / "clean", ignore=shutil.ignore_patterns("_build"))
    run(clean, "build")
    assert files(project / "_build/html") == files(clean / "_build/html")
    assert len(list(project.glob("_build/html/_images/*"))) == len(PICTURED) // 2


@pytest.mark.parametrize("defined", ["(same)=\n## Part", "```{glossary}\nsame\n  A word.\n```"])
def test_a_name_that_several_workers_define_is_reported_as_by_one(project, tmp_path, defined):
    write_files(project, {f"guides/{n}.md": f"# Guide\n\n{defined}\n" for n in range(14)})
    serial = run(shutil.copytree(project, tmp_path / "alone"), "check")
    shared = subprocess.run(command(project, "check"), capture_output=True, text=True)
    assert (shared.returncode, shared.stdout) == (1, serial.out)
    assert serial.out.count("duplicate") == 13


def test_what_a_dead_worker_had_taken_is_done_by_its_owner():
    script = """
import os, time
from rulebook.support import cores
cores.allow_forking()
def work(items):
    for item in items:
        time.sleep(0.001)
        yield item if cores.is_program() else os._exit(1)
print(sorted(sum(cores.share(lambda items: list(work(items)), range(600)), [])) == [*range(600)])
print(cores.in_background(lambda: cores.is_program() or os._exit(1))())
"""
    assert subprocess.check_output([sys.executable, "-c", script]).split() == [b"True", b"True"]


def test_a_page_that_stops_a_worker_is_named(project):
    write_files(project, MANY | {"guides/loop.md": "# Loop\n\n```{include} loop.md\n```\n"})
    checked = subprocess.run(command(project, "check"), capture_output=True, text=True)
    assert "guides/loop.md" in checked.stdout + checked.stderr
    assert checked.returncode and "Traceback" not in checked.stderr


def test_no_worker_outlives_a_killed_build(project):
    write_files(project, MANY)
    build = subprocess.Popen(command(project, "build"), stderr=subprocess.PIPE)
    while build.poll() is None and not any(project.glob("_build/**/*.doctree")):
        time.sleep(0.01)
    build.kill()
    build.communicate(timeout=60)  # a worker would keep the pipe open
    assert run(project, "build").status == 0


CHANGES = {
    "a source": lambda p, _: edit(p / "rules/core/01-docks.md", "at dawn", "at noon"),
    "an output": lambda p, _: (p / "_build/html/index.html").unlink(),
    "a setting": lambda _, patch: patch.setenv("RULEBOOK_URL", "https://example.org/"),
}


@pytest.mark.parametrize("change", CHANGES)
def test_a_build_with_nothing_changed_starts_no_sphinx(project, monkeypatch, change):
    edit(project / "rules/core/01-docks.md", "at dawn", "at dawn (see 1.19)")
    first = run(project, "build", "--json")
    builds = []
    monkeypatch.setattr(Sphinx, "build", lambda *_, real=Sphinx.build: builds.append(real(*_)))
    again = run(project, "build", "--json")
    assert (again.json, again.err, builds) == (first.json, first.err, []) and "1.19" in first.err
    CHANGES[change](project, monkeypatch)
    run(project, "build")
    assert builds and (project / "_build/html/index.html").is_file()


def test_a_project_with_settings_of_its_own_is_always_built(project, monkeypatch):
    conf = 'import os\nextensions = ["rulebook.sphinxext"]\nhtml_title = os.environ["HARBOUR"]\n'
    write_files(project, {"conf.py": conf})
    for title in ("Old port", "New port"):
        monkeypatch.setenv("HARBOUR", title)
        run(project, "build")
        assert title in (project / "_build/html/index.html").read_text()
