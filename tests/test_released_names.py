"""A program written against an earlier release still finds what it imported."""

from importlib import import_module

import pytest

from rulebook.aliases import MOVED
from support import ROOT

RELEASED = (ROOT / "tests/data/released-names.txt").read_text().splitlines()


@pytest.mark.parametrize("old", MOVED)
def test_an_old_path_gives_the_module_itself(old):
    assert import_module(old) is import_module(MOVED[old])


def test_each_released_function_and_class_is_still_there():
    pairs = map(str.split, RELEASED)
    assert [pair for pair in pairs if not hasattr(import_module(pair[0]), pair[1])] == []
