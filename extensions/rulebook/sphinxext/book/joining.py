"""A site's pages as parts of one page, with unique anchors and no link to any other file."""

import base64
import json
import mimetypes
import posixpath
from collections import Counter
from itertools import count
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

from jinja2.utils import htmlsafe_json_dumps
from markupsafe import Markup
from selectolax.lexbor import LexborHTMLParser, LexborNode

from rulebook.sphinxext.book.anchors import PAGE_ANCHOR

_TYPES = mimetypes.MimeTypes()
_TYPES.add_type("image/webp", ".webp")
_SMALL_PICTURE = 4000  # bytes


class JoinedPages:
    """The first holder of an anchor keeps it. single.js finds the others by `renamed`."""

    def __init__(self, bodies: dict[str, str], site: Path) -> None:
        self._site = site
        self.renamed: dict[str, dict[str, str]] = {page: {} for page in bodies}
        self.shared_pictures: dict[str, str] = {}
        trees = {page: LexborHTMLParser(f"<body>{body}") for page, body in bodies.items()}
        self._make_anchors_unique(trees)
        self._embed_pictures(trees)
        self.html = {PAGE_ANCHOR + page: self._linked(page, tree) for page, tree in trees.items()}

    def _make_anchors_unique(self, trees: dict[str, LexborHTMLParser]) -> None:
        taken: set[str] = set()
        for page, tree in trees.items():
            for node in tree.css("[id]"):
                anchor = node.id or ""
                names = (anchor if n == 1 else f"{anchor}_{n}" for n in count(1))
                unique = next(name for name in names if name not in taken)
                taken.add(unique)
                if unique != anchor:
                    node.attrs["id"] = unique
                    self.renamed[page].setdefault(anchor, unique)

    def _embed_pictures(self, trees: dict[str, LexborHTMLParser]) -> None:
        """A printed page is folded under each of its rules. It is held once, for a script."""
        pictures = [
            (image, name)
            for page, tree in trees.items()
            for image in tree.css("img[src]")
            if (name := _file_at(page, image.attrs["src"] or ""))
            and not name.startswith("../")
            and (self._site / name).is_file()
        ]
        uses = Counter(name for _, name in pictures)
        for image, name in pictures:
            data = (self._site / name).read_bytes()
            address = f"data:{_TYPES.guess_type(name)[0]};base64,{base64.b64encode(data).decode()}"
            if uses[name] > 1 and len(data) > _SMALL_PICTURE and _is_folded(image):
                self.shared_pictures[name] = address
                image.attrs["data-file"] = name
                del image.attrs["src"]
            else:
                image.attrs["src"] = address

    def _linked(self, page: str, tree: LexborHTMLParser) -> Markup:
        for link in tree.css("a[href]"):
            if (href := self._address(page, link.attrs["href"] or "")) is None:
                del link.attrs["href"]
            else:
                link.attrs["href"] = href
        for script in tree.css('script[type="application/json"]'):
            data = json.loads(script.text(), object_hook=lambda each: self._data(page, each))
            script.inner_html = str(htmlsafe_json_dumps(data, separators=(",", ":")))
        assert tree.body
        return Markup(tree.body.inner_html)

    def _data(self, page: str, data: dict[str, Any]) -> dict[str, Any]:
        """A calculator's data holds the address of each rule that its answers cite."""
        href = data.get("href")
        return data | {"href": self._address(page, href)} if isinstance(href, str) else data

    def _address(self, page: str, href: str) -> str | None:
        """None if it leads to a file of the site that the one page does not hold."""
        url = urlsplit(href)
        if url.scheme or url.netloc:
            return href
        target = _file_at(page, href).removesuffix(".html") if url.path else page
        if target not in self.renamed:
            return None
        anchor = self.renamed[target].get(unquote(url.fragment), url.fragment)
        return (url.query and f"?{url.query}") + f"#{anchor or PAGE_ANCHOR + target}"


def _file_at(page: str, href: str) -> str:
    """The site's name for the file that a page's link leads to, or "" for another host's."""
    url = urlsplit(href)
    if url.scheme or url.netloc or url.path.startswith("/"):
        return ""
    return posixpath.normpath(posixpath.join(posixpath.dirname(page), unquote(url.path)))


def _is_folded(node: LexborNode | None) -> bool:
    while node and node.tag != "details":
        node = node.parent
    return node is not None
