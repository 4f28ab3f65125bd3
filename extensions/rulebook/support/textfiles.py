"""Reading text as editors really save it, and writing the files that a build derives."""

import os
import threading
from contextlib import suppress
from pathlib import Path

UTF8 = "utf-8"


def encoding_of(data: bytes) -> str:
    """The name of the encoding, as Python's codecs know it."""
    with suppress(UnicodeDecodeError):
        if "\0" not in data.decode():
            return UTF8  # nearly always, and then chardet need not be loaded
    import chardet

    # Among the rarer encodings, it takes Windows' ½ for the œ of ISO-8859-15.
    in_use = chardet.EncodingEra.MODERN_WEB
    found = chardet.detect(data, encoding_era=in_use, max_bytes=len(data), prefer_superset=True)
    return found["encoding"] or UTF8


def decode(data: bytes, encoding: str | None = None) -> str:
    """The text, with no byte order mark, and with plain spaces and line ends."""
    text = data.decode(encoding or encoding_of(data), "replace").lstrip("\ufeff")
    return text.replace("\r\n", "\n").replace("\r", "\n").replace("\xa0", " ")


def first_line_not_utf8(data: bytes) -> int:
    """Where to look in a file that was read in another encoding."""
    try:
        data.decode()
    except UnicodeDecodeError as error:
        return len(data[: error.start + 1].splitlines())
    return 1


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
