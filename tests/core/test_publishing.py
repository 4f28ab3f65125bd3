"""A book's address, language and editions, as `books.yaml` gives them."""

import pytest

from rulebook.book.crossref import read_books
from rulebook.support.errors import ContentError


def books_with(project, lines):
    file = project / "crossref/books.yaml"
    file.write_text(file.read_text() + lines)
    return read_books(project)


@pytest.mark.parametrize("end", ["", "/", "/index.html"])
def test_the_address_ends_in_one_slash(project, end):
    model = books_with(project, f"url: https://example.org/harbour{end}\n")
    assert model.url == "https://example.org/harbour/"


def test_the_language_and_the_editions_are_read_as_written(project):
    editions = "editions:\n- {name: 1.10, date: 2024-05-01, revision: v1}\n- {name: Second}\n"
    model = books_with(project, f"language: pt_BR\n{editions}")
    assert model.language == "pt-BR"
    assert list(map(str, model.editions)) == ["1.10, 2024-05-01", "Second"]


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ("url: example.org/rules", "whole address"),
        ("url: 'javascript:alert(1)'", "whole address"),
        ("language: German", "language's code"),
        ("editions: [{name: First}, {name: Second}]", "needs its `revision`"),
        ("editions: [{name: A, revision: a}, {name: A}]", "listed twice"),
    ],
)
def test_a_bad_value_is_refused_at_its_line(project, lines, cause):
    with pytest.raises(ContentError, match=f"books.yaml:7: .*{cause}"):
        books_with(project, lines)
