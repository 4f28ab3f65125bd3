"""What `rulebook check` looks for, once the whole book is linked. Each module is one check.

`markup` alone is run as each page is read, since it needs only that page's source.
"""

from rulebook.checks import (
    citations,
    duplicates,
    ignored,
    lock,
    marks,
    placement,
    questions,
    slips,
    unmarked,
)
from rulebook.checks.linked import LinkedBook

ERRORS = (duplicates, placement, citations, slips, questions, marks, ignored, lock)
WARNINGS = (unmarked,)  # these do not fail the command


def run_checks(book: LinkedBook) -> None:
    """Add what the checks find to the model."""
    model = book.model
    found = [problem for module in ERRORS for problem in module.check(book)]
    model.problems = sorted({*model.problems, *found})
    model.warnings = [problem for module in WARNINGS for problem in module.check(book)]
