"""A comparison as one HTML page that needs no other file."""

from rulebook.revision.changes import Comparison
from rulebook.support.templating import TEMPLATES


def render(comparison: Comparison, old: str, new: str) -> str:
    # This template does its own trimming, and needs the line breaks between its links.
    template = TEMPLATES.overlay(trim_blocks=False).get_template("diff.html")
    return template.render(comparison=comparison, old=old, new=new)
