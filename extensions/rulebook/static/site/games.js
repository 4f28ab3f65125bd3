// "Which game am I playing?" marks what applies as in play and the rest as out of it. It hides nothing.
"use strict";

(() => {
  let chosen = "";
  /** The key of the game in force, or "". The document gets a `gamechange` event when it changes. */
  Site.game = () => chosen;

  const options = [...document.querySelectorAll("option[data-game]")];
  if (!options.length) return;
  /** @type {Map<string, {books: string[], boxes: string[], mentions: string[]}>} */
  const games = new Map(options.map((option) => [option.value, JSON.parse(option.dataset.game)]));
  const all = [...games.values()];

  /**
   * Whether a book or a kind of box applies. Undefined if no choice of game would change that.
   * @param {"books" | "boxes"} field
   * @param {string} name
   */
  function applies(field, name) {
    const using = all.filter((game) => game[field].includes(name)).length;
    return using && using < all.length ? games.get(chosen)?.[field].includes(name) : undefined;
  }

  /** @param {HTMLElement} link */
  const bookApplies = (link) => applies("books", link.dataset.id?.split(":")[0]);

  /** @param {Element} content */
  function markContent(content) {
    const mark = (selector, state) => {
      for (const found of content.querySelectorAll(selector)) {
        const inPlay = state(found);
        found.classList.toggle("in-play", inPlay === true);
        found.classList.toggle("out-of-play", inPlay === false);
      }
    };
    const mentions = games.get(chosen)?.mentions ?? [];
    mark("[data-book]", (name) => applies("books", name.dataset.book));
    mark(".rule-links a[data-id]", bookApplies);
    mark(".box", (box) =>
      [...box.classList].map((kind) => applies("boxes", kind)).find((state) => state !== undefined),
    );
    mark(".reading", (reading) => {
      const sources = [...reading.querySelectorAll(".sources .cite")];
      return sources.every((link) => bookApplies(link) === false) ? false : undefined;
    });
    // A conflict needs two readings that both apply.
    mark(".conflict", (conflict) =>
      conflict.querySelectorAll(".reading:not(.out-of-play)").length < 2 ? false : undefined,
    );
    if (content.querySelector(".book-name") || content.closest(".preview")) {
      mark(
        "section > p, li > p",
        (passage) =>
          mentions.some((words) => passage.textContent.replace(/\s+/g, " ").includes(words)) ||
          undefined,
      );
    }
  }

  /** @param {any} key */
  function choose(key) {
    const before = chosen;
    chosen = games.has(key) ? key : "";
    for (const control of document.getElementsByName("game")) {
      if (control.type === "radio") control.checked = control.value === chosen;
      else control.value = chosen;
    }
    markContent(document.body);
    if (chosen !== before) document.dispatchEvent(new Event("gamechange"));
  }

  // A link's game holds in this tab until the reader chooses, and is never stored as their choice.
  let linked = new URLSearchParams(location.search).get("game");
  if (games.has(linked)) Site.remember("linked game", linked, "sessionStorage");
  else linked = Site.recall("linked game", "sessionStorage");

  document.addEventListener("change", ({ target }) => {
    if (!target.closest(".games, .game-choice")) return;
    Site.remember("game", target.value);
    linked = null;
    Site.remember("linked game", null, "sessionStorage");
    choose(target.value);
  });
  Site.onContent(markContent);
  Site.withChoices(() => choose(linked ?? Site.recall("game")));
})();
