"""Pictures, diagrams and symbols in made-up PDFs."""

import pypdfium2 as pdfium
import pytest
from pdf_sheets import (
    FILLER,
    Sheet,
    inserts,
    opened,
    pictures,
    prose,
    read_with_character,
    reported,
)

from rulebook.importer.read.pdf import read_pdf
from rulebook.importer.read.source import Figure

RULES = f"1.1 {FILLER} 1.2 {FILLER}"


def between_two_rules():
    """A page that is empty from 150 to 290."""
    sheet = Sheet()
    sheet.paragraph(50, 100, f"1.1 {FILLER}")
    sheet.paragraph(50, 310, f"1.2 {FILLER}")
    return sheet


@pytest.mark.parametrize("kind", ["photo", "drawing"])
def test_a_picture_keeps_its_place_its_labels_and_its_caption(kind):
    sheet = between_two_rules()
    if kind == "photo":
        sheet.photo(110, 170, 80, 80)
    else:
        sheet.ellipse(110, 170, 80, 80)
        sheet.line(110, 170, 190, 250)
    sheet.put(195, 190, "Hull points", size=8)
    sheet.put(75, 230, "Speed", size=8)
    sheet.put(90, 272, "Figure 1: A frigate", "I", 9)
    source = sheet.read()
    (index,) = (n for n, item in enumerate(source.body) if isinstance(item, Figure))
    assert source.body[index].body.labels == "Hull points; Speed"
    assert source.body[index].caption.plain == "Figure 1: A frigate"
    assert source.body[index + 1].text.startswith("1.2")
    assert prose(source) == RULES


@pytest.mark.parametrize("rotation", [0, 90, 180, 270])
def test_a_picture_is_cut_from_the_right_place_however_the_page_is_turned(rotation, tmp_path):
    sheet = between_two_rules()
    sheet.photo(60, 170, 90, 60, "red")
    sheet.photo(150, 170, 90, 60, "blue")
    with pdfium.PdfDocument(bytes(sheet.output())) as document:
        document[0].set_rotation(rotation)
        document.save(tmp_path / "book.pdf")
    (picture,) = pictures(read_pdf((tmp_path / "book.pdf").read_bytes(), "book.pdf", str))
    image = opened(picture)
    left, right = (image.getpixel((image.width * n // 10, image.height // 2)) for n in (1, 9))
    assert (left.index(max(left)), right.index(max(right))) == (0, 2)
    assert min(left) < 20 > min(right)


def test_text_that_wraps_round_a_picture_stays_text():
    sheet = Sheet()
    sheet.photo(50, 92, 40, 40)
    sheet.paragraph(50, sheet.paragraph(96, 100, f"1.1 {FILLER}", 48) + 6, f"1.2 {FILLER}")
    source = sheet.read()
    assert (prose(source), [picture.labels for picture in pictures(source)]) == (RULES, [""])


def test_a_logo_on_every_page_is_no_picture():
    sheet = Sheet()
    for page in range(4):
        if page:
            sheet.add_page()
        sheet.photo(500, 30, 50, 50)
        sheet.paragraph(50, 100, f"1.{page + 1} {FILLER}")
    sheet.photo(50, 200, 90, 90, "red")
    assert len(pictures(sheet.read())) == 1


def test_a_picture_behind_the_text_is_reported():
    sheet = Sheet()
    sheet.photo(40, 80, 260, 90, "wheat")
    sheet.paragraph(50, 100, f"1.1 {FILLER}")
    source = sheet.read()
    assert (prose(source), pictures(source)) == (f"1.1 {FILLER}", [])
    assert "page 1: a picture behind the text is left out" in reported(source)


def test_a_small_picture_stays_in_its_sentence():
    sheet = between_two_rules()
    x = sheet.put(50, 200, "Each ship that rolls") + 3
    sheet.photo(x, 191, 10, 10)
    sheet.put(x + 13, 200, "is sunk at once.")
    source = sheet.read()
    assert "Each ship that rolls is sunk at once." in " ".join(prose(source).split())
    assert [before.strip() for before, _ in inserts(source)] == ["Each ship that rolls"]


def test_a_symbol_of_a_private_font_is_kept_as_it_is_drawn():
    source = read_with_character("\ue001")
    ((before, icon),) = inserts(source)
    assert (before, " ".join(prose(source).split())) == ("1.1 Roll ", "1.1 Roll for the wind.")
    assert opened(icon).convert("L").getextrema()[0] < 100


def test_a_fraction_is_kept_as_a_picture():
    sheet = between_two_rules()
    sheet.put(100, 203, "toll =")
    sheet.put(145, 196, "crates")
    sheet.line(130, 200, 186, 200)
    sheet.put(131, 210, "ships in port")
    source = sheet.read()
    assert (prose(source), pictures(source)[0].labels) == (RULES, "crates; toll =; ships in port")


@pytest.mark.slow
def test_scanned_pages_are_kept_as_pictures_and_named():
    sheet = between_two_rules()
    for colour in ("ivory", "beige"):
        sheet.add_page()
        sheet.photo(0, 0, 612, 792, colour)
    source = sheet.read()
    assert len(pictures(source)) == 2
    assert "pages 2, 3: no text" in reported(source)


def test_the_hidden_text_of_a_scan_is_read():
    sheet = Sheet()
    sheet.photo(0, 0, 612, 792, "ivory")
    text = " ".join([FILLER] * 10)
    with sheet.local_context(text_mode="INVISIBLE"):
        sheet.paragraph(50, 100, text, 110)
    source = sheet.read()
    assert (prose(source), pictures(source)) == (text, [])
    assert "page 1: a picture behind the text is left out" in reported(source)
