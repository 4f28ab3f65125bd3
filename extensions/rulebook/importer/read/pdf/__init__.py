"""Read a PDF, which says only what is drawn where, as text, tables, pictures and footnotes."""

from rulebook.importer.read.pdf.reader import read_pdf

__all__ = ["read_pdf"]
