"""The pack: a site as one file, which any published site keeps on the reader's device.

It is gzip around one line of JSON, the header, and then the bytes of each file that the header
lists. It carries text and data. The site that opens it lends the scripts and styles.
"""

import gzip
import json
import re
from pathlib import Path

from rulebook.book.model import Json
from rulebook.sphinxext.build import build_site
from rulebook.sphinxext.site.edition import DATA_SCRIPT, EDITION, PAGE_FORMAT, integrity
from rulebook.sphinxext.site.offline import integrities
from rulebook.support.diagnostics import Problem
from rulebook.support.errors import InputError
from rulebook.support.lastbuild import problems_if_fresh
from rulebook.support.project import Project
from rulebook.support.textfiles import write_if_changed

FORMAT = 2
LARGEST = 500_000_000  # bytes, unpacked, as templates/sw-pack.js allows
PACK_FILE = "own-copy.rulebook"
_SERVED_ONLY = re.compile(rb'<nav class="served".*?</nav>|<p class="downloads">.*?</p>', re.DOTALL)


def write_pack(project: Project, mark: str = "") -> tuple[Path, list[Problem]]:
    """Pack the site with all that is the owner's. The public site says what it was made from."""
    private, has_public = project.has_local, not project.is_all_private
    problems = _built(project, private)
    if private and has_public:
        _built(project, private=False)
    edition = project.site(private=not has_public) / EDITION
    if not edition.is_file():
        raise InputError(
            "Only a site that is saved for offline use can be packed. That needs the theme Furo, "
            "a project that is not part of a manual, and `rulebook_offline` left on."
        )
    folder = project.build / "pack"
    write_if_changed(folder / ".gitignore", b"*\n")  # whatever the project's own one says
    packed = pack(project.site(private), json.loads(edition.read_bytes()) | {"mark": mark})
    write_if_changed(folder / PACK_FILE, packed)
    return folder / PACK_FILE, problems


def _built(project: Project, private: bool) -> list[Problem]:
    problems = problems_if_fresh(project, private)
    return build_site(project, private).problems if problems is None else problems


def pack(site: Path, edition: Json) -> bytes:
    """`PackHeader` in templates/worker-globals.d.ts describes the header."""
    contents = {name: (site / name).read_bytes() for name in integrities(site)}
    contents = {name: each for name, each in contents.items() if not _is_borrowed(name, each)}
    contents["index.html"] = _SERVED_ONLY.sub(b"", contents["index.html"])
    if (size := sum(map(len, contents.values()))) > LARGEST:
        raise InputError(
            f"The site has {size // 10**6} MB, and a pack may hold {LARGEST // 10**6}."
        )
    header = {
        "kind": "rulebook pack",
        "format": FORMAT,
        "page_format": PAGE_FORMAT,
        "edition": edition,
        "files": [(name, len(each), integrity(each)) for name, each in contents.items()],
    }
    packed = b"".join([json.dumps(header).encode(), b"\n", *contents.values()])
    return gzip.compress(packed, 6, mtime=0)


def _is_borrowed(name: str, content: bytes) -> bool:
    if name.lower().endswith(".js"):
        return not DATA_SCRIPT.match(content.decode(errors="replace"))
    return name.endswith(".css") or name.startswith("_static/site/")
