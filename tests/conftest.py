import gc
import os
import re
from uuid import uuid4

import pytest
from hypothesis import settings
from playwright.sync_api import sync_playwright

from rulebook import Rulebook
from rulebook.support.project import Project
from support import ROOT, SMALL_PROJECT, need_program, run, write_files

# Only the tests of search by meaning pay for it, and turn it on themselves.
os.environ.setdefault("RULEBOOK_SEMANTIC", "0")
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_ignore_collect(collection_path, config):
    """`make quick` need not import a file that has only slow tests, nor what that imports."""
    if config.option.markexpr == "not slow" and collection_path.match("test_*.py"):
        return (
            bool(re.search(rb"(?m)^pytestmark = .*mark\.slow", collection_path.read_bytes()))
            or None
        )
    return None


def pytest_collection_finish():
    """Or each full collection of garbage would walk through every module and test again."""
    gc.freeze()
    gc.set_threshold(50_000)


def pytest_collection_modifyitems(items):
    for item in items:
        if {"browser", "site"} & set(item.fixturenames):
            item.add_marker(pytest.mark.slow)
        if {"browser", "tab"} & set(item.fixturenames):
            item.add_marker(pytest.mark.browser)


@pytest.fixture
def project(tmp_path):
    """A small made-up project that a test may edit."""
    return write_files(tmp_path / "project", SMALL_PROJECT)


@pytest.fixture(scope="session")
def edition():
    """The real edition, without any import that its owner keeps in `local/`."""
    return Rulebook(Project(ROOT, ROOT / "_build", ROOT / "_build" / "no-imports"))


@pytest.fixture(scope="session")
def site():
    """The folder of the real edition's built site."""
    assert run(ROOT, "build").status == 0
    return ROOT / "_build" / "html"


@pytest.fixture(scope="session")
def browser():
    program = need_program("chromium", "chromium-browser", "google-chrome")
    with sync_playwright() as playwright:
        quiet = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
        chromium = playwright.chromium.launch(executable_path=program, args=quiet)
        yield chromium
        chromium.close()


@pytest.fixture
def page(browser):
    """A fresh browser page. Any console error or uncaught exception fails the test."""
    context = browser.new_context()
    tab, errors = context.new_page(), []
    tab.on("console", lambda message: message.type == "error" and errors.append(message.text))
    tab.on("pageerror", lambda error: errors.append(str(error)))
    yield tab
    context.close()
    assert not errors


@pytest.fixture(autouse=True)
def own_data_folder(tmp_path_factory, monkeypatch):
    """No test reads or writes the books that this user has opened."""
    folder = str(tmp_path_factory.getbasetemp() / "data" / uuid4().hex)  # few tests make it
    for name in ("XDG_DATA_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"):
        monkeypatch.setenv(name, folder)
