"""Proof that exactly one row of a lookup answers each value of its keys."""

from __future__ import annotations

import itertools
import math
from collections.abc import Mapping
from dataclasses import dataclass

from rulebook.support.yamlnodes import DefinitionError, Place
from rulebook.tables.expressions import names_in, subtrees
from rulebook.tables.operations import holds, matches
from rulebook.tables.schema import Kind, Match, Step, Value

MAX_TRIALS = 2_000_000


@dataclass(frozen=True)
class RowCoverage:
    """The values that one row stands for."""

    match: list[Match]
    place: Place
    is_fallback: bool
    """An `otherwise` row takes only what no earlier row has."""


def check_coverage(
    step: Step, claims: list[RowCoverage], kinds: Mapping[str, Kind], place: Place
) -> None:
    """Raise DefinitionError if the rows leave a gap, overlap, or include one that never applies."""
    keys = step["keys"]
    # A step's `when` excuses gaps, but only if the keys alone decide it.
    parts = subtrees(step["when"]) if step["when"] else []
    guard = step["when"] if step["when"] and names_in(step["when"]) <= set(keys) else None
    constants = [p[1] for p in parts if p[0] == "value" and type(p[1]) is int]
    samples = [
        _samples(kinds[key], [claim.match[index] for claim in claims], constants)
        for index, key in enumerate(keys)
    ]
    if math.prod(map(len, samples)) * len(claims) > MAX_TRIALS:
        raise DefinitionError(place, "too large to check for gaps; split the lookup")
    used: set[int] = set()
    for values in itertools.product(*samples):
        found = [i for i, claim in enumerate(claims) if all(map(matches, claim.match, values))]
        used.update(found if step["accumulate"] else found[:1])
        if step["accumulate"]:
            continue
        where = " and ".join(f"{k} is {str(v).lower()}" for k, v in zip(keys, values, strict=True))
        if not found and _possible(guard, dict(zip(keys, values, strict=True))):
            raise DefinitionError(place, f"a gap: no row applies when {where}")
        if clash := [claims[index] for index in found[1:] if not claims[index].is_fallback]:
            raise DefinitionError(
                clash[0].place,
                f"an overlap: this row and the one on line {claims[found[0]].place.line} "
                f"both apply when {where}",
            )
    for index, claim in enumerate(claims):
        if index not in used:
            raise DefinitionError(claim.place, "this row can never apply")


def _possible(guard: list[object] | None, values: dict[str, Value]) -> bool:
    try:
        return holds(guard, values)
    except ArithmeticError:
        return True


def _samples(kind: Kind, claimed: list[Match], constants: list[int]) -> list[Value]:
    """Every choice; for numbers, each edge of a row and its two neighbours."""
    if kind["type"] == "boolean":
        return [False, True]
    if kind["type"] == "choice":
        return [*kind["choices"]]
    edges = [kind.get("min"), kind.get("max"), 0, *constants]
    for match in claimed:
        edges += [match.get("min"), match.get("max")]
        edges += [value for value in match.get("among", []) if isinstance(value, int)]
    near = {edge + step for edge in edges if edge is not None for step in (-1, 0, 1)}
    return [number for number in sorted(near) if matches(kind, number)]
