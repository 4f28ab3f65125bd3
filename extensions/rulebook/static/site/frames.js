// A chart that is wider than the page scrolls in its own frame, which the keyboard must reach.
"use strict";

(() => {
  const observer = new ResizeObserver((changes) => {
    for (const { target } of changes) {
      if (target.scrollWidth > target.clientWidth) target.tabIndex = 0;
    }
  });
  Site.onContent((content) => {
    for (const frame of content.querySelectorAll(".table-wrapper, pre")) observer.observe(frame);
  });
})();
