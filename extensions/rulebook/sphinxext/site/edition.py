"""What a site knows of itself, by which it tells whose a pack is and whether it is stale."""

import base64
import hashlib
import re
from collections.abc import Mapping
from pathlib import Path

from rulebook.book.model import Json, Model

EDITION = "_data/edition.json"
# Raise it when the site's scripts can no longer read the search data or the calculators of a pack
# that was made before. A test of the frozen pack says when.
PAGE_FORMAT = 2
# A tag that loads a style or a script, with the file's name in its group.
ASSET_TAG = re.compile(
    r'<(?:link|script)\b[^<>]*? (?:href|src)="(?:\.\./)*(_static/[^"?]+)[^<>]*>(?:</script>)?'
)
# A script that only hands over the JSON in its group. The service worker uses this pattern too.
DATA_SCRIPT = re.compile(r"^(?:Site\.receive|RulebookSearch\.\w+ = JSON\.parse)\(([^\n]*)\);\n$")

_ARTICLE = re.compile(r"<article\b.*</article>", re.DOTALL)
_DOWNLOADS = re.compile(r'<p class="downloads">.*?</p>', re.DOTALL)
_PICTURE = re.compile(r'src="(?:\.\./)*(_images/[^"]+)"')
_INLINE_SCRIPT = re.compile(r"<script>(.*?)</script>", re.DOTALL)


def integrity(content: bytes) -> str:
    """A digest as `fetch` and a content security policy write it."""
    return f"sha256-{base64.b64encode(hashlib.sha256(content).digest()).decode()}"


def read_pages(site: Path, files: Mapping[str, str]) -> dict[str, str]:
    return {
        name: (site / name).read_text("utf-8", "replace")
        for name in files
        if name.endswith(".html")
    }


def describe(model: Model, pages: Mapping[str, str], files: Mapping[str, str]) -> Json:
    """The title, the books, and a fingerprint of what each page says."""
    articles = {name: _ARTICLE.search(page) for name, page in pages.items()}
    return {
        "title": model.title,
        "books": list(model.books),
        "pages": {name: _fingerprint(found[0], files) for name, found in articles.items() if found},
    }


def assets_of(page: str) -> list[tuple[str, str]]:
    """Each style and script of a page, with a tag that loads it on a pack's home page."""
    tags = ASSET_TAG.finditer(page.replace('data-builder="dirhtml"', 'data-builder="html"'))
    return [(tag[1], tag[0].replace("../", "")) for tag in tags]


def inline_scripts(pages: Mapping[str, str]) -> list[str]:
    """The digest of each script that stands within a page, as the theme's first one does."""
    scripts = {script for page in pages.values() for script in _INLINE_SCRIPT.findall(page)}
    return sorted(integrity(script.encode()) for script in scripts)


def _fingerprint(article: str, files: Mapping[str, str]) -> str:
    """It covers the pictures and the calculators' data, but not which downloads are on offer."""
    pictures = [files.get(name, "") for name in _PICTURE.findall(article)]
    shown = [*_DOWNLOADS.sub("", article).split(), *pictures]
    return hashlib.sha256(" ".join(shown).encode()).hexdigest()[:16]
