"""Word files, web pages and Markdown: no figure changes, and nothing hidden or foreign comes in."""

import io
import zipfile

import pytest

from imports import outline, parsed, run_of, word_file
from rulebook.importer.read import limits
from rulebook.importer.read.sources import read_sources
from rulebook.importer.structure.outline import parse
from rulebook.importer.write.myst import Writer
from rulebook.support.errors import InputError
from support import write_files


@pytest.fixture
def read(tmp_path):
    def read(name, data):
        (tmp_path / name).write_bytes(data if isinstance(data, bytes) else data.encode())
        return read_sources([tmp_path / name], str)

    return read


def texts(source):
    return [line.text for line in source.body]


def said(source):
    return " ".join(omission.message for omission in source.omissions)


def in_word(middle, after="", **parts):
    return word_file(f"<w:p>{run_of('Pay ')}{middle}{run_of(' coins.')}</w:p>{after}", **parts)


def m(tag, *children):
    within = (child if child[:1] == "<" else run_of(child) for child in children)
    return f"<w:{tag}>{''.join(within)}</w:{tag}>"


def over(upper, lower):
    return m("f", m("num", upper), m("den", lower))


def field(instruction, result=None):
    marks = [
        f'<w:r><w:fldChar w:fldCharType="{kind}"/></w:r>' for kind in ("begin", "separate", "end")
    ]
    instruction = (
        instruction
        if instruction[0] == "<"
        else f"<w:r><w:instrText>{instruction}</w:instrText></w:r>"
    )
    return marks[0] + instruction + (marks[1] + run_of(result) if result else "") + marks[2]


@pytest.mark.parametrize(
    ("stored", "shown"),
    [
        (m("oMath", "1", over("1", "2")), "1½"),
        (run_of("1") + m("oMath", over("5", "16")), "1 5/16"),
        (m("oMath", over("a+b", "2"), "x"), "((a+b)/2)x"),
        (m("oMath", over("6", "2x")), "6/(2x)"),
        (m("oMath", m("rad", m("deg", "3"), m("e", "27"))), "∛27"),
        (m("oMath", m("rad", m("e", "n+1"))), "√(n+1)"),
        (m("oMath", m("sSup", m("e", "2"), m("sup", "k+1"))), "2^(k+1)"),
        (m("oMath", m("d", m("e", "1"), m("e", "2"))), "(1|2)"),
        (
            m(
                "oMath",
                m(
                    "nary",
                    '<w:naryPr><w:chr w:val="∑"/></w:naryPr>',
                    m("sub", "1"),
                    m("sup", "3"),
                    m("e", "2"),
                ),
            ),
            "∑₁³ 2",
        ),
        (run_of("£2", '<w:rFonts w:ascii="Symbol"/>'), "≤2"),
        (run_of("\uf0e0", '<w:rFonts w:ascii="Wingdings"/>'), "→"),
        ('<w:r><w:sym w:font="Symbol" w:char="F0D6"/></w:r>', "√"),
        (field('SYMBOL 179 \\f "Symbol"'), "≥"),
        ('<w:fldSimple w:instr="SYMBOL 0x96"/>', "–"),
        (run_of("1") + field("EQ \\f(1,2)"), "1 1/2"),
        (field("<w:r><w:instrText>IF </w:instrText></w:r>" + field("PAGE", "7"), "3"), "3"),
        (run_of("\u200e2"), "2"),
    ],
)
def test_word_keeps_each_figure(read, stored, shown):
    source = read("a.docx", in_word(stored))
    assert (texts(source), said(source)) == ([f"Pay {shown} coins."], "")


@pytest.mark.parametrize(
    "stored",
    [
        m("oMath", m("m", m("mr", m("e", "1"), m("e", "2")))),
        field("LISTNUM"),
        run_of("Z", '<w:rFonts w:ascii="Webdings"/>'),
        "<w:r><w:contentPart/></w:r>",
    ],
)
def test_what_word_alone_could_print_is_doubted_and_reported(read, stored):
    source = read("a.docx", in_word(stored))
    assert source.body[0].doubt and source.body[0].doubt in said(source)
    assert "12" not in source.body[0].text


@pytest.mark.parametrize(
    "setting",
    [
        "<w:vanish/>",
        '<w:color w:val="FFFFFF"/>',
        '<w:highlight w:val="black"/>',
        '<w:color w:val="336699"/><w:shd w:val="clear" w:fill="336699"/>',
        '<w:sz w:val="2"/>',
    ],
)
def test_words_that_word_hides_are_left_out(read, setting):
    source = read("a.docx", in_word(run_of("no", setting)))
    assert texts(source) == ["Pay coins."]
    assert "hidden text" in said(source)


def test_a_hidden_row_goes_and_white_words_on_shading_stay(read):
    def row(words, of_row="", of_cell="", of_run=""):
        cell = f"<w:tc><w:tcPr>{of_cell}</w:tcPr><w:p>{run_of(words, of_run)}</w:p></w:tc>"
        return f"<w:tr><w:trPr>{of_row}</w:trPr>{cell * 2}</w:tr>"

    head = row("Port", "", '<w:shd w:val="clear" w:fill="000080"/>', '<w:color w:val="FFFFFF"/>')
    rows = head + row("Old", "<w:del/>") + row("Draft", "<w:hidden/>") + row("Ayr")
    source = read("a.docx", in_word("", f"<w:tbl>{rows}</w:tbl>"))
    assert [cells[0].plain for cells in source.body[1].body.rows] == ["Port", "Ayr"]
    assert "Old" in said(source) and "Draft" in said(source)


def test_a_field_that_never_ends_swallows_nothing(read):
    source = read("a.docx", in_word('<w:r><w:fldChar w:fldCharType="begin"/></w:r>'))
    assert texts(source) == ["Pay coins."]


def test_a_word_file_with_all_its_text_in_boxes_has_no_sidebars(read):
    assert texts(read("a.docx", word_file(m("p", BOX) * 99))) == [STORY] * 99


def test_a_word_file_is_held_one_block_at_a_time(read, monkeypatch):
    monkeypatch.setattr(limits, "MOST_ELEMENTS", 100)
    paragraphs = f"<w:p>{run_of('Sail.')}</w:p>" * 200
    assert len(read("a.docx", word_file(paragraphs)).body) == 200
    with pytest.raises(InputError, match="too many elements in one table"):
        read("a.docx", word_file(f"<w:tbl><w:tr><w:tc>{paragraphs}</w:tc></w:tr></w:tbl>"))


@pytest.mark.parametrize(
    ("markup", "shown"),
    [
        ("<math><mn>1</mn><mfrac><mn>1</mn><mn>2</mn></mfrac></math>", "1½"),
        ("<math><msqrt><mn>16</mn></msqrt></math>", "√16"),
        ("<math><msub><mi>d</mi><mn>6</mn></msub></math>", "d₆"),
        (
            "<b><math><msup><mn>2</mn><mn>3</mn></msup></math><b aria-hidden=true>23</b></b>",
            "2³",
        ),
        ("<font face=Symbol>£</font>2", "≤2"),
        ("<style>i::before{content:'−'}</style><i>2</i>", "−2"),
        ("<style>i::after{content:'%'}</style><i>2</i>", "2%"),
        ("<span style='display:inline-flex'><b>1</b><b>2</b></span>", "1 2"),
        ("<input value=4>", "4"),
        ("<select><option>1<option selected>2</select>", "2"),
        ("<ruby>5<rt>9</rt></ruby>", "5"),
        ("<style>@media print{b{display:none}}</style><b>2</b>", "2"),
        ("<span style='visibility:hidden'><b style='visibility:visible'>2</b></span>", "2"),
        ("<b style='color:#fff;background:navy'>2</b>", "2"),
    ],
)
def test_a_web_page_keeps_each_figure(read, markup, shown):
    assert texts(read("a.html", f"<p>Pay {markup} coins.")) == [f"Pay {shown} coins."]


@pytest.mark.parametrize(
    "sheet",
    [
        "b{display:none!important} #x{display:inline}",
        "@media screen and (min-width:1px){b{display:none}}",
        "@layer a{b{display:none}}",
        "p{& b{display:none}}",
        "@import 'more.css';",
        "b{visibility:hidden}",
        "b{opacity:0}",
        "b{font-size:0}",
        "b{color:white}",
        "b{color:transparent}",
        "b{background:#000}",
        "b{position:absolute;left:-9999px}",
        "b{clip:rect(0,0,0,0)}",
        "b{height:0;overflow:hidden}",
    ],
)
def test_words_that_a_style_sheet_hides_are_left_out(read, tmp_path, sheet):
    (tmp_path / "more.css").write_text("b{display:none}")
    source = read("a.html", f"<style>{sheet}</style><p>Pay <b id=x>no</b> coins.")
    assert texts(source) == ["Pay coins."]
    assert "hidden text" in said(source)


@pytest.mark.parametrize(
    ("opener", "is_read"), [("", False), ("<button aria-controls=x>1.1 Wind</button>", True)]
)
def test_a_hidden_rule_is_read_only_if_the_page_can_unfold_it(read, opener, is_read):
    source = read("a.html", f"<p>Rules.</p>{opener}<div id=x hidden><p>1.2 Ships sail.</div>")
    assert ("1.2 Ships sail." in texts(source)) == is_read
    assert ("1.2 Ships sail." in said(source)) != is_read


def test_a_list_says_its_depth_and_its_marks(read):
    source = read(
        "a.html", "<ol reversed><li>Sail.<p>Then rest.<ol><li type=a>Row.</ol><li>Stop.</ol>"
    )
    assert [(x.depth, x.marker) for x in source.body] == [(1, "2."), (1, ""), (2, "a."), (1, "1.")]


def test_an_xhtml_tag_may_close_itself(read):
    assert texts(
        read("a.xhtml", "<html><head><title/></head><body><p>Sail.</p></body></html>")
    ) == ["Sail."]


@pytest.mark.parametrize("typed", ["Pay 2*3*4 coins.", "Say <my name> aloud."])
def test_markdown_keeps_signs_that_are_no_markup(read, typed):
    assert texts(read("a.md", typed)) == [typed]


def test_only_settings_are_front_matter(read):
    assert texts(read("a.md", "---\n\n# 1 Wind\n\n---\n\nRow.")) == ["1 Wind", "Row."]
    source = read("a.md", "---\nlang: de\ntags:\n  - sea\n---\n\nRudern.")
    assert (texts(source), source.language) == (["Rudern."], "de")


def test_markdown_keeps_the_numbers_that_were_typed(read):
    assert texts(read("a.md", "1. Sail.\n2. Row.\n5. Stop."))[2] == "5. Stop."
    assert texts(read("a.md", "1. Sail.\n1. Row."))[1] == "2. Row."


@pytest.mark.parametrize(
    ("typed", "lost"),
    [
        ("| a | b |\n|-|-|\n| 1 | 2 | 3 coins |", "3 coins"),
        ("Sail.\n\n[1.2]: Repealed", "Repealed"),
        ("Sail.\n\n[^a]: Or row.", "[^a]"),
    ],
)
def test_what_markdown_drops_is_reported(read, typed, lost):
    assert lost in said(read("a.md", typed))


STORY = "Traders took wool south."
BOX = m("r", m("drawing", m("anchor", m("txbxContent", m("p", STORY)))))


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("a.html", f"<p>1.1 Ships sail.<aside>{STORY}</aside><p>1.2 Ships row."),
        (
            "a.docx",
            word_file(
                f"<w:p>{run_of('1.1 Ships sail.')}{BOX}</w:p><w:p>{run_of('1.2 Ships row.')}</w:p>"
            ),
        ),
    ],
    ids=["html", "word"],
)
def test_a_sidebar_is_kept_apart_from_the_rule_before_it(read, tmp_path, name, data):
    read(name, data)
    assert outline(tmp_path / name)["1.1"] == "Ships sail."
    assert [block.text for each in parsed(tmp_path / name).passages for block in each.blocks] == [
        STORY
    ]


MARK = '<w:bookmarkStart w:name="fog"/>'
LINK = f'<w:hyperlink w:anchor="fog">{run_of("in fog")}</w:hyperlink>'


@pytest.mark.parametrize(
    "files",
    [
        {"a.html": "<p>1.1 Stop <a href=#fog>in fog</a>.<p id=fog>1.2 Fog lifts."},
        {"1.html": "<p>1.1 Stop <a href=2.html>in fog</a>.", "2.html": "<p>1.2 Fog lifts."},
        {"a.md": "## 1.1 Wind\n\nStop [in fog](#12-fog).\n\n## 1.2 Fog\n\nIt lifts."},
        {"a.docx": word_file(m("p", "1.1 Stop ", LINK, ".") + m("p", MARK, "1.2 Fog lifts."))},
        {
            "a.docx": word_file(
                m("p", "1.1 Stop ", field("REF fog", "in fog"), ".")
                + MARK
                + m("p", "1.2 Fog lifts.")
            )
        },
    ],
    ids=["html", "pages", "markdown", "word", "word-field"],
)
def test_a_link_within_the_source_is_a_citation(tmp_path, files):
    for name, data in files.items():
        (tmp_path / name).write_bytes(data if isinstance(data, bytes) else data.encode())
    assert "Stop {rule}`in fog <1.2>`." in "".join(
        Writer().chapter_pages(parsed(tmp_path)).values()
    )


@pytest.mark.parametrize(
    ("declared", "words", "language"),
    [
        ("de", "Das Schiff fährt.", "de"),
        ("de-DE", "The crew of the ship rests.", "en"),
        ("en-US", "Das Schiff fährt.", ""),
        ("x y", "Sail.", ""),
    ],
)
def test_the_declared_language_counts_unless_the_text_belies_it(
    tmp_path, declared, words, language
):
    folder = write_files(tmp_path, {"a.html": f"<html lang='{declared}'><p>{(words + ' ') * 99}"})
    assert read_sources([folder], str).language == language


def test_a_table_of_any_width_is_a_table(read):
    rows = [[f"{row}:{column}" for column in range(100)] for row in range(3)]
    page = "".join(f"<tr><td>{'<td>'.join(row)}" for row in rows)
    (figure,) = read("wide.html", f"<table>{page}</table>").body
    assert [[cell.plain for cell in row] for row in figure.body.rows] == rows


def test_a_few_cells_that_would_make_a_vast_grid_keep_their_words(read):
    page = "<tr>" + "<td rowspan=999 colspan=999>Tall" * 200 + "<tr><td>Low<td>Low" * 200
    source = read("vast.html", f"<table>{page}</table>")
    assert texts(source) == ["Tall"] * 200 + ["Low"] * 400
    assert "kept as paragraphs" in said(source)


@pytest.mark.parametrize(
    ("shape", "is_shown"),
    [
        ('<rect width="9" height="9"/>', True),
        ('<rect class="styled-by-the-page"/>', False),
        ('<use href="#elsewhere"/>', False),
        ('<rect onclick="go()"/>', False),
    ],
)
def test_a_drawing_in_a_web_page_is_shown_or_keeps_its_words(read, shape, is_shown):
    drawing = f'<svg viewBox="0 0 9 9">{shape}<text>North&nbsp;quay</text></svg>'
    book = parse(read("a.html", f"<p>1.1 Dock here.</p>\n<p>{drawing}</p>\n<p>1.2 Sail on.</p>"))
    writer, rule = Writer(), book.chapters[0].children[0]
    written = "".join(writer.chapter_pages(book).values())
    assert (len(writer.pictures), bool(rule.doubts)) == (is_shown, not is_shown)
    assert "North quay" in (written if is_shown else writer.unnumbered_page(book.passages, ""))


@pytest.mark.parametrize(
    "drawn", ['<a:relIds r:dm="d"/>', '<a:chart r:id="c"/>', '<a:textpath string="North quay"/>']
)
def test_a_drawing_of_words_keeps_its_words_and_is_doubted(read, drawn):
    body = m("p", "1.1 Dock here.") + m("p", m("r", m("drawing", drawn))) + m("p", "1.2 Sail on.")
    parts = {"data": m("p", "North quay"), "chart": "<a:v>North quay</a:v>"}
    with zipfile.ZipFile(file := io.BytesIO(word_file(body, **parts)), "a") as archive:
        links = '<x><x Id="d" Target="data.xml"/><x Id="c" Target="chart.xml"/></x>'
        archive.writestr("word/_rels/document.xml.rels", links)
    book = parse(read("a.docx", file.getvalue()))
    assert [block.text for block in book.passages[0].blocks] == ["North quay"]
    assert [bool(rule.doubts) for rule in book.chapters[0].children] == [True, False]


@pytest.mark.parametrize("name", ["a.txt", "a.md", "a.html"])
def test_a_nul_leaves_no_sign(read, name):
    assert texts(read(name, "1.1 Pay\0 two coins.")) == ["1.1 Pay two coins."]


GRID = "<table><tr><td>a<td>b<tr><td>c<td>d</table>"


@pytest.mark.parametrize(
    ("page", "expected"),
    [
        (f"<figure>{GRID}<figcaption>Tolls</figcaption></figure>", ["table: Tolls"]),
        (
            f"<figure><p>1.1 Pay.</p>{GRID}<figcaption>Tolls</figcaption></figure>",
            ["1.1 Pay.", "table: ", "Tolls"],
        ),
        (GRID.replace("<table>", "<table><caption>Tolls</caption>"), ["table: Tolls"]),
        (GRID.replace("<table>", "<table><tr><td colspan=2>Tolls"), ["table: Tolls"]),
        (
            "<pre>1.1 Ships sail.\n1.2 Boats <b>row</b>.</pre>",
            ["1.1 Ships sail.", "1.2 Boats row."],
        ),
        ('<p><span style="mso-list:Ignore">1.1 </span>Say <q>ahoy</q>.', ["1.1 Say “ahoy”."]),
    ],
)
def test_captions_go_to_their_figure_and_rules_stay_in_the_text(read, page, expected):
    body = read("a.html", page).body
    shown = [f"table: {x.caption.plain}" if hasattr(x, "caption") else x.text for x in body]
    assert shown == expected
