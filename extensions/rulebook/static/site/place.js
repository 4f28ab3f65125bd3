// Back returns to the same spot. A browser restores the scroll offset but not what was unfolded,
// without which the offset points at another rule.
"use strict";

(() => {
  const name = `place ${location.pathname}`;
  const folds = [...Site.article.querySelectorAll("details")];
  const marks = [
    ...Site.article.querySelectorAll("section > :is(h1, h2, h3, h4, h5, h6), .clause, summary"),
  ];
  const topOf = (mark) => mark.getBoundingClientRect().top;

  addEventListener("pagehide", () => {
    const open = folds.flatMap((fold, at) => (fold.open ? [at] : []));
    const mark = marks.findLastIndex((each) => each.offsetParent && topOf(each) < innerHeight / 2);
    const place = { href: location.href, open, mark, top: mark < 0 ? 0 : topOf(marks[mark]) };
    Site.remember(name, place, "sessionStorage");
  });

  const place = Site.recall(name, "sessionStorage");
  const arrival = performance.getEntriesByType("navigation")[0]?.type;
  if (arrival === "navigate" || place?.href !== location.href || !place.open.length) return;
  for (const at of place.open) folds[at]?.setAttribute("open", "");
  const restore = () => marks[place.mark] && scrollBy(0, topOf(marks[place.mark]) - place.top);
  // Drawings come later and move the text, so the spot is held until the reader acts.
  const observer = new ResizeObserver(restore);
  addEventListener("load", () => observer.observe(Site.article));
  for (const action of ["pointerdown", "wheel", "keydown", "hashchange"]) {
    addEventListener(action, () => observer.disconnect(), { once: true, passive: true });
  }
})();
