"""What the tests of an owner's own copy share: a small project with an import, and its pack."""

import base64
import gzip
import hashlib
import json
from pathlib import Path

from support import SMALL_PROJECT, run, write_files

OWN_RULES = """\
2. TOLLS

2.1 PAYING

2.11 THE TOLL: Each master hands over a doubloon.

7. LIGHTS

7.1 LIGHTHOUSES

7.11 UPKEEP:
A. A keeper trims the zanzibar wick each night.
B. The toll (2.11) pays for the oil.

7.12 FOG: A horn sounds in fog (7.11A).
"""
OWN_CHAPTER = "local/rules/core/07-lights.html"


def packed_project(folder):
    """The project and the file that `rulebook pack` wrote for it."""
    project = write_files(folder / "project", SMALL_PROJECT)
    source = write_files(folder, {"own.txt": OWN_RULES}) / "own.txt"
    assert run(project, "import", source, "--book", "core", "--numbering", "decimal").status == 0
    return project, Path(run(project, "pack", "--json").json["file"])


def unpack(pack):
    """The header and the files, as docs/formats.md describes them."""
    line, _, rest = gzip.decompress(pack).partition(b"\n")
    header, files = json.loads(line), {}
    for name, size, _ in header["files"]:
        files[name], rest = rest[:size], rest[size:]
    return header, files


def repack(pack, new_files=None, **fields):
    """A sound pack again, with other files or other fields in its header."""
    header, files = unpack(pack)
    files |= new_files or {}
    listed = [
        [name, len(data), "sha256-" + base64.b64encode(hashlib.sha256(data).digest()).decode()]
        for name, data in files.items()
    ]
    line = json.dumps(header | {"files": listed} | fields).encode()
    return gzip.compress(b"".join([line, b"\n", *files.values()]))
