"""The pages in reading order, and a toctree of them for the builders that walk one.

The site has no toctree, since Furo would work through all of it for every page.
"""

from docutils import nodes
from sphinx import addnodes
from sphinx.application import Sphinx
from sphinx.builders import Builder
from sphinx.environment import BuildEnvironment

from rulebook.sphinxext.domain import RulebookDomain
from rulebook.sphinxext.outputs import is_book, is_own_site, writes_pages
from rulebook.sphinxext.pagelists import page_list
from rulebook.sphinxext.read.site_only import is_preface, is_site_only
from rulebook.views.contents import reading_order


def parts_of(builder: Builder) -> dict[str, list[str]]:
    """Each part's title, with those of its pages that this output holds."""
    env, domain = builder.env, RulebookDomain.of(builder.env)

    def is_held(page: str) -> bool:
        for_book = domain.owns(page) and not is_site_only(env, page)
        return page != env.config.root_doc and (for_book or not is_book(builder))

    def arrange() -> dict[str, list[str]]:
        order = reading_order(domain.model)
        held = {title: list(filter(is_held, pages)) for title, pages in order.items()}
        first = [page for pages in held.values() for page in pages if is_preface(env, page)]
        parts = {"Introduction": first}
        for title, pages in held.items():
            parts[title] = [*parts.get(title, []), *(page for page in pages if page not in first)]
        return {title: pages for title, pages in parts.items() if pages}

    return domain.once("parts", arrange)


def _toctree(root: str, caption: str, pages: list[str], hidden: bool) -> nodes.Element:
    toctree = addnodes.toctree(
        parent=root,
        entries=[(None, page) for page in pages],
        includefiles=pages,
        caption=caption,
        rawcaption=caption,
        rawentries=[],
        hidden=hidden,
        maxdepth=1,
        titlesonly=True,
        glob=False,
        includehidden=False,
        numbered=0,
    )
    return nodes.compound("", toctree, classes=["toctree-wrapper"])


def read_root_with_toctree(app: Sphinx, env: BuildEnvironment) -> list[str]:
    """The order is known only once every page is read, so the root is then read again."""
    if not _needs_toctree(app.builder):
        return []
    root, in_book = app.config.root_doc, is_book(app.builder)
    listed = set() if in_book else {p for pages in env.toctree_includes.values() for p in pages}
    parts = parts_of(app.builder)

    def add_toctree(_app: Sphinx, doctree: nodes.document) -> None:
        page_list(env, root, "toctree").append(True)
        if in_book:  # a title page, in place of the site's home page
            model = RulebookDomain.of(env).model
            notice = nodes.paragraph("", model.notice, classes=["notice"])
            edition = [nodes.paragraph("", str(each)) for each in model.editions[-1:]]
            title = nodes.title("", model.title)
            doctree[:] = [nodes.section("", title, *edition, notice, ids=["title"])]
        holder: nodes.Element = doctree.next_node(nodes.section) or doctree
        for caption, pages in parts.items():
            if unlisted := [page for page in pages if page not in listed]:
                holder += _toctree(root, caption, unlisted, hidden=not in_book)

    listener = app.connect("doctree-read", add_toctree, priority=400)  # before Sphinx collects it
    app.emit("env-purge-doc", env, root)
    env.clear_doc(root)
    app.builder.read_doc(root)
    app.disconnect(listener)
    return [root]


def forget_toctree(app: Sphinx, env: BuildEnvironment, *_: object) -> list[str]:
    """Builders share what was read, and the next may want no toctree, or another."""
    root = app.config.root_doc
    return [root] if root in env.all_docs and page_list(env, root, "toctree") else []


def _needs_toctree(builder: Builder) -> bool:
    has_own = is_own_site(builder) or builder.config.rulebook_guest
    return is_book(builder) or (writes_pages(builder) and not has_own)


def setup(app: Sphinx) -> None:
    app.connect("env-get-outdated", forget_toctree)
