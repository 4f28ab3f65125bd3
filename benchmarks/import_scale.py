"""Time and memory of an import in each format, at one size and at ten times that.

    python -m benchmarks.import_scale

It leaves out the lock that the command then writes, which costs as much as `rulebook check`.
"""

import io
import resource
import tempfile
import time
import zipfile
from html import escape
from multiprocessing import get_context
from pathlib import Path

from benchmarks.books import plain_book
from benchmarks.imported_books import import_quietly
from rulebook import Rulebook
from rulebook.importer.request import Request
from rulebook.support.project import Project


def in_each_format(text: str) -> dict[str, bytes]:
    """The book with each paragraph's first word in bold, by file name."""
    pairs = [escape(line).partition(" ")[::2] for line in text.splitlines() if line.strip()]
    run = "<w:p><w:r><w:rPr><w:b/></w:rPr><w:t>{} </w:t></w:r><w:r><w:t>{}</w:t></w:r></w:p>"
    with zipfile.ZipFile(word := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        body = "".join(run.format(*pair) for pair in pairs)
        archive.writestr("word/document.xml", f'<w:document xmlns:w="w">{body}</w:document>')
    return {
        "book.txt": text.encode(),
        "book.md": "".join(f"**{first}** {rest}\n\n" for first, rest in pairs).encode(),
        "book.html": "".join(f"<p><b>{first}</b> {rest}</p>\n" for first, rest in pairs).encode(),
        "book.docx": word.getvalue(),
    }


def measure(file: Path) -> str:
    """Run it in a process of its own, so that the peak of memory is this import's."""
    rulebook = Rulebook(Project.at(file.with_name(file.suffix[1:])))
    start, request = time.process_time(), Request([file], "big")
    rules = import_quietly(rulebook, request).rules
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024  # as Linux counts it
    return f"| {file.suffix} | {rules:,} | {time.process_time() - start:.1f} s | {peak:.0f} MB |"


def main() -> None:
    print("| Format | Entries | CPU time | Peak memory |\n|---|---|---|---|")
    with get_context("forkserver").Pool(1, maxtasksperchild=1) as pool:
        for copies in (1, 10):
            with tempfile.TemporaryDirectory() as folder:
                for name, data in in_each_format(plain_book(copies)).items():
                    Path(folder, name).write_bytes(data)
                    print(pool.apply(measure, [Path(folder, name)]), flush=True)


if __name__ == "__main__":
    main()
