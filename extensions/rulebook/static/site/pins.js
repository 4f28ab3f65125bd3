// Pinned rules, listed in the sidebar and on the home page. Only ids are kept, so a pin outlives a
// change of title or page.
"use strict";

(() => {
  const { element } = Site;
  const book = Site.article.querySelector(".book-name")?.dataset.book;
  const buttons = new Map();

  /** @returns {string[]} */
  function pinned() {
    const kept = Site.recall("pins");
    return Array.isArray(kept) ? kept : [];
  }

  /** @param {string} id */
  function toggle(id) {
    const others = pinned().filter((each) => each !== id);
    const pins = others.length < pinned().length ? others : [...others, id];
    if (!Site.remember("pins", pins)) Site.toast("This browser does not let the site keep pins.");
    else if (pins.includes(id)) Site.toast("Pinned to the sidebar and the home page");
    show();
  }

  function itemOf({ id, href, label, title }) {
    const link = element(
      "a",
      { class: "reference", href },
      element("span", { class: "number" }, label),
      ` ${title}`,
    );
    return element(
      "li",
      {},
      link,
      Site.tool("close", `Unpin ${label}`, () => toggle(id)),
    );
  }

  async function show() {
    for (const [id, button] of buttons) button.setAttribute("aria-pressed", pinned().includes(id));
    const graph = pinned().length ? await Site.load("graph").catch(() => null) : null;
    const places = graph ? pinned().map((pin) => graph.rules.findIndex(([id]) => id === pin)) : [];
    const rules = places.filter((at) => at >= 0).map((at) => Site.ruleAt(graph, at));
    const held = rules.filter((rule) => rule.href);
    for (const list of document.querySelectorAll(".pins")) {
      list.querySelector("ul").replaceChildren(...held.map(itemOf));
      list.hidden = !held.length;
    }
  }

  for (const rule of book ? Site.rules : []) {
    const id = `${book}:${rule.id}`;
    buttons.set(
      id,
      Site.tool("pin", `Pin ${rule.id}`, () => toggle(id)),
    );
    Site.toolsOf(rule).append(buttons.get(id));
  }
  Site.withChoices(show);
})();
