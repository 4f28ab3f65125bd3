"""Find a rule's clauses: A, B, C, or I, II, III."""

import re
from collections import Counter
from string import ascii_lowercase, ascii_uppercase

from rulebook.book.numbering import Level
from rulebook.importer.read.lines import ends_sentence
from rulebook.importer.read.source import Line

ROMAN = tuple(Level("", "I").label(value) or "" for value in range(1, 40))
Labels = tuple[str, ...]

_LABEL = re.compile(
    r"(?:[•«·eo]\s+)?(?P<open>\()?(?P<label>[IVXl]{2,6}|[A-Za-z])"
    r"(?P<stop>[.:,)](?:\s+|$)|\.(?=[A-Z][A-Za-z])|\s+(?=[“\"‘]?[A-Z])|(?<=[IVX]{2})\s+)"
)
_CITED = re.compile(
    r"\d[.-]\d+(?:(?P<roman>\.[IVX]+)|(?P<point>\.)?(?:(?P<upper>[A-HJ-Z])|(?P<lower>[a-h])))\b"
    r"(?<!\.A(?= [a-z]))"
)
_OFTEN = 4  # citations
_CITES_ON = re.compile(r"\d[A-Za-z](?:,|,? and|,? or|-)$")


def clause_labels(
    lines: list[Line], roman: bool | None, is_outline: bool
) -> tuple[list[Labels], Level | None]:
    """The series that this book's clauses are named from, and their level if a point parts it."""
    seconds = Counter(match["label"] for line in lines if (match := _LABEL.match(line.text)))
    citations = [match for line in lines for match in _CITED.finditer(line.text)]
    cited = Counter(match.lastgroup for match in citations)
    if roman is None:
        roman = seconds["II"] + 3 * cited["roman"] > seconds["B"] + 3 * cited["upper"]
    if roman:
        return [ROMAN], None
    # Small letters mostly mark a plain list. They name clauses in a book that often cites them,
    # or in which no number is printed with more than its last part.
    series = [tuple(ascii_uppercase)]
    if is_outline or cited["lower"] > min(seconds["b"] / 5, _OFTEN):
        series.append(tuple(ascii_lowercase))
    parted = Counter(match.lastgroup for match in citations if match["point"])
    if not (seconds["b"] or seconds["B"]) or parted.total() < max(1, len(citations) / 2):
        return series, None
    return series, Level(".", "a" if parted["lower"] > parted["upper"] else "A")


def split_clauses(
    lines: list[Line], series: list[Labels]
) -> tuple[list[Line], list[tuple[str, int, list[Line]]]]:
    """A rule's own lines, then each clause's label, the label's length and the clause's lines."""
    own: list[Line] = []
    clauses: list[tuple[str, int, list[Line]]] = []
    labels: Labels = ()
    rank = -1
    for index, line in enumerate(lines):
        above = lines[index - 1].text if index else "."
        match = _LABEL.match(line.text)
        if match and not _CITES_ON.search(above[-12:]):
            label = match["label"]
            label = label.replace("l", "I") if series == [ROMAN] else label
            opens = line.gap or ends_sentence(above) or bool(line.bold)
            sure = match["stop"][0] in ".)" and (match["stop"][0] == ")") >= bool(match["open"])
            if not match["stop"].strip():
                # With no full stop, only bold type or a numeral tells a label from a word.
                is_numeral = series == [ROMAN] and (opens or len(label) > 1)
                sure = opens = 0 < line.bold <= match.end() or is_numeral
            labels_here = labels or next((s for s in series if label in (s[0], "II")), ())
            found = labels_here.index(label) if label in labels_here else None
            has_words = match.end() < len(line.text) or index + 1 < len(lines)
            if has_words and (
                (found == rank + 1 and (sure or opens))
                or (found in (0, rank, rank + 2) and sure and opens)
            ):
                if found == 0 and len(clauses) > 1 and index - len(own) == len(clauses):
                    own, clauses = lines[:index], []  # those were a summary of the clauses to come
                labels, rank = labels_here, found or 0
                clauses.append((label, match.end(), [line]))
                continue
        (clauses[-1][2] if clauses else own).append(line)
    return own, clauses
