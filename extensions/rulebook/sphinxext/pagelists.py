"""What a feature notes of a page as it is read, for use once every page has been."""

from typing import Any, cast

from sphinx.environment import BuildEnvironment


def page_list(env: BuildEnvironment, page: str, name: str) -> list[Any]:
    """A named list that belongs to one page, and is emptied when the page is read again."""
    # In the metadata, which Sphinx clears and merges for us. Front matter lands there too.
    return cast(list[Any], env.metadata[page].setdefault(f"rulebook:{name}", []))
