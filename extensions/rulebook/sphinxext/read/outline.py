"""Finding a chapter's entries in its doctree, and making each one's number its anchor."""

import re
from collections.abc import Iterator

from docutils import nodes

from rulebook.book.documents import Document
from rulebook.book.model import Book, Entry, is_local
from rulebook.book.numbering import DEFAULT, Numbering, names_file
from rulebook.sphinxext.nodes import ENTRY
from rulebook.sphinxext.read.plaintext import one_line, own_text
from rulebook.support.diagnostics import Code, Problem
from rulebook.support.project import BOOKS_FILE

_LETTER = re.compile(r"(?P<mark>(?:[A-Z]|[a-z]{1,2})(?:~\d+)?)\.(?:\s+|$)")
_ROMAN = re.compile(r"(?P<mark>[IVXL]+(?:~\d+)?)\.(?:\s+|$)")
# A heading that was meant to have a number: "1,12 Tolls", "Rule 1.12", "1.12Tolls", "B. Tugs".
_MISTYPED_HEADING = re.compile(
    r"(?i:(?:rule|section|chapter|clause)\s*)?[\W_]*"
    r"(?:[\dOolI]*\d[\dOolI]*\s?[.,:;·]+\s?[\dOolI]|[OolI]+[.,]\d|\d+(?:[A-Z][a-z]|[).,]|\s[-–—]|$))"
    r"|(?i:rule|section|chapter|§)\s*\d|\.\d|\(?[A-Z][.)]\s"
    r"|\d\d?(?:-\d\d?){2,}\s|\d+\.[A-Z]\b|[A-Z]{2,4}\.\d"  # of an undeclared numbering
)
# A year, or a word that could also be an appendix's letter: "A note on tides".
_WORD_NOT_NUMBER = re.compile(r"(?:1[0-9]{3}|20\d\d|[AI]|[A-Z]?\d+[a-z]+)(?::?\s|$)")
# A line that was meant to begin a clause: "- B) Tugs", "-B. Tugs", "B. Tugs".
_MISTYPED_CLAUSE = re.compile(
    r"(?m)^[-–•]?\s*\(?(?P<letter>[A-Z])(?:[):]\s|\.\s|\.[A-Z][a-z]|\s\.)"
)


class Outliner:
    """Finds the entries of one chapter from its headings and lettered bullets."""

    def __init__(self, document: Document, book: Book) -> None:
        self.document, self.book = document, book
        self.verbatim = book.imported or is_local(document.page)
        self.numbering = Numbering.of(book.numbering) if book.numbering else DEFAULT
        self.anchors: set[str] = set()

    def read(self, doctree: nodes.document) -> None:
        """Add the page's entries to the document."""
        for section in _sections(doctree):
            if not self.verbatim and self._heading(section, True):
                self._dissolve_subheadings(section)
            self._section(section, None)

    def _section(self, section: nodes.section, parent: Entry | None) -> None:
        title = section[0]
        assert isinstance(title, nodes.title)
        heading = self._heading(section, parent is None)
        if heading is None:
            self._unnumbered(section, parent)
            return
        entry = self._entry(section, heading["number"], self._kind(section, parent), parent)
        entry.title = one_line(title)[heading.end() :]
        _mark_number(title, heading["number"])
        self._contents(section, entry)
        entry.text = own_text(section.children[1:])
        if not self.verbatim:
            self._check_lost_clauses(section, entry)

    def _heading(self, section: nodes.section, is_top: bool) -> re.Match[str] | None:
        """The number that a heading begins with, if it does."""
        heading = self.numbering.heading.match(one_line(section[0]))
        if self.verbatim or not (heading and _WORD_NOT_NUMBER.match(heading[0])):
            return heading
        # Such a word is a number where the file is named after it, or after its chapter: 2b.
        number = self.numbering.parse(heading["number"])
        if not is_top and not (len(number.parts) == 2 and len(number.parts[1].label) == 1):
            return None
        chapter = heading["number"] if is_top else number.parts[0].label
        return heading if names_file(chapter, self.document.page) else None

    def _unnumbered(self, section: nodes.section, parent: Entry | None) -> None:
        if self.verbatim and parent is None:
            return  # a page of unnumbered text, where "A Short History" is no appendix
        if not self.verbatim:
            self._check_unnumbered(section, parent)
        if parent is None and not self._holds_numbers(section):
            for inner in section.findall(nodes.section, include_self=False):
                self._check_mistyped(inner)
        elif parent and not self.verbatim:
            self._contents(section, parent)
        else:
            for inner in _sections(section):
                self._section(inner, parent)

    def _check_unnumbered(self, section: nodes.section, parent: Entry | None) -> None:
        if self._check_mistyped(section) or parent:
            return
        is_chapter_file = re.match(r"\d", self.document.page.rpartition("/")[2])
        if is_chapter_file or self.document.entries or self._holds_numbers(section):
            self._report(
                section, f"the heading {one_line(section[0])!r} has no number. Begin it with one."
            )

    def _check_mistyped(self, section: nodes.section) -> bool:
        title = one_line(section[0])
        if is_mistyped := bool(_MISTYPED_HEADING.match(title)) or _lacks_its_point(section):
            like = self.numbering.number(1, 1, 1) or self.numbering.number(1, 1) or 1
            advice = f"Begin it with a number and a space, such as {like}, or reword it."
            if not self.book.numbering:
                advice += f" For another kind of number, set `numbering` in {BOOKS_FILE}."
            self._report(section, f"the heading {title!r} has a mistyped number. {advice}")
        return is_mistyped

    def _holds_numbers(self, section: nodes.section) -> bool:
        inner = section.findall(nodes.section, include_self=False)
        headings = filter(None, (self._heading(each, False) for each in inner))
        return any(self.numbering.parse(found["number"]).parent for found in headings)

    def _is_subheading(self, node: nodes.Node) -> bool:
        if not isinstance(node, nodes.section):
            return False
        inner = node.findall(nodes.section)
        return not any(self._heading(each, False) for each in inner)

    def _dissolve_subheadings(self, section: nodes.section) -> None:
        """Make each unnumbered subheading a line in the numbered section above it."""
        holder = section
        for inner in _sections(section):
            if self._is_subheading(inner):
                for each in inner.findall(nodes.section):
                    self._check_mistyped(each)
                self._check_lost_number(inner)
                level = sum(1 for _ in _sections_above(inner)) + 1
                section.remove(inner)
                holder.extend(_without_sections(inner, level))
            else:
                self._dissolve_subheadings(inner)
                holder = list(inner.findall(nodes.section))[-1]

    def _check_lost_number(self, subheading: nodes.section) -> None:
        """A heading between 1.11 and 1.13, and at their level, is 1.12 without its number."""
        siblings = _sections(subheading.parent)
        at = siblings.index(subheading)
        beside = (
            [self._heading(s, False) for s in siblings[max(0, at - 1) : at + 2 : 2]] if at else []
        )
        numbers = [self.numbering.parse(found["number"]) for found in beside if found]
        if len(numbers) == 2 and numbers[0].successor(2) == numbers[1]:
            lost = numbers[0].successor()
            advice = f"Begin it with {lost}, or give it one more # to make it a subheading."
            self._report(
                subheading, f"the heading {one_line(subheading[0])!r} has no number. {advice}"
            )

    def _check_lost_clauses(self, section: nodes.section, rule: Entry) -> None:
        """A line that begins with the letter after a clause's was meant to be the next clause."""
        letters = {
            e.number[-1]
            for e in self.document.entries
            if e.kind == "clause" and e.parent == rule.id
        }
        blocks = (child for child in section.children if not isinstance(child, nodes.section))
        for paragraph in (
            (p for block in blocks for p in block.findall(nodes.paragraph)) if letters else ()
        ):
            text = paragraph.astext()
            for found in _MISTYPED_CLAUSE.finditer(text):
                letter = found["letter"]
                is_beside = {chr(ord(letter) - 1), chr(ord(letter) + 1)} & letters
                if is_beside and letter not in letters:
                    advice = f"Begin its line with `- {letter}. `, at the margin."
                    message = f"this is not read as clause {letter}. {advice}"
                    self._report(paragraph, message, text.count("\n", 0, found.start("letter")))

    def _report(self, node: nodes.Element, message: str, lines_below: int = 0) -> None:
        line = (node.line or 1) + lines_below
        self.document.problems.append(
            Problem(self.document.file, line, Code.MISPLACED_NUMBER, message)
        )

    def _kind(self, section: nodes.section, parent: Entry | None) -> str:
        if parent is None:
            return "chapter"
        # Some books number their rules straight under the chapter.
        is_leaf = self.verbatim and not _sections(section)
        return "section" if parent.kind == "chapter" and not is_leaf else "rule"

    def _contents(self, section: nodes.section, entry: Entry) -> None:
        for child in section.children:
            if isinstance(child, nodes.section):
                self._section(child, entry)
            # An import marks its clauses with a dash, and the print's own bullets with a star.
            elif isinstance(child, nodes.bullet_list) and not (
                self.verbatim and child.get("bullet") == "*"
            ):
                for item in child.children:
                    assert isinstance(item, nodes.list_item)
                    self._clause(item, entry)

    def _clause(self, item: nodes.list_item, rule: Entry) -> None:
        first = item[0] if item.children else None
        if not (isinstance(first, nodes.paragraph) and first.children):
            return
        lead = first[0]
        if not isinstance(lead, nodes.Text):
            return
        roman = _ROMAN.match(lead) if self.book.roman_clauses else None
        if not (marker := roman or _LETTER.match(lead)):
            return
        mark = marker["mark"]
        number = f"{rule.number}.{mark}" if roman else self.numbering.clause(rule.number, mark)
        clause = self._entry(item, number, "clause", rule)
        rest = lead[marker.end() :]
        first[0:1] = [nodes.Text(rest)] if rest else []
        clause.text = own_text(item.children)
        if first.children and isinstance(first[0], nodes.strong):
            label = one_line(first[0])
            if text := clause.text.removeprefix(label).lstrip(" :\n"):
                clause.title, clause.text = label.rstrip(".:"), text
        item["classes"].append("clause")
        letter = nodes.reference("", f"{marker['mark']}.", refid=number, classes=["clause-letter"])
        first[0:0] = [letter, nodes.Text(" ")]

    def _entry(self, node: nodes.Element, number: str, kind: str, parent: Entry | None) -> Entry:
        entry_id, parent_id = f"{self.book.key}:{number}", parent.id if parent else None
        entry = Entry(entry_id, kind, parent_id, "", self.document.page, node.line or 1)
        self.document.entries.append(entry)
        node[ENTRY] = entry_id
        # Set here, since docutils would turn 63.51A into "a". Other anchors stay as aliases
        # only if an author wrote them.
        if number not in self.anchors and node.document:
            self.anchors.add(number)
            node["ids"] = [number, *node["ids"][1:]]
            node.document.ids[number] = node
        return entry


def _sections(node: nodes.Element) -> list[nodes.section]:
    return [child for child in node.children if isinstance(child, nodes.section)]


def _sections_above(node: nodes.Element) -> Iterator[nodes.section]:
    while isinstance(node := node.parent, nodes.section):
        yield node


def _lacks_its_point(section: nodes.section) -> bool:
    """Whether a heading under 4.1 begins with 412 or 4-12."""
    written = re.match(r"(\d+)[-/ ]?(\d*)\s", one_line(section[0]))
    above = [re.match(r"(\d+)\.(\d)", one_line(s[0])) for s in _sections_above(section)]
    if written and written[2]:  # or, under chapter 4, with 4-1
        above += [re.match(r"(\d+)()\s", one_line(s[0])) for s in _sections_above(section)]
    return bool(written) and any(
        "".join(written.groups()).startswith("".join(number.groups()))
        and (number[2] or (written[1] == number[1] and "-" in written[0]))
        for number in above
        if written and number
    )


def _without_sections(section: nodes.section, level: int) -> Iterator[nodes.Node]:
    """A section's blocks, with a rubric for each heading, which takes over its anchors."""
    title = section[0]
    rubric = nodes.rubric("", "", *title.children, ids=section["ids"], names=section["names"])
    rubric["heading-level"] = min(level, 6)
    rubric["classes"].append("subheading")
    rubric.source, rubric.line = section.source, section.line
    if section.document:
        section.document.ids.update(dict.fromkeys(section["ids"], rubric))
    yield rubric
    for child in section.children[1:]:
        yield from (
            _without_sections(child, level + 1) if isinstance(child, nodes.section) else [child]
        )


def _mark_number(title: nodes.title, number: str) -> None:
    lead = title[0]
    if isinstance(lead, nodes.Text) and lead.startswith(number):
        title[0:1] = [nodes.inline("", number, classes=["number"]), nodes.Text(lead[len(number) :])]
