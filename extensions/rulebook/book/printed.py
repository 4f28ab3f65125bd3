"""The scanner for imported text."""

from collections.abc import Mapping

from rulebook.book.citations import Scanner
from rulebook.book.model import Book


class PrintedScanner(Scanner):
    def __init__(self, books: Mapping[str, Book]) -> None:
        super().__init__(books, printed=True)
