"""The drawn page decides what a PDF says, and OCR reads what it shows but does not say."""

import random
import textwrap
from string import ascii_lowercase

import pypdfium2 as pdfium
import pytest
from pdf_sheets import (
    FILLER,
    Sheet,
    opened,
    pictures,
    prose,
    raw_pdf,
    read_with_character,
    reported,
)
from PIL import Image

from rulebook.importer.read.pdf import read_pdf, tesseract
from rulebook.importer.read.source import Line
from rulebook.support.errors import InputError

needs_tesseract = pytest.mark.skipif(not tesseract.is_installed(), reason="needs Tesseract")
RULE = "BT /F 10 Tf 50 700 Td (1.1 A ship pays one coin.) Tj ET "
SECRET = "BT /F 10 Tf 50 680 Td (Rafts go free.) Tj ET "
RULES = [f"1.{n} {FILLER}" for n in range(1, 4)]


def read_raw(content, **parts):
    return read_pdf(raw_pdf(content, **parts), "book.pdf", str)


@pytest.mark.parametrize(
    "hidden",
    [
        SECRET + "1 0 0 rg 45 675 99 14 re f",
        SECRET + "0.5 g 20 684 m 90 698 l 190 684 l 90 660 l 20 670 l f",
        SECRET + "q 99 0 0 14 45 675 cm BI /W 1 /H 1 /BPC 8 /CS /G /F /AHx ID 80> EI Q",
        f"1 0 0 rg 45 675 99 14 re f {SECRET}",
        f"0.99 g {SECRET}",
        f"q 45 687 99 9 re W n {SECRET} Q",
        f"/OC /Off BDC {SECRET} EMC",
        f"/OC /Off BDC {SECRET.replace('680', '700')} EMC",
        f"3 Tr {SECRET}",
        f"/Clear gs {SECRET}",
        SECRET.replace("10 Tf", "0.5 Tf"),
        SECRET.replace("50 680", "-200 680"),
    ],
    ids=lambda content: content.replace(SECRET, "")[:16],
)
def test_hidden_words_are_left_out_and_reported(hidden):
    source = read_raw(RULE + hidden)
    assert prose(source) == "1.1 A ship pays one coin."
    assert "Rafts" in reported(source)


def test_blacked_out_words_are_not_even_quoted():
    source = read_raw(RULE + "0 g 120 697 19 11 re f")
    assert prose(source).split() == ["1.1", "A", "ship", "pays", "coin."]
    assert "“█” is left out" in reported(source)
    assert source.body[0].doubt


def test_a_black_box_that_a_readers_tool_added_hides_words_too():
    box = "/Annots[<</Subtype/Square/IC[0 0 0]/C[0 0 0]/F 4/Rect[45 675 150 691]>>]"
    assert prose(read_raw(RULE + SECRET, page=box)) == "1.1 A ship pays one coin."


@pytest.mark.parametrize("turn", [90, 180, 270])
def test_a_page_that_is_turned_and_cropped_shows_and_hides_the_same(turn):
    page = f"/Rotate {turn}/CropBox[20 300 400 750]"
    source = read_raw(RULE + SECRET + "1 g 45 675 99 14 re f", page=page)
    assert prose(source) == "1.1 A ship pays one coin."
    assert source.body[0].area[:2] == pytest.approx((30 / 380, 42.5 / 450), abs=0.003)


def test_what_a_hidden_layer_draws_neither_covers_nor_strikes():
    source = read_raw(RULE + "/OC /Off BDC 50 703 m 160 703 l S 1 g 45 695 200 14 re f EMC")
    assert (prose(source), source.body[0].content.styles) == ("1.1 A ship pays one coin.", b"")


@pytest.mark.parametrize("size", [5, 7, 9])
def test_no_thin_sign_is_taken_for_hidden(size):
    lines = [f"Roll 2-3, or -1.5 | 1{n}; it's il." for n in range(20)]
    sheet = Sheet()
    for n, line in enumerate(lines):
        sheet.put(50 + n / 7, 100 + 11.13 * n, line, size=size)
    assert prose(sheet.read()) == " ".join(lines)


@pytest.mark.parametrize("substitute", ["FEFFFFFD", "FEFF0020", "08", "39"])
def test_a_full_stop_outlasts_a_substitute_that_would_change_the_figure(substitute):
    stop = f"/Span <</ActualText <{substitute}>>> BDC (.) Tj EMC"
    assert (
        prose(read_raw(f"BT /F 10 Tf 50 700 Td (1.1 Look up 2) Tj {stop} (2 now) Tj ET"))
        == "1.1 Look up 2.2 now"
    )


def test_text_in_a_font_that_this_machine_lacks_is_not_taken_for_hidden():
    font = "/BaseFont/Absent/Encoding/UniJIS-UCS2-H/DescendantFonts[<</Subtype/CIDFontType0"
    font += "/BaseFont/Absent/CIDSystemInfo<</Registry(Adobe)/Ordering(Japan1)/Supplement 2>>>>]"
    text = "1.1 船は港で１２枚、3枚を払います。"
    content = f"BT /F 10 Tf 50 700 Td <{text.encode('utf-16-be').hex()}> Tj ET"
    data = raw_pdf(content, font=font).replace(b"/Type1", b"/Type0")
    assert prose(read_pdf(data, "book.pdf", str)) == text


def test_a_thick_stroke_behind_a_heading_strikes_nothing_out():
    assert read_raw(f"0.8 G 14 w 48 703 m 160 703 l S {RULE}").body[0].content.styles == b""


def test_a_field_shows_its_value_in_its_sentence():
    field = "/Annots[<</Subtype/Widget/FT/Tx/T(a)/V(12)/F 4/Rect[138 697 152 709]>>]"
    content = "BT /F 10 Tf 50 700 Td (1.1 The usual fine is) Tj 106 0 Td (coins.) Tj ET"
    source = read_raw(content, page=field, catalog="/AcroForm<</Fields[]>>")
    assert prose(source) == "1.1 The usual fine is 12 coins."


@pytest.mark.parametrize(("upper", "lower", "shown"), [("1", "4", "3¹⁄₄"), ("n", "2", "3(n/2)")])
def test_a_fraction_that_is_built_up_stays_in_its_line(upper, lower, shown):
    sheet = Sheet()
    x = sheet.put(50, 100, "1.1 A ship that docks pays 3")
    sheet.put(x + 1, 95.5, upper, size=7)
    sheet.put(x + 1, 106, lower, size=7)
    sheet.line(x + 0.5, 97.5, x + 5, 97.5)
    sheet.put(x + 8, 100, "coins to the bank.")
    assert prose(sheet.read()) == f"1.1 A ship that docks pays {shown} coins to the bank."


def test_a_sign_of_the_symbol_font_is_not_read_as_the_letter_of_its_code():
    assert prose(read_with_character("£", font="Symbol")).count("≤") == 1


@pytest.mark.parametrize("spacing", [3.5, 5])
def test_a_heading_that_is_spaced_out_is_read_as_words(spacing):
    source = read_raw(f"BT /F 12 Tf {spacing} Tc 50 730 Td (1.0 PORTS AT SEA) Tj 0 Tc ET {RULE}")
    assert source.body[0].text == "1.0 PORTS AT SEA"


@pytest.mark.parametrize("row", ["1 2 3 4 5 6", "N S E W", "A B C D E F G H"])
def test_single_characters_in_a_sentence_stay_apart(row):
    assert row in prose(read_raw(f"BT /F 10 Tf 50 700 Td (1.1 Mark {row} on the map.) Tj ET"))


@pytest.mark.parametrize(
    ("initial", "rest", "whole"), [("W", "hen", "When"), ("A", "ship", "A ship")]
)
def test_a_dropped_initial_opens_the_first_line(initial, rest, whole):
    sheet = Sheet()
    sheet.paragraph(86, 112, f"{rest} {FILLER[2:]}")
    sheet.put(50, 136, initial, size=36 if initial == "W" else 46)
    assert prose(sheet.read()) == f"{whole} {FILLER[2:]}"


def printed():
    sheet, y = Sheet(), 100
    for rule in RULES:
        y = sheet.paragraph(50, y, rule, size=11, width=80) + 10
    return sheet


def scanned(angle=0, with_text=None):
    image = pdfium.PdfDocument(bytes(printed().output()))[0].render(200 / 72).to_pil()
    sheet = Sheet()
    if with_text:
        sheet.text_mode = "INVISIBLE" if with_text == "inkless" else "FILL"
        y = 100
        for rule in RULES:
            y = sheet.paragraph(50, y, rule, size=11, width=80) + 10
    sheet.image(image.convert("L").rotate(angle, fillcolor=255), 0, 0, 612, 792)
    return sheet


@pytest.mark.parametrize("layer", ["inkless", "under the picture"])
def test_a_scans_text_layer_is_read_without_ocr(layer, monkeypatch):
    monkeypatch.setattr(tesseract, "is_installed", lambda: False)
    assert prose(scanned(with_text=layer).read()) == " ".join(RULES)


@pytest.mark.slow
@needs_tesseract
@pytest.mark.parametrize("angle", [0, 1.2, 180])
def test_a_scan_is_read_by_ocr_with_progress(angle):
    messages = []
    source = scanned(angle).read(messages.append)
    starts = [line.text[:3] for line in source.body if line.text[0].isdigit()]
    assert starts == ["1.1", "1.2", "1.3"]
    assert prose(source).count("unless a storm has closed the harbour") == 3
    assert "Reading scanned page 1 of 1 by OCR" in messages
    assert "page 1: read by OCR" in reported(source)


@pytest.mark.slow
@needs_tesseract
def test_a_smudged_word_is_doubted():
    sheet, chance = scanned(), random.Random(1)
    for _ in range(25):
        sheet.rect(chance.uniform(110, 150), chance.uniform(92, 100), 1.2, 1.2, "F")
    doubted = [line for line in sheet.read().body if isinstance(line, Line) and line.doubt]
    assert doubted[0].text.startswith("1.1") and doubted[0].doubt.startswith("OCR is unsure of")


def test_without_tesseract_the_message_says_how_to_get_it(monkeypatch):
    monkeypatch.setenv("PATH", "")
    with pytest.raises(InputError, match="apt install tesseract-ocr"):
        scanned().read()


@pytest.mark.parametrize("has_ocr", [pytest.param(True, marks=needs_tesseract), False])
def test_a_heading_that_is_only_a_picture_is_read_or_reported(has_ocr, monkeypatch):
    if not has_ocr:
        monkeypatch.setenv("PATH", "")
    heading = pdfium.PdfDocument(raw_pdf("BT /F 12 Tf 2 781 Td (2.1 Harbour Dues) Tj ET"))[0]
    sheet = printed()
    sheet.image(heading.render(4, crop=(0, 778, 512, 0)).to_pil(), 48, 240, 100, 14)
    sheet.paragraph(50, 268, FILLER, size=11, width=80)
    source = sheet.read()
    assert ("2.1 Harbour Dues A ship" in prose(source)) == has_ocr
    assert (len(pictures(source)), "install Tesseract" in reported(source)) == (
        1 - has_ocr,
        not has_ocr,
    )


def test_each_line_knows_its_place_in_a_picture_of_at_most_200_kb():
    sheet = printed()
    noise = Image.frombytes("RGB", (900, 700), random.Random(0).randbytes(3 * 900 * 700))
    sheet.image(noise, 0, 300, 612, 480)
    source = sheet.read()
    (picture,) = source.page_pictures.values()
    image, area = opened(picture).convert("L"), source.body[0].area
    assert len(picture.data) < 200_000
    assert area[:2] == pytest.approx((50 / 612, 92 / 792), abs=0.003)
    pixels = [edge * side for edge, side in zip(area, image.size * 2, strict=True)]
    assert image.crop(pixels).getextrema()[0] < 100


def with_font_that_names(names, lines):
    """The lines, in a font whose letters have these other names, after a rule in a sound font."""
    pairs = " ".join(f"<{ord(old):02x}> <{ord(new):04x}>" for old, new in names.items())
    to_unicode = (
        "/CIDInit /ProcSet findresource begin 12 dict begin begincmap 1 begincodespacerange "
        f"<00> <FF> endcodespacerange {len(names)} beginbfchar {pairs} endbfchar endcmap end end"
    )
    content = "BT /F 11 Tf 14 TL 50 700 Td " + " ".join(f"({x}) '" for x in lines) + " ET"
    data = raw_pdf(content, font="/BaseFont/Helvetica/ToUnicode 6 0 R", to_unicode=to_unicode)
    return read_pdf(data, "book.pdf", str)


@needs_tesseract
@pytest.mark.parametrize("shift", [0, 3, 0x3CF])
@pytest.mark.slow
def test_a_font_that_names_the_wrong_letters_is_read_by_ocr(shift):
    lines = textwrap.wrap(f"1.1 {FILLER}", 60)
    names = {
        x: chr(97 + (ord(x) - 97 + shift) % 26 + shift * (shift > 26)) for x in ascii_lowercase
    }
    source = with_font_that_names(names, lines)
    assert prose(source) == f"1.1 {FILLER}"
    assert ("read by OCR" in reported(source)) == bool(shift)


@needs_tesseract
def test_a_font_of_another_language_is_believed():
    lines = ["1.1 Jedes Schiff zahlt beim Anlegen zwei Taler,", "sofern keine Flaute herrscht."]
    source = with_font_that_names({"a": "a"}, lines)
    assert (prose(source), reported(source)) == (" ".join(lines), "")


def test_a_sign_in_the_place_of_a_ligature_is_doubted():
    lines = ["1.1 Each ship takes one ac3on in the turn.", "1.2 Each ship may use the iPhone app."]
    assert [bool(x.doubt) for x in with_font_that_names({"a": "a"}, lines).body] == [True, False]
