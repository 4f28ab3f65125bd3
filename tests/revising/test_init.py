"""`rulebook init`, and an import into a new folder, give a project that is ready to publish."""

import os
import shlex
import subprocess
import sys

import pytest
import yaml

from imports import import_text
from revising_support import LOCK, problems
from support import edit, run

pytestmark = pytest.mark.slow

WORKFLOWS = [".github/workflows/check.yml", ".github/workflows/publish.yml"]
ICE = "1. Ice\n\n1.1 Drift. A floe drifts east.\n\n1.2 Melting. A floe melts in summer (see 1.1).\n"


def init(root, title="Harbour Masters", book="core"):
    return run(root, "init", "--book", book, "--title", title, "--json")


def listing(root):
    found = (path.relative_to(root).as_posix() for path in root.rglob("*") if path.is_file())
    return sorted(name for name in found if not name.startswith("_build"))


@pytest.mark.parametrize("title", ['<b>"Yes": #1 & {{ no }}', "海域 𝔄"])
def test_a_new_project_is_sound_and_its_title_stays_text(tmp_path, title):
    root = tmp_path / "new" / "book"
    assert init(root, title).json == {"project": str(root), "files": listing(root)}
    assert {LOCK, *WORKFLOWS} <= set(listing(root))
    assert problems(root) == []
    assert run(root, "show", "1.12A").out.startswith(title)


def test_the_workflows_check_and_build_with_the_copy_that_they_carry(tmp_path):
    """The copy is installed alone; its dependencies are those of this environment."""
    root, tools = tmp_path / "book", tmp_path / "tools"
    init(root)
    jobs = [
        job for n in WORKFLOWS for job in yaml.safe_load((root / n).read_text())["jobs"].values()
    ]
    install, *lines = dict.fromkeys(s["run"] for job in jobs for s in job["steps"] if "run" in s)
    wheels = list(root.glob(install.removeprefix("pip install ")))
    pip = [sys.executable, "-m", "pip", "install", "--no-deps", "--no-index", "--target", tools]
    subprocess.run([*pip, *wheels], check=True, capture_output=True)
    # With -S, nothing can lead to the copy that is being tested.
    paths = [str(tools), *(path for path in sys.path if path.endswith("site-packages"))]
    for program, *arguments in map(shlex.split, lines):
        line = [sys.executable, "-S", tools / "bin" / program, *arguments]
        environment = os.environ | {"PYTHONPATH": os.pathsep.join(paths)}
        subprocess.run(line, cwd=root, env=environment, check=True, capture_output=True)
    assert "Harbour Masters" in (root / "_build/html/index.html").read_text()


@pytest.mark.parametrize(("book", "title"), [("../up", "T"), ("1st", "T"), ("core", " ")])
def test_a_bad_key_or_title_writes_nothing(tmp_path, book, title):
    assert init(tmp_path / "new", title, book).status == 2
    assert list(tmp_path.iterdir()) == []


def test_a_folder_in_use_is_refused(project):
    before = listing(project)
    assert (init(project).status, init(project / "index.md").status) == (2, 2)
    assert listing(project) == before


def test_a_fresh_repository_keeps_its_files_and_ignores_what_is_private(tmp_path):
    (tmp_path / ".gitignore").write_text("*.bak")
    assert init(tmp_path).status == 0
    assert (tmp_path / ".gitignore").read_text().split() == ["*.bak", "/_build/", "/local/"]


def test_an_import_into_a_new_folder_gives_the_same(tmp_path):
    init(tmp_path / "started")
    import_text(tmp_path / "imported", ICE)
    started, imported = (
        [name for name in listing(tmp_path / folder) if not name.startswith("rules/")]
        for folder in ("started", "imported")
    )
    assert started == imported


def test_a_new_printing_keeps_old_links_and_leaves_guides_for_review(tmp_path):
    root = tmp_path / "book"
    import_text(root, ICE)
    (root / "guides").mkdir()
    (root / "guides/thaw.md").write_text("# Thaw\n\nWait for it (see 1.2).\n")
    run(root, "lock")
    import_text(
        root, ICE.replace("1.2", "1.2 Seals. A seal basks on any shore.\n\n1.3"), "--replace"
    )
    assert "once SEA 1.2 is now SEA 1.3" in run(root, "show", "1.2", "--json").json["notices"][0]
    assert problems(root) == [("moved-rule", "guides/thaw.md", 3)]
    edit(root / "guides/thaw.md", "1.2", "1.3")
    assert problems(root) == []
