"""Numbers that are those of moved entries, and that only a person can tell from an amount."""

import re
from collections.abc import Iterator, Mapping

from rulebook.book import ids
from rulebook.book.citations import quantities
from rulebook.book.spans import Aligner
from rulebook.revision.renumber.locating import Sources
from rulebook.support.diagnostics import Code, Problem
from rulebook.support.textfiles import decode

# Before a misprint, within an id that is meant to stay, or in a YAML comment.
_NO_PROSE = re.compile(r"(?::printed:.*|\w:|\s\s# .*)$")


def lookalikes(sources: Sources, files: list[str], moves: Mapping[str, str]) -> Iterator[Problem]:
    """Each old number in these files that is no sure citation, and may yet mean its rule."""
    label = sources.model.label
    # A whole number is far more often a count, unless some word marks it as a chapter's.
    old_ids = {ids.number_of(key): key for key in moves if sources.model.number(key).parent}
    headings = {(f"{each.page}.md", each.line) for each in sources.model.entries.values()}
    sure = {
        (file, each.span.start)
        for file, each in sources.resolver.checked
        if each.span and not each.guess.ambiguous
    }
    for file in files:
        source = sources.file(file)
        if not any(number in source.text for number in old_ids):
            continue
        for at, number, before, after in Aligner(decode(source.data)).occurrences(old_ids):
            is_heading = (file, at.line) in headings and before.rstrip().endswith("#")
            is_known = (file, at) in sure or is_heading or _NO_PROSE.search(before)
            if not (is_known or quantities.is_certain(before, after)):
                old = old_ids[number]
                message = (
                    f"{number} may be an amount, so it was left as it is. If it cites the rule"
                    f" that is now {label(moves[old])}, write `rule {ids.number_of(moves[old])}`."
                )
                yield Problem(file, at.line, Code.MOVED_RULE, message, old)
