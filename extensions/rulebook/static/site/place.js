// Back returns to the same spot. A browser forgets what was unfolded, without which its scroll
// offset points at another rule; and within a page it goes back to the anchor, not to the spot.
"use strict";

(() => {
  const name = `place ${location.pathname}`;
  const folds = [...Site.article.querySelectorAll("details")];
  const marks = [...Site.article.querySelectorAll(`section > ${Site.HEADING}, .clause, summary`)];
  const topOf = (mark) => mark.getBoundingClientRect().top;

  addEventListener("pagehide", () => {
    const open = folds.flatMap((fold, at) => (fold.open ? [at] : []));
    const mark = marks.findLastIndex((each) => each.offsetParent && topOf(each) < innerHeight / 2);
    const place = { href: location.href, open, mark, top: mark < 0 ? 0 : topOf(marks[mark]) };
    Site.remember(name, place, "sessionStorage");
  });

  // Captured, to come before anything that follows the link.
  const keepOffset = ({ target }) => {
    const link = target.closest("a[href]");
    // A link to the present address adds no entry to come back to.
    if (link) history.replaceState(link.href === location.href ? null : { offset: scrollY }, "");
  };
  addEventListener("click", keepOffset, true);
  addEventListener("popstate", ({ state }) => {
    if (state) requestAnimationFrame(() => scrollTo(0, state.offset));
  });

  const place = Site.recall(name, "sessionStorage");
  const arrival = performance.getEntriesByType("navigation")[0]?.type;
  if (arrival === "navigate" || place?.href !== location.href) return;
  for (const at of place.open) folds[at]?.setAttribute("open", "");
  const restore = () => marks[place.mark] && scrollBy(0, topOf(marks[place.mark]) - place.top);
  // Drawings come later and move the text, so the spot is held until the reader acts.
  const observer = new ResizeObserver(restore);
  addEventListener("load", () => observer.observe(Site.article));
  for (const action of ["pointerdown", "wheel", "keydown", "hashchange"]) {
    addEventListener(action, () => observer.disconnect(), { once: true, passive: true });
  }
})();
