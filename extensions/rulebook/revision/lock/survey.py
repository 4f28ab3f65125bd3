"""The book as it stands, in the terms that the lock uses."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from rulebook.revision.lock.fingerprints import Fingerprint, charts_of, digest_of, fingerprint
from rulebook.revision.renumber.locating import Located, Sources
from rulebook.support.cores import share
from rulebook.support.diagnostics import Code, Problem

_WORTH_A_FORK = 300  # entries
_HIDING = {Code.MARKUP, Code.BAD_TABLE, Code.WRONG_EXAMPLE}


class Survey:
    """Reads an entry or a file only when asked, and only once. An owner's imports are left out."""

    def __init__(self, sources: Sources, problems: Iterable[Problem] = ()) -> None:
        """`problems` are those of the build."""
        self.sources, self.model = sources, sources.model
        self.may_hide_citations = any(each.code in _HIDING for each in problems)
        self.entries = {key: entry for key, entry in self.model.entries.items() if not entry.local}
        self._charts = charts_of(self.model)
        self._fingerprints: dict[str, Fingerprint] = {}
        self._located: dict[str, Located] = {}

    def fingerprint(self, key: str) -> Fingerprint:
        """The entry's fingerprint, taken from its text."""
        if key not in self._fingerprints:
            entry, charts = self.entries[key], self._charts.get(key, "")
            self._fingerprints[key] = fingerprint(entry, charts, self.sources.scanner(entry.book))
        return self._fingerprints[key]

    def read_through(self) -> None:
        """Before every fingerprint is asked for, this takes them on all cores."""
        left = [key for key in self.entries if key not in self._fingerprints]
        if len(left) > _WORTH_A_FORK:
            for part in share(lambda own: {key: self.fingerprint(key) for key in own}, left):
                self._fingerprints |= part

    def fingerprints(self, recorded: Iterable[Fingerprint]) -> dict[str, Fingerprint]:
        """Of every entry. Only one that was edited is read through, which keeps a check quick."""
        known, found = {each.digest: each for each in recorded}, {}
        if not known:
            self.read_through()
        for key, entry in self.entries.items():
            same = known.get(digest_of(entry, self._charts.get(key, "")))
            if same and (same.kind, same.parent) != (entry.kind, entry.parent):
                same = replace(same, kind=entry.kind, parent=entry.parent)
            found[key] = same or self.fingerprint(key)
        return found

    def locate(self, files: Iterable[str] | None = None) -> Located:
        """Every citation in these files, or in all. A citation is always the same object."""
        located = Located()
        for file in sorted(self.sources.references if files is None else files):
            if file not in self._located:
                self._located[file] = _with_every_context(self.sources.locate([file]))
            located.lists += self._located[file].lists
            located.unfound += self._located[file].unfound
        return located

    def scope(self, citer: str) -> str:
        """The rule or file within which a citation may be reworded, and still be known."""
        return self.model.rule_of(citer) if citer in self.entries else citer


def _with_every_context(located: Located) -> Located:
    """A citation whose characters were not found has no words around it, and is numbered."""
    seen: Counter[tuple[str, str]] = Counter()
    for item in located.unfound:
        seen[item.citer, item.target] += 1
        item.context = str(seen[item.citer, item.target])
    return located
