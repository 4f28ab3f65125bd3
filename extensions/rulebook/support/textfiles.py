"""Reading text as editors really save it, and writing files atomically."""

import codecs
import os
import threading
from pathlib import Path


def decode(data: bytes) -> str:
    """UTF-8, UTF-16 or Windows-1252, with or without a BOM, as text with plain line ends."""
    try:
        text = data.decode(_encoding(data))
    except UnicodeDecodeError:
        text = data.decode("cp1252", errors="replace")
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n").replace("\xa0", " ")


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
