"""Interrupted work, hostile surroundings and malformed files: one line, and nothing lost."""

import codecs
import os
import shutil
import signal
import subprocess
import sys
import unicodedata

import pytest

from rulebook.support.project import Project
from support import SMALL_PROJECT, command, edit, files, run, write_files

pytestmark = pytest.mark.slow

# Runs the command line, and sends itself a signal as it opens its Nth file for writing.
STOPPED_AT = """
import os, signal, sys
from rulebook.cli import main
signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job starts ignoring it
left, sent = map(int, sys.argv[1:3])
def count(event, details):
    global left
    if event == "open" and "_build" in str(details[0]) and details[2] & (os.O_WRONLY | os.O_RDWR):
        left -= 1
        if left == 0:
            os.kill(os.getpid(), sent)
sys.addaudithook(count)
main(sys.argv[3:])
"""


def build_stopped_at(project, write, with_signal):
    arguments = [str(write), str(int(with_signal)), "-C", project, "build"]
    line = [sys.executable, "-c", STOPPED_AT, *arguments]
    return subprocess.run(line, capture_output=True, text=True)


def test_a_build_killed_at_any_point_is_made_good_by_the_next(project, tmp_path):
    run(project, "build")
    edit(project / "rules/sea/03-storms.md", "HM 2.11", "HM 1.12")
    warm = shutil.copytree(project / "_build", tmp_path / "warm")
    run(project, "build")
    expected = files(project / "_build/html")
    for write in (step * step for step in range(1, 30)):
        shutil.rmtree(project / "_build")
        shutil.copytree(warm, project / "_build")
        if build_stopped_at(project, write, signal.SIGKILL).returncode == 0:
            break
        assert run(project, "refs", "1.12", "--json").json["cited_by"] == ["sea:3.11"]
        assert run(project, "build").status == 0
        assert files(project / "_build/html") == expected, write
    assert write > 9


def test_ctrl_c_gets_one_line(project):
    stopped = build_stopped_at(project, 12, signal.SIGINT)
    assert stopped.returncode == 130
    assert stopped.stderr.split() == ["Building", "the", "site…", "Interrupted."]


def test_commands_at_once_do_not_corrupt_each_other(project):
    lines = [["build"], ["build"], ["check"], ["show", "1.11"], ["search", "toll"]]
    started = [
        subprocess.Popen(command(project, *line), stdout=subprocess.DEVNULL) for line in lines
    ]
    assert [process.wait() for process in started] == [0] * len(lines)
    together = files(project / "_build/html")
    shutil.rmtree(project / "_build")
    run(project, "build")
    assert files(project / "_build/html") == together


@pytest.mark.parametrize("damage", [b"", b"\0garbage"])
def test_a_damaged_cache_is_rebuilt(project, damage):
    run(project, "build")
    expected = files(project / "_build/html")
    for path in (project / "_build/cache").rglob("*"):
        if path.suffix in (".json", ".doctree"):
            path.write_bytes(damage)
    assert run(project, "show", "1.11").status == 0
    assert run(project, "build").status == 0
    assert files(project / "_build/html") == expected


def test_a_closed_pipe_is_quiet(project):
    run(project, "check")
    reader, writer = os.pipe()
    os.close(reader)
    ended = subprocess.run(command(project, "export"), stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert ended.stderr == b""


def test_a_folder_that_cannot_be_written_gets_one_line(project):
    (project / "_build").write_text("a file, since permissions do not bind root")
    outcome = run(project, "build")
    assert outcome.status == 2 and "_build" in outcome.err.splitlines()[-1]


def test_text_that_the_terminal_cannot_show_is_no_crash(project):
    edit(project / "rules/core/02-tolls.md", "three coins", "three ⚓")
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    shown = subprocess.run(command(project, "show", "2.11"), capture_output=True, env=environment)
    assert shown.returncode == 0 and b"three" in shown.stdout


ONE_BOOK = "books: {core: {title: X}}\n"


@pytest.mark.parametrize(
    ("file", "content", "says"),
    [
        ("crossref/books.yaml", "", "books.yaml:1: `books` is missing"),
        ("crossref/books.yaml", "books:\n\tcore: {}\n", "books.yaml:2: not valid YAML: indent"),
        ("crossref/books.yaml", "format: 2\nbooks: {}\n", "books.yaml:1: format 2 is unknown"),
        (
            "crossref/books.yaml",
            "books:\n  core: {titel: X}\n",
            "books.yaml:2: `titel` has no meaning here. Did you mean `title`?",
        ),
        ("crossref/books.yaml", "books:\n  Core!: {title: X}\n", "books.yaml:2: Core! cannot be"),
        ("crossref/books.yaml", "```yaml\nbooks:\n```\n", ":1: not valid YAML: remove the lines"),
        ("crossref/books.yaml", ONE_BOOK + "colour: #123456", ":2: write the colour in quotes"),
        ("crossref/books.yaml", ONE_BOOK + "colour: '#12345'", '"#rgb" or "#rrggbb"'),
        ("crossref/books.yaml", ONE_BOOK + "logo: crossref/a.png", ":2: there is no file"),
        ("crossref/books.yaml", ONE_BOOK + "icon: rules/../conf.py", "must be in one of the"),
        ("crossref/books.yaml", ONE_BOOK + "notice: Printing #2", ":2: YAML would drop all from"),
        ("crossref/outside.yaml", "rules:\n  core:7.1: Card #12\n", ":2: YAML would drop all"),
        ("crossref/books.yaml", ONE_BOOK + "notice: !Draft only", ":2: YAML would drop !Draft"),
        ("crossref/books.yaml", "books: {core: {title: null}}", ":1: `title` is missing"),
        ("crossref/books.yaml", "- a\n", "books.yaml:1: expected `key: value`"),
        ("crossref/books.yaml", "[" * 5000, "books.yaml:1: "),
        ("crossref/vocabulary.yaml", "[" * 50 + "]" * 50, "vocabulary.yaml:1: nested too deeply"),
        ("crossref/vocabulary.yaml", "related: &a [*a]", "vocabulary.yaml:1: not valid YAML"),
        ("crossref/vocabulary.yaml", "same:\n---\nsame:", "vocabulary.yaml:3: only one"),
        ("crossref/outside.yaml", "rules:\n  7.11: X\n", "outside.yaml:2: 7.11 is not an id"),
        (
            "crossref/outside.yaml",
            "rules:\n  core:7: X\n  core:7: Y\n",
            ":3: `core:7` is given twice",
        ),
        ("crossref/outside.yaml", "rules:\n  core:7: a: b\n", "outside.yaml:2: not valid YAML"),
        ("crossref/concordance.yaml", "conflicts:\n  - title: X\n", ":2: `readings` is missing"),
        ("crossref/concordance.yaml", b"\x01\x02", "concordance.yaml:1: not valid YAML"),
        (
            "rules/core/05-x.md",
            b"# 5 X\n\x00\x01binary data, which is no text",
            "05-x.md:2: this is",
        ),
        ("rules/core/05-x.md", "# 5 X\n\n" + "> " * 3000 + "deep", None),
        ("guides/a.md", "*a " * 500 + "x" + " b*" * 500, "a.md:1: this page cannot be read"),
        ("guides/a.md", "# A\n\n```{include} a.md\n```\n", "a.md:1: this page cannot be read"),
        ("conf.py", "extensions = [", "The build failed"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_malformed_file_gets_one_line(project, file, content, says):
    write_files(project, {file: content})
    outcome = run(project, "show", "1.11")
    if says is None:
        assert outcome.status == 0
    else:
        _progress, message = outcome.err.splitlines()
        assert outcome.status == 2 and says in message
        assert run(project, "check").status != 0


SAVED_AS = {
    "utf-8 with a BOM": lambda text: codecs.BOM_UTF8 + text.encode(),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16 with no BOM": lambda text: text.encode("utf-16-be"),
    "windows-1252": lambda text: text.encode("cp1252"),
    "accents apart": lambda text: unicodedata.normalize("NFD", text).encode(),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "no-break spaces": lambda text: text.replace(" ", "\xa0").encode(),
    "trailing spaces": lambda text: text.replace("\n", " \n").rstrip("\n").encode(),
}


@pytest.mark.parametrize("saved_as", SAVED_AS)
def test_content_reads_the_same_however_it_was_saved(project, saved_as):
    edit(project / "rules/core/02-tolls.md", "three coins", "three écus – in “gold”")
    expected = run(project, "export").json
    for name in SMALL_PROJECT.keys() - {"conf.py"}:
        (project / name).write_bytes(SAVED_AS[saved_as]((project / name).read_text("utf-8")))
    assert run(project, "export").json == expected


def test_editors_leavings_are_not_content(project):
    chapter = SMALL_PROJECT["rules/core/01-docks.md"]
    names = [".01-docks.md.swp", "01-docks.md~", "#01-docks.md#", "._01-docks.md", "~$01-docks.md"]
    write_files(project, {f"rules/core/{name}": chapter for name in names})
    assert run(project, "check").status == 0


def test_a_yaml_file_may_repeat_a_value_by_its_anchor(project):
    listed = "rules:\n  core:8.11: &topic Buoys\n  core:7.11A: *topic\n"
    write_files(project, {"crossref/outside.yaml": listed})
    assert "(Buoys)" in run(project, "show", "7.11A").err


ODD_PAGES = {
    "front matter": "---\nsubjects: [a, b]\nlistings: c\ntable_blocks: d\n---\n# 5 X\n",
    "capitals": "# 5 X\n\n:::{Example}\nText.\n:::\n\n```{Rule-Choices} tide\n[low]\n```\n",
    "blank term": "# 5 X\n\n```{glossary}\n*\n  Text.\n```\n",
    "list in a term": "# 5 X\n\n````{glossary}\nT\n  ```{eval-rst}\n  a\n    b\n  ```\n````\n",
    "endless number": f"# {'9' * 5000} X\n",
}


@pytest.mark.parametrize("name", ODD_PAGES)
def test_odd_markup_does_not_stop_a_build(project, name):
    write_files(project, {"rules/core/05-x.md": ODD_PAGES[name]})
    assert run(project, "build").status == 0
    assert (project / "_build/html/rules/core/05-x.html").is_file()


def test_a_missing_home_page_is_named(project):
    (project / "index.md").unlink()
    assert run(project, "check").out.startswith("index.md:1: the home page is missing")


def test_a_file_that_vanishes_once_listed_is_passed_over(project, monkeypatch):
    listed, gone = Project.sources, {"rules/core/sed4913": str(project / "gone")}
    monkeypatch.setattr(Project, "sources", lambda *arguments: listed(*arguments) | gone)
    assert run(project, "show", "1.11").status == 0


def test_a_yaml_comment_needs_no_space_before_a_word(project):
    edit(project / "crossref/outside.yaml", "upkeep", "upkeep #to do")
    assert run(project, "check").status == 0
