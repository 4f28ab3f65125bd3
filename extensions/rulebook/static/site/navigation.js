// The page's frame: the sidebar opens at the current page, and a drawer can always be closed.
"use strict";

(() => {
  const sidebar = document.querySelector(".sidebar-scroll");
  const current = sidebar?.querySelector("[aria-current]");
  if (sidebar && current) {
    const reveal = () => {
      const [frame, line] = [sidebar, current].map((each) => each.getBoundingClientRect());
      const top = line.top - frame.top - frame.height / 2;
      if (line.bottom > frame.bottom) sidebar.scrollTo({ top, behavior: "instant" });
    };
    new ResizeObserver(reveal).observe(sidebar); // pins come later, and take its room
  }

  function closeDrawers() {
    for (const toggle of Site.findAll("input.sidebar-toggle")) toggle.checked = false;
  }

  for (const drawer of Site.findAll(".sidebar-drawer, .toc-drawer")) {
    drawer.prepend(Site.tool("close", "Close the menu", closeDrawers));
    drawer.addEventListener("click", ({ target }) => Site.closest(target, "a") && closeDrawers());
  }
  document.addEventListener("keydown", ({ key }) => key === "Escape" && closeDrawers());
})();
