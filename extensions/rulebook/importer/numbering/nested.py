"""Number the items of nested lists in full: item 2 of item 3 becomes 3.2."""

import re
from dataclasses import replace

from rulebook.importer.read.source import Line
from rulebook.importer.read.text import StyledText

_ITEM = re.compile(r"(\d{1,3})[.)]?\s")


def with_full_numbers(lines: list[Line]) -> list[Line] | None:
    """The lines so numbered, if the source marks its lists and most text is in inner ones."""
    numbered: list[Line] = []
    outer: list[tuple[float, str]] = []  # the open items: each one's place and full number
    nested = 0
    for line in lines:
        match = _ITEM.match(line.text) if line.whole and line.gap and not line.pointer else None
        if match and (line.heading or match[0][-2] in ".)"):
            place = line.heading - 100 if line.heading else line.indent
            outer = [item for item in outer if item[0] < place - 0.5]
            outer.append((place, f"{outer[-1][1]}.{match[1]}" if outer else match[1]))
            if len(outer) > 1:
                lead = StyledText.styled(f"{outer[-2][1]}.", (line.content.styles or b"\0")[0])
                line = replace(line, content=lead + line.content)
        elif line.heading:
            outer = [item for item in outer if item[0] < line.heading - 100]
        is_within = len(outer) > 1 and (match or line.indent > outer[1][0])
        nested += len(line.text) if is_within else 0
        numbered.append(line)
    return numbered if 2 * nested > sum(len(line.text) for line in lines) else None
