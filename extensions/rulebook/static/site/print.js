// Printing: a button for the chapter and for each section that holds a chart, and conflicts unfolded on paper.
"use strict";

(() => {
  let unfolded = [];

  /** @param {Element} section */
  function printAlone(section) {
    section.classList.add("printed-alone");
    print();
  }

  const whole = Site.article.querySelector("section");
  const tables = [...Site.article.querySelectorAll("table")].filter(
    (table) => !table.closest("details"),
  );
  const charts = new Set(tables.map((table) => table.closest("section")));
  if (whole && (charts.size || Site.rules.length)) {
    Site.toolsOf(whole).prepend(Site.tool("print", "Print this page", () => print()));
  }
  for (const section of [...charts].filter((section) => section && section !== whole)) {
    Site.toolsOf(section).prepend(
      Site.tool("print", "Print this chart", () => printAlone(section)),
    );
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
