// Furo's drawers: the sidebar opens at the current page, and a drawer closes once a link is chosen.
"use strict";

(() => {
  const sidebar = document.querySelector(".sidebar-scroll");
  const current = sidebar?.querySelector("[aria-current]");
  if (current) {
    const [frame, line] = [sidebar, current].map((each) => each.getBoundingClientRect());
    const top = line.top - frame.top - frame.height / 2;
    if (line.bottom > frame.bottom) sidebar.scrollTo({ top, behavior: "instant" });
  }

  document.addEventListener("click", ({ target }) => {
    if (!target.closest(".sidebar-drawer a, .toc-drawer a")) return;
    for (const drawer of document.querySelectorAll(".sidebar-toggle")) drawer.checked = false;
  });
})();
