"""The tutorial is followed to the letter: each file saved, each edit made, each command run."""

import re
import shlex
from pathlib import Path

import pytest

from revising_support import git
from support import ROOT, command, edit, run, serving, write_files

pytestmark = pytest.mark.slow

STEP = re.compile(
    r"Save\sthis\sas\s`(?P<saved>[^`]+)`:\s+```markdown\n(?P<text>.*?)^```"
    r"|In\s`(?P<edited>[^`]+)`,\schange\s`(?P<old>[^`]+)`\sto\s`(?P<new>[^`]+)`"
    r"|^```(?P<language>sh|console)\n(?P<lines>.*?)^```",
    re.MULTILINE | re.DOTALL,
)


def commands(step):
    """Each as its words, with the lines that it is said to print."""
    parts = re.split(r"(?m)^\$ " if step["language"] == "console" else "\n", step["lines"])
    return [(shlex.split(first), rest) for first, *rest in map(str.splitlines, filter(None, parts))]


def test_the_tutorial_does_what_it_says(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for step in STEP.finditer((ROOT / "docs/tutorial.md").read_text("utf-8")):
        if step["saved"]:
            write_files(Path.cwd(), {step["saved"]: step["text"]})
        elif step["edited"]:
            edit(Path(step["edited"]), step["old"], step["new"])
        for (program, *arguments), printed in commands(step) if step["lines"] else ():
            if program == "cd":
                monkeypatch.chdir(*arguments)
            elif program == "git":
                git(".", *arguments)
            elif arguments == ["serve"]:
                with serving(command(Path.cwd())) as get:
                    assert "Harbour Masters" in get("/")[1]
            else:
                outcome = run(".", *arguments)
                fails = arguments == ["check"] and printed != ["No problems."]
                assert outcome.status == fails, (arguments, outcome.out, outcome.err)
                assert all(line in outcome.out + outcome.err for line in printed), outcome.out
    assert "20 coins" in Path("_build/html/guides/first-game.html").read_text("utf-8")
    assert Path("_build/book/rulebook.pdf").is_file() and not git(".", "status", "-s").stdout
