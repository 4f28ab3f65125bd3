// Printing: a button for each section that holds a chart, and conflicts unfolded on paper.
"use strict";

(() => {
  let unfolded = [];

  /** @param {Element} section */
  function printAlone(section) {
    section.classList.add("printed-alone");
    print();
  }

  const charts = [...Site.article.querySelectorAll("table")].map((table) => table.closest("section"));
  for (const section of new Set(charts.filter(Boolean))) {
    Site.toolsOf(section).prepend(Site.tool("print", "Print this chart", () => printAlone(section)));
  }

  addEventListener("beforeprint", () => {
    unfolded = [...Site.article.querySelectorAll("details.conflict:not([open])")];
    for (const conflict of unfolded) conflict.open = true;
  });
  addEventListener("afterprint", () => {
    for (const conflict of unfolded) conflict.open = false;
    document.querySelector(".printed-alone")?.classList.remove("printed-alone");
  });
})();
