"""What `books.yaml` says of publishing the book: its address, its language and its editions."""

import os
import re

from rulebook.book.model import Edition, Model
from rulebook.support.errors import InputError
from rulebook.support.yamlnodes import DefinitionError, Node, Text, as_fields, as_items

_ADDRESS = re.compile(r"https?://[^\s/?#<>\"]+(?:/[^\s?#<>\"]*)?", re.IGNORECASE)
_EXAMPLE = "https://example.org/rules/"
_LANGUAGE_TAG = re.compile(r"[A-Za-z]{2,3}(?:-[A-Za-z0-9]{1,8})*")


def site_address(written: str) -> str | None:
    """The address of a site's root, which ends in a slash. None if this is no such address."""
    if not _ADDRESS.fullmatch(written):
        return None
    return written.removesuffix("/index.html").rstrip("/") + "/"


def published_at(model: Model) -> str:
    """Its `url`, or else the address that a workflow gives, or else nothing."""
    given = os.environ.get("RULEBOOK_URL", "").strip()
    if model.url or not given:
        return model.url
    if address := site_address(given):
        return address
    raise InputError(f"RULEBOOK_URL is {given!r}. It must be an address such as {_EXAMPLE}")


def read_url(written: Text | None) -> str:
    if written is None:
        return ""
    if (address := site_address(written)) is None:
        message = f"write the site's whole address, such as {_EXAMPLE}"
        raise DefinitionError(written.place, message)
    return address


def read_language(written: Text | None) -> str:
    if written is None:
        return ""
    tag = written.replace("_", "-")
    if not _LANGUAGE_TAG.fullmatch(tag):
        message = f"{written} is not a language's code. Write one such as en, de or pt-BR"
        raise DefinitionError(written.place, message)
    return tag


def read_editions(listed: Node | None) -> list[Edition]:
    editions: list[Edition] = []
    items = as_items(listed)
    for item in items:
        fields = as_fields(item).allow("name", "date", "revision")
        name, revision = fields.text("name"), fields.optional("revision")
        if any(edition.name == name for edition in editions):
            raise DefinitionError(name.place, f"the edition {name} is listed twice")
        if not revision and item is not items[-1]:
            message = "an earlier edition needs its `revision`: a tag or a commit of git's"
            raise DefinitionError(fields.place, message)
        editions.append(Edition(str(name), str(fields.optional("date") or ""), str(revision or "")))
    return editions
