"""What a person names on the command line: an id that may be gone, or the findings to accept."""

import re
from collections.abc import Collection, Iterable
from pathlib import Path

from rulebook.book import ids
from rulebook.book.model import Model, book_names
from rulebook.revision.lock.audit import Audit
from rulebook.revision.lock.findings import Finding
from rulebook.support.errors import InputError

_PLACE = re.compile(r"(?P<file>.+\.\w+):(?P<line>\d+):?")


def one_named(typed: str, keys: Collection[str], model: Model, lack: str, beside: str = "") -> str:
    """The one of these ids that was typed. A bare number is first sought in `beside`'s book."""
    if typed in keys:
        return typed
    book, number = ids.parse_typed(typed, book_names(model.books)) or (None, ids.fold(typed))
    found = [key for key in keys if ids.number_of(key) == typed] or [
        key
        for key in keys
        if ids.fold(ids.number_of(key)) in (number, f"{number}.0")
        and book in (None, ids.book_of(key))
    ]
    found = [key for key in found if ids.book_of(key) == ids.book_of(beside)] or found
    if not found:
        raise InputError(f"{lack} {typed}. Nothing was locked.")
    if found[1:]:
        raise InputError(f"{typed} may be {' or '.join(sorted(found))}. Nothing was locked.")
    return found[0]


def named_findings(audit: Audit, findings: list[Finding], names: Iterable[str]) -> list[Finding]:
    """Those that are named by `FILE:LINE`, by the id that they are about, or by `all`."""
    chosen = set()
    for name in names:
        if name == "all":
            chosen |= {each for each in findings if each.can_be_accepted}
            continue
        if place := _PLACE.fullmatch(name):
            at = _within(audit.survey.sources.root, place["file"]), int(place["line"])
            found = [each for each in findings if (each.fault.file, each.fault.line) == at]
        else:
            subjects = {each.fault.subject for each in findings}
            key = one_named(name, subjects, audit.model, "No finding is about")
            found = [each for each in findings if each.fault.subject == key]
        if not found:
            raise InputError(f"There is no finding at {name}. Nothing was locked.")
        if not any(each.can_be_accepted for each in found):
            refusal = "A citation that leads nowhere cannot be accepted. Nothing was locked."
            raise InputError(f"{refusal}\n{found[0].problem}")
        chosen |= {each for each in found if each.can_be_accepted}
    return [each for each in findings if each in chosen]


def _within(root: Path, typed: str) -> str:
    """A file's name as the check prints it, also if it was given from the working folder."""
    typed = typed.replace("\\", "/")
    path = Path(typed).resolve()
    if (root / typed).is_file() and not Path(typed).is_absolute():
        return Path(typed).as_posix()
    return path.relative_to(root).as_posix() if path.is_relative_to(root) else typed
