"""A compiled table. It is plain JSON, which Python and the browser both evaluate.

A `says` is a finished trace sentence with `{name}` where values go. A `mark` names the line or
cell of the chart that lights up with it. A `rule` is an id such as `gst:5.45D`.
"""

from __future__ import annotations

from collections.abc import Mapping
from fractions import Fraction
from typing import Any, Literal, NotRequired, TypedDict

Tree = list[Any]
"""An expression: `["value", 3]`, `["name", "roll"]` or `[operation, *operands]`."""

Value = int | Fraction | bool | str | list[Any]
Type = Literal["integer", "fraction", "boolean", "choice", "list", "integers", "text"]


class Kind(TypedDict):
    """What a value may be, and how it is shown."""

    type: Type
    label: NotRequired[str]
    choices: NotRequired[list[str]]
    labels: NotRequired[dict[str, str]]
    min: NotRequired[int]
    max: NotRequired[int]
    signed: NotRequired[bool]


class Input(TypedDict):
    name: str
    default: Value | None
    when: Tree | None
    help: str


class Output(TypedDict):
    name: str
    source: str
    label: str
    when: Tree | None


class Remark(TypedDict):
    """An assumption or a note."""

    text: str
    when: Tree | None


class Line(TypedDict):
    """A case or a modifier."""

    when: Tree | None
    value: Tree
    times: Tree | None
    says: str
    rule: str
    mark: str
    amount: str
    text: str
    heading: str


class Match(TypedDict, total=False):
    """The values of one key that a row stands for. An empty match takes them all."""

    among: list[Value]
    min: int
    max: int


class Row(TypedDict):
    """A row of a lookup, or one cell of a two-way grid."""

    match: list[Match]
    values: dict[str, Tree]
    says: str
    rule: str
    mark: str
    text: str
    footnotes: list[str]


class Cell(TypedDict):
    text: str
    mark: str


class ChartRow(TypedDict):
    keys: list[str]
    cells: list[Cell]
    text: str
    rule: str
    mark: str


class Heading(TypedDict):
    text: str
    group: str


class Chart(TypedDict):
    """A lookup as the reader sees it."""

    headings: list[Heading]
    rows: list[ChartRow]
    footnotes: dict[str, str]


class Step(TypedDict):
    do: Literal["cases", "modifiers", "lookup", "call", "refuse"]
    label: str
    text: str
    rule: str
    when: Tree | None
    skipped: dict[str, Tree]
    """Each name that the step sets, with its value when `when` is false."""
    quiet: bool
    charted: bool
    ruling: bool
    condition: str
    says: NotRequired[str]
    lines: NotRequired[list[Line]]
    keys: NotRequired[list[str]]
    rows: NotRequired[list[Row]]
    accumulate: NotRequired[bool]
    chart: NotRequired[Chart]
    table: NotRequired[str]
    given: NotRequired[dict[str, Tree]]
    take: NotRequired[dict[str, str]]


class Die(TypedDict):
    input: str
    outputs: list[str]


class Table(TypedDict):
    name: str
    title: str
    about: str
    book: str
    rule: str
    kinds: dict[str, Kind]
    inputs: list[Input]
    steps: list[Step]
    outputs: list[Output]
    assumptions: list[Remark]
    notes: list[Remark]
    die: Die | None


Tables = Mapping[str, Table]
