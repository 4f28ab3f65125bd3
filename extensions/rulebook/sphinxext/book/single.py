"""The site as one web page that needs no other file, with its search, previews and calculators.

Its pages and data are written as for any site, but with no frame. `joining.py` makes them one.
"""

from importlib.resources import files
from pathlib import Path
from typing import Any

from markupsafe import Markup
from sphinx.application import Sphinx
from sphinx.builders.html import StandaloneHTMLBuilder

from rulebook.book.model import is_local
from rulebook.sphinxext.book.anchors import PAGE_ANCHOR
from rulebook.sphinxext.book.joining import JoinedPages
from rulebook.sphinxext.book.toctree import parts_of
from rulebook.sphinxext.domain import RulebookDomain
from rulebook.sphinxext.outputs import BOOK_BUILDERS, is_single, when
from rulebook.sphinxext.resolve.links import PageLinks
from rulebook.sphinxext.site.navigation import MADE_PAGES
from rulebook.sphinxext.site.templates import render
from rulebook.sphinxext.site.theme import FURO_SCRIPTS
from rulebook.support.project import BOOK_FILES
from rulebook.support.textfiles import write_if_changed

# These need Furo's frame, a host, or an address for each page.
_LEFT_OUT = {"search/page", "site/address"} | {f"site/{n}" for n in FURO_SCRIPTS if n != "place"}


class SinglePageBuilder(StandaloneHTMLBuilder):
    name = BOOK_BUILDERS["single"]
    add_permalinks = search = download_support = False
    allow_parallel = False  # it gathers its pages in memory

    def init(self) -> None:
        super().init()
        self.bodies: dict[str, str] = {}
        self.made: dict[str, str] = {}  # the title of each page of text that a feature has made

    def get_theme_config(self) -> tuple[str, dict[str, str | int | bool]]:
        return "basic", {}

    def get_outdated_docs(self) -> Any:
        return self.env.found_docs

    def handle_page(self, pagename: str, addctx: dict[str, Any], *_: Any, **_more: Any) -> None:
        """Features add their scripts and write their data on this event. All scripts are kept."""
        context = self.globalcontext | addctx | {"pathto": lambda *_, **_more: ""}
        self.events.emit("html-page-context", pagename, "page.html", context, None)
        self.bodies[pagename] = addctx["body"]

    def copy_assets(self) -> None:
        """The theme's are not used."""

    def finish(self) -> None:
        """There is no index or inventory."""
        self.copy_image_files()
        for pages in self.events.emit("html-collect-pages"):
            for page, context, _ in pages:
                if "body" in context:
                    self.bodies[page], self.made[page] = context["body"], context["title"]


def write_book(app: Sphinx, error: Exception | None) -> None:
    if error:
        return
    builder, domain, site = app.builder, RulebookDomain.of(app.env), Path(app.outdir)
    assert isinstance(builder, SinglePageBuilder)
    parts = {title: list(filter(domain.owns, pages)) for title, pages in parts_of(builder).items()}
    parts = {title: pages for title, pages in parts.items() if pages}
    bodies = {p: _colophon(app, p) + builder.bodies[p] for pages in parts.values() for p in pages}
    titles = {page: app.env.titles[page].astext() for page in bodies} | builder.made
    if builder.made:
        parts[MADE_PAGES] = list(builder.made)
        bodies |= {page: builder.bodies[page] for page in builder.made}
    joined = JoinedPages(bodies, site)
    scripts = _own_files(site, builder.globalcontext["script_files"])
    furo = Path(str(files("furo")), "theme/furo/static/styles/furo.css")
    styles = [furo, *_own_files(site, builder.globalcontext["css_files"])]
    data = [*site.glob("_data/*.js"), *site.glob("_static/search/*.js")]
    page = render(
        PageLinks(app, app.config.root_doc),
        "book/single.html",
        language=domain.model.language or app.config.language,
        colours=app.config.html_theme_options,
        contents={
            title: [(PAGE_ANCHOR + page, titles[page]) for page in pages]
            for title, pages in parts.items()
        },
        pages=joined.html,
        renamed=joined.renamed,
        files={
            **{f.relative_to(site).as_posix(): f.read_text("utf-8") for f in sorted(data)},
            **joined.shared_pictures,
        },
        styles=[_inline(file) for file in [*styles, site / "_static/site/single.css"]],
        scripts=[_inline(file) for file in [site / "_static/site/single.js", *scripts]],
    )
    write_if_changed(site / BOOK_FILES["single"], page.encode())


def _colophon(app: Sphinx, page: str) -> str:
    links = PageLinks(app, page)
    entries = links.domain.documents[page].entries
    book = links.model.books[entries[0].book] if entries else None
    return str(render(links, "colophon.html", book=book, local=is_local(page)))


def _own_files(site: Path, assets: list[Any]) -> list[Path]:
    """Those of our styles or scripts that the pages have asked for, in the order of loading."""
    names = [str(asset.filename) for asset in sorted(assets, key=lambda asset: asset.priority)]
    wanted = (n for n in names if n.removeprefix("_static/").removesuffix(".js") not in _LEFT_OUT)
    return [site / name for name in wanted if name.count("/") == 2 and (site / name).is_file()]


def _inline(file: Path) -> Markup:
    """Our own style or script, as it can stand within its element."""
    text = file.read_text("utf-8").partition("/*# sourceMappingURL")[0]
    return Markup(text.replace("</script", r"<\/script").replace("<!--", r"<\!--"))


def _add_to_single(app: Sphinx) -> None:
    app.connect("build-finished", write_book, priority=950)  # once all data is written


def setup(app: Sphinx) -> None:
    app.add_builder(SinglePageBuilder)
    when(app, is_single, _add_to_single)
