"""What a definition has named so far, and the readers that depend on it."""

from __future__ import annotations

import keyword
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from rulebook.book.model import Game
from rulebook.support.yamlnodes import DefinitionError, Fields, Text, suggest
from rulebook.tables.expressions import TypedFormula, names_in, read_formula
from rulebook.tables.games import game_kind
from rulebook.tables.kinds import SharedChoices
from rulebook.tables.schema import GAME, Kind, Table, Tree

NAME = re.compile("[a-z][a-z0-9_]*")
RESERVED = ("true", "false", "yes", "no", "so_far", "text", "rule")
# A book's name if any, and one word. Whether that is a rule's number is checked as for a citation.
RULE = re.compile(r"(?:([A-Za-z][\w-]*)[: ] ?)?([^\s,;:]*\d[^\s,;:]*)")


@dataclass
class Scope:
    """The names that a definition has declared so far, and the books and tables it may use."""

    book: str
    book_names: Mapping[str, str]
    shared: SharedChoices
    called: Callable[[Text], Table]
    games: Sequence[Game] = ()
    kinds: dict[str, Kind] = field(default_factory=dict)
    used: set[str] = field(default_factory=set)
    """The names that formulas, keys and texts have asked for."""

    def offer_game(self) -> None:
        """Let formulas ask which game is being played."""
        if self.games:
            self.kinds[GAME] = game_kind(self.games)

    def define(self, name: Text, kind: Kind) -> None:
        """Declare the name of an input or a step, which must be new."""
        check_name(name)
        # A table may take the name `game` for a value of its own.
        if name in self.kinds and self.kinds[name] != game_kind(self.games):
            raise DefinitionError(name.place, f"the name `{name}` is already in use")
        self.kinds[str(name)] = kind

    def kind(self, name: Text) -> Kind:
        """The kind of a declared name. The name is recorded as used."""
        if name not in self.kinds:
            advice = suggest(name, self.kinds)
            raise DefinitionError(
                name.place, f"`{name}` is not an input or an earlier step.{advice}"
            )
        self.used.add(name)
        return self.kinds[name]

    def formula(self, text: Text, wanted: Kind | None = None) -> TypedFormula:
        """Compile a formula. Where a choice is wanted, a lone choice needs no quotes."""
        names_a_choice = text in self.kinds and self.kinds[text]["type"] == "choice"
        if (
            wanted
            and wanted["type"] == "choice"
            and text in wanted["choices"]
            and not names_a_choice
        ):
            return TypedFormula(["value", str(text)], wanted)
        typed = read_formula(text, self.kinds, wanted)
        self.used |= names_in(typed.tree)
        return typed

    def condition(self, fields: Fields) -> Tree | None:
        """The compiled `when` of `fields`, or None if it has none."""
        when = fields.optional("when")
        return self.formula(when, {"type": "boolean"}).tree if when else None

    def prose(self, fields: Fields, key: str = "text") -> str:
        """Text for the reader, in which `{name}` stands for a value."""
        text = fields.optional(key)
        if not text:
            return ""
        for found in re.finditer(r"\{([^{}]*)\}|[{}]", text):
            self.kind(text.part(found[1] or found[0]))
        return text

    def rule(self, fields: Fields, inherited: str = "") -> str:
        """The id of the rule that `fields` cites, or else the one that it inherits."""
        written = fields.optional("rule")
        if not written:
            if not inherited:
                raise DefinitionError(fields.place, "`rule` is missing: name the rule implemented")
            return inherited
        found = RULE.fullmatch(written)
        if not found:
            raise DefinitionError(
                written.place, f"`{written}` is not one rule number; cite others in `text`"
            )
        if not (book := (found[1] or self.book).lower()):
            raise DefinitionError(written.place, f"outside a chapter, name the book of {written}")
        return written.part(f"{self.book_names.get(book, book)}:{found[2]}")


def check_name(name: Text) -> None:
    """Raise DefinitionError unless a formula could use this as a name."""
    if not NAME.fullmatch(name) or keyword.iskeyword(name) or name in RESERVED:
        raise DefinitionError(
            name.place,
            f"`{name}` cannot be a name: use small letters, digits and _, and no reserved word",
        )
