"""Declared kinds of value: types, ranges and lists of choices."""

from __future__ import annotations

import re
from collections.abc import Callable

from rulebook.support.yamlnodes import DefinitionError, Fields, Node, Text, as_text, suggest
from rulebook.tables.schema import Kind, Match, Type, Value

KIND_KEYS = ("type", "range", "choices", "only", "without", "signed")
NUMBERS = ("integer", "fraction")
NONE = "none"
WHOLE: Kind = {"type": "integer"}
TYPES: dict[str, Type] = {
    "integer": "integer",
    "count": "integer",
    "die": "integer",
    "boolean": "boolean",
    "choice": "choice",
    "list": "list",
    "integers": "integers",
    "text": "text",
}
DESCRIPTIONS = {
    "integer": "a whole number",
    "fraction": "a number that may be a fraction",
    "boolean": "true or false",
    "choice": "a choice",
    "list": "a list of choices",
    "integers": "a list of numbers",
    "text": "text",
}
SLUG = re.compile("[a-z0-9]+(-[a-z0-9]+)*")
# A choice may also be a chart's own heading: 16+, 3:1, 1.5:1, 1/2, -2, <5 or 50%.
CHOICE = re.compile("[-+<>]?[a-z0-9]+([-+:./][a-z0-9]+)*[-+%]?")
_N = "[+-]?[0-9]{1,9}"
RANGES = [
    re.compile(pattern)
    for pattern in (
        rf"(?P<min>{_N}) ?(?:to|\.\.|-|\N{{EN DASH}}) ?(?P<max>{_N})",
        rf"(?P<min>{_N})(?: or more| or later|\+|\.\.)",
        rf"(?P<max>{_N}) or (?:less|fewer|earlier)",
        rf"\.\.(?P<max>{_N})",
        rf"(?=(?P<min>{_N})$)(?P<max>{_N})",
    )
]

SharedChoices = Callable[[Text], dict[str, str]]


def read_range(text: Text) -> Match:
    """The bounds in a text such as `3`, `1 to 6` or `0 or more`."""
    found = next(filter(None, (pattern.fullmatch(text) for pattern in RANGES)), None)
    if not found:
        raise DefinitionError(
            text.place, f"`{text}` is not a range; write `3`, `1 to 6`, `0 or more` or `5 or less`"
        )
    ends, bounds = found.groupdict(), Match()
    if "min" in ends:
        bounds["min"] = int(ends["min"])
    if "max" in ends:
        bounds["max"] = int(ends["max"])
    if len(bounds) == 2 and bounds["min"] > bounds["max"]:
        raise DefinitionError(text.place, f"the range `{text}` runs backwards")
    return bounds


def default_label(choice: str) -> str:
    """`axis-ally` reads "Axis ally"; `3-5` and `-1` stay as they are."""
    return re.sub("(?<=[a-z])-(?=.)|(?<=.)-(?=[a-z])", " ", choice).capitalize()


def plain_label(node: Node) -> Text:
    """A label, which unlike other text may hold no `{name}` placeholder."""
    label = as_text(node)
    if "{" in label or "}" in label:
        raise DefinitionError(label.place, "a label cannot hold { or }")
    return label


def read_choices(node: Node, shared: SharedChoices) -> dict[str, str]:
    """Each choice with its label, in order."""
    if isinstance(node, Text):
        return shared(node)
    pairs: list[tuple[Text, str]] = []
    for item in [node] if isinstance(node, Fields) else node:
        if isinstance(item, Fields):
            pairs += [(choice, plain_label(label)) for choice, label in item.items()]
        elif (text := as_text(item)).startswith("all "):
            pairs += [(text.part(c), label) for c, label in shared(text.part(text[4:])).items()]
        else:
            pairs.append((text, ""))
    labels: dict[str, str] = {}
    for choice, label in pairs:
        if not CHOICE.fullmatch(choice):
            raise DefinitionError(
                choice.place,
                f"`{choice}` cannot be a choice: use small letters, digits and hyphens, "
                "or figures such as 16+ and 3:1, and quote a label that holds a comma",
            )
        if choice in labels:
            raise DefinitionError(choice.place, f"the choice `{choice}` is listed twice")
        labels[str(choice)] = label or default_label(choice)
    if not labels:
        raise DefinitionError(node.place, "the list of choices is empty")
    return labels


def choice_kind(labels: dict[str, str], type_: Type = "choice") -> Kind:
    return {"type": type_, "choices": list(labels), "labels": labels}


def read_kind(fields: Fields, shared: SharedChoices, implied: str = "integer") -> Kind:
    """The kind that `fields` declares; with no `type`, a choice if it lists choices."""
    named = fields.optional("type")
    if named and named not in TYPES:
        raise DefinitionError(named.place, f"there is no type `{named}`.{suggest(named, TYPES)}")
    choices = fields.find("choices")
    type_ = TYPES[named or ("choice" if choices and implied != "list" else implied)]
    kind: Kind = {"type": type_}
    if type_ in ("choice", "list"):
        kind = choice_kind(_narrow(read_choices(fields.need("choices"), shared), fields), type_)
    elif choices:
        raise DefinitionError(choices.place, f"{DESCRIPTIONS[type_]} takes no `choices`")
    bounds = {"count": Match(min=0), "die": Match(min=1, max=6)}.get(named or "", Match())
    if written := fields.optional("range"):
        if type_ not in ("integer", "integers"):
            raise DefinitionError(written.place, f"{DESCRIPTIONS[type_]} takes no `range`")
        bounds = read_range(written)
    if "min" in bounds:
        kind["min"] = bounds["min"]
    if "max" in bounds:
        kind["max"] = bounds["max"]
    if fields.flag("signed"):
        kind["signed"] = True
    return kind


def _narrow(labels: dict[str, str], fields: Fields) -> dict[str, str]:
    only, without = (list(map(as_text, fields.sequence(key))) for key in ("only", "without"))
    for choice in only + without:
        if choice not in labels:
            raise DefinitionError(
                choice.place, f"`{choice}` is not a choice here.{suggest(choice, labels)}"
            )
    kept = {c: label for c, label in labels.items() if c in (only or labels) and c not in without}
    if not kept:
        raise DefinitionError(fields.place, "no choice is left")
    return kept


def unite(first: Kind, second: Kind) -> Kind | None:
    """The kind that holds the values of both, or None if they do not mix."""
    types = {first["type"], second["type"]}
    if types == set(NUMBERS):
        return {"type": "fraction"}
    if types == {"list", "integers"} and [] in (first.get("choices"), second.get("choices")):
        return {"type": "integers"}
    if len(types) > 1:
        return None
    if "choices" not in first:
        return {"type": first["type"]}
    labels = dict(first["labels"])
    for choice, label in second["labels"].items():
        if labels.get(choice, default_label(choice)) == default_label(choice):
            labels[choice] = label
    return choice_kind(labels, first["type"])


def type_mismatch(found: Kind, wanted: Kind) -> str | None:
    """Why a value of the kind `found` cannot stand where `wanted` is declared."""
    united = unite(wanted, found)
    if not united or united["type"] != wanted["type"]:
        advice = "; round it" if united and united["type"] == "fraction" else ""
        return f"expected {DESCRIPTIONS[wanted['type']]}, not {DESCRIPTIONS[found['type']]}{advice}"
    for choice in found.get("choices", []):
        if choice not in wanted["choices"]:
            return f"`{choice}` is not a choice here.{suggest(choice, wanted['choices'])}"
    return None


def empty_value(kind: Kind) -> Value:
    """The value of a dash in a chart, or of a step that is skipped."""
    empty: dict[str, Value] = {"boolean": False, "choice": NONE, "text": ""}
    return [] if kind["type"] in ("list", "integers") else empty.get(kind["type"], 0)


def with_empty_value(kind: Kind) -> Kind:
    """`kind`, widened so that it also allows its empty value."""
    wider = kind.copy()
    if kind["type"] == "choice" and NONE not in kind["choices"]:
        wider["choices"] = [*kind["choices"], NONE]
        wider["labels"] = {**kind["labels"], NONE: default_label(NONE)}
        wider["skippable"] = True
    if "min" in kind:
        wider["min"] = min(kind["min"], 0)
    if "max" in kind:
        wider["max"] = max(kind["max"], 0)
    return wider
