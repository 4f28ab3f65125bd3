"""`{games}`: the games that a rule, a clause, a passage or a chart belongs to.

A mark becomes a plain paragraph that any builder can show. It marks that paragraph's parent.
"""

import re
from collections.abc import Collection, Iterator
from dataclasses import replace
from typing import Any, ClassVar, cast
from urllib.parse import quote

from docutils import nodes
from docutils.parsers.rst import directives
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment
from sphinx.transforms import SphinxTransform
from sphinx.util.docutils import SphinxDirective

from rulebook.book import games
from rulebook.book.documents import Document, Reference
from rulebook.book.model import Entry, Game, Model, Passage
from rulebook.sphinxext.domain import RulebookDomain
from rulebook.sphinxext.nodes import APART, ENTRY, box, cited_number, holders
from rulebook.sphinxext.outputs import is_site, when
from rulebook.sphinxext.read.plaintext import own_text
from rulebook.sphinxext.read.reader import ReadPage
from rulebook.sphinxext.read.table_blocks import DEFINITIONS, blocks_of, table_block
from rulebook.support.diagnostics import Code, Problem
from rulebook.support.errors import InputError

# Set on a mark's paragraph, to the keys of its games.
GAMES = "rulebook_games"
# Set on a link to a box, to the box's kind.
_BOX = "rulebook_box"
# Set on what `{games} all` marks, which draws no line.
_EVERY_GAME = "rulebook_every_game"
_CLAUSE = re.compile(r"(?:[A-Z]|[a-z]{1,2})\.\s")


def games_line(model: Model, keys: Collection[str], links: list[nodes.Node]) -> nodes.paragraph:
    """The line that names the games, and links to what applies in the others."""
    wording = games.mark_wording(model, keys)
    classes = ["games-line", *(f"game-{quote(key, safe='')}" for key in keys)]
    line = nodes.paragraph(classes=classes)
    line += nodes.inline(
        "", wording.scope, classes=["not-in" if wording.names_the_rest else "only-in"]
    )
    for index, link in enumerate(links):
        bridge = nodes.inline("", wording.bridge, classes=["games-bridge"])
        line += [nodes.Text(", or ") if index else bridge, link]
    line += nodes.inline("", ".", classes=["games-end"]) if links else nodes.Text(".")
    line[APART], line[GAMES] = True, list(keys)
    return line


class Games(SphinxDirective):
    """With content, marks that. With none, marks the entry or the bullet that it stands in."""

    required_arguments = 1
    final_argument_whitespace = True
    has_content = True
    option_spec: ClassVar = {"otherwise": directives.unchanged_required}

    def run(self) -> list[nodes.Node]:
        keys = list(dict.fromkeys(self.arguments[0].replace(",", " ").split()))
        named = [name.strip() for name in self.options.get("otherwise", "").split(",")]
        model = RulebookDomain.of(self.env).crossref.model
        line = games_line(model, keys, [_link(name, model) for name in named if name])
        self.set_source_info(line)
        if not "".join(self.content).strip():
            return [line]
        return [nodes.container("", line, *self.parse_content_to_nodes(), classes=["passage"])]


def _link(name: str, model: Model) -> nodes.Node:
    if name.lower() not in model.box_kinds:
        return cited_number("", name, typed=name)
    link = nodes.inline("", name)
    link[_BOX] = name.lower()
    return link


class ReadMarks(SphinxTransform):
    """Records each `{games}` mark of a page in the entry that holds it."""

    default_priority = ReadPage.default_priority + 1  # once entries and citations are known

    def apply(self, **_: Any) -> None:
        reader = _MarkReader(self.env)
        for line in list(self.document.findall(nodes.paragraph)):
            if GAMES in line:
                reader.read(line)
        reader.mark_chapters(self.document)


class _MarkReader:
    def __init__(self, env: BuildEnvironment) -> None:
        domain = RulebookDomain.of(env)
        self.env, self.model = env, domain.crossref.model
        self.document: Document = domain.documents[env.docname]
        self.entries = {entry.id: entry for entry in reversed(self.document.entries)}

    def read(self, line: nodes.paragraph) -> None:
        """Record a mark in its entry. A faulty one is reported, and marks nothing."""
        marked, owner = line.parent, self._owner(line)
        if line[GAMES] == ["all"] and all(game.key != "all" for game in self.model.games):
            _mark_for_every_game(line)
            return
        try:
            self._check(line, owner)
            otherwise = list(self._targets(line))
        except InputError as fault:
            problem = Problem(self.document.file, line.line or 1, Code.MARKUP, str(fault))
            self.document.problems.append(problem)
            marked.remove(line)
            return
        if owner and ENTRY in marked:
            owner.games, owner.otherwise = line[GAMES], otherwise
        elif owner:
            text = own_text(marked.children)
            owner.passages.append(Passage(text, self._tables(marked), line[GAMES], otherwise))
        else:
            self._mark_unnumbered(marked, line[GAMES])

    def _mark_unnumbered(self, marked: nodes.Element, keys: list[str]) -> None:
        """A marked section includes those below it. Any other mark has lines of its section."""
        whole = list(marked.findall(nodes.section))
        holder = [each for each in holders(marked) if isinstance(each, nodes.section)][:1]
        anchors = {section["ids"][0] for section in whole or holder}
        for part in (*self.document.sections, *self.document.unnumbered):
            if part.url.rpartition("#")[2] in anchors:
                part.marks.append((part.text if whole else own_text(marked.children), keys))

    def mark_chapters(self, doctree: nodes.document) -> None:
        """A chapter of a book that only some games use says so under its title."""
        for chapter in doctree.children:
            if isinstance(chapter, nodes.section) and (entry := self._owner(chapter)):
                keys = games.games_of_book(self.model, entry.book)
                if len(keys) < len(self.model.games) and not entry.games:
                    chapter.insert(1, games_line(self.model, keys, []))

    def _check(self, line: nodes.paragraph, owner: Entry | None) -> None:
        keys = {games.find_game(self.model, key).key for key in line[GAMES]}
        if not keys or len(keys) == len(self.model.games):
            raise InputError("List some of the games, not all or none.")
        if _marks(line.parent)[0] is not line:
            raise InputError("This is already marked. Give one mark all of its games.")
        if owner and _hides_entries(line.parent):
            raise InputError("A clause or a heading cannot stand in this block. Mark each itself.")
        if owner and (unused := keys - set(games.games_of_book(self.model, owner.book))):
            title = self.model.books[owner.book].title
            raise InputError(f"The game {min(unused)} does not use the book {title}.")
        for outer in (mark for holder in holders(line.parent.parent) for mark in _marks(holder)):
            if excluded := keys - set(outer[GAMES]):
                raise InputError(
                    f"The mark at line {outer.line} leaves the game {min(excluded)} out of this."
                )

    def _targets(self, line: nodes.paragraph) -> Iterator[str]:
        """The ids that a mark sends other games to. A box counts for the entry that holds it."""
        for link in list(line.findall(nodes.inline)):
            if _BOX in link:
                yield self._link_to_box(link)
            elif "reference" in link:
                yield self._disown(link).target

    def _disown(self, link: nodes.inline) -> Reference:
        """A mark's link is checked like a citation, but the rule itself cites nothing by it."""
        references, owned = self.document.references, link["reference"]
        ownerless: Reference = replace(owned, owner=None)
        link["reference"] = references[references.index(owned)] = ownerless
        return ownerless

    def _link_to_box(self, link: nodes.inline) -> str:
        kind = link[_BOX]
        for holder in holders(link.parent):
            found = [c for c in holder.children if isinstance(c, box) and c["kind"] == kind]
            if found and (owner := self._owner(holder)):
                anchor = f"{owner.number}-{kind}"
                found[0]["ids"] = list(dict.fromkeys([anchor, *found[0]["ids"]]))
                words = f"the {found[0][0].astext()} box"
                link.replace_self(nodes.reference("", words, refid=anchor, classes=["to-box"]))
                return owner.id
            if isinstance(holder, nodes.section):
                break
        raise InputError(f"This rule has no {kind} box. Add one, or name a rule's number.")

    def _owner(self, node: nodes.Element) -> Entry | None:
        return next((self.entries[h[ENTRY]] for h in holders(node) if ENTRY in h), None)

    def _tables(self, marked: nodes.Element) -> list[str]:
        blocks = blocks_of(self.env, self.document.page)
        held = (blocks[node["index"]] for node in marked.findall(table_block))
        return [block.name for block in held if DEFINITIONS.get(block.directive) == "table"]


def _mark_for_every_game(line: nodes.paragraph) -> None:
    marked = line.parent
    marked.remove(line)
    marked[_EVERY_GAME] = True
    if isinstance(marked, nodes.container):
        for child in marked.children:
            cast(nodes.Element, child)[_EVERY_GAME] = True
        marked.parent.replace(marked, marked.children)


def games_to_check(model: Model, node: nodes.Node) -> list[Game]:
    """The games that no mark around the node leaves out. None, if it is said to hold in all."""
    around = list(holders(cast(nodes.Element, node)))
    if any(_EVERY_GAME in holder for holder in around):
        return []
    marks = [mark[GAMES] for holder in around for mark in _marks(holder)]
    return [game for game in model.games if all(game.key in keys for keys in marks)]


def _hides_entries(marked: nodes.Element) -> bool:
    """Whether a passage holds what would be an entry outside it, and now is plain text."""
    if not (isinstance(marked, nodes.container) and isinstance(marked.parent, nodes.section)):
        return False
    lists = (block for block in marked.children if isinstance(block, nodes.bullet_list))
    has_clause = any(_CLAUSE.match(item.astext()) for items in lists for item in items.children)
    return has_clause or marked.next_node(nodes.rubric) is not None


def _marks(node: nodes.Element) -> list[nodes.paragraph]:
    return [c for c in node.children if isinstance(c, nodes.paragraph) and GAMES in c]


def indent_passages(_app: Sphinx, doctree: nodes.document, _page: str) -> None:
    """Without the site's styles, only an indent shows where a marked passage ends."""
    for passage in list(doctree.findall(nodes.container)):
        if _marks(passage):
            passage.replace_self(nodes.block_quote("", *passage.children))


def _add_to_plain_output(app: Sphinx) -> None:
    app.connect("doctree-resolved", indent_passages)


def setup(app: Sphinx) -> None:
    app.add_directive("games", Games)
    app.add_transform(ReadMarks)
    when(app, lambda builder: not is_site(builder), _add_to_plain_output)
