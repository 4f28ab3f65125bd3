"""An entry as Markdown for a chat or a forum: its book, its number, its words and its link."""

import re
from collections.abc import Iterator
from itertools import pairwise
from urllib.parse import quote as escape_address

from rulebook.book.model import Entry, Model
from rulebook.views.games import export_games
from rulebook.views.notes import flags, note_heading

_MARKUP = re.compile(r"[\\*_`~<\[]")
_ROW = re.compile(r"(?m)^(?! *- )(?=.* \| )")
_BULLET = re.compile(r" *(?:- |\d+\. )")


def quote(model: Model, entry: Entry, site: str) -> str:
    """`site` is the address of the site's root, if that is known."""
    return f"{quoted_words(model, entry)}\n\n{site}{escape_address(entry.url, safe='/#')}"


def quoted_words(model: Model, entry: Entry) -> str:
    """All but the link, which the site adds for itself."""
    rule = model.entries[model.rule_of(entry.id)]
    titles = ": ".join(filter(None, [rule.title, entry.title if entry is not rule else ""]))
    name = f"{model.books[entry.book].title}, {entry.number} {titles}".strip()
    edition = f" ({_escaped(model.editions[-1].name)})" if model.editions else ""
    lines = [_escaped(line) for part in _parts(model, entry, rule) for line in part.splitlines()]
    body = [f"> {line}" for line in lines[:1]]
    for before, line in pairwise(lines):
        if not (_BULLET.match(before) and _BULLET.match(line)):
            body.append(">")
        body.append(f"> {line}")
    quoted = "\n".join([f"**{_escaped(name)}**{edition}", *body])
    beside = "; ".join(_left_out(model, entry))
    return f"{quoted}\n\n*See also, beside the rule: {_escaped(beside)}.*" if beside else quoted


def _escaped(text: str) -> str:
    escaped = _MARKUP.sub(lambda mark: f"\\{mark[0]}", text)
    return f"\\{escaped}" if text.startswith(("#", ">")) else escaped


def _parts(model: Model, entry: Entry, rule: Entry) -> Iterator[str]:
    only = export_games(model, entry).get("only")
    if only:
        yield f"({only})"
    if entry is not rule and rule.text.endswith(":"):  # the clause ends its rule's sentence
        yield rule.text
    yield _text(model, entry)
    for child in model.children(entry.id):
        # A rule with a title of its own stands apart, and is only named.
        is_part = child.kind == "clause" or (not child.title and entry.kind != "chapter")
        own = export_games(model, child).get("only") if is_part else None
        title = f"{child.title}." if child.title and is_part else child.title
        mark = f"({own})" if own and own != only else ""
        words = [child.number, title, mark, _text(model, child) if is_part else ""]
        yield ("" if is_part else "- ") + " ".join(filter(None, words))


def _text(model: Model, entry: Entry) -> str:
    """With its charts, and with the mark of each passage that belongs to some games only."""
    text = entry.text
    for passage in export_games(model, entry).get("passages", []) if entry.passages else []:
        if passage["text"] and passage["only"]:
            marked = f"({passage['only']})\n{passage['text']}"
            text = text.replace(passage["text"], marked, 1)
    tables = (table for table in model.tables.values() if table.owner == entry.id and table.chart)
    text = "\n".join(filter(None, [text, *(f"{table.title}\n{table.chart}" for table in tables)]))
    return _ROW.sub("- ", text) if " | " in text else text  # few chats draw a table


def _left_out(model: Model, entry: Entry) -> list[str]:
    """What changes how the rule is played, and is not among its words."""
    of_games = {kind for game in model.games for kind in game.boxes}
    boxes = (box for key in model.with_clauses(entry.id) for box in model.entries[key].boxes)
    cases = [note_heading(model, box.kind) for box in boxes if box.kind in of_games]
    return [*(flag.text for flag in flags(model, entry.id)), *dict.fromkeys(cases)]
