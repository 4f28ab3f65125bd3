"""`404.html`, which a static host and `rulebook serve` show at an address that has no page."""

from pathlib import Path

from markupsafe import Markup
from sphinx.application import Sphinx

from rulebook.sphinxext.outputs import is_own_site, when
from rulebook.support.project import PACKAGE
from rulebook.support.templating import TEMPLATES
from rulebook.support.textfiles import write_if_changed


def write_page(app: Sphinx, error: Exception | None) -> None:
    """A project's own page `404` wins."""
    if error or "404" in app.env.found_docs:
        return
    script = (PACKAGE / "static" / "site" / "not-found.js").read_text(encoding="utf-8")
    page = TEMPLATES.get_template("not-found.html").render(
        title=app.config.project,
        base=app.config.html_baseurl.rstrip("/") + "/",  # for a browser without scripts
        home=app.builder.get_target_uri(app.config.root_doc),
        search=app.builder.get_target_uri("search"),
        script=Markup(script),
    )
    write_if_changed(Path(app.outdir, "404.html"), page.encode())


def _add_to_site(app: Sphinx) -> None:
    app.connect("build-finished", write_page)


def setup(app: Sphinx) -> None:
    when(app, is_own_site, _add_to_site)
