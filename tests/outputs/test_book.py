"""The whole book as one file, on a small project."""

import ctypes
import re
import zipfile
from pathlib import Path
from xml.etree import ElementTree

import pypdfium2
import pypdfium2.raw as pdfium
import pytest
from PIL import Image
from selectolax.lexbor import LexborHTMLParser

from book_support import BOOK, epub_pages, html_text, pdf_pages, picture, sphinx_build, squeezed
from support import edit, run, write_files

pytestmark = pytest.mark.slow

FORMATS = ("pdf", "epub", "single")


@pytest.fixture
def project(tmp_path):
    return write_files(tmp_path / "project", BOOK)


def build(project, name, *options):
    built = run(project, "build", "--format", name, "--json", *options).json
    assert built["problems"] == []
    return Path(built["file"])


def text_of(file):
    if file.suffix == ".pdf":
        return " ".join(pdf_pages(file))
    pages = epub_pages(file).values() if file.suffix == ".epub" else [file.read_text()]
    return " ".join(map(html_text, pages))


@pytest.mark.parametrize("name", FORMATS)
def test_a_book_holds_all_but_what_is_for_the_site(name, project):
    text = squeezed(text_of(build(project, name)))
    held = ["An unofficial restatement", "A ship may leave at dawn", "At any tide", "Cited by"]
    held += ["10 or more 29", "Every ship owes it", "A place to moor", "Nine passengers"]
    assert [words for words in held if squeezed(words) not in text] == []
    assert "quokka" not in text and ("alculator" in text) == (name == "single")


def test_the_pdf_has_bookmarks_and_the_rule_numbers_in_each_head(project):
    long = "\n\n".join(f"### 2.{n} Toll {n}\n\n" + "Pay the toll. " * 150 for n in range(12, 20))
    edit(project / "rules/core/02-tolls.md", "pays nothing.\n", f"pays nothing.\n\n{long}\n")
    file = build(project, "pdf")
    marks = [mark.get_title() for mark in pypdfium2.PdfDocument(file).get_toc()]
    assert {"Harbour Masters", "1 Docks", "1.11 Mooring", "Glossary"} <= set(marks)
    title_page, contents, *pages = pdf_pages(file)
    assert "Harbour rulebook" in title_page and "1.1 Berths" in contents
    heads = [(page.splitlines()[0], re.findall(r"2\.1\d(?= Toll)", page)) for page in pages]
    ends = [(head, begun[-1]) for head, begun in heads if begun and "SEA" not in head]
    assert len(ends) > 1 and all(head.endswith(last) for head, last in ends)


def test_a_citation_in_the_pdf_leads_to_its_own_books_rule(project):
    edit(project / "rules/core/02-tolls.md", "pays nothing.\n", "pays.\n\n" + "Pay. " * 2000)
    file = build(project, "pdf")
    texts, pdf = pdf_pages(file), pypdfium2.PdfDocument(file)
    rowing, leaving = (next(n for n, t in enumerate(texts) if w in t) for w in ("Row tw", "dawn"))
    page, position, link, reached = pdf[rowing], ctypes.c_int(0), pdfium.FPDF_LINK(), {}
    while pdfium.FPDFLink_Enumerate(page, position, link):
        pdfium.FPDFLink_GetAnnotRect(link, box := pdfium.FS_RECTF())
        words = page.get_textpage().get_text_bounded(box.left, box.bottom, box.right, box.top)
        target = pdfium.FPDFLink_GetDest(pdf, link)
        reached[words.strip("(). ")] = pdfium.FPDFDest_GetDestPageIndex(pdf, target)
    assert rowing != leaving
    assert (reached["1.12"], reached["1.11B"]) == (rowing, leaving)


def test_on_the_single_page_two_books_may_have_the_same_number(project):
    page = LexborHTMLParser(build(project, "single").read_text())
    cites = [p.css_first("a.cite") for p in page.css("p") if p.text().startswith(("Row", "Then"))]
    own, other = (page.css_first(f'[id="{link.attrs["href"][1:]}"]').text() for link in cites)
    assert "Then rest" in own and "A clipper" in other
    assert page.css_first("img").attrs["src"].startswith("data:image/png")


def test_nothing_runs_off_the_page_of_the_pdf(project):
    head, row = ("| " + " | ".join([cell] * 14) + " |\n" for cell in ("Windward", "northeasterly"))
    wide = head + "|---" * 14 + "|\n" + row * 90
    extras = f"\n{wide}\n{'x' * 300}\n\n```\n{'y ' * 150}\n```\n\n![Chart](large.png)\n"
    edit(project / "rules/sea/03-storms.md", "2.11).\n", f"2.11).\n{extras}")
    write_files(project, {"rules/sea/large.png": picture((3000, 5000))})
    file = build(project, "pdf")
    assert squeezed(text_of(file)).count("northeasterly") == 14 * 90
    for page in pypdfium2.PdfDocument(file):
        drawn = page.render().to_pil().convert("L").point(lambda shade: shade < 250).getbbox()
        left, _, right, bottom = drawn
        assert left > 40 and right < page.get_width() - 40 and bottom < page.get_height() - 20


@pytest.mark.parametrize("name", FORMATS)
def test_an_authors_text_stays_text(name, project):
    odd = '#panic("x") $a$ <b> ]] \\" @c // /* &lt'
    edit(project / "crossref/books.yaml", "Harbour rulebook", f"'{odd}'")
    edit(project / "rules/core/01-docks.md", "at dawn", f"at `{odd}`")
    assert " ".join(text_of(build(project, name)).split()).count(odd) >= 2


def test_what_the_pdf_cannot_draw_is_reported(project):
    edit(project / "rules/core/01-docks.md", "at dawn", "at \U00016b00")
    write_files(project, {"rules/sea/ferry.png": picture()[:60]})
    built = run(project, "build", "--format", "pdf", "--json").json
    said = " ".join(problem["message"] for problem in built["problems"])
    assert "\U00016b00" in said and "rules/sea/ferry.png" in said
    assert "[Picture: A ferry]" in text_of(Path(built["file"]))


TAGGED = "at <s>noon</s> 5<sup>2</sup><br>bells <!-- a -- b --> <B>H<sub>2</sub></b>"


def test_the_tags_that_pass_the_check_are_rendered_in_every_book(project):
    edit(project / "rules/core/01-docks.md", "at dawn", TAGGED)
    assert run(project, "check", "--json").json["problems"] == []
    assert "5<sup>2</sup>" in run(project, "show", "core:1.12").out
    pages = epub_pages(build(project, "epub"))
    for page in pages.values():
        ElementTree.fromstring(page.encode())
    docks = LexborHTMLParser(pages["rules/core/01-docks.xhtml"])
    drawn = docks.css("p > :is(.struck, sup), strong > sub")
    assert [node.text() for node in drawn] == ["noon", "2", "2"]
    assert re.search(r"2\s*\n\s*bells", text_of(build(project, "pdf")))
    [source] = project.glob("_build/**/book.typ")
    assert 'strike("noon")' in source.read_text() and 'super("2")' in source.read_text()
    plain = sphinx_build(project, "text", project / "_build/text") / "rules/core/01-docks.txt"
    assert "[struck out: noon] 5^2" in " ".join(plain.read_text().split())


@pytest.mark.parametrize(
    "html",
    [
        "at <s>noon",
        'at <span style="color: red">noon</span>',
        "at <i>noon</b>",
        "at\n\n<table><tr><td>noon<td>2</table>\n\nbells",
    ],
)
def test_other_html_fails_the_check_and_a_book_shows_it_as_written(project, html):
    edit(project / "rules/core/01-docks.md", "at dawn", html)
    [problem] = run(project, "check", "--json").json["problems"]
    assert (problem["code"], problem["file"]) == ("markup", "rules/core/01-docks.md")
    assert "<" in (project / problem["file"]).read_text().splitlines()[problem["line"] - 1]
    epub = Path(run(project, "build", "--format", "epub", "--json").json["file"])
    pages = [ElementTree.fromstring(page.encode()) for page in epub_pages(epub).values()]
    assert re.findall("<.*?>", html)[-1] in "".join(
        text for page in pages for text in page.itertext()
    )


def test_html_may_stand_in_what_is_only_for_the_site(project):
    edit(project / "rules/sea/04-ferries.md", "Try the calculator above.", "<hr>")
    assert run(project, "check", "--json").json["problems"] == []


def test_a_long_svg_is_drawn_and_a_damaged_one_is_named(project):
    svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 {}"><circle r="9"/></svg>'
    pictures = {
        "prolog": f"<!-- {'licence ' * 2000} -->{svg.format(9)}",
        "tall": svg.format(90000),
        "cut": svg.format(9)[:-9],
    }
    write_files(project, {f"rules/sea/{name}.svg": text for name, text in pictures.items()})
    drawn = "".join(f"![{name}]({name}.svg)\n\n" for name in pictures)
    edit(project / "rules/sea/04-ferries.md", "![A ferry]", f"{drawn}![A ferry]")
    built = run(project, "build", "--format", "pdf", "--json").json
    [problem] = built["problems"]
    assert "rules/sea/cut.svg" in problem["message"]
    assert re.findall(r"\[Picture: (\w+)", text_of(Path(built["file"]))) == ["cut"]


def test_a_deleted_picture_leaves_the_epub(project):
    def pictures():
        with zipfile.ZipFile(build(project, "epub")) as epub:
            return [name for name in epub.namelist() if name.startswith("_images/")]

    assert pictures() == pictures() == ["_images/ferry.png"]
    edit(project / "rules/sea/04-ferries.md", "![A ferry](ferry.png)", "")
    (project / "rules/sea/ferry.png").unlink()
    assert pictures() == []


def test_a_conflict_in_the_pdf_names_the_opposing_rule_and_its_page(project):
    pages = [" ".join(page.split()) for page in pdf_pages(build(project, "pdf"))]
    listed = next(n for n, page in enumerate(pages, 1) if "Every ship owes it" in page)
    for other in ("SEA 3.11", "HM 2.11B"):
        said = f"Conflict with {other}: Whether a storm waives the toll (page {listed})"
        assert said in " ".join(pages)


def test_a_preface_comes_first_and_a_remark_for_one_case_is_left_out(project):
    write_files(project, {"guides/welcome.md": "---\npreface: true\n---\n# Welcome\n\nAhoy.\n"})
    remarks = "notes:\n  - Dogs ride free.\n  - {when: load > 9, text: It is crowded.}\n"
    edit(project / "rules/sea/04-ferries.md", "outputs: [fare]\n", f"outputs: [fare]\n{remarks}")
    for name in ("pdf", "epub"):
        text = text_of(build(project, name))
        assert "Dogs ride free" in text and "crowded" not in text
        assert name == "epub" or text.index("Ahoy") < text.index("at dawn")
    assert run(project, "build").status == 0
    page = (project / "_build/html/rules/sea/04-ferries.html").read_text(encoding="utf-8")
    assert "It is crowded. Applies only if “Passengers aboard” is more than 9." in page


def test_the_home_page_offers_only_files_that_are_up_to_date(project):
    def offered():
        said = run(project, "build").err
        page = LexborHTMLParser((project / "_build/html/index.html").read_text())
        links = [link.attrs["href"] for link in page.css("a[download]")]
        assert sorted(links) == sorted(f.name for f in project.glob("_build/html/rulebook.*"))
        return links, said

    assert offered()[0] == []
    build(project, "pdf")
    build(project, "epub")
    assert offered()[0] == ["rulebook.pdf", "rulebook.epub"]
    assert "rulebook.pdf" not in (project / "_build/html/sw.js").read_text()
    edit(project / "rules/core/01-docks.md", "dawn", "dusk")
    links, said = offered()
    assert links == [] and "--format pdf" in said


@pytest.mark.parametrize("name", FORMATS)
def test_only_the_private_book_holds_an_owners_import(name, project):
    chapter = "# 9 Wrecks\n\n## 9.1 Salvage\n\n### 9.11 Shares\n\nFinders keep half (1.11).\n"
    write_files(project, {"local/rules/core/09-wrecks.md": chapter})
    private, public = build(project, name, "--private"), build(project, name)
    assert "Finders" in text_of(private) and "Finders" not in text_of(public)


def test_a_books_logo_icon_and_colour_are_its_own(project):
    logo = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="9"/></svg>'
    write_files(project, {"guides/logo.svg": logo, "guides/icon.png": picture((90, 90), "red")})
    settings = 'logo: guides/logo.svg\nicon: guides/icon.png\ncolour: "#fe0"\nbooks:'
    edit(project / "crossref/books.yaml", "books:", settings)
    assert run(project, "build", "--json").json["problems"] == []
    site = project / "_build/html"
    home = (site / "index.html").read_text()
    assert 'src="_static/logo.svg"' in home and (site / "_static/logo.svg").is_file()
    icon = Image.open(site / "_static/site/icon-512.png")
    assert (icon.size, icon.convert("RGB").getpixel((256, 256))) == ((512, 512), (255, 0, 0))
    light, dark, *_ = re.findall(r"--color-brand-content: (#\w+)", home)
    assert dark == "#ffee00" and light < "#808080"  # yellow is darkened to be read on paper
    title_page = pypdfium2.PdfDocument(build(project, "pdf"))[0].render().to_pil()
    assert title_page.convert("L").histogram()[0] > 5000


def test_an_erratum_does_not_mark_the_misprint_that_it_describes(project):
    erratum = "(2.11A).\n\n:::{erratum}\n:printed: 2.11C\n:read: 2.11A\n:::"
    edit(project / "rules/core/01-docks.md", "(2.11A).", erratum)
    book = run(project, "build", "--format", "pdf", "--json").json["file"]
    assert squeezed("".join(pdf_pages(Path(book)))).count(squeezed("printed as HM 2.11C")) == 1
