// The page's frame: the sidebar shows the current page, "On this page" shows the rule being read,
// and a drawer can always be closed.
"use strict";

(() => {
  /** @param {Element} list @param {Element} item It is brought to the middle if it is out of sight. */
  function reveal(list, item) {
    const [frame, line] = [list, item].map((each) => each.getBoundingClientRect());
    if (line.top >= frame.top && line.bottom <= Math.min(frame.bottom, innerHeight)) return;
    list.scrollBy({ top: line.top - frame.top - frame.height / 2, behavior: "instant" });
  }

  const sidebar = document.querySelector(".sidebar-scroll");
  const current = sidebar?.querySelector("[aria-current]");
  // Pins come later, and take its room.
  if (sidebar && current) new ResizeObserver(() => reveal(sidebar, current)).observe(sidebar);

  // Furo marks the rule that is being read, but leaves it out of sight in a long list.
  const contents = document.querySelector(".toc-scroll");
  document.addEventListener("gumshoeActivate", () => {
    const marked = Site.findAll(".scroll-current > a").at(-1);
    if (contents && marked) reveal(contents, marked);
  });

  function closeDrawers() {
    for (const toggle of Site.findAll("input.sidebar-toggle")) toggle.checked = false;
  }

  for (const drawer of Site.findAll(".sidebar-drawer, .toc-drawer")) {
    drawer.prepend(Site.tool("close", "Close the menu", closeDrawers));
    drawer.addEventListener("click", ({ target }) => Site.closest(target, "a") && closeDrawers());
  }
  document.addEventListener("keydown", ({ key }) => key === "Escape" && closeDrawers());
})();
