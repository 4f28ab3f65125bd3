"""The Jinja templates in `templates/`. They escape every value, so users' text stays text."""

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from rulebook.support.project import PACKAGE

TEMPLATES = Environment(
    loader=FileSystemLoader(PACKAGE / "templates"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
