"""What the site was last built from, so that a build with nothing changed need not start Sphinx."""

import hashlib
import json
import os
import sys
from contextlib import suppress
from pathlib import Path

from rulebook.support.diagnostics import Problem
from rulebook.support.project import BOOK_FILES, Project, folder_stamp, package_stamp
from rulebook.support.textfiles import write_if_changed

_FILE = "site.json"


def inputs_of(project: Project, private: bool) -> str:
    """Changes whenever the site of a project that has no settings of its own would."""
    books = [
        (each, project.book_file(each, private).stat().st_mtime_ns)
        for each in fresh_books(project, private)
    ]
    settings = sorted(item for item in os.environ.items() if item[0].startswith("RULEBOOK_"))
    # A folder's time moves when a package is installed in it or removed.
    folders = (path for path in sys.path if path.endswith("-packages") and os.path.isdir(path))
    libraries = [os.stat(path).st_mtime_ns for path in folders]
    facts = project.stamp(private), package_stamp(), books, libraries, settings, str(project.root)
    return hashlib.sha256(repr(facts).encode()).hexdigest()


def record_build(project: Project, private: bool, inputs: str, problems: list[Problem]) -> None:
    """`inputs` is from before the build, in case a file was saved meanwhile."""
    facts = [inputs, folder_stamp(project.site(private)), problems]
    write_if_changed(project.cache(private) / _FILE, json.dumps(facts).encode())


def problems_if_fresh(project: Project, private: bool) -> list[Problem] | None:
    """The last build's problems, if neither what it read nor what it wrote has changed."""
    with suppress(OSError, ValueError):
        inputs, site, problems = json.loads((project.cache(private) / _FILE).read_bytes())
        if (inputs, site) == (inputs_of(project, private), folder_stamp(project.site(private))):
            return [Problem(*problem) for problem in problems]
    return None


def fresh_books(project: Project, private: bool) -> list[str]:
    """The formats in which the book has been written since its sources last changed."""
    there = [each for each in BOOK_FILES if project.book_file(each, private).is_file()]
    stamps = {each: book_stamp_file(project, private, each) for each in there}
    now = project.stamp(private) if there else ""
    return [each for each, file in stamps.items() if file.is_file() and file.read_text() == now]


def book_stamp_file(project: Project, private: bool, format: str) -> Path:
    """Holds the stamp of the sources from which the book in this format was written."""
    return project.cache(private) / f"{format}.stamp"
