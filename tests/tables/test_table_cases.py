"""The edition's tables against expected values worked out from the print.

The cases in data/table-cases.jsonl are model-labelled. Run one table's with `-k NAME`.
"""

import pytest

from table_support import CASES


def unordered(value):
    return sorted(value) if isinstance(value, list) else value


@pytest.mark.parametrize(
    "case", CASES, ids=[f"{case['table']}:{line}" for line, case in enumerate(CASES, 1)]
)
def test_case(edition, case):
    result = edition.eval(case["table"], case["inputs"])
    for name, expected in case["outputs"].items():
        actual = result["outputs"][name]
        assert (name, type(actual), unordered(actual)) == (
            name,
            type(expected),
            unordered(expected),
        )
    assert result["trace"], "an answer shows its work"
