// Puts the address in its one proper form, before any other script reads it.
"use strict";

(() => {
  // Some hosts redirect `x.html` to `x`. Links and the offline copy say `x.html`, and what the
  // browser keeps for a page must not depend on the way to it.
  if (location.protocol !== "file:" && !/(\/|\.x?html?)$/.test(location.pathname)) {
    const { pathname, search, hash } = location;
    history.replaceState(history.state, "", `${pathname}.html${search}${hash}`);
  }

  /** A number is often typed as `#9.82b` for `#9.82B`, or copied with the stop that followed it. */
  async function mendAnchor() {
    const typed = Site.anchorOf(location);
    if (!typed || document.getElementById(typed)) return;
    /** @param {string} id */
    const loosely = (id) => id.toLowerCase().replace(/[.,;)\s]+$/, "");
    const meant = Site.findAll("[id]", Site.article).find(
      ({ id }) => loosely(id) === loosely(typed),
    );
    const address = meant ? `#${meant.id}` : await movedTo(loosely(typed));
    if (address) location.replace(address);
    else if (/^[a-z]{0,8}[.-]?\d+([.-]\w|[a-z]?\d*$)/i.test(typed))
      Site.toast(`This page has no ${typed}.`, searchFor(typed));
  }

  /** @param {string} number In lower case. If its rule has been renumbered: where that is now. */
  async function movedTo(number) {
    const here = location.href.split(/[?#]/)[0].replace(/index\.html$/, "");
    const moved = await Site.load("moved").catch(() => null);
    const anchors = Object.entries(moved?.anchors ?? {}).find(([page]) => Site.href(page) === here);
    return anchors && Object.hasOwn(anchors[1], number) ? Site.href(anchors[1][number]) : null;
  }

  /** @param {string} query */
  const searchFor = (query) =>
    Site.element(
      "a",
      { href: `${Site.href("search.html")}?q=${encodeURIComponent(query)}` },
      "Search",
    );

  addEventListener("hashchange", mendAnchor);
  addEventListener("DOMContentLoaded", mendAnchor); // other scripts add anchors
})();
