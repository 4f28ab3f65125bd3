"""The doctree nodes that the extension's features share."""

from collections.abc import Iterator

from docutils import nodes

# Set on a block whose citations count for its entry, but whose words are not the entry's text.
APART = "rulebook_apart"
# Set on a section or list item that is an entry, to its id.
ENTRY = "rulebook_entry"
# Set on a node that we draw, to the tag and attributes that it has on the site.
HTML = "rulebook_html"
# Set on a block that only the site shows.
SITE_ONLY = "rulebook_site_only"


class box(nodes.admonition):
    """A note beside a rule. Attributes: `kind`, and the directive's `options`."""


class questions(nodes.Element):
    """Index-only text, in the attribute `lines`. It leaves the tree as the page is read."""


class cited_number(nodes.inline):
    """A cited number. `reference` is its `Reference`; the role sets `typed` until that is made."""


class listing(nodes.container):
    """A place for a list made from the whole model. `index` is its position among the page's."""


def holders(node: nodes.Element | None) -> Iterator[nodes.Element]:
    """The node, and then each that holds it."""
    while node is not None:
        yield node
        node = node.parent
