"""A comparison as one HTML page that needs no other file."""

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from rulebook.diff.changes import Comparison
from rulebook.project import PACKAGE


def render(comparison: Comparison, old: str, new: str) -> str:
    templates = Environment(
        loader=FileSystemLoader(PACKAGE / "templates"), autoescape=True, undefined=StrictUndefined
    )
    return templates.get_template("diff.html").render(comparison=comparison, old=old, new=new)
