"""The pack: an owner's private site as one file, which the public site keeps on their device.

It is gzip around one line of JSON, the header, and then the bytes of each file that the header
lists. It carries text and data. The site that opens it lends the scripts and styles.
"""

import gzip
import json
from pathlib import Path

from rulebook.book.model import Json
from rulebook.sphinxext.build import build_site
from rulebook.sphinxext.site.edition import DATA_SCRIPT, EDITION
from rulebook.sphinxext.site.offline import integrities
from rulebook.support.diagnostics import Problem
from rulebook.support.errors import InputError
from rulebook.support.project import Project
from rulebook.support.textfiles import write_if_changed

FORMAT = 1
PACK_FILE = "own-copy.rulebook"


def write_pack(project: Project) -> tuple[Path, list[Problem]]:
    """Build both sites and pack the private one. The public one says what it was made from."""
    if not project.has_local:
        raise InputError(
            "There is nothing of your own to pack. Add your copy with `rulebook import` first."
        )
    build_site(project, private=False)
    edition = project.site(private=False) / EDITION
    if not edition.is_file():
        raise InputError(
            "Only a site that is saved for offline use can keep a pack. That needs the theme Furo, "
            "a project that is not part of a manual, and `rulebook_offline` left on."
        )
    problems = build_site(project, private=True).problems
    folder = project.build / "pack"
    write_if_changed(folder / ".gitignore", b"*\n")  # whatever the project's own one says
    packed = pack(project.site(private=True), json.loads(edition.read_bytes()))
    write_if_changed(folder / PACK_FILE, packed)
    return folder / PACK_FILE, problems


def pack(site: Path, edition: Json) -> bytes:
    """`PackHeader` in templates/worker-globals.d.ts describes the header."""
    files, borrowed, contents = [], {}, []
    for name, integrity in integrities(site).items():
        content = (site / name).read_bytes()
        if _is_borrowed(name, content):
            borrowed[name] = integrity
        else:
            files.append((name, len(content), integrity))
            contents.append(content)
    header = {
        "kind": "rulebook pack",
        "format": FORMAT,
        "edition": edition,
        "files": files,
        "borrowed": borrowed,
    }
    return gzip.compress(b"".join([json.dumps(header).encode(), b"\n", *contents]), 6, mtime=0)


def _is_borrowed(name: str, content: bytes) -> bool:
    if name.endswith(".js"):
        return not DATA_SCRIPT.match(content.decode(errors="replace"))
    return name.endswith(".css") or name.startswith("_static/site/")
