"""Checking the book against its lock, on every build."""

from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment

from rulebook.revision.lock.audit import Audit
from rulebook.revision.lock.findings import findings_of, unlocked
from rulebook.revision.lock.lockfile import Lock
from rulebook.revision.lock.survey import Survey
from rulebook.revision.renumber.locating import Sources
from rulebook.sphinxext.domain import RulebookDomain
from rulebook.support.diagnostics import Code


def check_against_lock(_app: Sphinx, env: BuildEnvironment) -> None:
    """If the project has a lock, report what has moved, gone or changed since it was written."""
    domain = RulebookDomain.of(env)
    resolver, model, lock = domain.resolver, domain.model, domain.lock
    if not isinstance(lock, Lock):
        model.problems = sorted([*model.problems, *filter(None, [lock])])
        return
    audit = Audit(Survey(Sources(resolver, env.srcdir)), lock)
    audit.tell_model()
    found = [*(finding.problem for finding in findings_of(audit)), *unlocked(audit)]
    # A citation that is reported as moved is not also reported as broken.
    explained = {
        (item.file, item.target) for item in (*audit.verdicts.stale, *audit.verdicts.undecided)
    }
    others = [
        p
        for p in model.problems
        if p.code != Code.BROKEN_CITATION or (p.file, p.subject) not in explained
    ]
    model.problems = sorted({*others, *found})


def setup(app: Sphinx) -> None:
    # After every feature has cited what it cites, and before problems are warned of.
    app.connect("env-updated", check_against_lock, priority=700)
