"""Files that look like content, and that nothing reads."""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from pathlib import Path, PurePosixPath

from rulebook.book.crossref import YAML_FILES
from rulebook.book.questions import QUESTIONS_FOLDER
from rulebook.checks.linked import LinkedBook
from rulebook.support.diagnostics import Code, Problem
from rulebook.support.project import is_notes_file
from rulebook.support.textfiles import decode

_PAGE_SUFFIXES = (".md", ".markdown", ".mdown", ".mkd", ".mdx", ".myst", ".rst")
_YAML_SUFFIXES = (".yaml", ".yml")
_IS_READ = re.compile(rf"(?:local/)?(?:{QUESTIONS_FOLDER}/.*|rules/[^/]+/outside-[^/]*)\.yaml")
_NOT_CONTENT = re.compile(r"_.*|(?:LICEN[CS]E|README|NOTICE|COPYING).*")


def check(book: LinkedBook) -> Iterator[Problem]:
    for name in book.unread_files:
        is_data = name in YAML_FILES or _IS_READ.fullmatch(name) or is_notes_file(name)
        if not is_data and (advice := _advice(book.root, PurePosixPath(name))):
            yield Problem(name, 1, Code.MALFORMED_FILE, f"this file is ignored. {advice}")


def _advice(root: Path, path: PurePosixPath) -> str | None:
    """How to have a file read, or None if it is no content: a picture, say."""
    suffix, keep = path.suffix.lower(), "If it is not content, begin its name with _."
    if _NOT_CONTENT.fullmatch(path.name):
        return None
    stem = re.sub(r"(?i)(?:\.(?:md|ya?ml))+$", "", path.stem)
    is_yaml = not {part.lower() for part in path.suffixes}.isdisjoint(_YAML_SUFFIXES)
    if is_yaml and suffix in (*_YAML_SUFFIXES, ".txt"):
        if _IS_READ.fullmatch(renamed := str(path.with_name(f"{stem}.yaml"))):
            return f"Name it {renamed}."
        names = {PurePosixPath(file).stem: file for file in YAML_FILES}
        if close := get_close_matches(stem.lower(), names, 1):
            return f"Name it {names[close[0]]}."
        return (
            f"The YAML files are {', '.join(YAML_FILES)} and those in {QUESTIONS_FOLDER}/. {keep}"
        )
    if suffix in _PAGE_SUFFIXES or (suffix in (".txt", "") and _has_title(root / path)):
        return f"If it is a page, name it {stem}.md. {keep}"
    return None


def _has_title(file: Path) -> bool:
    """Whether a text file is written as a page, and is not someone's notes."""
    try:
        return decode(file.read_bytes()).lstrip().startswith(("# ", "---"))
    except FileNotFoundError:
        return False  # an editor's temporary file, gone since it was listed
