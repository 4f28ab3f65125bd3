"""What the vectors add to a build of ten times this edition: `python -m benchmarks.search_builds`.

It takes minutes, and uses a cache of its own. It reports processor time as well, since the model
runs on several cores.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.books import plain_book
from benchmarks.search_browser import later_size
from rulebook.search.embedding import Embedder

COPIES = 10
_TITLE = re.compile(r"^((\d+)\.\d+ [^:\n]*):", re.MULTILINE)


def main() -> None:
    # Each title names its chapter, or the copies would share their vectors.
    text = _TITLE.sub(r"\1 IN PART \2:", plain_book(COPIES))
    embedder = Embedder(may_run=True, always_retry=True)
    embedder.common_words()  # so that the model's download is not timed
    with tempfile.TemporaryDirectory() as name:
        folder, project = Path(name), Path(name, "project")
        own_cache = folder / Path(*embedder.folder.parts[-2:])
        shutil.copytree(embedder.folder, own_cache, ignore=shutil.ignore_patterns("vectors.*"))
        (folder / "book.txt").write_text(text, encoding="utf-8")

        def run(*arguments: str, semantic: str = "1") -> str:
            command = [sys.executable, "-m", "rulebook", "-C", str(project), *arguments]
            settings = os.environ | {"XDG_CACHE_HOME": name, "RULEBOOK_SEMANTIC": semantic}
            start, before = time.perf_counter(), sum(os.times()[2:4])
            subprocess.run(command, env=settings, check=True, capture_output=True)
            return f"{time.perf_counter() - start:.0f} s | {sum(os.times()[2:4]) - before:.0f} s"

        run("import", str(folder / "book.txt"), "--book", "big")
        print("| A cold build, ten times the size | Elapsed | Processor |\n|---|---|---|")
        cases = {"By words alone": "0", "With no vectors cached": "1", "With all cached": "1"}
        for case, semantic in cases.items():
            shutil.rmtree(project / "_build", ignore_errors=True)
            print(f"| {case} | {run('build', semantic=semantic)} |", flush=True)
        size = later_size(project / "_build/html")
        print(f"\nIts dictionary and vectors, gzipped: {size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
