"""The imported books that search is measured on. Their texts are in `../shared`."""

import shutil
import subprocess
import sys
from pathlib import Path

from benchmarks.search_queries import SHARED
from rulebook import Rulebook

# For each project, its books and their files. "print" is this edition's own source.
PROJECTS = {
    "print": {"awaw": "sources/awaw-*.txt", "gst": "sources/gst-*.txt"},
    "pog": {"pog": "other-books/paths-of-glory-2022.txt"},
    "ts": {"ts": "other-books/twilight-struggle-deluxe.pdf"},
    "mtg": {"mtg": "other-books/mtg-2026-04-17.txt"},
    "riftbound": {"riftbound": "corpus/riftbound.txt"},
}


def imported(name: str, folder: Path) -> Rulebook:
    """One of `PROJECTS`, in a project with no questions and no vocabulary. It is made but once."""
    for book, pattern in PROJECTS[name].items() if not (folder / name).is_dir() else []:
        files = sorted(map(str, SHARED.glob(pattern)))
        command = ["rulebook", "-C", str(folder / name), "import", *files, "--book", book]
        subprocess.run([sys.executable, "-m", *command], check=True, capture_output=True)
    return Rulebook.open(folder / name)


def with_questions(name: str, questions: Path, folder: Path) -> Rulebook:
    """A copy of an imported project, with a folder of questions."""
    copy = folder / f"{name}-with-questions"
    shutil.rmtree(copy, ignore_errors=True)
    shutil.copytree(folder / name, copy, ignore=shutil.ignore_patterns("_build"))
    shutil.copytree(questions, copy / "crossref/questions")
    return Rulebook.open(copy)
