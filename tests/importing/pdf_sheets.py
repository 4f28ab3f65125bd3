"""A PDF to draw on, and what the reader makes of it. Lengths are in points from the top left."""

import io
import textwrap

from fpdf import FPDF
from PIL import Image

from rulebook.importer.read.pdf import read_pdf
from rulebook.importer.read.source import Figure, Line, SourceTable
from rulebook.importer.read.text import Picture

LEADING = 12
FILLER = (
    "A ship that lies near the shore may send a boat to fetch water for the crew, and the boat "
    "returns before the tide turns, unless a storm has closed the harbour to every small craft."
)


class Sheet(FPDF):
    """Text is stored in the order in which it is put."""

    def __init__(self):
        super().__init__(unit="pt", format="letter")
        self.add_page()

    def put(self, x, y, text, style="", size=10, font="Times"):
        """Returns where the text ends."""
        self.set_font(font, style, size)
        self.text(x, y, text)
        return x + self.get_string_width(text)

    def paragraph(self, x, y, text, width=55, **setting):
        """Returns the baseline of the line after it. The width is in characters."""
        lines = textwrap.wrap(text, width)
        for index, line in enumerate(lines):
            self.put(x, y + LEADING * index, line, **setting)
        return y + LEADING * len(lines)

    def shade(self, x, y, width, height):
        with self.local_context(fill_color=(220, 220, 220)):
            self.rect(x, y, width, height, "F")

    def photo(self, x, y, width, height, colour="navy"):
        self.image(Image.new("RGB", (40, 40), colour), x, y, width, height)

    def read(self, progress=str):
        return read_pdf(bytes(self.output()), "book.pdf", progress)


def raw_pdf(content, page="", catalog="", font="/BaseFont/Helvetica", to_unicode=""):
    """One page, with the font /F, the hidden layer /Off and the transparent state /Clear."""
    objects = [
        f"<</Type/Catalog/Pages 2 0 R/OCProperties<</OCGs[7 0 R]/D<</OFF[7 0 R]>>>>{catalog}>>",
        "<</Type/Pages/Kids[3 0 R]/Count 1>>",
        f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Contents 5 0 R{page}/Resources"
        "<</Font<</F 4 0 R>>/Properties<</Off 7 0 R>>/ExtGState<</Clear<</ca 0>>>>>>>>",
        f"<</Type/Font/Subtype/Type1{font}>>",
        *(f"<</Length {len(text)}>>stream\n{text}\nendstream" for text in (content, to_unicode)),
        "<</Type/OCG/Name(Off)>>",
    ]
    body = "".join(f"{n} 0 obj\n{text}\nendobj\n" for n, text in enumerate(objects, 1))
    return f"%PDF-1.5\n{body}trailer<</Root 1 0 R>>\n%%EOF".encode()


def read_with_character(character, font="Helvetica"):
    """One rule, whose font says that the sign drawn as # is the character."""
    to_unicode = (
        "/CIDInit /ProcSet findresource begin 12 dict begin begincmap "
        "1 begincodespacerange <00> <FF> endcodespacerange "
        f"1 beginbfchar <23> <{character.encode('utf-16-be').hex()}> endbfchar endcmap end end"
    )
    content = "BT /F 10 Tf 50 700 Td (1.1 Roll # for the wind.) Tj ET"
    data = raw_pdf(content, font=f"/BaseFont/{font}/ToUnicode 6 0 R", to_unicode=to_unicode)
    return read_pdf(data, "book.pdf", str)


def prose(source):
    """The running text, as one line."""
    return " ".join(item.text for item in source.body if isinstance(item, Line))


def figures(source, kind):
    return [x.body for x in source.body if isinstance(x, Figure) and isinstance(x.body, kind)]


def tables(source):
    """Each table's rows, as plain text."""
    return [
        [[c.plain for c in row] for row in table.rows] for table in figures(source, SourceTable)
    ]


def pictures(source):
    return figures(source, Picture)


def inserts(source):
    """Each footnote or icon, after the text of its line up to it."""
    lines = (item for item in source.body if isinstance(item, Line))
    return [(line.text[:at], insert) for line in lines for at, insert in line.content.inserts]


def styled(source, style):
    lines = (item for item in source.body if isinstance(item, Line))
    runs = (run for line in lines for run in line.content.runs() if isinstance(run, tuple))
    return [text.strip() for text, its_style in runs if its_style & style]


def reported(source):
    return " ".join(omission.message for omission in source.omissions)


def opened(picture):
    return Image.open(io.BytesIO(picture.data)).convert("RGB")
