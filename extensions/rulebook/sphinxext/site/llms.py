"""`llms.txt`, as llmstxt.org describes it: an index that leads to each chapter as Markdown."""

import re
from collections import defaultdict
from pathlib import Path
from urllib.parse import quote

from sphinx.application import Sphinx

from rulebook.book.model import Model
from rulebook.book.publishing import published_at
from rulebook.sphinxext.domain import RulebookDomain
from rulebook.sphinxext.outputs import is_own_site, when
from rulebook.sphinxext.site.background import MODEL_FILES
from rulebook.support.textfiles import write_if_changed
from rulebook.views.markdown import MarkdownWriter

INDEX, SUFFIX = "llms.txt", ".html.md"
_ADVICE = (
    "Cite each rule by its number. A rule's address is that of its chapter without the final"
    " `.md`, followed by `#` and its number. If these chapters do not answer a question, say so."
)


def llms_files(model: Model, site: str) -> dict[str, str]:
    """The text of each file, by its name. `site` is the address of the site's root, if known."""
    writer, pages = MarkdownWriter(model), defaultdict[str, list[str]](list)
    links = defaultdict[str, list[str]](list)
    for chapter in model.children(None):
        name = chapter.page + SUFFIX
        pages[name].append(writer.chapter(chapter))
        links[chapter.book].append(_link(writer.name(chapter), site + quote(name)))
    chapters = set(pages)
    for url, title, text in [
        *((term.url, ": ".join(term.names), term.text) for term in model.terms),
        *((part.url, part.title, part.text) for part in model.unnumbered),
    ]:
        pages[url.rpartition(".html")[0] + SUFFIX].append(f"## {title}\n\n{text}")
    titles = {page.name + SUFFIX: page.title for page in model.pages}
    others = [_link(titles.get(n) or n, site + quote(n)) for n in pages if n not in chapters]
    sections = [(model.books[book].title, listed) for book, listed in links.items()]
    summary = " ".join(f"The rules, each under its own number. {model.notice}".split())
    index = [f"# {model.title}", f"> {summary}", _ADVICE]
    for heading, listed in [*sections, ("Optional", others)]:
        if listed:
            index += [f"## {heading}", "\n".join(listed)]
    return {name: "\n\n".join(blocks) + "\n" for name, blocks in (pages | {INDEX: index}).items()}


def _link(title: str, address: str) -> str:
    escaped = re.sub(r"[\\\[\]<]", r"\\\g<0>", title)
    return f"- [{escaped}]({address})"


def write_files(app: Sphinx) -> None:
    """A project's own llms.txt, in `html_extra_path`, wins."""
    model, site = RulebookDomain.of(app.env).model, Path(app.outdir)
    files = llms_files(model, "" if app.config.rulebook_private else published_at(model))
    extras = [Path(app.confdir, each) for each in app.config.html_extra_path]
    if any(each.name == INDEX or (each / INDEX).is_file() for each in extras):
        del files[INDEX]
    for path in list(site.rglob(f"*{SUFFIX}")):
        if path.relative_to(site).as_posix() not in files:
            path.unlink()
    for name, text in files.items():
        write_if_changed(site / name, text.encode(errors="replace"))


def _add_to_site(app: Sphinx) -> None:
    app.connect(MODEL_FILES, write_files)


def setup(app: Sphinx) -> None:
    when(app, is_own_site, _add_to_site)
