"""Encodings, and where in a YAML file each character of a text stands."""

import pytest

from imports import entries, import_text
from rulebook.book.citations import Mention
from rulebook.book.spans import Aligner
from rulebook.support.yamlfiles import read_block
from rulebook.support.yamlnodes import Place
from support import SMALL_PROJECT, run

POLISH = "Gracz może przesunąć żółty pionek na sąsiednie pole, jeśli ma dość sił."
RUSSIAN = "Игрок может передвинуть свою фишку на соседнее поле."


def book(sentence):
    return f"1. Ships\n\n1.1 {sentence}\n\n1.2 {sentence}\n"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("sentence", "encoding", "options"),
    [(POLISH, "1250", []), (RUSSIAN, "1251", []), ("Łódź pays.", "1250", ["--encoding", "cp1250"])],
)
def test_an_import_reads_another_encoding_and_names_it(tmp_path, sentence, encoding, options):
    outcome = import_text(tmp_path / "new", book(sentence).encode(f"cp{encoding}"), *options)
    assert "sea.txt:3: read as" in outcome.out and encoding in outcome.out
    assert entries(tmp_path / "new")["sea:1.1"]["text"] == sentence


@pytest.mark.parametrize(("name", "says"), [("klingon", "no encoding"), ("utf-8", "sea.txt:3:")])
def test_a_wrong_encoding_is_refused(tmp_path, name, says):
    outcome = import_text(tmp_path / "new", book(POLISH).encode("cp1250"), "--encoding", name)
    assert (outcome.status, says in outcome.err, (tmp_path / "new").exists()) == (2, True, False)


@pytest.mark.slow
@pytest.mark.parametrize("label", ["latin1", "ISO_8859-1", "ascii", "utf-8", "nonsense"])
def test_a_web_page_is_read_as_a_browser_reads_its_label(tmp_path, label):
    rules = "<h1>1. Ships</h1><p>1.1 A ship hits on 2–3.</p><p>1.2 It’s “fast”.</p>"
    import_text(tmp_path / "new", f"<html><meta charset={label}>{rules}".encode("cp1252"))
    assert entries(tmp_path / "new")["sea:1.1"]["text"] == "A ship hits on 2–3."


def test_check_names_a_file_that_is_not_utf8(project):
    name = "rules/core/02-tolls.md"
    (project / name).write_bytes(f"{SMALL_PROJECT[name]}\n{POLISH}\n".encode("cp1250"))
    (warning,) = run(project, "check", "--json").json["warnings"]
    assert (warning["file"], warning["line"], warning["code"]) == (name, 10, "encoding")
    assert "1250" in warning["message"]


@pytest.mark.parametrize(
    "scalar",
    [
        "1.1 é😀 twice\n  and   1.1",
        "'1.1 it''s\n\n  and 1.1'",
        '"1.1 \\"caf\\u00e9\\"\\n\\\n  and 1.1"',
        ">-  # not 1.1\n  1.1 twice\n  and 1.1\n",
        "|\n  1.1 twice\n\n    and 1.1\n",
    ],
)
def test_a_character_of_a_scalar_knows_where_it_is_written(scalar):
    source = f"é😀: x\nsays: {scalar}"
    text = read_block(source, Place("file", 10)).text("says")
    at = source.rindex("1.1")
    last = Mention(text.rindex("1.1"), len(text), "core:1.1")
    (reference,) = Aligner.of(text).references(text, [last], None)
    line, column = 10 + source.count("\n", 0, at), at - source.rindex("\n", 0, at) - 1
    assert reference.span[:2] == ((line, column), (line, column + 3))
