"""Search: the only package that imports Whoosh. `static/search/` is its twin in the browser."""

from rulebook.search.indexfile import open_index
from rulebook.search.searcher import Searcher, open_searcher, stored_searcher

__all__ = ["Searcher", "open_index", "open_searcher", "stored_searcher"]
