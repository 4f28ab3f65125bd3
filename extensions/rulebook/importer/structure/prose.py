"""Join wrapped lines into paragraphs, bullets, boxes and preformatted tables."""

import re
from collections import Counter
from itertools import groupby

from rulebook.importer.numbering.contents_lists import LEADERS
from rulebook.importer.read.lines import (
    ends_sentence,
    in_capitals,
    letters,
    reads_as_figures,
    reads_as_title,
    usual_width,
)
from rulebook.importer.read.source import Line
from rulebook.importer.read.text import SOFT_HYPHEN
from rulebook.importer.structure.document import Block, BlockKind

BULLET = re.compile(
    r"([•◦▪▫■□●○‣⁃·∙\ue000-\uf8ff])\s*(?=\S)|([-–*«¢°®+»])\s+(?=[^\W\d_])|([eo])\s+(?=\S)"
)
_BOXES: dict[BlockKind, re.Pattern[str]] = {
    "example": re.compile(r"(?:[A-Z]\w+ )?(?i:examples?)(?: (?i:of) [\w ]{1,30}| #?\d+)?\s?:"),
    "commentary": re.compile(
        r"(?i:(?:design(?:er)?|developer|historical|play(?:er)?)(?:['’]?s['’]?)? notes?"
        r"|commentary):"
    ),
}
_ITEM = re.compile(r"\(?(?:\d{1,2}|[A-Za-z]|[ivx]{2,4}|[A-Z]\.\d)[.)]\s")
_BARE_ITEM = re.compile(r"[a-h]\s+[A-Z]")
_TERM = re.compile(r"([A-Z][^:.]{1,40}):(?:\s|$)")
_WIDE_GAP = re.compile(r" {6}|\t")
_CELL_GAP = re.compile(r"\S(?: {3,}| *\t\s*)(?=\S)")
_WORD = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)*")
_HYPHENS = ("-", SOFT_HYPHEN, "¬")
_UNWRAPPED = 140  # a book with lines this long has a paragraph to a line


class Prose:
    """Reads a book's lines by the book's own habits: its line width, spelling and bullets."""

    def __init__(self, lines: list[Line], contents: set[int], title: str) -> None:
        self.width = usual_width(lines)
        self._contents = {(lines[i].file, lines[i].position, lines[i].text) for i in contents}
        self._variant = letters(f"classic {title}")
        self._words: Counter[str] = Counter()
        for above, line in zip([None, *lines], lines, strict=False):
            words = _WORD.findall(line.text.casefold())
            broken = bool(above and above.text.endswith(_HYPHENS))
            self._words.update(words[broken : len(words) - line.text.endswith(_HYPHENS)])
        count = max(len(lines), 20)
        self._gaps_mark_cells = sum(bool(_CELL_GAP.search(x.text)) for x in lines) < 0.5 * count
        self._double_spaced = sum(line.gap for line in lines) > 0.9 * count
        # Scanning turns bullets into "e" and "o", but they may also be words.
        self._letter_bullets = sum(bool(re.match(r"[eo]\s+[A-Z]", x.text)) for x in lines) >= 2

    def is_contents(self, line: Line) -> bool:
        return (line.file, line.position, line.text) in self._contents

    def blocks(self, lines: list[Line]) -> list[Block]:
        blocks: list[Block] = []
        for is_table, run in groupby(zip(self._tables(lines), lines, strict=True), lambda x: x[0]):
            members = [line for _, line in run]
            blocks += [preformatted(members)] if is_table else self._paragraphs(members)
        return blocks

    def join(self, texts: list[str]) -> str:
        """Wrapped lines as one, with the words that they broke made whole."""
        parts: list[str] = []
        for text in filter(None, texts):
            if parts:
                parts[-1] = self._ending(parts[-1], text)
            parts.append(text)
        return " ".join("".join(parts).replace(SOFT_HYPHEN, "").split())

    def _ending(self, above: str, below: str) -> str:
        if not above.endswith(_HYPHENS) or not above[-2:-1].isalnum():
            return above + " "
        first, second = re.search(r"[^\W\d_]+$", above[-40:-1]), re.match(r"[^\W\d_]+", below)
        if above[-1] != "-":
            return above[:-1]
        if not first or not second:
            return above
        head, tail = first[0].casefold(), second[0].casefold()
        whole, hyphenated = self._words[head + tail], self._words[f"{head}-{tail}"]
        if whole or hyphenated:
            return above[:-1] if whole >= hyphenated else above
        if tail in ("and", "or") and self._words[head]:
            return above + " "
        both_words = min(len(head), len(tail)) > 2 and self._words[head] and self._words[tail]
        new_word = second[0][0].isupper() != first[0].isupper()
        return above if both_words or new_word else above[:-1]

    def _tables(self, lines: list[Line]) -> list[bool]:
        rows = [self._is_row(line.text) for line in lines]
        for index in range(1, len(lines) - 1):  # a short line between two rows is a row
            text = lines[index].text
            if rows[index - 1] and rows[index + 1] and len(text) < 0.6 * self.width:
                rows[index] = rows[index] or not ends_sentence(text)
        marks: list[bool] = []
        for is_row, run in groupby(rows):
            length = len(list(run))
            marks += [is_row and length >= 2] * length
        return [mark or self.is_contents(line) for mark, line in zip(marks, lines, strict=True)]

    def _is_row(self, text: str) -> bool:
        if len(text) > 250 or BULLET.match(text):
            return False
        if LEADERS.search(text) or text.count("|") >= 2:
            return True
        if self._gaps_mark_cells and not _ITEM.match(text):
            gaps = [gap for gap in _CELL_GAP.findall(text) if gap[0] not in ".:"]
            words = text.split()
            # Justified type, too, has wide spaces.
            is_prose = sum(word[0].islower() for word in words) >= len(words) / 2
            is_parted = len(gaps) >= 2 or (gaps and len(words) <= 7)
            if is_parted and (not is_prose or _WIDE_GAP.search(text)):
                return True
        return reads_as_figures(text)

    def _paragraphs(self, lines: list[Line]) -> list[Block]:
        groups: list[tuple[BlockKind, list[str]]] = []
        outer = ""  # the bullet of the list that is open
        above: Line | None = None
        for line in lines:
            text = line.text
            bullet = self._bullet(text, above, bool(outer))
            words = text[bullet.end() :] if bullet else text
            box = next((kind for kind, label in _BOXES.items() if label.match(words)), None)
            if len(words) < 100 and letters(words) == self._variant:
                groups.append(("classic", [words]))
            elif groups and _awaits_text(*groups[-1]):
                groups[-1][1].append(text)
            elif box and (above is None or not above.text[-1].islower() or line.gap):
                groups.append((box, [words]))
            elif bullet:
                glyph = bullet[bullet.lastindex or 1]
                nested = outer not in ("", glyph) and glyph in "o◦○▫-–"
                if nested and outer == "e":  # a scan may give either letter for the same bullet
                    nested = groups[-1][0] == "subbullet" or groups[-1][1][-1].endswith(":")
                    glyph = outer
                outer = outer if nested else glyph
                groups.append(("subbullet" if nested else "bullet", [words]))
            elif above is None or self._breaks(above, line):
                groups.append(("paragraph", [text]))
            else:
                groups[-1][1].append(text)
            outer = outer if groups[-1][0] in ("bullet", "subbullet") else ""
            above = line
        return [self._block(kind, texts) for kind, texts in groups]

    def _block(self, kind: BlockKind, texts: list[str]) -> Block:
        if kind == "classic":
            return Block(kind, f"{texts[0]}\n{self.join(texts[1:])}".strip())
        text = self.join(texts)
        is_label = kind == "paragraph" and len(text) < 50 and in_capitals(text)
        return Block("label" if is_label else kind, text)

    def _bullet(self, text: str, above: Line | None, in_list: bool) -> re.Match[str] | None:
        match = BULLET.match(text)
        if not match or match[1]:
            return match
        opens = above is None or in_list or ends_sentence(above.text) or self._is_short(above)
        if match[2]:
            return match if opens and not text.endswith("*") else None
        return match if self._letter_bullets or (opens and text[match.end()].isupper()) else None

    def _is_short(self, line: Line) -> bool:
        return line.width < 0.6 * self.width

    def _breaks(self, above: Line, line: Line) -> bool:
        """Whether a new paragraph starts at the line."""
        text, ended = line.text, ends_sentence(above.text)
        if _ITEM.match(text) and (ended or line.gap or self._is_short(above)):
            return True
        if ended and _BARE_ITEM.match(text):
            return True
        if above.text.endswith(_HYPHENS) or (text[0].islower() and not (ended and line.gap)):
            return False
        if self.width > _UNWRAPPED or abs(line.size - above.size) > 0.15:
            return True
        if line.gap and not self._double_spaced:
            return ended or above.width < 0.85 * self.width or reads_as_title(text)
        if not ended:
            return self._is_short(above) and text[0].isupper() and reads_as_title(above.text)
        term = _TERM.match(text)
        return above.width < 0.8 * self.width or bool(term and reads_as_title(term[1]))


def preformatted(lines: list[Line]) -> Block:
    return Block("preformatted", "\n".join(line.text.expandtabs() for line in lines))


def _awaits_text(kind: BlockKind, texts: list[str]) -> bool:
    """Whether this is a box that so far has only its label."""
    return len(texts) == 1 and (kind == "classic" or (kind in _BOXES and texts[0].endswith(":")))
