// Printing: a button for the page and for each section's charts, and conflicts unfolded on paper.
"use strict";

(() => {
  const { article, findAll } = Site;
  /** @type {HTMLDetailsElement[]} */
  let unfolded = [];

  /**
   * What must be on paper to read a table: its notes, the games that it is for, and its caption
   * or else the line before it.
   * @param {HTMLTableElement} table
   */
  function partsOf(table) {
    const frame = table.closest(".chart") ?? table.closest(".table-wrapper") ?? table;
    const [before, after] = [frame.previousElementSibling, frame.nextElementSibling];
    const lead = !table.caption && before?.matches("p") ? [before] : [];
    const games = findAll(".games-line", article).filter((line) =>
      line.parentElement?.contains(table),
    );
    return [...games, ...lead, frame, ...(after?.matches(".chart-notes") ? [after] : [])];
  }

  function unmark() {
    for (const part of findAll(".printed-alone")) part.classList.remove("printed-alone");
  }

  /** @param {Element[]} parts All that is printed, with the book's name. None stands for the page. */
  function printOnly(parts) {
    unmark(); // not every browser fires `afterprint`
    for (const part of parts) part.classList.add("printed-alone");
    print();
  }

  const whole = article.querySelector("section");
  const tables = findAll("table", article).filter((table) => !table.closest("details, .changes"));
  if (whole && (tables.length || Site.rules.length)) {
    Site.toolsOf(whole).prepend(Site.tool("print", "Print this page", () => printOnly([])));
  }
  for (const section of new Set(tables.map((table) => table.closest("section")))) {
    if (!section || section === whole) continue;
    const own = tables.filter((table) => table.closest("section") === section);
    const printCharts = () => printOnly([Site.headingOf(section), ...own.flatMap(partsOf)]);
    Site.toolsOf(section).prepend(Site.tool("print", "Print this chart", printCharts));
  }

  addEventListener("beforeprint", () => {
    unfolded = findAll("details.conflict:not([open])", article);
    for (const conflict of unfolded) conflict.open = true;
  });
  addEventListener("afterprint", () => {
    for (const conflict of unfolded) conflict.open = false;
    unmark();
  });
})();
