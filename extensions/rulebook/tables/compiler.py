"""One table's definition, checked and compiled."""

from __future__ import annotations

from rulebook.support.yamlnodes import (
    DefinitionError,
    Fields,
    Items,
    Node,
    Text,
    as_fields,
    as_text,
    fields_at,
    suggest,
)
from rulebook.tables.games import game_key, read_games
from rulebook.tables.kinds import KIND_KEYS, empty_value, plain_label, read_kind
from rulebook.tables.schema import GAME, Die, Input, Kind, Output, Served, Table, Value
from rulebook.tables.scope import Scope, check_name
from rulebook.tables.steps import read_step
from rulebook.tables.values import parse, takes
from rulebook.tables.verdicts import read_remarks, read_tallies, read_verdicts

TABLE_KEYS = ("title", "about", "book", "rule", "serves", "games", "inputs", "steps", "outputs")
REMARK_KEYS = ("tallies", "verdict", "rulings", "notices", "assumptions", "notes")
MAX_STEPS = 300
MAX_INPUTS = 200
MAX_FACES = 100


def compile_table(name: str, fields: Fields, scope: Scope) -> Table:
    """Compile one definition. Raises DefinitionError at its first fault."""
    fields.allow(*TABLE_KEYS, *REMARK_KEYS)
    if book := fields.optional("book"):
        if book.lower() not in scope.book_names:
            raise DefinitionError(book.place, f"there is no book `{book}`")
        scope.book = scope.book_names[book.lower()]
    rule, about = scope.rule(fields), scope.prose(fields, "about")
    declared = {key: as_fields(node) for key, node in as_fields(fields.need("inputs")).items()}
    fields.need("steps")
    if len(declared) > MAX_INPUTS or len(fields.sequence("steps")) > MAX_STEPS:
        raise DefinitionError(
            fields.place, f"too large: the limits are {MAX_INPUTS} inputs and {MAX_STEPS} steps"
        )
    scope.offer_game()
    inputs = [_read_input(key, field, scope) for key, field in declared.items()]
    steps = [
        read_step(node, scope, rule, str(index))
        for index, node in enumerate(fields.sequence("steps"))
    ]
    outputs = _read_outputs(fields, scope)
    tallies = read_tallies(fields, scope)
    table = Table(
        name=name,
        title=plain_label(fields.need("title")),
        about=about,
        book=scope.book,
        rule=rule,
        serves=[
            Served(rule=scope.rule(fields_at(node.place, rule=node), rule))
            for node in fields.sequence("serves")
        ],
        games=read_games(fields, rule, scope.games),
        varies_by_game=False,
        kinds=scope.kinds,
        inputs=inputs,
        steps=steps,
        outputs=outputs,
        tallies=tallies,
        verdicts=read_verdicts(fields, scope, rule),
        rulings=read_remarks(fields, "rulings", scope),
        notices=read_remarks(fields, "notices", scope),
        assumptions=read_remarks(fields, "assumptions", scope),
        notes=read_remarks(fields, "notes", scope),
        die=_read_die(declared, outputs, scope),
    )
    table["varies_by_game"] = _varies_by_game(table, scope)
    return table


def _varies_by_game(table: Table, scope: Scope) -> bool:
    called = (scope.called(Text(step["table"])) for step in table["steps"] if "table" in step)
    return bool(scope.games) and (
        GAME in scope.used
        or any(field["by_game"] for field in table["inputs"])
        or any(other["varies_by_game"] for other in called)
    )


def read_value(node: Node, name: str, kind: Kind) -> Value:
    """A value written out in a definition or an example."""
    typed = [as_text(item) for item in node] if isinstance(node, Items) else as_text(node)
    value = parse(typed, kind)
    if value is None:
        raise DefinitionError(node.place, f"{name} takes {takes(kind)}, not `{typed}`")
    return value


def _read_input(name: Text, fields: Fields, scope: Scope) -> Input:
    type_ = fields.optional("type")
    die_keys = ("odds", "verdict") if type_ == "die" else ()
    fields.allow("label", "help", "default", "by_game", "when", "remember", *KIND_KEYS, *die_keys)
    if type_ and type_ == "text":
        raise DefinitionError(type_.place, "an input cannot be text; list its choices")
    kind: Kind = {**read_kind(fields, scope.shared), "label": plain_label(fields.need("label"))}
    default = None
    if (written := fields.find("default")) is not None:
        default = read_value(written, name, kind)
    elif type_ in ("count", "boolean", "list", "integers"):
        default = kind.get("min", 0) if type_ == "count" else empty_value(kind)
    help_ = plain_label(fields.need("help")) if "help" in fields else ""
    by_game = {
        game_key(game, scope.games): read_value(node, name, kind)
        for game, node in fields.mapping("by_game").items()
    }
    when = scope.condition(fields)
    scope.define(name, kind)
    remember = str(fields.optional("remember") or "")
    return Input(
        name=str(name), default=default, by_game=by_game, when=when, help=help_, remember=remember
    )


def _read_outputs(fields: Fields, scope: Scope) -> list[Output]:
    fields.need("outputs")
    entries: list[tuple[Text, Fields]] = []
    for item in fields.sequence("outputs"):
        if isinstance(item, Fields):
            entries += [(name, as_fields(node, "label")) for name, node in item.items()]
        else:
            entries.append((as_text(item), fields_at(item.place)))
    outputs: dict[str, Output] = {}
    for name, entry in entries:
        check_name(name)
        source = entry.allow("label", "when", "from").optional("from") or name
        kind = scope.kind(source)
        if name in outputs:
            raise DefinitionError(name.place, f"the output `{name}` is listed twice")
        if kind["type"] == "fraction":
            raise DefinitionError(name.place, f"the output `{name}` may be a fraction; round it")
        label = entry.optional("label")
        outputs[name] = Output(
            name=str(name),
            source=str(source),
            label=plain_label(label) if label else kind["label"],
            when=scope.condition(entry),
        )
    return list(outputs.values())


def _read_die(declared: dict[Text, Fields], outputs: list[Output], scope: Scope) -> Die | None:
    dice = [name for name, fields in declared.items() if fields.optional("type") == "die"]
    if not dice:
        return None
    name, kind = dice[-1], scope.kinds[dice[-1]]
    if len(dice) > 1:
        raise DefinitionError(name.place, "a table rolls one die; make this input an integer")
    if "min" not in kind or "max" not in kind or kind["max"] - kind["min"] >= MAX_FACES:
        raise DefinitionError(name.place, f"a die has at most {MAX_FACES} faces")
    declared[name].need("odds")
    known = [output["name"] for output in outputs]
    chosen = [as_text(output) for output in declared[name].sequence("odds")]
    for output in chosen:
        if output not in known:
            raise DefinitionError(output.place, f"`{output}` is no output.{suggest(output, known)}")
    verdict = scope.prose(declared[name], "verdict")
    return Die(input=str(name), outputs=[str(output) for output in chosen], verdict=verdict)
