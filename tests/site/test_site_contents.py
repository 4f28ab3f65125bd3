"""What the site and `rulebook graph` make from the whole book."""

import json
import os
import re
import subprocess

import networkx as nx
import pytest

from rulebook import Rulebook
from rulebook.views.chaptermap import chapter_map
from rulebook.views.graphviews import graph_views
from support import command, edit, files, run, write_files

pytestmark = pytest.mark.slow

PAIR = "counterparts:\n  - rules: [core:1.11, core:2.11B]\n"
EDGES = {
    ("core:1.11", "core:2.11", "citation"),
    ("core:1.11", "core:7.11", "citation"),
    ("sea:3.11", "core:2.11", "citation"),
    ("core:1.11", "core:2.11", "counterpart"),
    ("core:2.11", "core:1.11", "counterpart"),
}
TITLE = 'The "façade" & <toll>'


@pytest.fixture
def linked(project):
    edit(project / "rules/core/02-tolls.md", "The harbour toll", TITLE.replace("<", r"\<"))
    return write_files(project, {"crossref/concordance.yaml": PAIR})


def graph_as(project, *format_):
    """Through a pipe whose encoding is not UTF-8, as on Windows."""
    line = command(project, "graph", "--format", *format_)
    ascii_pipe = {**os.environ, "PYTHONIOENCODING": "ascii"}
    return subprocess.run(line, capture_output=True, check=True, env=ascii_pipe).stdout.decode()


@pytest.mark.parametrize(
    ("format_", "read"),
    [
        ("graphml", nx.parse_graphml),
        ("json", lambda text: nx.node_link_graph(json.loads(text), edges="edges")),
    ],
)
def test_networkx_reads_the_graph_back(linked, format_, read):
    graph = read(graph_as(linked, format_))
    assert set(graph.edges(data="kind")) == EDGES
    assert graph.nodes["core:2.11"] == {"label": "HM 2.11", "title": TITLE, "held": True}
    assert graph.nodes["core:7.11"]["held"] is False


def test_dot_quotes_ids_and_titles(linked):
    dot = graph_as(linked, "dot", "--json")
    assert set(re.findall(r'"(\S+)" -> "(\S+)" \[kind="(\w+)"', dot)) == EDGES
    assert r'tooltip="The \"façade\" & <toll>"' in dot


def test_the_chapter_map_counts_citations_either_way(project):
    model = Rulebook.open(project).snapshot().model
    rows = chapter_map(model, graph_views(model).citations_between_pages)
    assert {row.chapter.id: row.closest for row in rows} == {
        "core:1": [("core:2", 1)],
        "core:2": [("core:1", 1), ("sea:3", 1)],
        "sea:3": [("core:2", 1)],
    }


def test_a_bare_number_never_follows_another_books_name(project):
    edit(project / "rules/core/01-docks.md", "at dawn.", "at dawn (SEA 3.11).")
    edit(project / "rules/sea/03-storms.md", "2.11).", "2.11).\n\n### 3.12 Calm\n\nSee 3.11.")
    run(project, "build")
    page = (project / "_build/html/rules/sea/03-storms.html").read_text(encoding="utf-8")
    assert "Cited by 3.12, HM 1.12" in re.sub(r"<[^>]+>", "", page)


def test_a_worker_for_live_editing_stores_nothing(project):
    edit(project / "conf.py", "\n", "\nrulebook_offline = False\n")
    run(project, "build")
    assert b"const FILES = {};" in (project / "_build/html/sw.js").read_bytes()


def test_a_folder_with_an_index_is_one_item_of_the_sidebar(project):
    pages = {"ports/index": "Ports", "ports/north": "North port", "tides": "Tides"}
    write_files(project, {f"guides/{name}.md": f"# {title}\n" for name, title in pages.items()})
    run(project, "build")
    page = (project / "_build/html/guides/ports/north.html").read_text(encoding="utf-8")
    sidebar = page.partition('class="sidebar-tree"')[2].partition("</nav>")[0]
    assert re.findall(r'href="../../guides/(\S+).html"( aria-current)?', sidebar) == [
        ("ports/index", " aria-current"),
        ("tides", ""),
    ]


def test_a_rebuild_takes_up_new_games_and_box_headings(project):
    edit(project / "rules/core/01-docks.md", "dawn.", "dawn.\n\n:::{classic}\nOr at dusk.\n:::")
    run(project, "build")
    more = "boxes: {classic: First edition}\ngames:\n  calm: {title: Calm seas, books: [core]}\n"
    edit(project / "crossref/books.yaml", "books:\n", f"{more}books:\n")
    run(project, "build")
    page = files(project / "_build/html")["rules/core/01-docks.html"]
    assert b"First edition" in page and b"Calm seas" in page


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("games: {calm: {title: Calm, books: [lake]}}", "lake is not one of the books"),
        ("games: {calm: {title: Calm, books: [], boxes: [old]}}", "old is not one of the boxes"),
    ],
)
def test_a_game_or_heading_that_names_nothing_is_refused(project, line, message):
    edit(project / "crossref/books.yaml", "books:\n", f"{line}\nbooks:\n")
    outcome = run(project, "check")
    assert outcome.status == 1 and f"books.yaml:4: {message}" in outcome.out


def test_a_chapter_with_no_title_is_listed_by_its_opening_words(project):
    write_files(project, {"rules/core/05.md": "# 5\n\nA pilot boards at the bar.\n"})
    run(project, "build")
    listed = '<span class="number">5</span> A pilot boards at the bar.</a>'
    assert listed in (project / "_build/html/index.html").read_text()
