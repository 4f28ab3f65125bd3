// Pinned rules, listed in the sidebar and on the home page. Only ids are kept, so a pin outlives a
// change of title or page.
"use strict";

(() => {
  const { element } = Site;
  const book = Site.article.querySelector(".book-name")?.getAttribute("data-book");
  /** @type {Map<string, HTMLButtonElement>} */
  const buttons = new Map();

  /** @returns {string[]} */
  function pinned() {
    const kept = Site.recall("pins");
    return Array.isArray(kept) ? kept : [];
  }

  /**
   * A number may pass from rule to rule. So beside a pin is kept its turn: how many rules had left
   * that number when it was pinned. A pin without one was made before any had.
   * @returns {Record<string, number>}
   */
  const turns = () => ({ .../** @type {object} */ (Site.recall("pin-turns")) });

  /** @param {string} id Of a rule on this page. */
  function noteTurn(id) {
    const note = document.getElementById(id.split(":")[1])?.querySelector(":scope > .renumbered");
    if (!note) return;
    Site.remember("pin-turns", { ...turns(), [id]: Number(note.getAttribute("data-turn")) });
  }

  /** Gives each pin the number that its rule has now. */
  async function followMoves() {
    const moved = await Site.load("moved").catch(() => null);
    const kept = turns();
    /** @param {string} id */
    const fateOf = (id) => moved?.holders[id]?.[kept[id] ?? 0];
    if (pinned().every((id) => fateOf(id) === undefined)) return;
    /** @type {Map<string, number>} */
    const followed = new Map();
    for (const id of pinned()) {
      const now = fateOf(id);
      if (now === undefined) followed.set(id, kept[id] ?? 0);
      else if (now) followed.set(now, moved?.holders[now]?.length ?? 0);
      else Site.toast(`The rule that you pinned as ${id.split(":")[1]} has been removed.`);
    }
    Site.remember("pin-turns", Object.fromEntries(followed));
    Site.remember("pins", [...followed.keys()]);
  }

  /** @param {string} id */
  function toggle(id) {
    const others = pinned().filter((each) => each !== id);
    const pins = others.length < pinned().length ? others : [...others, id];
    if (pins.includes(id)) noteTurn(id);
    if (!Site.remember("pins", pins)) Site.toast("This browser does not let the site keep pins.");
    else if (pins.includes(id)) Site.toast("Pinned to the sidebar and the home page");
    show();
  }

  /** @param {GraphRule} rule */
  function itemOf({ id, href = "", label, title }) {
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
    if (pinned().length) await followMoves();
    for (const [id, button] of buttons) {
      button.setAttribute("aria-pressed", String(pinned().includes(id)));
    }
    const graph = pinned().length ? await Site.load("graph").catch(() => null) : null;
    const places = graph ? pinned().map((pin) => graph.rules.findIndex(([id]) => id === pin)) : [];
    const rules = places.flatMap((at) => (graph && at >= 0 ? [Site.ruleAt(graph, at)] : []));
    const held = rules.filter((rule) => rule.href);
    for (const list of Site.findAll(".pins")) {
      Site.find("ul", list).replaceChildren(...held.map(itemOf));
      list.hidden = !held.length;
    }
  }

  for (const rule of book ? Site.rules : []) {
    const id = `${book}:${rule.id}`;
    const button = Site.tool("pin", `Pin ${rule.id}`, () => toggle(id));
    buttons.set(id, button);
    Site.toolsOf(rule).append(button);
  }
  Site.withChoices(show);
})();
