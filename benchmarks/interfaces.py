"""Each feature through each interface: `python -m benchmarks.interfaces [SOURCE]`.

It times a made-up book of 20 rules, and then SOURCE, which is any file that can be imported.
"""

import asyncio
import compileall
import json
import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlencode, urlsplit

from mcp import Client, StdioServerParameters
from playwright.sync_api import Page, sync_playwright

from benchmarks.search_browser import KEYSTROKE
from benchmarks.speed import LOOKUP_RUNS, PROGRAM, _time, process
from rulebook import Rulebook
from rulebook.support.project import PACKAGE

Rows = Iterator[tuple[str, str]]  # what was timed, and its time in words
QUERY = "what happens when a player cannot pay the cost"
TABLE = """# Fee\n\n```{{rule-table}} fee\ntitle: Fee\nbook: core\nrule: {}
inputs: {{masts: {{label: Masts, range: 0 to 9}}}}
steps: [{{let: coins, label: Coins, formula: masts * 2}}]\noutputs: [coins]\n```\n"""
# From a click until something matches the selector, and has been laid out.
CLICK = """async (target, awaited) => {
  const start = performance.now();
  target.click();
  while (!document.querySelector(awaited)?.offsetHeight) await new Promise((go) => setTimeout(go));
  return (performance.now() - start) / 1000;
}"""


def small_book() -> str:
    lines = []
    for chapter, goods in enumerate(("Timber", "Salt", "Wool", "Amber"), 1):
        lines.append(f"{chapter}. {goods}")
        for n, act in enumerate(("Buying", "Loading", "Hauling", "Storing", "Selling"), 1):
            cost = f"{act} {goods.lower()} costs a player {chapter * n + 1} coins"
            lines.append(f"{chapter}.{n} {act}. {cost} (see {chapter % 4 + 1}.{n}).")
    return "\n\n".join(lines) + "\n"


def typical(work: Callable[[], object]) -> str:
    """The median of many runs, after one that warms up."""
    return _time(statistics.median([_seconds(work) for _ in range(LOOKUP_RUNS + 1)][1:]))


def _seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def once(*line: str | Path) -> str:
    """With the processor's time in brackets, which a busy machine hardly changes."""
    before = sum(os.times()[2:4])
    return f"{process(*line).seconds:.2f} s ({sum(os.times()[2:4]) - before:.2f} s)"


@contextmanager
def serving(*line: str | Path) -> Iterator[str]:
    """Gives the address that the server prints."""
    with subprocess.Popen(line, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            assert server.stdout
            yield re.findall(r"http://[^\s)]+", server.stdout.readline().decode())[0]
        finally:
            server.terminate()


@contextmanager
def connected(address: str) -> Iterator[Callable[[str], None]]:
    """Gives a function that GETs a path, over one connection, as a browser would."""
    parts = urlsplit(address)

    def get(path: str) -> None:
        connection.request("GET", parts.path + path)
        answer = connection.getresponse()
        if not answer.read() or answer.status != 200:
            raise SystemExit(f"{path} was answered with {answer.status}")

    with closing(HTTPConnection(parts.netloc)) as connection:
        yield get


class Trial:
    """One source, imported into a project of its own."""

    def __init__(self, source: Path, folder: Path) -> None:
        self.source, self.folder, self.project = source, folder, folder / "project"
        self.program = [*PROGRAM, "-C", str(self.project)]
        self.importing = once(*self.program, "import", source, "--book", "core")
        model = Rulebook.open(self.project).snapshot().model
        pairs = [[model.entries.get(key) for key in pair] for pair in model.rule_citations()]
        held = [(a, b) for a, b in pairs if a and b and a.kind == b.kind == "rule"]
        self.rule, self.cited = held[len(held) // 2]
        self.beside = next(e for e in model.children(self.cited.parent) if e is not self.cited)
        self.write("project/tables/fee.md", TABLE.format(self.rule.number))

    def write(self, name: str, text: str) -> Path:
        (self.folder / name).parent.mkdir(exist_ok=True)
        (self.folder / name).write_text(text, encoding="utf-8")
        return self.folder / name

    def rows(self) -> Rows:
        yield "`import`", self.importing
        for part in (self.revising, self.lookups, self.served, self.assistant, self.opening):
            yield from part()

    def revising(self) -> Rows:
        run, rule, cited = partial(once, *self.program), self.rule, self.cited
        faq = self.write("faq.txt", f"Questions\n\n{rule.number} May I do it twice? No.\n")
        amended = self.write("new.txt", f"{rule.number} {rule.text} It is done at dawn.\n")
        yield "`lock`, after an edit", run("lock")
        yield "`import --notes`", run("import", faq, "--book", "core", "--notes")
        yield "`import --amend`", run("import", amended, "--book", "core", "--amend")
        again = partial(run, "import", self.source, "--book", "core", "--replace")
        yield "`import --replace --dry-run`", again("--dry-run")
        yield "`import --replace`", again()
        yield "`proof`", run("proof", "--book", "core")
        self.write("project/rules/core/9999-extra.md", "# 999 Extra\n\nSoon to be dropped.\n")
        run("lock")
        (self.project / "rules/core/9999-extra.md").unlink()
        yield "`lock --accept`, of a lost entry", run("lock", "--accept", "core:999")
        yield "`renumber`", run("renumber", cited.number, self.beside.number)
        run("renumber", self.beside.number, cited.number)
        yield "`build`", run("build")
        yield "`pack`", run("pack")

    def lookups(self) -> Rows:
        yield "Baseline: `python -c pass`", typical(partial(process, sys.executable, "-c", "pass"))
        for name, line in {
            "show --quote": ["show", self.rule.id, "--quote"],
            "refs": ["refs", self.rule.id],
            "search": ["search", QUERY],
            "eval": ["eval", "fee", "masts=3"],
        }.items():
            yield f"`{name}`", typical(partial(process, *self.program, *line))

    def served(self) -> Rows:
        page, site = self.rule.url.partition("#")[0], self.project / "_build/html"
        stock = [sys.executable, "-u", "-m", "http.server", "0", "-b", "127.0.0.1", "-d", str(site)]
        with serving(*stock) as address, connected(address) as get:
            yield "Baseline: a chapter from `http.server`", typical(partial(get, page))
        with serving(*self.program, "serve", "--port", "0") as address, connected(address) as get:
            yield "HTTP: that chapter", typical(partial(get, page))
            for route, rest in {
                "api/rules": f"/{self.rule.id}",
                "api/search": f"?{urlencode({'q': QUERY})}",
                "api/eval": "/fee?masts=3",
            }.items():
                yield f"HTTP: `/{route}`", typical(partial(get, route + rest))
            with sync_playwright() as playwright:
                browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
                yield from self.reading(browser.new_page(), address + self.rule.url)

    def reading(self, page: Page, address: str) -> Rows:
        def click(target: str, awaited: str) -> str:
            return _time(page.locator(target).first.evaluate(CLICK, awaited))

        def load() -> str:
            return _time(page.evaluate("performance.getEntries()[0].duration") / 1000)

        page.goto(address)
        yield "Site: the first load of that chapter", load()
        page.get_by_text("Saved for offline use").wait_for(timeout=300_000)
        page.reload()
        yield "Site: a later load", load()
        rule = f'[id="{self.rule.number}"]'
        yield "Site: the first preview", click(f"{rule} a.cite", "[role=dialog]")
        page.keyboard.press("Escape")
        more = f'[aria-label="Quote or write on {self.rule.number}"]'
        yield "Site: a quote", click(more, ".quote-preview:not(:empty)")
        yield "Site: the form for a note", click("dialog :text('Write a note')", "dialog textarea")
        page.get_by_label("Text", exact=True).fill("We play this at dusk.")
        yield "Site: saving the note", click("dialog :text-is('Save')", f"{rule} .own-note")
        opening = partial(
            page.evaluate, "RulebookSearch.open(), RulebookSearch.load().then(Number)"
        )
        yield "Site: the first use of search", _time(_seconds(opening))
        page.wait_for_timeout(3000)  # for the vectors, which load after the index
        keys = [page.evaluate(KEYSTROKE, QUERY[: end + 1]) / 1000 for end in range(len(QUERY))]
        yield "Site: a keystroke in search", _time(statistics.median(keys))

    def assistant(self) -> Rows:
        calls: dict[str, dict[str, object]] = {
            "show": {"id": self.rule.id},
            "refs": {"id": self.rule.id},
            "search": {"query": QUERY},
            "eval": {"table": "fee", "inputs": {"masts": 3}},
        }

        async def talk() -> list[tuple[str, str]]:
            line, start = [*self.program[1:], "mcp"], time.perf_counter()
            async with Client(StdioServerParameters(command=PROGRAM[0], args=line)) as client:
                rows = [("MCP: starting", _time(time.perf_counter() - start))]
                for tool, arguments in calls.items():
                    times = []
                    for _ in range(LOOKUP_RUNS):
                        start = time.perf_counter()
                        if (answer := await client.call_tool(tool, arguments)).is_error:
                            raise SystemExit(json.dumps(answer.model_dump()))
                        times.append(time.perf_counter() - start)
                    rows.append((f"MCP: `{tool}`", _time(statistics.median(times))))
            return rows

        yield "Baseline: importing the MCP SDK", once(sys.executable, "-c", "import mcp.server")
        yield from asyncio.run(talk())

    def opening(self) -> Rows:
        def first_page() -> None:
            line = [*PROGRAM, "open", str(self.source), "--no-browser", "--port", "0"]
            with serving(*line) as address, connected(address) as get:
                get("")

        yield "`open`, to the first page", _time(_seconds(first_page))
        yield "`open` again", _time(_seconds(first_page))


def main() -> None:
    compileall.compile_dir(PACKAGE, quiet=1)
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        os.environ["XDG_DATA_HOME"] = temporary  # where `open` keeps its books
        (small := folder / "20-rules.txt").write_text(small_book(), encoding="utf-8")
        sources = [small, *(Path(name).resolve() for name in sys.argv[1:])]
        columns = [dict(Trial(s, folder / str(n)).rows()) for n, s in enumerate(sources)]
    print(f"| Work | {' | '.join(s.stem for s in sources)} |\n|---|{'---|' * len(sources)}")
    for work in columns[0]:
        print(f"| {work} | {' | '.join(column[work] for column in columns)} |")


if __name__ == "__main__":
    main()
