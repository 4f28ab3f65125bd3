// Runs first in the book as one file. It tells the site's scripts where the pages and files now are.
"use strict";

window.RulebookBundle = (() => {
  const PAGE_ANCHOR = "document-";
  /** @type {Record<string, Record<string, string>>} By page, the anchors that another had taken. */
  const renamed = JSON.parse(document.getElementById("single-renamed")?.textContent ?? "{}");
  /** @type {Map<Element, SiteData["pages/"]>} Before any script marks them. */
  const pages = new Map();
  for (const page of document.querySelectorAll(".single-page")) {
    const name = page.querySelector(".book-name");
    const [book, short] = [name?.textContent ?? "", name?.getAttribute("data-short") ?? ""];
    pages.set(page, {
      key: name?.getAttribute("data-book") ?? "",
      html: page.innerHTML,
      quotes: {},
      book,
      short,
    });
  }

  /**
   * @param {string} name
   * @returns {string | null} A script's text, or a picture's address.
   */
  function file(name) {
    const held = document.querySelector(`script[data-file="${CSS.escape(name)}"]`);
    return JSON.parse(held?.textContent ?? "null");
  }

  /** @param {Event} event It does not bubble. */
  function showPictures({ target }) {
    if (!(target instanceof Element)) return;
    for (const picture of target.querySelectorAll("img[data-file]:not([src])")) {
      picture.setAttribute("src", file(picture.getAttribute("data-file") ?? "") ?? "");
    }
  }
  document.addEventListener("toggle", showPictures, true);

  // Android opens a file at a content: address, whose query no script may change.
  for (const method of /** @type {const} */ (["pushState", "replaceState"])) {
    const change = history[method].bind(history);
    history[method] = (state, unused, address) => {
      try {
        change(state, unused, address);
      } catch {
        change(state, unused, new URL(address ?? "", location.href).hash);
      }
    };
  }

  return {
    hashOf(path) {
      const [, page = "", anchor] = path.match(/^(.*?)\.html(?:#(.*))?$/) ?? [];
      if (!Object.hasOwn(renamed, page)) return "#top";
      if (!anchor) return `#${PAGE_ANCHOR}${page}`;
      return `#${Object.hasOwn(renamed[page], anchor) ? renamed[page][anchor] : anchor}`;
    },
    scriptAt(name) {
      const text = file(name);
      if (text === null) return ""; // which fails to load, as a missing file does
      return URL.createObjectURL(new Blob([text], { type: "text/javascript;charset=utf-8" }));
    },
    pageHolding(anchor) {
      const page = document.getElementById(anchor)?.closest(".single-page");
      return (page && pages.get(page)) ?? { key: "", html: "", quotes: {}, book: "", short: "" };
    },
  };
})();
