"""What is kept of an entry to know it again, under another number or in other words."""

import re
import zlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from rulebook.book import ids
from rulebook.book.citations import Scanner
from rulebook.book.model import Entry, Model
from rulebook.book.printed import PrintedScanner
from rulebook.revision.lock.figures import FIGURE, RuleFigure, find_figures

SAMPLE_SIZE = 24  # words
_WORD = re.compile(r"[^\W\d_]{2,}")
_DECIMAL = re.compile(r"\D?\d+\.\d")
_STEM = 5  # letters
# Renumbering may add these to a citation, so they are no part of the wording.
_JOINING = {"and", "to", "through", "rule"}
_COMMON = _JOINING | set(
    "the of in is it its or for on by as at an be if that this with from are has have".split()  # noqa: SIM905
)


@dataclass(frozen=True)
class Fingerprint:
    """Enough of an entry to recognise it after it is renumbered or reworded."""

    kind: str
    parent: str | None
    title: str
    digest: str  # of the exact title, text, boxes and charts
    wording: str  # a digest of the words alone, without citations or figures
    sample: frozenset[int]  # see `sample_of`
    figures: tuple[RuleFigure, ...]
    charted: tuple[RuleFigure, ...] = ()  # the figures in its charts

    @property
    def name(self) -> str:
        """What an entry is known by, if it is removed and later put back."""
        return self.title or self.wording


def full_text(entry: Entry) -> str:
    """The text and boxes. An owner's printed wording is no part of the edition."""
    return "\n".join([entry.text, *(note.text for note in entry.notes if note.kind != "printed")])


def charts_of(model: Model) -> dict[str, str]:
    """The text of the charts that stand in each entry that has any."""
    charts: dict[str, str] = {}
    for table in model.tables.values():
        if table.owner:
            charts[table.owner] = f"{charts.get(table.owner, '')}\n{table.chart}"
    return charts


def digest_of(entry: Entry, charts: str) -> str:
    """A hash of the entry's exact title, text, boxes and charts."""
    return _digest(f"{entry.title}\n{full_text(entry)}{charts}")


def fingerprint(entry: Entry, charts: str, scanner: Scanner | PrintedScanner) -> Fingerprint:
    """The entry's fingerprint. `charts` is the text of the charts that stand in it."""
    title, text = (_uncited(part, entry, scanner) for part in (entry.title, full_text(entry)))
    return replace(
        fingerprint_of_text(entry.kind, entry.parent, title, text),
        title=entry.title,
        digest=digest_of(entry, charts),
        charted=tuple(_charted_figures(charts, entry.book, scanner)),
    )


def fingerprint_of_text(kind: str, parent: str | None, title: str, text: str) -> Fingerprint:
    """The fingerprint of a title and a text whose citations have been blanked out."""
    figures = tuple(figure for _, figure in find_figures(f"{title}.\n{text}"))
    words = _WORD.findall(FIGURE.sub(" ", f"{title}\n{text}").lower())
    wording = _digest(" ".join(word for word in words if word not in _JOINING))
    return Fingerprint(kind, parent, title, "", wording, sample_of(text), figures)


def sample_of(text: str) -> frozenset[int]:
    """The lowest hashes of a text's words. Two such samples overlap about as the texts do."""
    words = _WORD.findall(FIGURE.sub(" ", text).lower())
    stems = {word.removesuffix("s")[:_STEM] for word in words if word not in _COMMON}
    stems |= {figure.size for _, figure in find_figures(text)}
    return merged([{zlib.crc32(stem.encode()) % 16**3 for stem in stems}])


def merged(samples: Iterable[Iterable[int]]) -> frozenset[int]:
    """The sample that the texts would have together."""
    return frozenset(sorted(set().union(*samples))[:SAMPLE_SIZE])


def likeness(first: frozenset[int], second: frozenset[int]) -> float:
    """From 0 to 1: the share of their words that two texts have in common."""
    if full := [max(sample) for sample in (first, second) if len(sample) == SAMPLE_SIZE]:
        first, second = (frozenset(h for h in each if h <= min(full)) for each in (first, second))
    return 2 * len(first & second) / (len(first) + len(second) or 1)


def _charted_figures(
    charts: str, book: str, scanner: Scanner | PrintedScanner
) -> Iterator[RuleFigure]:
    """Whole numbers only: a cell cites a rule by its bare number, which looks like a decimal."""
    cited = {mention.start for mention in scanner.scan(charts, book)}
    return (
        f for at, f in find_figures(charts) if at not in cited and not _DECIMAL.match(charts, at)
    )


def _uncited(text: str, entry: Entry, scanner: Scanner | PrintedScanner) -> str:
    """The text without the entry's citations. Any similar number is a quantity, and stays."""
    cited = {ids.number_of(key) for c in entry.cites for key in (c.to, c.printed) if key}
    for mention in reversed(list(scanner.scan(text, entry.book)) if cited else []):
        number = ids.number_of(mention.target)
        if cited & {number, f"{number}.0", ids.without_clause(number)}:
            text = f"{text[: mention.start]}§{text[mention.end :]}"
    # A number in the `rule` role is a citation even with no word such as "rule" before it.
    return re.sub(r"\d+(?:\.\d+)+", lambda number: "§" if number[0] in cited else number[0], text)


def _digest(text: str) -> str:
    return f"{zlib.crc32(text.encode(errors='replace')):08x}"
