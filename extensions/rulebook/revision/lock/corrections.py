"""A person's word that a recorded entry is, or is not, a present one: `--same`, `--different`."""

from collections.abc import Iterable

from rulebook.revision.lock.audit import Audit, Pairings
from rulebook.revision.lock.lockfile import FormerId, Lock, LockRecord, named_only
from rulebook.revision.lock.naming import one_named
from rulebook.support.errors import InputError

Pairs = Iterable[tuple[str, str]]


def corrected(audit: Audit, same: Pairs, different: Pairs) -> Audit:
    """The audit with these pairings. One that the lock has recorded already is undone first."""
    lock, pairings = audit.lock, Pairings()
    recorded = {*lock.records, *audit.history.holders()}

    def named(old: str, new: str) -> tuple[str, str]:
        key = one_named(old, recorded, audit.model, "The lock has no entry")
        return key, one_named(new, audit.survey.entries, audit.model, "There is no", beside=key)

    for old, new in (named(*pair) for pair in different):
        holder = next((key for key, now in audit.became.items() if now == new), None)
        if holder != old and holder and (former := _last_left(lock.records[holder], old)):
            old = _split_off(lock, holder, former)
        pairings.different.add((old, new))
    for old, new in (named(*pair) for pair in same):
        key = _key_of(audit, old, new)
        if (
            key in pairings.same
            or new in pairings.same.values()
            or (key, new) in pairings.different
        ):
            label = audit.model.label
            raise InputError(f"Nothing was locked: {label(old)} or {label(new)} is paired twice.")
        pairings.same[key] = new
    return Audit(audit.survey, lock, pairings, thorough=True)


def _last_left(record: LockRecord, old: str) -> FormerId | None:
    return max((former for former in record.former_ids if former.id == old), default=None)


def _key_of(audit: Audit, old: str, new: str) -> str:
    """Whom OLD names: the entry that is recorded under it, or else the last one that left it."""
    lock = audit.lock
    leavers = [(f, key) for key, each in lock.everything.items() if (f := _last_left(each, old))]
    if not leavers or (old in lock.records and audit.became.get(old) != old):
        return old
    former, holder = max(leavers)
    is_lost = lock.everything[holder].lost is not None
    is_edited = old in lock.records and lock.records[old].fingerprint != audit.fingerprints[old]
    if is_edited and not is_lost:
        return old
    if holder in lock.removed or audit.became.get(holder) == new:
        return holder
    return _split_off(lock, holder, former)


def _split_off(lock: Lock, holder: str, former: FormerId) -> str:
    """Make a removed entry of the holder's past up to `former`. Returns its key."""
    record = lock.records[holder]
    cut = record.former_ids.index(former) + 1
    past, record.former_ids = record.former_ids[:cut], record.former_ids[cut:]
    numbers = {each.id for each in past}
    theirs = [citer for citer in record.citers if citer.written in numbers]
    record.citers = [citer for citer in record.citers if citer.written not in numbers]
    lock.removed[str(former)] = LockRecord(named_only(""), past, citers=theirs, lost=holder)
    return str(former)
