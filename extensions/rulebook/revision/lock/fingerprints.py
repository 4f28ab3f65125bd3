"""What is kept of an entry to know it again, under another number or in other words."""

import re
import zlib
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace

from rulebook.book import ids
from rulebook.book.citations import Scanner
from rulebook.book.citations.candidates import split_letter
from rulebook.book.documents import CountsIf
from rulebook.book.model import Entry, Model
from rulebook.revision.lock.amounts import find_amounts
from rulebook.revision.lock.figures import FIGURE, RuleFigure, find_figures
from rulebook.revision.lock.minhash import JOINING, WORD, minhash

_DECIMAL = re.compile(r"\D?\d+\.\d")


@dataclass(frozen=True)
class Fingerprint:
    """Enough of an entry to recognise it after it is renumbered or reworded."""

    kind: str
    parent: str | None
    title: str
    digest: str  # of the exact title, text, boxes and charts
    wording: str  # a digest of the words alone, without citations or figures
    sample: frozenset[int]  # see `minhash`
    figures: tuple[RuleFigure, ...]
    charted: tuple[RuleFigure, ...] = ()  # the figures in its charts
    amounts: tuple[RuleFigure, ...] = ()  # its fractions, multiples and dice

    @property
    def name(self) -> str:
        """What an entry is known by, if it is removed and later put back."""
        return self.title or self.wording

    @property
    def sizes(self) -> Counter[str]:
        """How often it has each figure, of any kind."""
        return Counter(figure.size for figure in self.figures + self.charted + self.amounts)


def full_text(entry: Entry) -> str:
    """The text and boxes. An owner's printed wording is no part of the edition."""
    return "\n".join([entry.text, *(box.text for box in entry.boxes)])


def charts_of(model: Model) -> dict[str, str]:
    """The text of the charts that stand in each entry that has any."""
    charts: dict[str, str] = {}
    for table in model.tables.values():
        if table.owner:
            charts[table.owner] = f"{charts.get(table.owner, '')}\n{table.chart}"
    return charts


def digest_of(entry: Entry, charts: str) -> str:
    """A hash of the entry's exact title, text, boxes and charts."""
    return crc(f"{entry.title}\n{full_text(entry)}{charts}")


def fingerprint(entry: Entry, charts: str, scanner: Scanner) -> Fingerprint:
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
    words = WORD.findall(FIGURE.sub(" ", f"{title}\n{text}").lower())
    wording = crc(" ".join(word for word in words if word not in JOINING))
    amounts = tuple(amount for _, amount in find_amounts(f"{title}.\n{text}"))
    return Fingerprint(kind, parent, title, "", wording, minhash(text), figures, (), amounts)


def _charted_figures(charts: str, book: str, scanner: Scanner) -> Iterator[RuleFigure]:
    """Whole numbers only: a cell cites a rule by its bare number, which looks like a decimal."""
    mentions = scanner.scan(charts, book)
    cited = {each.start for each in mentions if each.guess.counts_if is CountsIf.ALWAYS}
    return (
        f for at, f in find_figures(charts) if at not in cited and not _DECIMAL.match(charts, at)
    )


def _uncited(text: str, entry: Entry, scanner: Scanner) -> str:
    """The text without the entry's citations. Any similar number is a quantity, and stays."""
    cited = {ids.number_of(key) for c in entry.cites for key in (c.to, c.printed) if key}
    for mention in reversed(list(scanner.scan(text, entry.book)) if cited else []):
        number = ids.number_of(mention.target)
        if cited & {number, f"{number}.0", split_letter(number)[0]}:
            text = f"{text[: mention.start]}§{text[mention.end :]}"
    # A number in the `rule` role is a citation even with no word such as "rule" before it.
    return re.sub(r"\d+(?:\.\d+)+", lambda number: "§" if number[0] in cited else number[0], text)


def crc(text: str) -> str:
    """The digest that the lock uses."""
    return f"{zlib.crc32(text.encode(errors='replace')):08x}"
