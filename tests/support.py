"""What many tests share: a small made-up project, and the command line run in this process."""

import contextlib
import io
import json
import os
import re
import shutil
import subprocess
import sys
from dataclasses import dataclass
from http.client import HTTPConnection
from pathlib import Path
from signal import SIGINT, SIGTERM

import pytest

from rulebook.cli import main

ROOT = Path(__file__).parent.parent
SHARED = ROOT.parent / "shared"
needs_shared = pytest.mark.skipif(not SHARED.is_dir(), reason="../shared is not here")

SMALL_PROJECT = {
    "conf.py": 'extensions = ["rulebook.sphinxext"]\n',
    "index.md": "# Harbour\n\n```{listing} chapters\n```\n",
    "crossref/books.yaml": """\
format: 1
title: Harbour rulebook
notice: An unofficial restatement.
books:
  core: {title: Harbour Masters, short: HM}
  sea: {title: Open Sea, short: SEA}
""",
    "crossref/outside.yaml": "format: 1\nrules:\n  core:7.11A: Lighthouse upkeep\n",
    "rules/core/01-docks.md": """\
# 1 Docks

## 1.1 Berths

### 1.11 Mooring

A ship moors once its toll is paid (2.11A).

- A. **Barges.** Two barges share a berth.
- B. **Clippers.** A clipper needs a lighthouse (7.11A).
- C. Rafts moor free.

### 1.12 Leaving

A ship may leave at dawn.
""",
    "rules/core/02-tolls.md": """\
# 2 Tolls

## 2.1 Paying

### 2.11 The harbour toll

- A. **Amount.** The toll is three coins.
- B. **Waiver.** A damaged ship pays nothing.
""",
    "rules/sea/03-storms.md": """\
# 3 Storms

## 3.1 Shelter

### 3.11 Running for port

A ship in a storm still owes the toll (HM 2.11).
""",
}


def write_files(root, files):
    for name, content in files.items():
        path = root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return root


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")


@dataclass
class Outcome:
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


def run(project, *arguments):
    """Run `rulebook -C project ARGUMENTS`."""
    out, err = io.TextIOWrapper(io.BytesIO(), "utf-8", write_through=True), io.StringIO()
    with (
        contextlib.redirect_stdout(out),
        contextlib.redirect_stderr(err),
        pytest.raises(SystemExit) as exit_,
    ):
        main(["-C", str(project), *map(str, arguments)])
    return Outcome(exit_.value.code, out.buffer.getvalue().decode(), err.getvalue())


def command(project, *arguments):
    return [sys.executable, "-m", "rulebook", "-C", project, *arguments]


def files(folder):
    found = (path for path in folder.rglob("[!.]*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in found}


def interrupted(process):
    """Ends a process of ours as Ctrl-C does, where the system allows it. Gives its stderr."""
    process.send_signal(SIGTERM if sys.platform == "win32" else SIGINT)
    return process.communicate(timeout=60)[1]


@contextlib.contextmanager
def serving(program, **setting):
    """Our own server on a free loopback port. Gives a function that GETs a path from it."""
    line = [*program, "serve", "--port", "0"]
    server = subprocess.Popen(
        line, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, **setting
    )
    try:
        port = int(re.search(r"127\.0\.0\.1:(\d+)", server.stdout.readline())[1])

        def get(path, method="GET"):
            connection = HTTPConnection("127.0.0.1", port, timeout=120)
            connection.request(method, path)
            response = connection.getresponse()
            answer = response.status, response.read().decode()
            connection.close()
            return answer

        get.address = f"http://127.0.0.1:{port}/"
        yield get
    finally:
        log = interrupted(server)
    assert "Traceback" not in log and "warning" not in log.lower()


def need_program(*names):
    """The path of the first that is installed. Without one a test is skipped, or in CI fails."""
    if found := next(filter(None, map(shutil.which, names)), None):
        return found
    stop = pytest.fail if os.environ.get("RULEBOOK_REQUIRE_BROWSER") else pytest.skip
    stop(f"This test needs {names[0]} on PATH: `apt-get install {names[0]}`, or your system's way")
