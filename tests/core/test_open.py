"""`rulebook open`, and the guard on a private site. Each server is our own, reached at loopback."""

import json
import os
import re
import shutil
import socket
import subprocess
import sys
from contextlib import contextmanager
from http.client import HTTPConnection
from types import SimpleNamespace
from urllib.parse import urlsplit

import ifaddr
import pytest

from rulebook import opened, server
from rulebook.book.crossref import read_books
from rulebook.server import network
from support import ROOT, edit, interrupted, run, write_files

RULES = """\
1. DOCKS

1.1 Berths: A zanzibar barge moors once its toll is paid (2.1).

1.2 Leaving: A ship may leave at dawn.

2. TOLLS

2.1 Paying: The toll is three coins.

2.2 Waiver: A damaged ship pays nothing.
"""
OTHER_RULES = "1. SPACE\n\n1.1 Orbits: A probe circles twice.\n\n1.2 Landing: It burns one fuel.\n"
OWN_CHAPTER = {"local/rules/core/05-x.md": "# 5 X\n\n## 5.1 Y\n\nPrinted zanzibar words.\n"}


@pytest.fixture
def served(monkeypatch):
    """The commands run in this process, and end where they would begin to serve."""
    monkeypatch.setattr(server, "serve", lambda *_: None)


def open_book(folder, *arguments):
    return run(folder, "open", "--no-browser", "--port", 0, *arguments)


@contextmanager
def started(folder, *arguments):
    """Gives the path that the command prints, and a function that GETs a path."""
    line = [sys.executable, "-m", "rulebook", *map(str, arguments), "--port", "0"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    process = subprocess.Popen(line, cwd=folder, **pipes)
    try:
        address = urlsplit(re.search(r"http://127\.0\.0\.1\S+", process.stdout.readline())[0])

        def get(path, **headers):
            connection = HTTPConnection("127.0.0.1", address.port, timeout=120)
            connection.request("GET", path, headers=headers)
            response = connection.getresponse()
            response.body = response.read()
            connection.close()
            return response

        yield address.path, get
    finally:
        log = interrupted(process)
    assert "Traceback" not in log


@pytest.mark.slow
def test_a_file_is_served_from_any_folder_and_leaves_nothing_there(tmp_path):
    folder = write_files(tmp_path / "downloads", {"harbour_masters (1).txt": RULES})
    with started(folder, "open", "harbour_masters (1).txt", "--no-browser") as (path, get):
        home = get(path).body.decode()
        assert "<h1>Harbour Masters" in home and "Put this on my phone" in home
        assert b"zanzibar" in get(path + re.search(r'href="(proof/.*?)"', home)[1]).body
        assert get("/search.html?q=a").getheader("location") == f"{path}search.html?q=a"
        assert json.loads(get(f"{path}api/search?q=zanzibar").body)["results"][0]["id"] == "hm:1.1"
        ways = get(f"{path}phone.html").body.decode()
        assert "rulebook open harbour-masters --phone" in ways
        shelf = read_books(ROOT).url
        assert (shelf or "needs a published site") in ways
        assert b"zanzibar" in get(f"{path}phone/book.html").body
        assert get(f"{path}phone/book.rulebook").body.startswith(b"\x1f\x8b")
        assert get(path, host="rebound.example").status == 403
    assert os.listdir(folder) == ["harbour_masters (1).txt"]
    [book] = opened.opened_books()
    assert run(book.root, "export").json["entries"] == []


@pytest.mark.slow
def test_a_book_opens_again_with_no_work_even_when_its_file_is_gone(tmp_path, served):
    assert "no book yet" in run(tmp_path, "open").out
    file = write_files(tmp_path, {"Harbour Masters.txt": RULES}) / "Harbour Masters.txt"
    assert "Reading" in open_book(tmp_path, file).err
    assert open_book(tmp_path, file.rename(tmp_path / "moved.txt")).err == ""
    for name in ([file], ["harbour-masters"], ["Harbour", "Masters"]):
        again = open_book(tmp_path, *name)
        assert (again.status, again.err) == (0, "") and "/harbour-masters/" in again.out
    assert "rulebook open harbour-masters" in run(tmp_path, "open").out


@pytest.mark.slow
def test_a_new_edition_takes_its_books_place_and_another_game_does_not(tmp_path, served):
    for text in (RULES, RULES.replace("three", "nine"), OTHER_RULES):
        open_book(tmp_path, write_files(tmp_path, {"rules.txt": text}) / "rules.txt")
    other, harbour = opened.opened_books()
    assert (other.title, harbour.title) == ("Rules (2)", "Rules")
    assert "nine" in run(harbour.root, "show", "2.1").out
    assert "Rules (2)" in (other.project.site(True) / "index.html").read_text()
    assert len(list(opened.library().iterdir())) == 3, "the first edition may hold corrections"


@pytest.mark.slow
def test_the_owners_edits_and_notes_go_on_to_each_new_edition(tmp_path, served):
    def opened_as(text):
        outcome = open_book(tmp_path, write_files(tmp_path, {"rules.txt": text}) / "rules.txt")
        [book] = opened.opened_books()
        return book.root, outcome.err

    first, _ = opened_as(RULES)
    edit(first / "local/rules/rules/01-docks.md", "at dawn", "at sunrise")
    edit(first / "local/rules/rules/02-tolls.md", "three", "four")
    note = "{kind: house, source: Club, notes: [{rules: ['rules:2.2'], text: Rafts too.}]}"
    write_files(first, {"local/notes/club.yaml": note})
    edit(first / "index.md", "# ", "# Our ")
    revised = RULES.replace("three", "nine").replace("2.2", "2.2 Tips: Give a fish.\n\n2.3")
    second, said = opened_as(revised)
    assert "changes rules:2.1, and wins" in said and "overwritten.txt" in said
    assert "four" in (second / "local/rules/rules/overwritten.txt").read_text()
    third, _ = opened_as(revised.replace("a fish", "an eel"))
    for number, words in {"1.2": "sunrise", "2.1": "nine", "2.2": "eel", "2.3": "Rafts"}.items():
        assert words in run(third, "show", number).out
    assert "four" in run(first, "show", "2.1").out


@pytest.mark.slow
def test_the_frozen_book_opens_by_its_title(tmp_path, served):
    shutil.copytree(ROOT / "tests/data/format-3/opened", opened.library())
    assert open_book(tmp_path, "Harbour Masters").status == 0
    [book] = opened.opened_books()
    assert "zanzibar" in run(book.root, "show", "1.1").out


@pytest.mark.slow
def test_with_a_book_key_the_file_joins_the_edition_once(project, tmp_path, served):
    file = write_files(tmp_path, {"own.txt": "7. LIGHTS\n\n7.1 A: One.\n\n7.2 B: Two.\n"})
    assert open_book(project, file / "own.txt", "--book", "core").status == 0
    assert open_book(project, file / "own.txt", "--book", "core").err == ""
    assert list(project.glob("_build/private/local/rules/core/07-*.html"))
    assert opened.opened_books() == []


@pytest.mark.parametrize(
    ("content", "words"),
    [(None, "drag the file"), (b"Dear reader\n", "numbered"), (b"%PDF-1.7 cut", "download it")],
)
def test_a_refusal_says_what_to_do_and_leaves_nothing(tmp_path, served, content, words):
    if content:
        (tmp_path / "rules.pdf").write_bytes(content)
    refused = open_book(tmp_path, tmp_path / "rules.pdf")
    assert refused.status == 2 and words in refused.err
    assert not list(opened.library().glob("*"))


@pytest.mark.parametrize(
    ("name", "title"),
    [
        ("paths-of-glory_2022.pdf", "Paths of Glory 2022"),
        ("TS_Rules_Deluxe (2).pdf", "TS Rules Deluxe"),
        ("Panzer-Blitz rules.docx", "Panzer-Blitz rules"),
        ("Re\u0300gles.pdf", "Règles"),
        ("___.pdf", "Rules"),
    ],
)
def test_the_title_comes_from_the_files_name(tmp_path, name, title):
    assert opened.title_of(tmp_path / name) == title


@pytest.mark.slow
@pytest.mark.parametrize(
    "arguments", [["serve", "--host", "0.0.0.0"], ["open", "--book", "core", "--phone"]]
)
def test_on_the_network_nothing_private_is_served_without_the_key(project, arguments):
    write_files(project, OWN_CHAPTER)
    quiet = ["--no-browser"] if "open" in arguments else []
    with started(project, *arguments, *quiet) as (path, get):
        assert re.fullmatch(r"/key-[0-9a-f]{20}/", path)
        names = ["", "local/rules/core/05-x.html", "api/rules/5.1", "phone.html", "sw.js"]
        assert {get(path + name).status for name in names} == {200}
        assert get(path).getheader("referrer-policy") == "no-referrer"
        for wrong in ("/", f"{path[:-2]}/", f"{path[:-1]}0/", f"/x{path}", "/%ff/"):
            for answer in (get(wrong + name) for name in names):
                assert answer.status == 404 and answer.body.startswith(b"Scan the code")
                assert path[1:-1] not in str(answer.getheaders())


@pytest.mark.slow
def test_a_public_site_needs_no_key_and_never_serves_a_later_import(project):
    with started(project, "serve", "--host", "0.0.0.0") as (path, get):
        write_files(project, OWN_CHAPTER)
        assert path == "/" and get("/api/rules/1.11").status == 200
        assert get("/api/rules/5.1").status == get("/phone.html").status == 404


def test_the_phone_is_given_the_wifis_address_before_a_containers_or_a_vpns(monkeypatch):
    found = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "utun3": "192.168.9.1"}
    found |= {"en5": "169.254.3.3", "Wi-Fi": "10.0.0.7", "en0": ("fd00::7", 0, 0)}
    adapters = [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in found.items()
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    listener = SimpleNamespace(getsockname=lambda: ("0.0.0.0", 80))
    hosts = [urlsplit(origin).hostname for origin in network.network_origins(listener)]
    assert hosts == ["10.0.0.7", "192.168.9.1", "172.17.0.1"]
    with socket.create_server(("127.0.0.1", 0)) as private:
        assert network.network_origins(private) == []
