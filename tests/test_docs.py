"""The manual's commands run, and its links lead somewhere."""

import re
import shlex
import subprocess

import pytest
from fpdf import FPDF

from imports import run_of, word_file
from support import ROOT, command, edit, run, serving

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
# These write files or need a history, so they run on a small project with made-up books.
WRITING_PAGES = {
    "importing.md",
    "importing-again.md",
    "importing-pdf.md",
    "comparing.md",
    "own-copy.md",
    "publishing.md",
}
BOOK = "{0}. Ice\n\n{0}.1 Drift. A floe drifts.\n\n{0}.2 Melting. A floe melts (see {0}.1).\n"


def blocks(page, languages):
    return re.findall(rf"^```(?:{languages})\n(.*?)^```", page.read_text("utf-8"), re.M | re.S)


def commands(page):
    if page.name == "tutorial.md":
        return []  # revising/test_tutorial.py follows it step by step
    lines = (
        line.removeprefix("$ ") for text in blocks(page, "sh|console") for line in text.split("\n")
    )
    return [shlex.split(line, comments=True)[1:] for line in lines if line.startswith("rulebook ")]


def made_up_source(name, text):
    if name.endswith(".docx"):
        return word_file("".join(f"<w:p>{run_of(line)}</w:p>" for line in text.splitlines()))
    if name.endswith(".pdf"):
        pdf = FPDF()
        pdf.add_page()
        pdf.set_font("helvetica")
        pdf.multi_cell(0, text=text)
        return pdf.output()
    return text.encode()


def make_up_inputs(project, lines):
    names = {line[line.index("import") + 1] for line in lines if "import" in line}
    for chapter, name in enumerate(sorted(names), 11):
        file = project / name / "page.md" if name.endswith("/") else project / name
        file.parent.mkdir(exist_ok=True)
        file.write_bytes(made_up_source(name, BOOK.format(chapter)))
    edit(project / "crossref/books.yaml", "\nbooks:", "\nbooks:\n  awaw: {title: A World at War}")
    git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.org"]
    for step in ("init", "add .", "commit -m One", "commit --allow-empty -m Two"):
        subprocess.run([*git, *step.split()], cwd=project, check=True, capture_output=True)


def assert_opens(line, folder, monkeypatch):
    """As far as the serving, which core/test_open.py tests."""
    (folder / line[1]).write_bytes(made_up_source(line[1], BOOK.format(1)))
    monkeypatch.setattr("rulebook.server.serve", lambda *_: None)
    outcome = run(folder, "open", folder / line[1], *line[2:], "--no-browser", "--port", 0)
    assert outcome.status == 0 and "Serving" in outcome.out, (line, outcome.err)


@pytest.mark.slow
@pytest.mark.parametrize("document", [*filter(commands, PAGES)], ids=lambda page: page.name)
def test_commands_run(document, project, tmp_path, monkeypatch):
    folder = ROOT
    if document.name in WRITING_PAGES:
        make_up_inputs(folder := project, commands(document))
    monkeypatch.chdir(folder)
    for line in commands(document):
        if line[-1] == "serve":
            with serving(command(folder, *line[:-1])) as get:
                assert get("/")[0] == 200
        elif line[0] == "open":
            assert_opens(line, tmp_path, monkeypatch)
        else:
            outcome = run(folder, *line)
            assert outcome.status == 0, (line, outcome.err)


@pytest.mark.parametrize(
    "example", [text for page in PAGES for text in blocks(page, "python")], ids=len
)
def test_python_examples_run(example, monkeypatch):
    monkeypatch.chdir(ROOT)
    exec(example, {})


def test_each_make_target_that_is_named_exists():
    named = {
        name
        for page in PAGES
        for name in re.findall(r"(?m)(?:`|^)make (\w+)", page.read_text("utf-8"))
    }
    assert "serve" in named
    targets = re.findall(r"(?m)^([\w ]+):", (ROOT / "Makefile").read_text())
    assert named <= set(" ".join(targets).split())


def headings(page):
    titles = re.findall(r"(?m)^#+ (.+)", page.read_text("utf-8"))
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


@pytest.mark.parametrize("document", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(document):
    prose = re.sub(r"(?ms)^(`{3,}).*?^\1$", "", document.read_text("utf-8"))
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose):
        target = document.parent / file if file else document
        assert target.is_file() and (not anchor or anchor in headings(target)), (file, anchor)


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text("utf-8")
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []
