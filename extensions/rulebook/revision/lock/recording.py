"""The next lock. It has the book as it stands, and every finding that has not been settled."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace

from rulebook.revision.lock.audit import Audit, Pairings
from rulebook.revision.lock.findings import About, lost_with
from rulebook.revision.lock.lockfile import Citer, Lock, LockRecord
from rulebook.revision.lock.stale import Doubt
from rulebook.revision.lock.survey import Survey
from rulebook.revision.renumber.locating import Occurrence

_UNKNOWN, _BY_COUNT, _BY_CONTEXT = range(3)


def record(audits: Sequence[Audit], settled: Collection[About] = ()) -> Lock:
    """There are two audits after a merge, one for each side's lock."""
    survey = audits[0].survey
    doubts = {item: doubt for item, doubt in _doubts(audits).items() if item not in settled}
    lock = _carried_over(audits, doubts, settled)
    survey.read_through()
    for key, each in lock.records.items():
        each.fingerprint = survey.fingerprint(key)
    located = survey.locate()
    for item in (*located.occurrences, *located.unfound):
        if item.target in lock.records and item not in doubts:
            lock.records[item.target].citers.append(Citer(item.citer, item.context))
    if survey.may_hide_citations:
        for audit in audits:
            _keep_unseen(lock, audit)
    return lock


def record_sighting(audit: Audit) -> Lock:
    """A lock that is quick to make. It has the citations only of the scopes that were read."""
    lock, verdicts = _carried_over([audit], {}, settled=()), audit.verdicts
    right = (item for item in verdicts.recognition.known if item not in verdicts.doubts)
    for item in (*right, *verdicts.new):
        if item.target in lock.records:
            lock.records[item.target].citers.append(Citer(item.citer, item.context))
    return lock


def record_renumbering(audit: Audit, after: Survey, moves: Mapping[str, str]) -> Lock:
    """The lock for the book `after` its stale citations were mended, and these moves were made."""
    verdicts = audit.verdicts
    doubts = {
        item: doubt
        for item, doubt in verdicts.doubts.items()
        if item not in verdicts.stale and item.target not in moves
    }
    # A number that may be an amount is not rewritten, so it stays behind as its entry moves.
    located = audit.survey.locate(audit.survey.sources.files_citing(moves.keys()))
    for item in located.occurrences:
        if item.is_ambiguous and item.target in moves:
            doubts[item] = Doubt(frozenset([item.target]))
    between = _carried_over([audit], doubts, settled=())
    pairings = Pairings({key: moves.get(key, key) for key in between.records})
    after.read_through()
    for key, each in between.records.items():
        each.fingerprint = after.fingerprint(pairings.same[key])
    # That lock has only the doubtful citations. All the others have been proved right.
    moved = Audit(after, between, pairings)
    return record([moved], settled={i for i in moved.verdicts.new if i.target in after.entries})


def _doubts(audits: Sequence[Audit]) -> dict[Occurrence, Doubt]:
    """The sides that know a citation best decide what it means."""
    doubts = {}
    for item in {item: None for audit in audits for item in audit.verdicts.doubts}:
        ranks = [_how_well_known(audit, item) for audit in audits]
        best = [a for a, rank in zip(audits, ranks, strict=True) if rank == max(ranks)]
        said = [audit.verdicts.doubts.get(item) for audit in best]
        if None in said and max(ranks) == _BY_CONTEXT:
            continue  # it was mended or accepted on one side
        if found := [each for each in said if each]:
            meant = frozenset().union(*(each.meant for each in found))
            if None in said and item.target in audits[0].survey.entries:
                meant |= {item.target}
            doubts[item] = Doubt(meant, found[0].inner)
    return doubts


def _how_well_known(audit: Audit, item: Occurrence) -> int:
    recognition = audit.verdicts.recognition
    if item in recognition.by_context:
        return _BY_CONTEXT
    return _BY_COUNT if item in recognition.known else _UNKNOWN


def _carried_over(
    audits: Sequence[Audit], doubts: Mapping[Occurrence, Doubt], settled: Collection[About]
) -> Lock:
    """A lock with the history and the findings, but no citation that is right."""
    lock = Lock({key: LockRecord(each) for key, each in audits[0].fingerprints.items()})
    for audit in audits:
        _add_history(lock, audit, settled)
        _add_figures(lock, audit, settled)
    for key, each in lock.records.items():
        entry = audits[0].survey.entries[key]
        each.pages = _latest_last([*each.pages, entry.page]) if entry.parent is None else []
    records = lock.everything
    for item, (meant, inner) in doubts.items():
        citer = Citer(item.citer, item.context, item.target)
        _add_pending(records, citer, meant, () if inner is None else (*inner, min(meant)))
    return lock


def _latest_last(pages: list[str]) -> list[str]:
    return list(dict.fromkeys(reversed(pages)))[::-1]


def _add_history(lock: Lock, audit: Audit, settled: Collection[About]) -> None:
    for key, former_ids in audit.history.former_ids.items():
        if each := lock.records.get(key):
            each.former_ids = list(dict.fromkeys(each.former_ids + former_ids))
    for key, earlier in audit.lock.everything.items():
        if each := lock.records.get(audit.history.fates[key]):
            each.pages += earlier.pages
    for key, removed in audit.removed.items():
        each = lock.removed.setdefault(key, replace(removed, citers=[], within=[]))
        if not each.fingerprint.kind:
            each.fingerprint = removed.fingerprint
        if removed.lost is None or lost_with(audit, key) in settled:
            each.lost = None


def _add_figures(lock: Lock, audit: Audit, settled: Collection[About]) -> None:
    """A change is kept while some place has the old figure, or its rule does not."""
    for key, places in audit.accepted.items():
        lock.records[key].accepted = list({*lock.records[key].accepted, *places})
    for place in audit.outdated:
        if place in settled:
            lock.records[place.entry].accepted.append(place.name)
    waiting = {(place.entry, place.change) for place in audit.outdated if place not in settled}
    for key, changes in audit.changed_figures.items():
        record = lock.records[key]
        kept = {each.old.value: each for each in record.changes}
        for change in changes:
            if (key, change) not in waiting and not audit.survey.may_hide_citations:
                if change.old.size in record.fingerprint.sizes:
                    continue
                change = change._replace(in_chart=False, is_followed=True)
            if change.old.value not in kept or kept[change.old.value].is_followed:
                kept[change.old.value] = change
        record.changes = list(kept.values())


def _add_pending(
    records: Mapping[str, LockRecord], citer: Citer, meant: Iterable[str], held: Iterable[str]
) -> None:
    for key in meant:
        records[key].citers.append(citer)
    for key in held:
        records[key].within.append(citer)


def _keep_unseen(lock: Lock, audit: Audit) -> None:
    """Once the fault is mended, a citation that it hid must not pass for a new one."""
    records = lock.everything
    for each in audit.verdicts.recognition.unseen:
        is_plain = not (each.is_wrong or each.is_pending)
        citer = Citer(each.citer, each.context, "" if is_plain else each.written)
        if all(citer not in records[key].citers for key in each.meant):
            _add_pending(records, citer, each.meant, each.held)
