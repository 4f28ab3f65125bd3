"""The site's look, as Furo's variables, and the styles and scripts that every page loads."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from jinja2 import FileSystemBytecodeCache
from markupsafe import escape
from sphinx.application import Sphinx
from sphinx.config import Config
from sphinx.jinja2glue import BuiltinTemplateLoader

from rulebook.book.crossref import read_books
from rulebook.book.model import Json
from rulebook.sphinxext.branding import app_icons, legible
from rulebook.sphinxext.domain import RulebookDomain
from rulebook.sphinxext.outputs import has_own_frame, is_own_site, is_site, when
from rulebook.sphinxext.read.table_blocks import blocks_of
from rulebook.support.project import PACKAGE
from rulebook.support.textfiles import write_if_changed

# Each in light and in dark. Any text colour has a contrast of 4.5 or more on any background.
COLOURS = {
    "foreground-primary": ("#1f2226", "#dfdcd5"),
    "foreground-secondary": ("#50555c", "#b2b1ad"),
    "foreground-muted": ("#62666d", "#9d9e9e"),
    "foreground-border": ("#9a978f", "#666a70"),
    "background-primary": ("#fdfcf9", "#16181b"),
    "background-secondary": ("#f5f3ed", "#1d2024"),
    "background-hover": ("#edeae1", "#272b30"),
    "background-border": ("#e2ded3", "#32363c"),
    "background-raised": ("#ffffff", "#212429"),
    "brand-primary": ("#1b5687", "#8dbce8"),
    "brand-content": ("#1b5687", "#8dbce8"),
    "brand-visited": ("#1b5687", "#8dbce8"),
    "highlight-on-target": ("#fcf5da", "#2f2b1b"),
    "conflict": ("#96420a", "#f0ab72"),
    "conflict-background": ("#fcf1e6", "#2a211a"),
    "counterpart": ("#23684c", "#84c9a8"),
    "in-play": ("#5d4697", "#bfaef0"),
    "in-play-background": ("#f3f0fa", "#232131"),
}
BACKGROUNDS = [key for key in COLOURS if "background" in key and "border" not in key] + [
    "highlight-on-target"
]
VARIABLES = {
    "font-stack": '-apple-system, BlinkMacSystemFont, "Segoe UI", Roboto, Arial, sans-serif',
    "font-stack--text": 'Charter, "Bitstream Charter", Cambria, "Noto Serif", serif',
    "shadow-raised": "0 2px 6px rgb(0 0 0 / 10%), 0 10px 40px rgb(0 0 0 / 26%)",
    "header-height": "3rem",
    "admonition-font-size": "0.9rem",
    "sidebar-item-spacing-vertical": "0.4rem",
    "sidebar-item-line-height": "1.1rem",
    "toc-font-size": "0.78rem",
    "toc-font-size--mobile": "0.9rem",
    "toc-title-font-size": "0.7rem",
    "color-link-underline": "color-mix(in srgb, currentColor 35%, transparent)",
    "color-link-underline--visited": "var(--color-link-underline)",
    "color-sidebar-link-text--top-level": "var(--color-foreground-primary)",
}
# In order: each may use those before it. The first of each pair work in any theme.
STYLES = ("fallbacks", "rules", "notes", "games", "tools", "preview", "neighbourhood")
FURO_STYLES = ("text", "navigation", "listings", "subjects", "print")
SCRIPTS = (
    *("site", "address", "words", "frames", "excerpts", "preview-panel", "preview"),
    *("games", "neighbourhood", "printed-page"),
)
FURO_SCRIPTS = (
    *("tools", "pins", "print", "actions"),
    *("navigation", "running-head", "place", "offline"),
)


def set_variables(app: Sphinx, config: Config) -> None:
    """A project's own `html_theme_options` win."""
    if config.html_theme != "furo" or config.rulebook_guest:
        return
    options, chosen = dict(config.html_theme_options), read_books(app.srcdir).colour
    for column, name in enumerate(("light_css_variables", "dark_css_variables")):
        colours = {f"color-{key}": pair[column] for key, pair in COLOURS.items()}
        if chosen:
            brand = legible(chosen, (COLOURS[key][column] for key in BACKGROUNDS))
            colours |= {key: brand for key in colours if key.startswith("color-brand")}
        options[name] = {**({} if column else VARIABLES), **colours, **options.get(name, {})}
    links_source = any(name.startswith(("source_", "top_of_page")) for name in options)
    if not (links_source or config.html_copy_source or config.html_context):
        options["top_of_page_buttons"] = []  # they would be drawn for every page, and show nothing
    config.html_theme_options = options


def copy_static_files(app: Sphinx, *_: object) -> None:
    """Before Sphinx copies a project's own, which may so replace any of them."""
    icon = RulebookDomain.of(app.env).model.icon
    own = app_icons(Path(app.srcdir, icon)) if icon else {}
    for file in (PACKAGE / "static").rglob("*"):
        if file.suffix in (".css", ".js", ".png", ".svg"):
            copy = Path(app.outdir, "_static", file.relative_to(PACKAGE / "static"))
            write_if_changed(copy, own.get(file.name) or file.read_bytes())


def add_to_guest_page(app: Sphinx, page: str, *_: object) -> None:
    """The host's own pages load nothing of ours, unless they cite a rule or hold a table."""
    domain = RulebookDomain.of(app.env)
    document = domain.documents.get(page)
    if document and (domain.owns(page) or document.references or blocks_of(app.env, page)):
        _add_assets(app, STYLES, SCRIPTS, "defer")  # unlike Furo, most themes load them first


def escape_title(app: Sphinx, _page: str, _template: str, context: Json, _tree: object) -> None:
    """Themes write the project's name into the page as it stands."""
    if not app.config.rulebook_guest:
        context["project"] = escape(app.config.project)


def keep_asset_tags(app: Sphinx, _page: str, _template: str, context: Json, _tree: object) -> None:
    """Sphinx would look at each script and style again for every page."""
    known: dict[object, str] = RulebookDomain.of(app.env).once("asset tags", dict)

    def remembered(make: Callable[[Any], str]) -> Callable[[Any], str]:
        def tag(asset: Any) -> str:
            key = context["content_root"], asset
            return known[key] if key in known else known.setdefault(key, make(asset))

        return tag

    for name in ("css_tag", "js_tag"):
        context[name] = remembered(context[name])


def keep_compiled_templates(app: Sphinx) -> None:
    """Compiling the theme's templates would be a tenth of a rebuild."""
    if isinstance(templates := getattr(app.builder, "templates", None), BuiltinTemplateLoader):
        (folder := app.doctreedir / "templates").mkdir(parents=True, exist_ok=True)
        templates.environment.bytecode_cache = FileSystemBytecodeCache(str(folder))


def _add_assets(
    app: Sphinx, styles: Iterable[str], scripts: Iterable[str], loading: str | None
) -> None:
    for name in (*styles, "imported"):
        app.add_css_file(f"site/{name}.css")
    app.add_css_file("tables/tables.css")
    facts = {"data-builder": app.builder.name}
    if address := app.config.html_baseurl:
        facts["data-url"] = address.rstrip("/") + "/"
    for name in scripts:
        app.add_js_file(f"site/{name}.js", 400, loading, **(facts if name == "site" else {}))


def _add_to_site(app: Sphinx) -> None:
    app.connect("write-started", copy_static_files)
    if is_own_site(app.builder):
        app.connect("html-page-context", keep_asset_tags)
    if has_own_frame(app.builder):
        keep_compiled_templates(app)
        _add_assets(app, STYLES + FURO_STYLES, SCRIPTS + FURO_SCRIPTS, None)
    else:
        app.connect("html-page-context", add_to_guest_page, priority=400)


def setup(app: Sphinx) -> None:
    app.connect("config-inited", set_variables)
    app.connect("html-page-context", escape_title)
    when(app, lambda builder: is_site(builder) and builder.config.rulebook_pages, _add_to_site)
