"""Pairing the entries of two readings of a book that have not been built, as an import needs."""

import re
from collections.abc import Iterable

from rulebook.revision.lock.fingerprints import Fingerprint, fingerprint_of_text
from rulebook.revision.lock.identity import match

Unbuilt = tuple[str, str, str | None, str, str]  # id, kind, parent's id, title and text
# Nothing says which numbers are citations, so all but whole numbers are left out.
_MAY_CITE = re.compile(r"\b(?!\d+\b(?![.-]\w))[\w.-]*\d[\w.-]*")


def pair_entries(old: Iterable[Unbuilt], new: Iterable[Unbuilt]) -> dict[str, str]:
    """The new id of each old entry that is still there. Both sides are in reading order."""
    return match(_fingerprints(old), _fingerprints(new))


def _fingerprints(entries: Iterable[Unbuilt]) -> dict[str, Fingerprint]:
    return {
        key: fingerprint_of_text(kind, parent, title, _MAY_CITE.sub("§", text))
        for key, kind, parent, title, text in entries
    }
