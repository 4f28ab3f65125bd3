"""Web pages, Word files and Markdown: what comes through, and what never does."""

import base64
import io
import shutil
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt
from PIL import Image

from imports import contents_of, entries, outline, parsed, run_of, word_file
from rulebook.importer.read import limits
from rulebook.importer.read.sources import read_sources
from rulebook.importer.read.text import Style, StyledText
from rulebook.importer.write.inline import inline
from rulebook.importer.write.myst import Writer
from rulebook.support.errors import InputError
from support import ROOT, run, write_files

FROZEN = ROOT / "tests/data/format-2/imported"


def png(side=100):
    Image.new("RGB", (side, side), "teal").save(file := io.BytesIO(), "png")
    return file.getvalue()


def saved(tmp_path, name, data):
    (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
    (tmp_path / name).write_bytes(data if isinstance(data, bytes) else data.encode())
    return tmp_path / name


def written(file):
    return "".join(Writer().chapter_pages(parsed(file)).values())


def omitted(file):
    return [omission.message for omission in read_sources([file], str).omissions]


def numbered(level, runs):
    listed = f'<w:numPr><w:ilvl w:val="{level}"/><w:numId w:val="1"/></w:numPr>'
    return f"<w:p><w:pPr>{listed}</w:pPr>{runs}</w:p>"


def test_word_numbers_notes_and_tracked_changes(tmp_path):
    levels = "".join(
        f'<w:lvl w:ilvl="{n}"><w:start w:val="1"/><w:numFmt w:val="{kind}"/>'
        f'<w:lvlText w:val="{text}"/></w:lvl>'
        for n, (kind, text) in enumerate(
            [("decimal", "%1."), ("decimal", "%1.%2"), ("lowerLetter", "(%3)")]
        )
    )
    numbering = f'<w:abstractNum w:abstractNumId="0">{levels}</w:abstractNum>'
    numbering += '<w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>'
    changed = f"<w:del>{run_of('not ')}</w:del><w:ins>{run_of('always', '<w:b/>')}</w:ins>"
    note = '<w:r><w:footnoteReference w:id="2"/></w:r>'
    cells = "".join(f"<w:tc><w:p>{run_of(words)}</w:p></w:tc>" for words in ("Raft", "2"))
    body = [
        numbered(0, run_of("Ships")),
        numbered(1, run_of("A ship may ") + changed + run_of(" pay 5") + note + run_of(".")),
        numbered(2, run_of("by day;")),
        numbered(1, run_of("Tolls vary.")),
        f"<w:tbl><w:tr>{cells}</w:tr><w:tr>{cells}</w:tr></w:tbl>",
        numbered(0, run_of("Ports")),
        numbered(1, run_of("Ports have docks.")),
    ]
    footnotes = f'<w:footnote w:id="2"><w:p>{run_of("Or six.")}</w:p></w:footnote>'
    data = word_file("".join(body), numbering=numbering, footnotes=footnotes)
    file = saved(tmp_path, "book.docx", data)
    assert list(outline(file)) == ["1", "1.1", "1.2", "2", "2.1"]
    page = written(file)
    assert "A ship may **always** pay 5[^1-1-note-1].\n\n* \\(a) by day;" in page
    assert "[^1-1-note-1]: Or six." in page
    assert "{list-table}\n* - Raft\n  - 2\n" in page


def test_a_style_sheet_may_number_and_emphasise(tmp_path):
    sheet = """.loud {font-weight: 700} .gone {text-decoration: line-through}
    ol {counter-reset: n; list-style: none} li {counter-increment: n}
    li::before {content: counters(n, ".") " "}"""
    saved(tmp_path, "book.css", sheet)
    page = """<link rel=stylesheet href=book.css><ol><li>Ships<ol>
    <li>Ships do <span class=gone>not</span> <span class=loud>sail</span> at 10<sup>2</sup> knots.
    <li>Ships row.<li>Ships sink.</ol></ol>"""
    assert "## 1.1\n\nShips do **sail** at 10² knots." in written(saved(tmp_path, "b.html", page))


@pytest.mark.parametrize("name", ["book.html", "book.md"])
def test_nothing_of_a_page_runs(tmp_path, name):
    page = """<p>1.1 Ships <a href="javascript:bad()" onclick="bad()">sail</a>.
    <script>bad()</script><style>p {bad: 1}</style>
    <iframe src="bad.html"></iframe><img src=x onerror="bad()"></p>"""
    assert written(saved(tmp_path, name, page)) == "# 1\n\n## 1.1\n\nShips sail.\n"


def test_pictures_come_only_from_the_sources_folder(tmp_path):
    saved(tmp_path, "secret.png", png())
    saved(tmp_path, "book/art/map.png", png(101))
    saved(tmp_path, "book/fake.png", "<script>")
    saved(tmp_path, "book/live.svg", '<svg xmlns="http://www.w3.org/2000/svg"><script/></svg>')
    (tmp_path / "book/link.png").symlink_to(tmp_path / "secret.png")
    refused = ["../secret.png", "link.png", "fake.png", "live.svg", "absent.png"]
    refused += ["https://example.invalid/a.png", "file:///secret.png"]
    kept = ["art/map.png", f"data:image/png;base64,{base64.b64encode(png(102)).decode()}"]
    pictures = "".join(f'<img src="{address}">' for address in kept + refused)
    file = saved(tmp_path, "book/book.html", f"<p>1.1 Ships sail.<p>{pictures}")
    (writer := Writer()).chapter_pages(parsed(file))
    assert list(writer.pictures.values()) == [png(101), png(102)]
    assert [message.split()[2] for message in omitted(file)] == refused


def test_a_folder_is_read_in_natural_order_without_its_menus(tmp_path):
    menu = "<p><a href=index.html>Home</a> <a href=x.html>Next</a></p><p>Harbour Press</p>"
    pages = {
        f"rule{n}.html": f"{menu}<h1>{n}. Part</h1><p>{n}.1 Ships sail.<p>{n}.2 Ships row.{menu}"
        for n in (10, 9, 11)
    }
    folder = write_files(tmp_path / "site", pages | {"notes.txt": "12.1 A draft."})
    outcome = run(tmp_path / "new", "import", folder, "--book", "sea", "--json").json
    found = entries(tmp_path / "new")
    assert [entry["text"] for entry in found.values()] == ["", "Ships sail.", "Ships row."] * 3
    assert found["sea:10.2"]["source_page"] == "rule10.html"
    unread = [p["file"] for p in outcome["problems"] if p["code"] == "unplaced-page"]
    assert unread == [str(folder / "notes.txt")]


def test_a_table_that_only_lays_out_rules_is_no_table(tmp_path):
    rows = "".join(f"<tr><td>1.{n}<td>Ships sail." for n in (1, 2, 3))
    assert outline(saved(tmp_path, "book.html", f"<table>{rows}</table>"))["1.3"] == "Ships sail."


def test_merged_cells_keep_the_others_in_their_columns(tmp_path):
    table = "<tr><th>Sea<th>Wind<th>Cost<tr><td rowspan=2>Open<td>Calm<td>1<tr><td>Gale<td>2"
    page = written(saved(tmp_path, "book.html", f"<p>1.1 Pay.<table>{table}</table>"))
    assert "| Open | Calm | 1 |\n| Open | Gale | 2 |" in page


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("deep.html", "<div>" * 100_000, "nested too deeply"),
        ("deep.html", "<em>" * 500 + "1.1 Sail.", "nested too deeply"),
        ("deep.md", "> " * 500 + "1.1 Sail.", "nested too deeply"),
        ("deep.docx", word_file("<w:p>" * 500 + "</w:p>" * 500), "nested too deeply"),
        ("large.docx", word_file(" " * 200_000), "unzipped"),
        ("cut.docx", word_file("<w:p/>")[:60], "damaged"),
        ("old.doc", b"\xd0\xcf\x11\xe0" + bytes(99), "Save it as .docx"),
    ],
    ids=lambda value: value if len(value) < 20 else "",
)
def test_a_file_past_a_limit_is_refused(tmp_path, monkeypatch, name, data, cause):
    monkeypatch.setattr(limits, "LARGEST_UNZIPPED", 100_000)
    with pytest.raises(InputError, match=cause):
        parsed(saved(tmp_path, name, data))


RUNS = st.tuples(st.text("ab 1.*_(“)!:[`\\<é", min_size=1, max_size=5), st.integers(0, 3))


@pytest.mark.slow
@settings(max_examples=600)
@given(st.lists(RUNS, min_size=1, max_size=5))
def test_emphasis_never_changes_the_characters(runs):
    text = StyledText.join(StyledText.styled(words, Style(style)) for words, style in runs).strip()
    tokens = MarkdownIt().parseInline(inline(text, str))[0].children
    assert "".join(token.content for token in tokens) == text.plain


@pytest.mark.slow
def test_the_printed_wording_of_an_owners_copy_keeps_tables_pictures_and_links(project, tmp_path):
    saved(tmp_path, "own/map.png", png())
    own = """# 1 Docks\n\n1.11 Ships moor *gently*[^n].\n\n![Quay plan](map.png)

| Ship | Rule |\n|-|-|\n| Raft | 7.11 |

# 7 Lights\n\n7.11 Keepers trim wicks.\n\n[^n]: Mostly."""
    assert run(project, "import", saved(tmp_path, "own/a.md", own), "--book", "core").status == 0
    assert run(project, "build", "--private").status == run(project, "build").status == 0
    page = project / "_build/private/rules/core/01-docks.html"
    printed = page.read_text().partition('<details class="printed')[2].partition("</details>")[0]
    assert "<em>gently</em>" in printed
    assert "Mostly." in printed
    assert '07-lights.html#7.11"' in printed.partition("<table")[2]
    assert (page.parent / printed.partition(' src="')[2].partition('"')[0]).read_bytes() == png()
    assert png() not in contents_of(project / "_build/html").values()


def test_a_frozen_import_with_pictures_opens_builds_and_takes_errata(tmp_path):
    project = shutil.copytree(FROZEN, tmp_path / "frozen")
    rule = entries(project)["sea:1.1"]
    assert (
        rule["text"]
        == "A ship pays 5 coins, never less:\n(a) by day;\n(b) by night.\nShip | Rule\nRaft | 2.1"
    )
    assert [note["kind"] for note in rule["notes"]] == ["picture", "footnote"]
    assert (rule["source_page"], rule["cites"]) == ("1.html", [{"to": "sea:2.1", "status": "ok"}])
    errata = saved(tmp_path, "errata.txt", "1.2 Ships row fast.")
    assert run(project, "import", errata, "--book", "sea", "--json").json["removed"] == []
    assert entries(project)["sea:1.1"]["notes"] == rule["notes"]
    pdf, epub = (run(project, "build", "--format", kind, "--json").json for kind in ("pdf", "epub"))
    assert pdf["problems"] == epub["problems"] == []
    (picture,) = project.glob("rules/sea/pictures/*")
    with zipfile.ZipFile(epub["file"]) as book:
        assert picture.read_bytes() in map(book.read, book.namelist())


def test_a_headings_permalink_is_no_part_of_its_title(tmp_path):
    page = "<h2 id=a>1.1 Wind<a href=#a>¶</a></h2><p>It blows."
    assert outline(saved(tmp_path, "book.html", page))["1.1"] == "Wind|It blows."
