"""An author's HTML. Every output renders a few plain tags, and the check refuses the rest.

The site and the plain text keep the HTML as it is written. Other outputs get docutils' own nodes.
"""

import re
from collections.abc import Callable
from functools import partial

from docutils import nodes
from docutils.utils import get_source_line
from sphinx.application import Sphinx
from sphinx.builders import Builder

from rulebook.sphinxext.domain import RulebookDomain
from rulebook.sphinxext.nodes import SITE_ONLY
from rulebook.sphinxext.outputs import is_book, is_site, when
from rulebook.sphinxext.read.site_only import is_site_only
from rulebook.support.diagnostics import Code, Problem

PAIRED_TAGS: dict[str, Callable[[], nodes.Element]] = {
    "sup": nodes.superscript,
    "sub": nodes.subscript,
    **dict.fromkeys(("s", "del", "strike"), partial(nodes.inline, classes=["struck"])),
    **dict.fromkeys(("u", "ins"), partial(nodes.inline, classes=["underlined"])),
    **dict.fromkeys(("b", "strong"), nodes.strong),
    **dict.fromkeys(("i", "em"), nodes.emphasis),
}
_TAG = re.compile(r"<(?P<closes>/?)(?P<name>[a-z]+)\s*>", re.IGNORECASE)
_BREAK = re.compile(r"<br\s*/?>\s*", re.IGNORECASE)
_COMMENT = re.compile(r"<!--.*?(?:-->|\Z)", re.DOTALL)
_MARKDOWN_BREAK = "<br />\n"  # MyST has given it a twin for LaTeX
_Pair = tuple[str, nodes.raw, nodes.raw]


def _is_html(node: nodes.Node) -> bool:
    return isinstance(node, nodes.raw) and "html" in node.get("format", "").split()


def _html_by_holder(doctree: nodes.document) -> list[list[nodes.raw]]:
    """The HTML nodes, grouped by the paragraph or other node whose children they are."""
    groups: dict[int, list[nodes.raw]] = {}
    for raw in filter(_is_html, doctree.findall(nodes.raw)):
        groups.setdefault(id(raw.parent), []).append(raw)
    return list(groups.values())


def _pair_tags(group: list[nodes.raw]) -> tuple[list[_Pair], list[nodes.raw]]:
    """Each tag that we render with its two ends, the innermost first, and then all other HTML."""
    pairs: list[_Pair] = []
    opened, others = [], []
    for raw in group:
        tag = _TAG.fullmatch(raw.astext())
        name = tag["name"].lower() if tag else ""
        if not (tag and name in PAIRED_TAGS):
            others.append(raw)
        elif not tag["closes"]:
            opened.append((name, raw))
        elif opened and opened[-1][0] == name:
            pairs.append((*opened.pop(), raw))
        else:
            others.append(raw)
    return pairs, others + [raw for _, raw in opened]


def _shown(raw: nodes.raw) -> str:
    return _COMMENT.sub("", raw.astext()).strip()


def check_html(app: Sphinx, doctree: nodes.document) -> None:
    """Report the first piece of HTML in each paragraph that only the site can show."""
    domain, page = RulebookDomain.of(app.env), app.env.docname
    if page == app.config.root_doc or is_site_only(app.env, page) or not domain.owns(page):
        return
    document = domain.documents[page]
    for group in _html_by_holder(doctree):
        for raw in _pair_tags(group)[1]:
            if _shown(raw) and not _BREAK.fullmatch(raw.astext()) and not _is_for_site(raw):
                line, written = get_source_line(raw)[1] or 1, _shown(raw).split("\n")[0][:40]
                message = (
                    f"a PDF or an EPUB cannot show the HTML {written!r}. Write it in Markdown, or"
                    " put it in a site-only block. They do show <br>, and these if closed and"
                    f" without attributes: {', '.join(PAIRED_TAGS)}."
                )
                document.problems.append(Problem(document.file, line, Code.MARKUP, message))
                if isinstance(raw.parent, nodes.TextElement):
                    break


def _is_for_site(node: nodes.Element | None) -> bool:
    return node is not None and (SITE_ONLY in node or _is_for_site(node.parent))


def render_html(app: Sphinx, doctree: nodes.document, _page: str) -> None:
    for group in _html_by_holder(doctree):
        holder = group[0].parent
        pairs, others = _pair_tags(group)
        for name, opening, closing in pairs:
            start, end = holder.index(opening), holder.index(closing)
            made = PAIRED_TAGS[name]()
            made.extend(holder.children[start + 1 : end])
            if "struck" in made["classes"] and app.builder.format not in ("html", "pdf"):
                made[:] = [nodes.Text("[struck out: "), *made.children, nodes.Text("]")]
            holder[start : end + 1] = [made]
        for raw in others:
            raw.parent.replace(raw, _in_place_of(raw, app.builder))


def _in_place_of(raw: nodes.raw, builder: Builder) -> list[nodes.Node]:
    """A book shows what it cannot render as it is written, so that no meaning is lost."""
    is_inline = isinstance(raw.parent, nodes.TextElement)
    if _BREAK.fullmatch(raw.astext()) and raw.astext() != _MARKDOWN_BREAK:
        line_break = nodes.raw("", _MARKDOWN_BREAK, format="html")
        return [nodes.Text(" "), line_break] if is_inline else []
    if not is_book(builder) or raw.astext() == _MARKDOWN_BREAK:
        return [raw]
    kind = nodes.literal if is_inline else nodes.literal_block
    return [kind(_shown(raw), _shown(raw), language="text")] if _shown(raw) else []


def _needs_rendering(builder: Builder) -> bool:
    """Someone's own manual is left to Sphinx."""
    return is_book(builder) or not (is_site(builder) or builder.config.rulebook_guest)


def _add_to_other_outputs(app: Sphinx) -> None:
    app.connect("doctree-resolved", render_html, priority=450)  # once what is site-only has gone


def setup(app: Sphinx) -> None:
    app.connect("doctree-read", check_html, priority=600)  # once Sphinx has the front matter
    when(app, _needs_rendering, _add_to_other_outputs)
