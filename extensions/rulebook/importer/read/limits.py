"""How large and how deeply nested a source may be. docs/importing.md states the same figures."""

from rulebook.support.errors import InputError

MEGABYTE = 1_000_000
LARGEST_TEXT = 20 * MEGABYTE  # plain text, Markdown or one web page
LARGEST_PACKED = 200 * MEGABYTE  # a PDF or a Word file
LARGEST_UNZIPPED = 400 * MEGABYTE  # all that a Word file holds
LARGEST_XML = 60 * MEGABYTE  # one part of a Word file
LARGEST_PICTURE = 20 * MEGABYTE
MOST_PARAGRAPHS = 130_000  # in a Word file; if each is a rule, an import needs under 6 KB for it
MOST_ELEMENTS = 3_000_000  # with their attributes, that a Word file makes us hold at once
MOST_FILES = 2000  # in a folder
MOST_SPREAD = 64  # places in a table's grid, for each cell that the source gives
DEEPEST_NESTING = 150  # elements within elements


def refuse_if_larger(size: int, limit: int, file: object, what: str) -> None:
    if size > limit:
        raise InputError(
            f"{file} is too large: the size limit for {what} is {limit // MEGABYTE} MB."
        )


def refuse_if_more(count: int, limit: int, file: str, what: str) -> None:
    if count > limit:
        raise InputError(f"{file} has too many {what}: the limit is {limit:,}.")


def refuse_if_deeper(depth: int, file: str) -> None:
    if depth > DEEPEST_NESTING:
        raise InputError(f"{file} is nested too deeply: the limit is {DEEPEST_NESTING} levels.")
