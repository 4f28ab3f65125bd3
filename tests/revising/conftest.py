import shutil

import pytest

from revising_support import locked_book


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    return locked_book(tmp_path_factory.mktemp("locked"))


@pytest.fixture
def book(original, tmp_path):
    """A copy of the locked book that a test may edit."""
    return shutil.copytree(original, tmp_path / "book", ignore=shutil.ignore_patterns("_build"))
