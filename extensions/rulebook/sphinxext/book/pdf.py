"""The book as a PDF, typeset by Typst with `templates/book/book.typ`."""

from collections.abc import Iterator, Set
from itertools import chain, islice
from pathlib import Path

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.errors import SphinxError
from sphinx.util import logging

from rulebook.sphinxext.book.builder import OneFileBuilder
from rulebook.sphinxext.branding import legible
from rulebook.sphinxext.domain import RulebookDomain
from rulebook.sphinxext.outputs import BOOK_BUILDERS
from rulebook.support.project import BOOK_FILES, PACKAGE
from rulebook.support.textfiles import write_if_changed

logger = logging.getLogger(__name__)


def _characters_without_font(text: str, most: int = 10) -> list[str]:
    """Typst draws an empty box in silence, but refuses to in an archival PDF."""
    import typst

    def can_draw(characters: list[str]) -> bool:
        sample = f'#set document(date: auto)\n#"{" ".join(characters)}"'
        try:
            typst.compile(sample.encode(), pdf_standards="a-2b")
        except typst.TypstError:
            return False
        return True

    def lacking(characters: list[str]) -> Iterator[str]:
        if not characters or can_draw(characters):
            return
        if (half := len(characters) // 2) == 0:
            yield characters[0]
        else:
            yield from chain(lacking(characters[:half]), lacking(characters[half:]))

    unusual = sorted(each for each in set(text) if each.isprintable() and not each.isascii())
    return list(islice(lacking(unusual), most))


class PdfBuilder(OneFileBuilder):
    name = BOOK_BUILDERS["pdf"]
    format = "pdf"

    def write_doc(self, docname: str, doctree: nodes.document) -> None:
        raise NotImplementedError("The pages are written together.")

    def write_documents(self, _docnames: Set[str]) -> None:
        import typst

        from rulebook.sphinxext.book.typst_writer import TypstWriter, call, quoted

        model = RulebookDomain.of(self.env).model
        writer = TypstWriter(model, Path(self.srcdir), Path(self.outdir))
        body = writer.write(self.joined_pages())
        settings = {
            "title": model.title,
            "notice": model.notice,
            "edition": str(model.editions[-1]) if model.editions else "",
            "paper": self.config.rulebook_paper,
            "language": (model.language or self.config.language).replace("_", "-").split("-")[0],
        }
        named = {name: quoted(value) for name, value in settings.items()}
        book = call(
            "book", body, logo=writer.picture(model.logo) if model.logo else "none", **named
        )
        ink = {"ink": legible(model.colour, ["#fff"])} if model.colour else {}
        source = self.outdir / "book.typ"
        style = (PACKAGE / "templates/book/book.typ").read_text("utf-8")
        source.write_text(f"{style}\n#{book}\n", "utf-8")
        try:
            pdf = typst.compile(str(source), root=str(self.outdir), sys_inputs=ink)
        except typst.TypstError as error:
            raise SphinxError(f"The PDF could not be typeset: {error}") from None
        assert isinstance(pdf, bytes)
        if lacking := _characters_without_font(body):
            message = "The PDF shows a box for %s. Install a font that has them, such as Noto."
            logger.warning(message, " ".join(lacking))
        write_if_changed(Path(self.outdir, BOOK_FILES["pdf"]), pdf)


def setup(app: Sphinx) -> None:
    app.add_config_value("rulebook_paper", "a4", "", str)
    app.add_builder(PdfBuilder)
