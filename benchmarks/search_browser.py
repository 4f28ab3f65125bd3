"""Search on the built site: what its first use loads, and how long a keystroke takes."""

import gzip
import shutil
import statistics
from itertools import pairwise
from pathlib import Path

from playwright.sync_api import sync_playwright

# From the input event until the new results are laid out.
KEYSTROKE = """(typed) => {
  const input = document.querySelector(".search-dialog input"), start = performance.now();
  input.value = typed;
  input.dispatchEvent(new Event("input", { bubbles: true }));
  document.querySelector(".search-body").scrollHeight;
  return performance.now() - start;
}"""


def gzipped_size(site: Path) -> int:
    """Of every script and style that the first results need, the index included."""
    return sum(len(gzip.compress(file.read_bytes())) for file in site.glob("_static/search/*"))


def later_size(site: Path) -> int:
    """Of the dictionary and the vectors."""
    return sum(len(gzip.compress(file.read_bytes())) for file in site.glob("_data/search-*"))


def keystroke_times(site: Path, queries: list[str]) -> str:
    program = next(filter(None, map(shutil.which, ("chromium", "chromium-browser"))), None)
    if program is None:
        return "not measured: Chromium is not on PATH"
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=program).new_page()
        page.goto((site / "index.html").as_uri())
        loading = page.evaluate("""async () => {
          const start = performance.now();
          RulebookSearch.open();
          await RulebookSearch.load();
          return performance.now() - start;
        }""")
        # The page's own processor time, painting included, hardly moves when the machine is busy.
        devtools = page.context.new_cdp_session(page)
        devtools.send("Performance.enable", {"timeDomain": "threadTicks"})

        def busy() -> float:
            metrics = devtools.send("Performance.getMetrics")["metrics"]
            return next(1000 * float(m["value"]) for m in metrics if m["name"] == "TaskDuration")

        elapsed, totals = [], [busy()]
        for typed in (query[: end + 1] for query in queries for end in range(len(query))):
            elapsed.append(page.evaluate(KEYSTROKE, typed))
            totals.append(busy())
    worked = [after - before for before, after in pairwise(totals)]
    return (
        f"p95 {_p95(elapsed):.1f} ms elapsed, {_p95(worked):.1f} ms of the page's processor time,"
        f" over {len(elapsed)} keys; first use {loading:.0f} ms"
    )


def _p95(times: list[float]) -> float:
    return statistics.quantiles(times, n=20)[-1]
