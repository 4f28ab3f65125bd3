"""Values as people type them and read them. Twin of static/tables/values.js."""

from __future__ import annotations

import re
from collections.abc import Mapping
from fractions import Fraction

from rulebook.tables.schema import Kind, Value

MAX_INPUT = 10**9
MAX_ITEMS = 100
PLACEHOLDER = re.compile(r"\{(\(?)([a-z_][a-z0-9_]*)\)?\}")
"""`{name}`, or `{(name)}` to bracket a negative number inside a sum."""
PLURAL = "(s)"
_FILLED = re.compile(f"{PLACEHOLDER.pattern}|{re.escape(PLURAL)}")
NUMBER_WORDS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")

BOOLEANS = {"true": True, "yes": True, "on": True, "1": True}
BOOLEANS |= {"false": False, "no": False, "off": False, "0": False}


def parse(typed: object, kind: Kind) -> Value | None:
    """The value of this kind that `typed` stands for, or None if there is none."""
    if kind["type"] in ("list", "integers"):
        return _parse_list(typed, kind)
    if not isinstance(typed, str | int):
        return None
    if kind["type"] == "text":
        return str(typed)
    if isinstance(typed, int) and abs(typed) > MAX_INPUT:
        return None
    word = str(typed).strip(" \t\r\n").lower().replace("\N{MINUS SIGN}", "-")
    if kind["type"] == "boolean":
        return BOOLEANS.get(word)
    if kind["type"] == "choice":
        slug = re.sub("[ _]+", "-", word)
        labelled = (choice for choice in kind["choices"] if kind["labels"][choice].lower() == word)
        # An address that is typed by hand turns the plus of `16+` into a space.
        spellings = (str(typed).replace(" ", "+"), slug)
        return next((s for s in spellings if s in kind["choices"]), next(labelled, None))
    if not re.fullmatch("[+-]?[0-9]{1,10}", word):
        return None
    number = int(word)
    return number if kind.get("min", -MAX_INPUT) <= number <= kind.get("max", MAX_INPUT) else None


def _parse_list(typed: object, kind: Kind) -> Value | None:
    if isinstance(typed, str):
        typed = [part for part in typed.split(",") if part.strip(" \t\r\n")]
    parts = typed if isinstance(typed, list | tuple) else [typed]
    item: Kind = {**kind, "type": "choice" if kind["type"] == "list" else "integer"}
    items = [parse(part, item) for part in parts]
    if len(items) > MAX_ITEMS or None in items:
        return None
    return [c for c in kind["choices"] if c in items] if kind["type"] == "list" else items


def as_typed(value: object) -> str:
    """A value as it is typed on the command line or in a calculator's address."""
    if isinstance(value, list | tuple):
        return ",".join(map(as_typed, value))
    return str(value).lower() if isinstance(value, bool) else str(value)


def takes(kind: Kind) -> str:
    """What may be typed for this kind: "a whole number from 1 to 6"."""
    match kind["type"]:
        case "boolean":
            return "true or false"
        case "text":
            return "text"
        case "choice":
            return f"one of {', '.join(kind['choices'])}"
        case "list":
            return f"any of {', '.join(kind['choices'])}, separated by commas"
        case "integers":
            return f"whole numbers{_bounds(kind)}, separated by commas"
    return f"a whole number{_bounds(kind)}"


def _bounds(kind: Kind) -> str:
    if "min" in kind:
        return f" from {kind['min']}" + (f" to {kind['max']}" if "max" in kind else " up")
    return f" up to {kind['max']}" if "max" in kind else ""


def show(value: Value, kind: Kind) -> str:
    """A value as a reader sees it: a choice's label, yes or no, or a formatted number."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, list):
        return ", ".join(show(item, kind) for item in value) or "none"
    if isinstance(value, str):
        return kind.get("labels", {}).get(value, value)
    sign = "-" if value < 0 else "+" if value > 0 and kind.get("signed") else ""
    return sign + _magnitude(abs(Fraction(value)))


def _magnitude(number: Fraction) -> str:
    whole, rest = divmod(number, 1)
    if not rest:
        return str(whole)
    if 1000 % rest.denominator == 0:
        return f"{whole}.{int(rest * 1000):03}".rstrip("0")
    return f"{whole} {rest}" if whole else str(rest)


def fill(template: str, values: Mapping[str, Value], kinds: Mapping[str, Kind]) -> str:
    """Fill in a template's `{name}` placeholders, and put it on one line.

    Each `(s)` becomes a plural ending unless the last number before it is 1 or -1.
    """
    ending = PLURAL

    def filled(found: re.Match[str]) -> str:
        nonlocal ending
        if found[0] == PLURAL:
            return ending
        value, kind = values[found[2]], kinds[found[2]]
        if found[1]:
            kind = {**kind, "signed": False}
        if isinstance(value, list):
            return series([show(item, kind) for item in value]) or "none"
        text = show(value, kind)
        if kind["type"] in ("integer", "fraction"):
            ending = "" if value in (1, -1) else "s"
        return f"({text})" if found[1] and text.startswith("-") else text

    return re.sub("[ \n]+", " ", _FILLED.sub(filled, template.replace("`", "")))


def series(items: list[str]) -> str:
    """The items as "a, b and c"."""
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def counted(count: int, thing: str) -> str:
    """A count with its noun, as in "two 3-5 armor units". True gives the noun alone."""
    named = thing.replace(PLURAL, "" if count == 1 else "s")
    if count is True:
        return named
    if 0 < count <= len(NUMBER_WORDS):
        return f"{NUMBER_WORDS[count - 1]} {named}"
    return f"{count} × {named}" if re.match("[0-9]", named) else f"{count} {named}"


def with_labels(template: str, kinds: Mapping[str, Kind]) -> str:
    """Text for a chart, where no value is known yet and a label stands in for each."""
    return PLACEHOLDER.sub(lambda found: f"“{kinds[found[2]]['label']}”", template)
