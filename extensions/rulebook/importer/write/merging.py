"""What a later import does to the earlier ones: replace them, or add to and amend them."""

import re
from dataclasses import dataclass, field, replace
from itertools import count, pairwise

from rulebook.book import ids
from rulebook.importer.write.pages import EntryLines, join_page, split_page

# An import that begins where an earlier one did, and is this long beside it, is a new edition.
_EDITION_LENGTH = 0.6
_EDITION_OVERLAP = 0.9  # wherever it begins, so is one that holds this much of it
_DEEPEST_HEADING = 6


@dataclass
class MergePlan:
    written: dict[str, str] = field(default_factory=dict)  # new pages, by file name
    amended: dict[str, str] = field(default_factory=dict)  # earlier pages, as they will be
    dropped: set[str] = field(default_factory=set)
    removed: list[str] = field(default_factory=list)  # numbers that the book will no longer have
    kept: int = 0  # entries of the amended pages that this import does not hold

    def add_beside(self, name: str, text: str, present: dict[str, str]) -> str:
        """Add a file without overwriting one that stays, and give the name that it got."""
        stem, _, suffix = name.rpartition(".")
        names = (f"{stem}-{copy}.{suffix}" if copy > 1 else name for copy in count(1))
        name = next(n for n in names if n in self.dropped or present.get(n, text) == text)
        self.written[name] = text
        return name


def plan_import(
    pages: dict[str, str],
    present: dict[str, str],
    imports: list[list[str]],
    roman: bool,
    by_digit: bool,
) -> MergePlan:
    """`present` holds the folder's files, and `imports` names those of each earlier import."""
    new = {name: split_page(text, roman) for name, text in pages.items()}
    old = {
        name: split_page(text, roman) for name, text in sorted(present.items()) if chapter_in(name)
    }
    before = [part.number for parts in old.values() for part in parts if part.number]
    rules = {number for parts in new.values() for number in _rules(parts)}
    plan = MergePlan()
    for names in [*imports, *([name] for name in old)]:
        if _is_edition(rules, [n for name in sorted(names) for n in _rules(old.get(name, []))]):
            plan.dropped.update(name for name in names if name in present)
    # A chapter with no rules, such as a foreword, gives way to any that has its number.
    chapters = {chapter_in(name) for name in new}
    plan.dropped |= {n for n in old if chapter_in(n) in chapters and not _rules(old[n])}
    old = {name: parts for name, parts in old.items() if name not in plan.dropped}
    homes = {_same(part.number): name for name, parts in old.items() for part in parts}
    amended: set[str] = set()
    for name, parts in new.items():
        if _is_merged(parts, homes):
            amended |= _amend(old, homes, parts, by_digit)
        else:
            plan.add_beside(name, pages[name], present)
    plan.amended = {name: join_page(old[name]) for name in sorted(amended)}
    imported = {part.number for parts in new.values() for part in parts}
    plan.kept = sum(part.number not in imported for name in amended for part in old[name])
    after = {part.number for parts in old.values() for part in parts}
    after |= {part.number for name in new if not _is_merged(new[name], homes) for part in new[name]}
    plan.removed = [number for number in before if number not in after]
    return plan


def _is_merged(parts: list[EntryLines], homes: dict[str, str]) -> bool:
    return any(_same(part.number) in homes for part in parts)


def chapter_in(name: str) -> str | None:
    """The number of the chapter that a file holds, by its name."""
    match = re.match(r"0*(\d+[a-z]?|[A-Z]\d*|[IVX]+)-.*\.md$", name)
    return match[1] if match else None


def _same(number: str) -> str:
    """A chapter is 2.0 in one part of a book, and may be supplied as 2 in the next."""
    return number.removesuffix(".0")


def _rules(parts: list[EntryLines]) -> list[str]:
    return [part.number for part in parts if part.level > 1 and not part.is_clause]


def _is_edition(rules: set[str], earlier: list[str]) -> bool:
    if not earlier:
        return False
    chapters = {ids.chapter_of(number) for number in earlier}
    length = sum(ids.chapter_of(number) in chapters for number in rules) / len(earlier)
    overlap = len(rules.intersection(earlier)) / len(earlier)
    return (earlier[0] in rules and length > _EDITION_LENGTH) or overlap >= _EDITION_OVERLAP


def _amend(
    old: dict[str, list[EntryLines]], homes: dict[str, str], parts: list[EntryLines], by_digit: bool
) -> set[str]:
    """Put each part in the place of its number, and give the names of the pages so changed."""
    changed: set[str] = set()
    name = next(homes[_same(part.number)] for part in parts if _same(part.number) in homes)
    for part, following in zip(parts, [*parts[1:], None], strict=True):
        name = homes.get(_same(part.number), name)
        page = old[name]
        changed.add(name)
        at = next(
            (n for n, each in enumerate(page) if _same(each.number) == _same(part.number)), -1
        )
        if at < 0:
            _insert(page, part, by_digit)
        elif part.is_clause:
            page[at] = part
        elif part.has_body or not following or following.level <= part.level:
            end = next((n for n in range(at + 1, len(page)) if not page[n].is_clause), len(page))
            page[at:end] = [_at_level(part, page[at].level)]
        elif part.has_title:  # it only heads the amended rules, and leaves their chapter's text
            heading = _at_level(part, page[at].level).text.partition("\n")[0]
            page[at].text = "".join([heading, *page[at].text.partition("\n")[1:]])
    return changed


def _insert(page: list[EntryLines], part: EntryLines, by_digit: bool) -> None:
    sections = [each for each in page if each.level > 1 and not each.is_clause]
    # The earlier page knows better than a sheet of errata whether 1.11 lies within 1.1.
    by_digit |= any(
        inner.level > outer.level and re.fullmatch(rf"{re.escape(outer.number)}\d", inner.number)
        for outer, inner in pairwise(sections)
    )
    key = _key(part.number, by_digit)
    earlier = [n for n, each in enumerate(page) if not n or _key(each.number, by_digit) < key]
    if not part.is_clause:
        holders = [page[n] for n in earlier if _holds(_key(page[n].number, by_digit), key)]
        part = _at_level(part, max((holder.level for holder in holders), default=1) + 1)
    page.insert(earlier[-1] + 1, part)


def _holds(outer: list[tuple[int, str]], inner: list[tuple[int, str]]) -> bool:
    return outer == inner[: len(outer)]


def _key(number: str, by_digit: bool) -> list[tuple[int, str]]:
    chapter, _, rest = _same(number).partition(".")
    level = r"\d|[A-Za-z]+" if by_digit and "." not in rest else r"\d+|[A-Za-z]+"
    levels = re.findall(r"\d+|[A-Za-z]+", chapter) + re.findall(level, rest)
    return [(int(each), "") if each.isdecimal() else (-1, each) for each in levels]


def _at_level(part: EntryLines, level: int) -> EntryLines:
    level = min(level, _DEEPEST_HEADING)
    return replace(part, level=level, text="#" * level + part.text.lstrip("#"))
