"""For an editor: what cites something that has changed, and where it does so."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Set
from dataclasses import dataclass, field
from typing import NamedTuple

from rulebook.book.crossref import CONCORDANCE_FILE
from rulebook.book.questions import QUESTIONS_FOLDER
from rulebook.revision.diff.items import ComparedEdition, ComparedItem, note_id
from rulebook.revision.diff.notes import notes_by_id
from rulebook.revision.renumber.locating import Sources
from rulebook.support.project import is_notes_file


class CitationSite(NamedTuple):
    """The file and line of one citation, and the id that it cites."""

    file: str
    line: int
    cites: str


CitationSites = Mapping[str, list[CitationSite]]  # by the id of what cites


@dataclass
class Review:
    """Something in the new edition that cites what changed."""

    id: str
    title: str
    cites: dict[
        str, str | None
    ]  # each id that it cites, and its entry's new id if that is not gone
    label: str = ""
    places: list[CitationSite] = field(default_factory=list)


def citing_places(sources: Sources) -> CitationSites:
    """Where each entry, table, note of the concordance and other page makes its citations."""
    places = defaultdict(list)
    for file, references in sources.references.items():
        if file.startswith(QUESTIONS_FOLDER) or is_notes_file(file):
            continue
        parts = list(_named_parts(sources, file))
        for each in references:
            part = next((name for name, lines in parts if each.line in lines), None)
            citers = {part, each.owner} - {None} or {f"page:{file.removesuffix('.md')}"}
            for target in (each.target, *(cite.to for cite in sources.resolver.between(each))):
                for citer in filter(None, citers):
                    places[citer].append(CitationSite(file, each.line, target))
    for key, note in notes_by_id(sources.model).items():
        places[key] = [CitationSite(note.file, note.line, each) for each in note.rules + note.cites]
    return dict(places)


def _named_parts(sources: Sources, file: str) -> Iterator[tuple[str, range]]:
    """The id and lines of each table, counterpart and conflict in a file."""
    model = sources.model
    notes = [("counterpart", each.rules) for each in model.counterparts]
    notes += [("conflict", each.rules) for each in model.conflicts]
    has_tables = any(file.startswith(f"{table.page}.") for table in model.tables.values())
    for block in sources.blocks(file) if has_tables or file == CONCORDANCE_FILE else ():
        lines = range(block.first, block.last + 1)
        if block.kind == "table":
            name = sources.file(file).line(block.first).partition("}")[2].strip()
            if name in model.tables:
                yield f"table:{name}", lines
        elif file == CONCORDANCE_FILE:
            text = sources.file(file).text
            rules = [text[r.start : r.end].strip("\"'") for r in block.scalars if r.key == "rules"]
            kind = "conflict" if any(run.key == "says" for run in block.scalars) else "counterpart"
            if (kind, rules) in notes:
                yield note_id(kind, rules), lines


def to_review(
    editions: tuple[ComparedEdition, ComparedEdition],
    places: tuple[CitationSites, CitationSites],
    became: Mapping[str, str],
    changed: Set[str],
) -> Iterator[Review]:
    """`became` gives the new id of each old entry and table, and `changed` holds new ids."""
    old, new = editions
    before, after = (_citers(*side) for side in zip(editions, places, strict=True))
    # What each citer of the new edition cited before.
    earlier = {key: item.cites for key, item in before.items() if key not in old.items}
    earlier |= {now: before[key].cites for key, now in became.items()}
    for key, item in after.items():
        fates: dict[str, str | None] = {}
        for target in item.cites:
            now = became.get(target)
            # A number that now names another entry matters only where its citation was not updated.
            is_left = target in earlier.get(key, ()) and now not in item.cites
            if target in old.items and now != target and (is_left or target not in new.items):
                fates[target] = now
            elif target in changed and target != key:
                fates[target] = target
        if fates:
            own = sorted(set(places[1].get(key, [])))
            found = [place for place in own if place.cites in fates]
            # A table may cite through a pattern that stands elsewhere.
            unplaced = fates.keys() - {place.cites for place in found} if own else ()
            found += [own[0]._replace(cites=target) for target in sorted(unplaced)]
            yield Review(key, item.title, fates, item.label, found)


def _citers(edition: ComparedEdition, places: CitationSites) -> dict[str, ComparedItem]:
    citers = dict(edition.items)
    for page in edition.model.pages:
        if found := places.get(key := f"page:{page.name}"):
            cites = list(dict.fromkeys(edition.key(place.cites) for place in found))
            citers[key] = ComparedItem(key, "Page", page.title, cites)
    return citers
