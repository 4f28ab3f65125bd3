// Back returns to the same spot. A browser forgets what was unfolded, without which its scroll
// offset points at another rule; and within a page it goes back to the anchor, not to the spot.
"use strict";

(() => {
  /**
   * @typedef {object} Spot
   * @property {string} href
   * @property {number[]} open Which of `folds` are unfolded.
   * @property {number} mark Which of `marks` is being read, or -1.
   * @property {number} top Where that mark stands on the screen.
   */

  const name = `place ${location.pathname}`;
  const folds = Site.findAll("details", Site.article);
  const marks = Site.findAll(`section > ${Site.HEADING}, .clause, summary`, Site.article);
  /** @param {Element} mark */
  const topOf = (mark) => mark.getBoundingClientRect().top;

  addEventListener("pagehide", () => {
    const open = folds.flatMap((fold, at) => (fold.open ? [at] : []));
    const passed = marks.map((each) => each.offsetParent !== null && topOf(each) < innerHeight / 2);
    const mark = passed.lastIndexOf(true);
    const spot = { href: location.href, open, mark, top: mark < 0 ? 0 : topOf(marks[mark]) };
    Site.remember(name, spot, "sessionStorage");
  });

  /** @param {MouseEvent} click */
  function keepOffset({ target }) {
    if (Site.closest(target, "a[href]")) history.replaceState({ offset: scrollY }, "");
  }
  addEventListener("click", keepOffset, true); // before anything that follows the link

  // A browser adds no entry for a link to the present address, so Back would leave the page.
  addEventListener("click", (click) => {
    const isFollowed = !click.defaultPrevented && !Site.isModified(click);
    const href = Site.closest(click.target, "a[href]")?.href;
    if (isFollowed && location.hash && href === location.href) history.pushState(null, "", href);
  });

  addEventListener("popstate", ({ state }) => {
    if (state?.offset !== undefined) requestAnimationFrame(() => scrollTo(0, state.offset));
  });

  const spot = /** @type {Spot | null} */ (Site.recall(name, "sessionStorage"));
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  if (arrival?.type === "navigate" || spot?.href !== location.href) return;
  for (const at of spot.open) folds[at]?.setAttribute("open", "");
  const restore = () => marks[spot.mark] && scrollBy(0, topOf(marks[spot.mark]) - spot.top);
  // Drawings come later and move the text, so the spot is held until the reader acts.
  const observer = new ResizeObserver(restore);
  addEventListener("load", () => observer.observe(Site.article));
  for (const action of ["pointerdown", "wheel", "keydown", "hashchange"]) {
    addEventListener(action, () => observer.disconnect(), { once: true, passive: true });
  }
})();
