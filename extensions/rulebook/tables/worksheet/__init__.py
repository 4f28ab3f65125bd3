"""A worksheet: one long form, whose answers run many tables and fill in printable sheets.

Checking:  repeats, definition
Running:   sheets (with the compiled form), files
"""

WORKSHEET_SCRIPTS = ("sheets", "files", "storage", "questions", "drawing", "page")
"""Those of static/worksheet, in the order that they depend on one another."""
