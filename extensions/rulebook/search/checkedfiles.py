"""Cache files that are used only if they are whole, and were made from what the reader expects."""

import zlib
from pathlib import Path

from rulebook.support.textfiles import write_if_changed


def write_checked(file: Path, body: bytes, origin: int) -> None:
    """`origin` is a checksum of whatever the body depends on."""
    write_if_changed(file, _checksum(body, origin) + b"\n" + body)


def read_checked(file: Path, origin: int) -> bytes | None:
    """The body, unless the file is absent, damaged or of another origin."""
    try:
        checksum, _, body = file.read_bytes().partition(b"\n")
    except OSError:
        return None
    return body if checksum == _checksum(body, origin) else None


def _checksum(body: bytes, origin: int) -> bytes:
    return b"%08x" % zlib.crc32(body, origin)
