"""`rulebook renumber`: draft every edit, prove the draft by building it, and only then save."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from rulebook.revision.lock.audit import Audit
from rulebook.revision.lock.branches import with_past
from rulebook.revision.lock.findings import citation_problems
from rulebook.revision.lock.lockfile import LOCK_FILE, Lock, parse_lock
from rulebook.revision.lock.locking import encode_lock, read_lock_file, refuse_faults
from rulebook.revision.lock.recording import record_renumbering
from rulebook.revision.lock.survey import Survey
from rulebook.revision.renumber.locating import Located, Occurrence, Sources
from rulebook.revision.renumber.lookalikes import lookalikes
from rulebook.revision.renumber.moving import Edits, carry_out, relinked, renamed_chapters
from rulebook.revision.renumber.planning import plan_move
from rulebook.revision.renumber.ranges import CitedIds, SiblingOrder
from rulebook.revision.renumber.rewriting import rewrite
from rulebook.revision.sourcefiles import edited
from rulebook.revision.trial import Built, Compiler, trial_project
from rulebook.support.diagnostics import Code, Problem
from rulebook.support.errors import InputError
from rulebook.support.journal import replace_files
from rulebook.support.project import Project
from rulebook.views.lookup import Finder

# Each of these may hide an entry or a citation from the build.
_HIDING = {Code.DUPLICATE_ID, Code.MALFORMED_FILE, Code.MARKUP, Code.BAD_TABLE, Code.WRONG_EXAMPLE}
_TEXT_FILES = (".md", ".yaml")
_OF_THE_LOCK = {Code.UNLOCKED, Code.MOVED_RULE, Code.LOST_RULE, Code.CHANGED_FIGURE}


@dataclass
class Renumbered:
    """What `rulebook renumber` reports."""

    moves: dict[str, str]
    files: list[str]
    citations: int
    undecided: list[Problem]
    has_lock: bool


@dataclass
class _Draft:
    """What is to change. `moves` is empty where the author has changed the numbers already."""

    located: Located
    meanings: dict[Occurrence, CitedIds]
    order: SiblingOrder
    moves: dict[str, str] = field(default_factory=dict)
    names: dict[str, str] = field(default_factory=dict)  # of files, old and new
    edits: Edits = field(default_factory=dict)
    left: set[str] = field(default_factory=set)  # old ids whose citations may be amounts


class Renumberer:
    """Renumbers entries in a project's source files, and rewrites their citations."""

    def __init__(self, project: Project, compile_project: Compiler) -> None:
        self.project, self.compile = project, compile_project
        self.stamp = project.stamp(private=False)
        self.lock_data = read_lock_file(project)
        lock = Lock() if self.lock_data is None else parse_lock(self.lock_data)
        self.built = compile_project(project)
        refuse_faults(self.built.problems, _HIDING, "renumbered")
        self.sources = Sources(self.built.resolver, project.root)
        self.model = self.sources.model
        audit = Audit(Survey(self.sources), lock, thorough=True)
        self.audit = with_past(audit, project, compile_project)

    def apply_hand_moves(self, dry_run: bool) -> Renumbered:
        """Bring the citations and the lock into line with numbers that were changed by hand."""
        if self.lock_data is None:
            raise InputError(
                f"There is no {LOCK_FILE}, so the old numbers are not known."
                " Run `rulebook lock` before you change numbers by hand."
            )
        verdicts = self.audit.verdicts
        draft = _Draft(verdicts.located, verdicts.stale, self.sources.order)
        if not (self.audit.moves or verdicts.stale):
            return Renumbered({}, [], 0, citation_problems(self.audit), has_lock=True)
        self._rewrite_citations(draft)
        return self._finish(draft, self.audit.moves, dry_run)

    def move(self, old: str, new: str, dry_run: bool) -> Renumbered:
        """Give an entry a new number."""
        if waiting := citation_problems(self.audit):
            raise InputError(
                f"Nothing was renumbered. Settle the earlier moves first:\n{waiting[0]}"
            )
        plan = plan_move(self.model, Finder(self.model).find(old, follow_moves=False)[0], new)
        moves, order = plan.moves, plan.order(self.model)
        neighbours = {each.id for each in (plan.previous, plan.following) if each}
        located = self.sources.locate(self.sources.files_citing(moves.keys() | neighbours))
        for item in located.unfound:
            if item.target in moves:
                raise InputError(
                    f"{item.file}:{item.line}: this cites {self.model.label(item.target)} in a way"
                    " that cannot be rewritten. Nothing was changed. Write the number out plainly."
                )
        followed = dict(self._followed(located, moves, order))
        meanings = {item: meant for item, meant in followed.items() if not item.is_ambiguous}
        draft = _Draft(located, meanings, order, moves)
        draft.left = {item.target for item in followed.keys() - meanings.keys()}
        self._rewrite_citations(draft)
        carry_out(self.sources, plan, draft.edits)
        draft.names = renamed_chapters(self.sources, plan)
        for name in self.project.sources(private=False) if draft.names else ():
            if name.endswith(".md"):
                draft.edits.setdefault(name, []).extend(
                    relinked(self.sources.file(name), draft.names)
                )
        return self._finish(draft, moves, dry_run)

    def _followed(
        self, located: Located, moves: Mapping[str, str], order: SiblingOrder
    ) -> Iterator[tuple[Occurrence, CitedIds]]:
        is_moved = False  # of the number before, with which a range begins
        written = dict(located.meanings(order))
        for item, held in located.meanings(self.sources.order):
            meant = held._replace(ids=[moves.get(key, key) for key in held.ids])
            if meant != held or meant != written[item] or (item.ends_range and is_moved):
                yield item, meant
            is_moved = item.target in moves

    def _rewrite_citations(self, draft: _Draft) -> None:
        for cited in draft.located.lists:
            if any(item in draft.meanings for item in cited.items):
                edits = rewrite(self.sources, cited, draft.meanings, draft.order)
                draft.edits.setdefault(cited.items[0].file, []).extend(edits)

    def _finish(self, draft: _Draft, moves: dict[str, str], dry_run: bool) -> Renumbered:
        before, after = self._files(draft)
        with trial_project(self.project, after) as trial:
            built = self.compile(trial)
            sources = Sources(built.resolver, trial.folder)
            self._prove(draft, built, sources)
            undecided = []
            if self.lock_data is not None:
                survey = Survey(sources)
                lock = record_renumbering(self.audit, survey, draft.moves)
                undecided = citation_problems(Audit(survey, lock))
                before[LOCK_FILE] = self.lock_data
                after[LOCK_FILE] = encode_lock(lock, self.lock_data)
            listed = {(problem.file, problem.line) for problem in undecided}
            texts = [name for name in trial.sources(private=False) if name.endswith(_TEXT_FILES)]
            others = lookalikes(sources, texts, moves)
            undecided += [each for each in others if (each.file, each.line) not in listed]
        after = {name: data for name, data in after.items() if data != before.get(name)}
        if self.project.stamp(private=False) != self.stamp:
            raise InputError("A file changed meanwhile. Nothing was written; try again.")
        if not dry_run:
            replace_files(self.project.root, before, after, "renumber")
        has_lock = self.lock_data is not None
        return Renumbered(moves, sorted(after), len(draft.meanings), undecided, has_lock)

    def _files(self, draft: _Draft) -> tuple[dict[str, bytes], dict[str, bytes | None]]:
        """The files that change, as they are and as they are to be."""
        changed = [self.sources.file(name) for name, edits in draft.edits.items() if edits]
        after: dict[str, bytes | None] = dict.fromkeys(draft.names)
        for source in changed:
            name = draft.names.get(source.name, source.name)
            if (
                name != source.name
                and name not in draft.names
                and (self.project.root / name).exists()
            ):
                raise InputError(f"{source.name} would become {name}, which exists.")
            after[name] = source.encode(edited(source.text, draft.edits[source.name]))
        return {source.name: source.data for source in changed}, after

    def _prove(self, draft: _Draft, built: Built, sources: Sources) -> None:
        """The draft must hold the same entries, each citing what it did, and have no new fault."""

        def refuse(reason: object) -> InputError:
            return InputError(f"Nothing was changed, because the result would be wrong: {reason}")

        earlier = Counter(problem.code for problem in self.built.problems)
        problems = [each for each in built.problems if each.subject not in draft.left]
        later = Counter(problem.code for problem in problems)
        for problem in problems:
            if problem.code not in _OF_THE_LOCK and later[problem.code] > earlier[problem.code]:
                raise refuse(problem)
        entries = {draft.moves.get(key, key) for key in self.model.entries}
        if differing := entries ^ sources.model.entries.keys():
            raise refuse(f"{self.model.label(min(differing))} would not be in its place.")
        if draft.moves:
            now = draft.moves | draft.names
            meant = {(now.get(a, a), now.get(b, b)) for a, b in _citations(self.sources)}
            found = _citations(sources)
        else:
            meant = _located_citations(draft.located, draft.order, draft.meanings)
            found = _located_citations(sources.locate({file for file, _ in meant}), draft.order, {})
        if astray := meant ^ found:
            citer, key = map(self.model.label, min(astray))
            raise refuse(f"{citer} would differ in citing {key}.")


def _citations(sources: Sources) -> set[tuple[str, str]]:
    """Who cites what, with all that a range holds."""
    return {
        (reference.owner or file, key)
        for file, references in sources.references.items()
        for reference in references
        if not reference.guess.ambiguous
        for key in (reference.target, *(each.to for each in sources.resolver.between(reference)))
    }


def _located_citations(
    located: Located, order: SiblingOrder, meanings: Mapping[Occurrence, CitedIds]
) -> set[tuple[str, str]]:
    """Which file cites what, once these meanings are written."""
    return {(item.file, item.target) for item in located.unfound} | {
        (item.file, key)
        for item, written in located.meanings(order)
        for key in meanings.get(item, written).ids
    }
