"""Reading what a user gives a table. Twin of static/tables/inputs.js."""

from __future__ import annotations

from collections.abc import Mapping

from rulebook.support.errors import InputError
from rulebook.tables.operations import holds
from rulebook.tables.schema import GAME, NO_GAME, Kind, Shown, Table, Value
from rulebook.tables.values import as_typed, parse, show, takes


def takes_game(table: Table) -> bool:
    """Whether `game` names the game being played, and not an input of the table's own."""
    return all(field["name"] != GAME for field in table["inputs"])


def read_game(table: Table, given: Mapping[str, object]) -> str:
    """The key of the game that `given` names, or `NO_GAME`."""
    if GAME not in given or not takes_game(table):
        return NO_GAME
    typed = as_typed(given[GAME])
    key = typed.strip(" \t\r\n").lower()
    if key != NO_GAME and key not in table["games"]:
        known = ", ".join([*table["games"], NO_GAME])
        raise InputError(f"game takes one of {known}, not {typed[:60]!r}.")
    return key


def read_inputs(table: Table, given: Mapping[str, object]) -> dict[str, Value]:
    """Every input's value. One that does not apply is checked if given, and then ignored."""
    names = [field["name"] for field in table["inputs"]]
    for name in given:
        if name not in names and name != GAME:
            raise InputError(f"{table['name']} has no input {name!r}. It takes {', '.join(names)}.")
    game = read_game(table, given)
    values: dict[str, Value] = {GAME: game}
    for field in table["inputs"]:
        name, kind = field["name"], table["kinds"][field["name"]]
        value = default = field["by_game"].get(game, field["default"])
        wanted = f"{name} ({kind['label']}) takes {takes(kind)}"
        if name in given and (value := parse(given[name], kind)) is None:
            raise InputError(f"{wanted}, not {as_typed(given[name])[:60]!r}.")
        if not holds(field["when"], values):
            value = _placeholder_value(kind) if default is None else default
        if value is None:
            raise InputError(f"{wanted}, and is missing.")
        values[name] = value
    return {name: values[name] for name in names}


def unused_inputs(
    table: Table, given: Mapping[str, object], values: Mapping[str, Value]
) -> list[str]:
    """The names of the inputs whose given value is ignored, since they do not apply."""
    names = (field["name"] for field in table["inputs"] if field["name"] in given)
    return [name for name in names if parse(given[name], table["kinds"][name]) != values[name]]


def assumed_inputs(
    table: Table, given: Mapping[str, object], values: Mapping[str, Value]
) -> list[Shown]:
    """The inputs that apply and were not given, with the defaults that they took."""
    kinds = table["kinds"]
    names = (field["name"] for field in table["inputs"] if holds(field["when"], values))
    return [
        Shown(name=name, label=kinds[name]["label"], text=show(values[name], kinds[name]))
        for name in names
        if name not in given
    ]


def _placeholder_value(kind: Kind) -> Value:
    """The value of a required input that does not apply."""
    if kind["type"] == "choice":
        return kind["choices"][0]
    nearest_zero = min(0, kind.get("max", 0))
    return max(kind.get("min", nearest_zero), nearest_zero)
