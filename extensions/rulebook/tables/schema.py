"""A compiled table. It is plain JSON, which Python and the browser both evaluate.

Three fields recur. `says` is a sentence of the working, with `{name}` where each value goes.
`mark` identifies the row or cell of the chart to highlight. `rule` is an id such as `gst:5.45D`.
"""

from __future__ import annotations

from collections.abc import Mapping
from fractions import Fraction
from typing import Any, Literal, NotRequired, TypedDict

Tree = list[Any]
"""An expression: `["value", 3]`, `["name", "roll"]` or `[operation, *operands]`."""

Value = int | Fraction | bool | str | list[Any]
Type = Literal["integer", "fraction", "boolean", "choice", "list", "integers", "text"]

GAME = "game"
"""The name under which the game being played is given, and by which a formula asks for it."""
NO_GAME = "none"
MAX_REPEATS = 100


class Kind(TypedDict):
    """What a value may be, and how it is shown."""

    type: Type
    label: NotRequired[str]
    choices: NotRequired[list[str]]
    labels: NotRequired[dict[str, str]]
    min: NotRequired[int]
    max: NotRequired[int]
    signed: NotRequired[bool]
    skippable: NotRequired[bool]
    """Its last choice, `none`, stands only for a skipped step, and has no place in their order."""


class Input(TypedDict):
    name: str
    default: Value | None
    by_game: dict[str, Value]
    """The default in each game that has its own."""
    when: Tree | None
    help: str
    remember: str
    """Inputs that have the same name here are one figure, which a browser remembers."""


class Output(TypedDict):
    name: str
    source: str
    label: str
    when: Tree | None


class Shown(TypedDict):
    """An input or an output as the reader sees it."""

    name: str
    label: str
    text: str


class Remark(TypedDict):
    """A sentence that is said only while its condition holds."""

    text: str
    when: Tree | None


class Verdict(Remark):
    """One possible opening sentence of an answer. The first whose condition holds is used."""

    moot: bool
    """The question does not arise, so a reader is shown none of the figures."""
    rule: str


class TallyItem(TypedDict):
    thing: str
    count: Tree


class GameUse(TypedDict):
    """Whether a table applies in one game."""

    title: str
    applies: bool


class StepLine(TypedDict):
    """One case of a `cases` step, or one modifier of a `modifiers` step."""

    when: Tree | None
    value: Tree
    times: Tree | None
    says: str
    limited: list[Remark]
    """What to say instead when a minimum or a maximum decides the value."""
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


class LookupRow(TypedDict):
    """A row of a lookup, or one cell of a two-way grid."""

    match: list[Match]
    values: dict[str, Tree]
    says: str
    rule: str
    mark: str
    text: str
    footnotes: list[str]


class ChartCell(TypedDict):
    text: str
    mark: str


class ChartRow(TypedDict):
    keys: list[str]
    cells: list[ChartCell]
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


class Repeat(TypedDict):
    """A call made with `input` at 1, 2 and so on. Each sum is over the called table's outputs."""

    input: str
    times: Tree
    sums: dict[str, Tree]


class Step(TypedDict):
    """One step of a table. `do` decides which of the optional fields it has."""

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
    lines: NotRequired[list[StepLine]]
    keys: NotRequired[list[str]]
    rows: NotRequired[list[LookupRow]]
    accumulate: NotRequired[bool]
    chart: NotRequired[Chart]
    table: NotRequired[str]
    given: NotRequired[dict[str, Tree]]
    take: NotRequired[dict[str, str]]
    repeat: NotRequired[Repeat]


class Die(TypedDict):
    """The input that is a die roll, and the outputs whose odds are shown."""

    input: str
    outputs: list[str]
    verdict: str
    """What leads the answer until the die is rolled."""


class Served(TypedDict):
    rule: str


class Table(TypedDict):
    """A whole compiled table."""

    name: str
    title: str
    about: str
    book: str
    rule: str
    serves: list[Served]
    """Rules that the table answers for, although no step cites them."""
    games: dict[str, GameUse]
    varies_by_game: bool
    kinds: dict[str, Kind]
    inputs: list[Input]
    steps: list[Step]
    outputs: list[Output]
    tallies: dict[str, list[TallyItem]]
    verdicts: list[Verdict]
    rulings: list[Remark]
    notices: list[Remark]
    assumptions: list[Remark]
    notes: list[Remark]
    die: Die | None


Tables = Mapping[str, Table]
