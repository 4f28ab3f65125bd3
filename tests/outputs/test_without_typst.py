"""Typst has no wheel for some systems. There, only the PDF is missing."""

import sys

import pytest
from PIL import Image

from book_support import BOOK, picture
from support import edit, run, write_files

pytestmark = pytest.mark.slow


def test_all_but_the_pdf_is_built(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "typst", None)
    project = write_files(tmp_path, BOOK | {"guides/icon.png": picture((90, 60), "red")})
    edit(project / "crossref/books.yaml", "books:", "icon: guides/icon.png\nbooks:")
    refused = run(project, "build", "--format", "pdf")
    assert refused.status == 2 and "Typst" in refused.err
    for name in ("epub", "single", "html"):
        assert run(project, "build", "--format", name, "--json").json["problems"] == []
    icon = Image.open(project / "_build/html/_static/site/icon-512.png")
    assert (icon.size, icon.getpixel((256, 256))) == ((512, 512), (255, 0, 0, 255))
