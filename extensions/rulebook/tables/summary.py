"""A compiled table described: its plain text, its rules, and its inputs and outputs."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any

from rulebook.tables.charts import chart_of
from rulebook.tables.schema import GAME, Step, Table, Tables
from rulebook.tables.values import takes, with_labels


def rules_of(table: Table) -> list[str]:
    """The ids of the rules that a table implements or serves, its own rule first."""
    rules = [table["rule"]]
    for step in table["steps"]:
        rules.append(step["rule"])
        rules += [line["rule"] for line in step.get("lines", [])]
        rules += [row["rule"] for row in step.get("rows", [])]
    rules += [cited["rule"] for cited in (*table["verdicts"], *table["serves"])]
    return list(dict.fromkeys(map(str, rules)))


def with_called(tables: Tables, names: Iterable[str]) -> dict[str, Table]:
    """These tables and all that they call."""
    found: dict[str, Table] = {}
    waiting = list(names)
    while waiting:
        if (name := waiting.pop(0)) not in found:
            found[name] = tables[name]
            waiting += [step["table"] for step in found[name]["steps"] if "table" in step]
    return found


def chart_text(table: Table) -> str:
    """The table's charts as plain text, with one row on each line."""
    return _plain(table, (line for s in table["steps"] if s["charted"] for line in _step_lines(s)))


def full_text(table: Table) -> str:
    """All that a reader sees of the table."""
    lines = [table["title"], table["about"]]
    for field in table["inputs"]:
        lines += [table["kinds"][field["name"]]["label"], field["help"]]
    lines += [line for step in table["steps"] for line in _step_lines(step)]
    lines += [output["label"] for output in table["outputs"]]
    kinds = (kind for name, kind in table["kinds"].items() if name != GAME or not table["games"])
    lines += dict.fromkeys(", ".join(kind.get("labels", {}).values()) for kind in kinds)
    for key in ("verdicts", "rulings", "notices", "assumptions", "notes"):
        lines += [remark["text"] for remark in table[key]]
    return _plain(table, lines)


def _plain(table: Table, lines: Iterable[str]) -> str:
    shown = (with_labels(line, table["kinds"]).replace("`", "") for line in lines if line)
    return "\n".join(" ".join(line.split()) for line in shown)


def _step_lines(step: Step) -> Iterator[str]:
    yield step["label"]
    if chart := chart_of(step):
        yield " | ".join(f"{h['group']} {h['text']}".strip() for h in chart["headings"])
        for row in chart["rows"]:
            cells = [*row["keys"], *(cell["text"] for cell in row["cells"]), row["text"]]
            yield " | ".join(filter(None, cells))
        yield from (f"{mark} {note}" for mark, note in chart["footnotes"].items())
    else:
        yield from (
            text for line in step.get("lines", []) for text in (line["amount"], line["text"])
        )
    yield step["text"]


def signature(table: Table) -> dict[str, Any]:
    """The inputs and outputs, for `rulebook tables NAME`."""
    kinds = table["kinds"]
    inputs = [
        {
            "name": field["name"],
            **kinds[field["name"]],
            "takes": takes(kinds[field["name"]]),
            "required": field["default"] is None,
            "default": field["default"],
            "by_game": field["by_game"],
            "help": field["help"],
        }
        for field in table["inputs"]
    ]
    outputs = [
        {"name": output["name"], **kinds[output["source"]], "label": output["label"]}
        for output in table["outputs"]
    ]
    return {"inputs": inputs, "outputs": outputs}
