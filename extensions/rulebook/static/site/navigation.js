// The page's frame: the sidebar opens at the current page, and a drawer closes once a link is chosen.
"use strict";

(() => {
  const sidebar = document.querySelector(".sidebar-scroll");
  const current = sidebar?.querySelector("[aria-current]");
  const reveal = () => {
    const [frame, line] = [sidebar, current].map((each) => each.getBoundingClientRect());
    const top = line.top - frame.top - frame.height / 2;
    if (line.bottom > frame.bottom) sidebar.scrollTo({ top, behavior: "instant" });
  };
  if (current) new ResizeObserver(reveal).observe(sidebar); // pins come later, and take its room

  document.addEventListener("click", ({ target }) => {
    if (!target.closest(".sidebar-drawer a, .toc-drawer a")) return;
    for (const drawer of document.querySelectorAll(".sidebar-toggle")) drawer.checked = false;
  });
})();
