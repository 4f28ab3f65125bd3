"""Search on the built site: what its first use loads, and how long a keystroke takes."""

import gzip
import shutil
import statistics
from pathlib import Path

from playwright.sync_api import sync_playwright

# Each sample runs from the input event until the new results are laid out.
TYPE_EACH = """async (queries) => {
  const input = document.querySelector(".search-dialog input"), times = [];
  for (const query of queries) {
    for (let end = 1; end <= query.length; end++) {
      await new Promise(setTimeout);
      const start = performance.now();
      input.value = query.slice(0, end);
      input.dispatchEvent(new Event("input", { bubbles: true }));
      document.querySelector(".search-body").scrollHeight;
      times.push(performance.now() - start);
    }
  }
  return times;
}"""


def gzipped_size(site: Path) -> int:
    """Of every script and style that search has, the index included."""
    return sum(len(gzip.compress(file.read_bytes())) for file in site.glob("_static/search/*"))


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
        times = page.evaluate(TYPE_EACH, queries)
    median, p95 = statistics.median(times), statistics.quantiles(times, n=20)[-1]
    return f"median {median:.1f} ms, p95 {p95:.1f} ms of {len(times)}; first use {loading:.0f} ms"
