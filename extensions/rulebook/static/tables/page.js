// The calculators of a page: following links to them, keeping their inputs, and lighting the charts.
"use strict";
{
  const { Calculator, replaceAddress } = RulebookTables;
  const STORE = `calculators ${location.pathname}`;
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  const isNewVisit = (arrival?.type ?? "navigate") === "navigate";
  /**
   * The address holds one calculator's inputs. The tab keeps them all, for a reload or Back.
   * @type {Record<string, string>}
   */
  const kept = isNewVisit ? {} : Object(Site.recall(STORE, "sessionStorage"));

  /** @type {Map<string, Tables.Calculator>} By the address's hash. */
  const calculators = new Map();
  for (const block of Site.findAll(".rule-table")) {
    const calculator = new Calculator(block, (edited) => {
      lightCharts();
      // A reload opens the folds before the kept inputs are back, and an empty form would erase them.
      if (!edited && document.readyState !== "complete") return;
      if (calculator.fold.open) kept[block.id] = calculator.query();
      else delete kept[block.id];
      Site.remember(STORE, kept, "sessionStorage");
      if (edited) replaceAddress(calculator.address());
    });
    calculators.set(`#${block.id}`, calculator);
  }

  /** A chart follows its own calculator if that is open, or else an open one that calls it. */
  function lightCharts() {
    const open = [...calculators.values()].filter(({ fold }) => fold.open);
    for (const own of calculators.values()) {
      const leader = own.fold.open ? own : open.find(({ marks }) => marks.has(own.name));
      for (const line of Site.findAll("[data-mark]", own.block)) {
        const lit = Boolean(leader?.marks.get(own.name)?.includes(line.dataset.mark ?? ""));
        line.classList.toggle("lit", lit);
        if (lit) line.setAttribute("aria-current", "true");
        else line.removeAttribute("aria-current");
      }
    }
  }

  /** Opens the calculator that the address names, and gives it. */
  function follow() {
    const calculator = calculators.get(location.hash);
    calculator?.open(location.search || undefined);
    return calculator;
  }

  // A worked example of a table on this page opens without a reload.
  document.addEventListener("click", (event) => {
    const link = Site.closest(event.target, "a.open-calculator");
    const calculator = link?.pathname === location.pathname && calculators.get(link.hash);
    if (!calculator || Site.isModified(event)) return;
    event.preventDefault();
    history.pushState(null, "", link.href);
    calculator.open(link.search);
    calculator.reveal();
    Site.find("summary", calculator.fold).focus({ preventScroll: true });
  });
  // A link within the page would take the query along, which belongs to the table that is left.
  document.addEventListener("click", (event) => {
    const link = Site.closest(event.target, "a[href]");
    const keepsQuery = link?.pathname === location.pathname && link.search === location.search;
    if (!keepsQuery || !link.search || link.hash === location.hash) return;
    if (event.defaultPrevented || Site.isModified(event)) return;
    event.preventDefault();
    const { hash } = link;
    history.pushState(null, "", location.pathname);
    location.replace(hash); // unlike pushState, this scrolls and highlights
  });
  document.addEventListener("gamechange", () => {
    for (const calculator of calculators.values()) calculator.followGame();
  });
  const followFigures = () => {
    for (const calculator of calculators.values()) calculator.followFigures();
  };
  document.addEventListener("figurechange", followFigures);
  Site.withChoices(followFigures);
  addEventListener("popstate", () => {
    const calculator = follow();
    // Without a state this is a new step, and not Back, which returns to the spot that was left.
    if (calculator && !history.state) requestAnimationFrame(() => calculator.reveal());
  });
  addEventListener("load", () => {
    const before = { ...kept };
    const named = follow();
    for (const [id, query] of Object.entries(before)) {
      const calculator = calculators.get(`#${id}`);
      // The address may lag behind fast typing, so after a reload the tab knows best.
      if (calculator !== named || arrival?.type === "reload") calculator?.open(String(query));
    }
    // A chart above the calculator may stay in sight, if it leaves room.
    const isFarDown = named && named.fold.getBoundingClientRect().top > innerHeight / 2;
    if (isNewVisit && (location.search || isFarDown)) named?.reveal();
  });
}
