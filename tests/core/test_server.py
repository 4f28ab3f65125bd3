import json
import socket
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest

from rulebook import Rulebook, search
from rulebook.server.network import listen
from rulebook.support.project import Project
from support import SMALL_PROJECT, command, edit, run, serving, write_files

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return write_files(tmp_path_factory.mktemp("served"), SMALL_PROJECT)


@pytest.fixture(scope="module")
def get(folder):
    with serving(command(folder)) as get:
        yield get


def test_the_api_gives_the_command_lines_json(get, folder):
    assert (
        json.loads(get("/api/rules/HM%201.11a")[1]) == run(folder, "show", "1.11A", "--json").json
    )
    found = run(folder, "search", "toll", "--limit", 1, "--json").json
    assert json.loads(get("/api/search?q=toll&limit=1")[1]) == found
    assert "Harbour" in get("/")[1]


@pytest.mark.parametrize(
    ("path", "status"),
    [
        ("/api/rules/9.99", 404),
        ("/api/nothing", 404),
        ("/api/rules/toll", 400),
        ("/api/rules/%00", 400),
        ("/api/rules/%ff%fe", 400),
        ("/api/search", 400),
        ("/api/search?q=toll&limit=0", 400),
        ("/api/search?q=toll&limit=%C2%B2", 400),
        ("/api/search?q=toll&limit=" + "9" * 5000, 400),
    ],
    ids=lambda value: str(value)[:40],
)
def test_a_bad_request_gets_a_json_error(get, path, status):
    answered, body = get(path)
    assert answered == status and json.loads(body)["error"]


@pytest.mark.parametrize(
    "path",
    ["/../../conf.py", "/%2e%2e/%2e%2e/conf.py", "/..%2f..%2fconf.py", "/%00", "/" + "a" * 5000],
    ids=lambda path: path[:30],
)
def test_nothing_outside_the_site_is_served(get, path):
    status, body = get(path)
    assert status in (400, 404) and "extensions" not in body


def test_a_port_in_use_gets_one_line(project):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        outcome = run(project, "serve", "--port", taken.getsockname()[1])
    assert outcome.status == 2 and outcome.err.count("\n") == 1 and "--port" in outcome.err


def test_a_connection_sends_a_short_answer_without_waiting():
    with listen("127.0.0.1", 0) as listener, socket.create_connection(listener.getsockname()):
        connection, _ = listener.accept()
        with connection:
            assert connection.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)


def test_fifty_clients_see_no_error_during_rebuilds(project):
    paths = ["/rules/core/02-tolls.html", "/api/rules/2.11A", "/api/search?q=toll"]
    with serving(command(project)) as get, ThreadPoolExecutor(50) as clients:
        for old, new in (("three", "seven"), ("seven", "nine")):
            edit(project / "rules/core/02-tolls.md", old, new)
            with subprocess.Popen(command(project, "build"), stdout=subprocess.DEVNULL) as build:
                for _ in range(40):
                    answers = list(clients.map(get, paths * 50))
                    assert all(status == 200 and "toll" in body for status, body in answers)
                    if build.poll() is not None:
                        break
            assert build.returncode == 0
            assert all(f"{new} coins" in get(path)[1] for path in paths[:2])


def test_threads_share_one_rebuild_and_one_index(project, monkeypatch):
    work, opened = [], search.open_searcher

    def open_searcher(*arguments):
        work.append("index")
        return opened(*arguments)

    monkeypatch.setattr(search, "open_searcher", open_searcher)
    rulebook = Rulebook(Project.at(project), lambda: work.append("model"))
    with ThreadPoolExecutor(16) as threads:
        answers = list(threads.map(rulebook.search, ["toll"] * 16))
    assert answers[0]["results"] and answers == answers[:1] * 16
    assert work == ["model", "index"]


def test_threads_may_build_different_projects(tmp_path):
    sizes = [1, 100, 300, 600]  # so that one build ends while another reads
    chapters = [{"rules/core/05-x.md": "# 5 X\n" + ":::{example}\nA\n:::\n" * n} for n in sizes]
    folders = [write_files(tmp_path / str(n), SMALL_PROJECT | c) for n, c in enumerate(chapters)]
    rulebooks = list(map(Rulebook.open, folders))
    with ThreadPoolExecutor(4) as threads:
        shown = list(threads.map(lambda rulebook: rulebook.show("5"), rulebooks))
    assert [len(entry["notes"]) for entry in shown] == sizes


def test_a_browser_shows_the_book_that_is_served_and_not_the_last_one(project, page):
    with serving(command(project)) as get:
        page.goto(get.address)
        page.get_by_text("Saved for offline use").wait_for()
        edit(project / "crossref/books.yaml", "Harbour", "Lagoon")
        run(project, "build")
        later = page.context.new_page()
        # Any call into the page would count as the reader's touch, after which it is left alone.
        later.add_init_script("addEventListener('load', () => console.log(document.title))")
        later.goto(get.address)
        later.wait_for_event("console", lambda said: "Lagoon" in said.text)
        later.close()
        page.close()
