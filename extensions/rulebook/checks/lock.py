"""What has moved, gone, changed or been added since the lock was written."""

from collections.abc import Iterator

from rulebook.checks.linked import LinkedBook
from rulebook.revision.lock.audit import Audit
from rulebook.revision.lock.findings import findings_of, unlocked
from rulebook.support.diagnostics import Problem


def check(book: LinkedBook) -> Iterator[Problem]:
    if isinstance(book.audit, Audit):
        yield from (finding.problem for finding in findings_of(book.audit))
        yield from unlocked(book.audit)
    elif book.audit:
        yield book.audit
