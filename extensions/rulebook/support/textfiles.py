"""Reading text as editors really save it, and writing files atomically."""

import codecs
import os
import re
import threading
from pathlib import Path

_STRAY_BYTE = re.compile("[\udc80-\udcff]")  # as "surrogateescape" keeps what is not UTF-8
_BEYOND_ASCII = re.compile("[^\0-\x7f\udc80-\udcff]")
_STRAYS_AS_WINDOWS = {0xDC00 + n: bytes([n]).decode("cp1252", "replace") for n in range(128, 256)}


def decode(data: bytes) -> str:
    """UTF-8, UTF-16 or Windows-1252, with or without a BOM, as text with plain line ends."""
    try:
        text = data.decode(_encoding(data))
    except UnicodeDecodeError:
        mixed = _mostly_utf8(data)
        text = mixed.translate(_STRAYS_AS_WINDOWS) if mixed else data.decode("cp1252", "replace")
    return _with_plain_line_ends(text.lstrip("\ufeff")).replace("\xa0", " ")


def stray_bytes(data: bytes) -> list[tuple[int, str]]:
    """Each line of a UTF-8 file that has a byte of another encoding, with a warning."""
    text = _mostly_utf8(data) if _encoding(data) == "utf-8" else ""
    return [
        (number, f"a byte here is not UTF-8, and was read as {_STRAYS_AS_WINDOWS[ord(byte[0])]!r}")
        for number, line in enumerate(_with_plain_line_ends(text).split("\n"), 1)
        if (byte := _STRAY_BYTE.search(line))
    ]


def _mostly_utf8(data: bytes) -> str:
    """The text of a UTF-8 file that has stray bytes. Of any other file, nothing."""
    text = data.decode("utf-8", "surrogateescape")
    # Windows-1252 makes a sound UTF-8 character only by a rare chance.
    return (
        text if 0 < len(_STRAY_BYTE.findall(text)) <= 4 * len(_BEYOND_ASCII.findall(text)) else ""
    )


def _with_plain_line_ends(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _encoding(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    # With no BOM, UTF-16 shows as a zero in every other byte of Latin text.
    sample = data[:4096]
    for start, encoding in ((1, "utf-16-le"), (0, "utf-16-be")):
        if sample[start::2].count(0) > len(sample) / 4:
            return encoding
    return "utf-8"


def write_if_changed(path: Path, data: bytes) -> None:
    """Replace a file in one step, so that a reader sees the old one or the new one."""
    if path.is_file() and path.read_bytes() == data:
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{path.name}.{os.getpid()}-{threading.get_ident()}.partial")
    partial.write_bytes(data)
    partial.replace(path)


def mirror(files: dict[str, bytes], folder: Path) -> None:
    """Make `folder` hold just these files, touching only those that differ."""
    # Removed first: where case does not count, a renamed file is the one that it replaces.
    # Reversed, so that a folder comes after what it holds.
    for path in sorted(folder.rglob("*"), reverse=True):
        if path.is_dir():
            if not any(path.iterdir()):
                path.rmdir()
        elif path.relative_to(folder).as_posix() not in files:
            path.unlink()
    for name, data in files.items():
        write_if_changed(folder / name, data)
