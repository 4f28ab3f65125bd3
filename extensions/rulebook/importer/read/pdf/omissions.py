"""Collect what was left out of a PDF, so that one message names all the pages that it concerns."""

from itertools import groupby

from rulebook.importer.layout.page import PageContent
from rulebook.importer.read.source import Omission, OmissionKind


class Omissions:
    def __init__(self, file: str) -> None:
        self._file = file
        self._pages: dict[tuple[OmissionKind, str], list[int]] = {}

    def add(self, kind: OmissionKind, page: PageContent, message: str) -> None:
        """The message must read well after "page 3: " and after "pages 3–5: "."""
        self._pages.setdefault((kind, message), []).append(page.number)

    def summary(self) -> list[Omission]:
        """One omission for each message, at its first page."""
        return [
            Omission(kind, self._file, pages[0], f"{_named(sorted(set(pages)))}: {message}")
            for (kind, message), pages in self._pages.items()
        ]


def _named(pages: list[int]) -> str:
    """As "pages 2, 3, 7–12". A short run is spelt out, so that a search finds each page."""
    names = []
    for _, group in groupby(enumerate(pages), key=lambda pair: pair[1] - pair[0]):
        run = [str(page) for _, page in group]
        names += run if len(run) <= 5 else [f"{run[0]}–{run[-1]}"]
    return f"{'pages' if len(pages) > 1 else 'page'} {', '.join(names)}"
