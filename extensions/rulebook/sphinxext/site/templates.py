"""The parts of the site that are HTML from the start, by the Jinja templates in `templates/`."""

from typing import Any

from docutils import nodes
from markupsafe import Markup

from rulebook.sphinxext.resolve.links import PageLinks
from rulebook.support.templating import TEMPLATES


def render(links: PageLinks, template: str, **values: Any) -> Markup:
    return Markup(TEMPLATES.get_template(template).render(links=links, model=links.model, **values))


def raw(html: str) -> nodes.raw:
    return nodes.raw("", str(html), format="html")
