// A chart that is wider than the page scrolls in its own frame. The keyboard must reach that frame,
// and the reader must see that there is more.
"use strict";

(() => {
  /** @param {Element} frame */
  function measure(frame) {
    const beyond = frame.scrollWidth - frame.clientWidth;
    if (beyond > 0) frame.setAttribute("tabindex", "0");
    frame.classList.toggle("scrolls", beyond > 0);
    frame.classList.toggle("has-more", beyond - frame.scrollLeft > 1);
  }

  const observer = new ResizeObserver((changes) => {
    for (const { target } of changes) measure(target);
  });
  Site.onContent((content) => {
    for (const frame of content.querySelectorAll(".table-wrapper, .chart, pre")) {
      observer.observe(frame);
      frame.addEventListener("scroll", () => measure(frame));
    }
  });
})();
