"""Matching bare wordings, for programs that have no model. `identity` does the work."""

from collections.abc import Mapping

from rulebook.revision import identity
from rulebook.revision.fingerprints import Fingerprint, sample_of
from rulebook.revision.wording import Wording

Wordings = Mapping[str, Wording]
Parents = Mapping[str, str | None]


def match(
    old: Wordings, new: Wordings, old_parents: Parents, new_parents: Parents
) -> dict[str, str]:
    """The old id of each new entry that has one."""
    became = identity.match(_fingerprints(old, old_parents), _fingerprints(new, new_parents))
    return {now: before for before, now in became.items()}


def _fingerprints(wordings: Wordings, parents: Parents) -> dict[str, Fingerprint]:
    return {
        key: Fingerprint("rule", parents[key], "", "", " ".join(w.compared), sample_of(w.text), ())
        for key, w in wordings.items()
    }
