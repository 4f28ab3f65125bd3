"""The package as a stranger gets it: in a new virtual environment, run from an empty folder."""

import ast
import json
import os
import re
import shutil
import subprocess
import sys
import sysconfig
import tomllib
import venv
from importlib.metadata import packages_distributions

import pytest

from rulebook import __version__
from rulebook.cli import all_commands
from support import ROOT, run, serving

pytestmark = pytest.mark.slow

PIP = [sys.executable, "-m", "pip", "--quiet"]
OFFLINE = ["--no-index", "--no-build-isolation"]


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The working tree, committed."""
    folder = tmp_path_factory.mktemp("repository") / "awaw"
    shutil.copytree(ROOT, folder, ignore=shutil.ignore_patterns(".git", ".venv", "_build", "local"))
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.org"]
    for step in (["init"], ["add", "."], [*identity, "commit", "-m", "All"]):
        subprocess.run(["git", "-C", folder, *step], check=True, capture_output=True)
    return folder


def new_environment(folder):
    """It borrows this environment's dependencies, so that the test needs no network."""
    venv.create(folder)
    [packages] = folder.glob("lib/*/site-packages")
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    return packages


def written(folder):
    return {
        p: p.stat().st_mtime_ns
        for p in folder.rglob("*")
        if "__pycache__" not in p.parts and p.is_file()
    }


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_the_bundled_edition_works(source, repository, tmp_path):
    packages = new_environment(tmp_path / "venv")
    home, empty = tmp_path / "home", tmp_path / "empty"
    empty.mkdir()
    plain = {k: v for k, v in os.environ.items() if not k.startswith(("XDG_", "PYTHON", "PIP_"))}
    wanted = f"git+{repository.as_uri()}"
    if source == "wheel":
        subprocess.run(
            [*PIP, "wheel", *OFFLINE, "--no-deps", "-w", tmp_path, repository], check=True
        )
        [wanted] = tmp_path.glob("*.whl")
    install = [
        "--python",
        tmp_path / "venv/bin/python",
        "install",
        "--no-deps",
        "--ignore-installed",
    ]
    subprocess.run([*PIP, *install, *OFFLINE, wanted], check=True, env=plain)
    installed = written(packages)
    assert packages / "rulebook/edition/index.md" in installed
    program = tmp_path / "venv/bin/rulebook"
    setting = {"cwd": empty, "env": plain | {"HOME": str(home)}}

    def answer(*arguments):
        done = subprocess.run([program, *arguments, "--json"], capture_output=True, **setting)
        assert done.returncode == 0 and b"warning" not in done.stderr.lower(), done.stderr
        return json.loads(done.stdout)

    assert answer("search", "siberian", "garrison")["results"]
    assert answer("show", "63.51")["id"] == "awaw:63.51"
    assert answer("eval", "tile-points", "tiles=2")["outputs"] == {"brps": 6}
    assert answer("check")["problems"] == []
    with serving([program], **setting) as get:
        assert get("/rules/gst/09-russia.html")[0] == get("/api/rules/9.82")[0] == 200
    assert written(packages) == installed and not any(empty.iterdir())
    assert {path.name for path in home.iterdir()} <= {".cache", ".local", "Library"}


def test_every_library_that_we_import_is_declared():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    extras = project["optional-dependencies"]
    needed = [*project["dependencies"], *extras["mcp"], *extras["questions"]]
    declared = {re.match(r"[\w-]+", line)[0].lower() for line in needed}
    imported = set()
    for path in (ROOT / "extensions").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                imported |= {alias.name.split(".")[0] for alias in node.names}
            elif isinstance(node, ast.ImportFrom) and not node.level:
                imported.add(node.module.split(".")[0])
    providers = packages_distributions()
    libraries = imported - sys.stdlib_module_names - {"rulebook"}
    assert {providers[name][0].lower().replace("_", "-") for name in libraries} - declared == set()


@pytest.mark.parametrize("name", [command.name for command in all_commands()])
def test_help_has_an_example(name):
    assert re.search(rf"Examples?:\s+rulebook\s.*{name}", run(ROOT, name, "--help").out, re.DOTALL)


def test_version():
    assert __version__ in run(ROOT, "--version").out


def test_shell_completion():
    typed = {"_RULEBOOK_COMPLETE": "bash_complete", "COMP_WORDS": "rulebook sh", "COMP_CWORD": "1"}
    line = [sys.executable, "-m", "rulebook"]
    done = subprocess.run(line, env=os.environ | typed, capture_output=True, text=True)
    assert done.stdout.split() == ["plain,show"]
