"""A copy of this installation as a wheel, for a new project's workflows to install.

The package is not on PyPI, where a stranger could take its name. A project that carries its own
copy also goes on being checked by the release that it was written for.
"""

import base64
import hashlib
import io
from importlib.metadata import Distribution, PackageNotFoundError, distribution
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from rulebook.support.project import PACKAGE, package_files

_NAME = "awaw_rulebook"
_WHEEL = "Wheel-Version: 1.0\nGenerator: rulebook\nRoot-Is-Purelib: true\nTag: py3-none-any\n"


def own_wheel() -> dict[str, bytes]:
    """By its file name, and without the bundled edition. Nothing, if we are not installed."""
    try:
        installed = distribution(_NAME)
    except PackageNotFoundError:
        return {}
    stem = f"{_NAME}-{installed.version}"
    files = _package_files() | {
        f"{stem}.dist-info/{name}": text.encode() for name, text in _metadata(installed).items()
    }
    record = f"{stem}.dist-info/RECORD"
    rows = [f"{name},sha256={_digest(data)},{len(data)}\n" for name, data in files.items()]
    files[record] = "".join([*rows, f"{record},,\n"]).encode()
    archive = io.BytesIO()
    with ZipFile(archive, "w") as wheel:
        for name, data in files.items():
            member = ZipInfo(name)  # with no date, so that the same code gives the same bytes
            member.external_attr = 0o100644 << 16
            wheel.writestr(member, data)  # not deflated, which is slow, and which git does anyway
    return {f"{stem}-py3-none-any.whl": archive.getvalue()}


def _package_files() -> dict[str, bytes]:
    return {f"{PACKAGE.name}/{n}": Path(path).read_bytes() for n, path in sorted(package_files())}


def _metadata(installed: Distribution) -> dict[str, str]:
    names = ("METADATA", "entry_points.txt", "licenses/LICENSE")
    return {name: text for name in names if (text := installed.read_text(name))} | {"WHEEL": _WHEEL}


def _digest(data: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(data).digest()).decode().rstrip("=")
