// Marks a result's words on its page, and brings the quoted words into view.
// The words travel in the browser's storage, so that the rule's address stays as it is.
"use strict";

(() => {
  /** @typedef {{href: string, words: string[], snippet: string, isFolded: boolean}} Arrival */

  const STORED = "search marks";
  const NOT_TEXT = "svg, form, .calculator, .rule-links, .conflict, .headerlink, .tools";
  const BLOCK = "p, li, dd, tr, figcaption, pre";
  const WORD_CHARACTER = /[\p{Lu}\p{Ll}\p{N}]/u;

  RulebookSearch.markOnArrival = ({ url, snippet, highlights, label, box }) => {
    const words = highlights.map(([start, end]) => snippet.slice(start, end));
    const isFolded = Boolean(box) || !label;
    Site.remember(STORED, { href: Site.href(url), words, snippet, isFolded });
    setTimeout(() => location.hash && arrive(), 0); // a link within the page loads nothing
  };

  /** @param {Element} entry Its own text, without that of the rules below it. */
  function textsOf(entry) {
    const texts = [];
    const walker = document.createTreeWalker(entry, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const holder = walker.currentNode.parentElement;
      const isOwn = holder?.closest("section") === entry.closest("section");
      if (isOwn && !holder?.closest(NOT_TEXT)) texts.push(/** @type {Text} */ (walker.currentNode));
    }
    return texts;
  }

  /** @param {Text} text @param {RegExp} pattern */
  function markUp(text, pattern) {
    const whole = [...text.data.matchAll(pattern)].filter(({ 0: word, index }) => {
      return !WORD_CHARACTER.test(
        `${text.data[index - 1] ?? ""}${text.data[index + word.length] ?? ""}`,
      );
    });
    // From the end, so that splitting the text leaves the earlier offsets true.
    for (const { 0: word, index } of whole.reverse()) {
      const part = text.splitText(index);
      part.splitText(word.length);
      part.replaceWith(Site.element("mark", { class: "search-mark" }, word));
    }
  }

  /** @param {Element} entry @param {Arrival} arrival The block that has most of its snippet. */
  function quotedBlock(entry, { snippet = "", words, isFolded }) {
    const pairs = (/** @type {string} */ text) => {
      const all = text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
      return all.map((word, at) => `${word} ${all[at + 1] ?? ""}`);
    };
    const wanted = new Set(pairs(snippet));
    let [best, most] = [/** @type {Element | null} */ (null), 0];
    for (const block of new Set(textsOf(entry).map((text) => text.parentElement?.closest(BLOCK)))) {
      if (!block || (!isFolded && block.closest("details:not([open])"))) continue;
      const text = block.textContent ?? "";
      const shared = new Set(pairs(text).filter((pair) => wanted.has(pair))).size;
      const marked = new Set(words.filter((word) => text.includes(word))).size;
      // Among the blocks that the snippet plainly quotes, the reader's own words decide.
      const merit = shared > 2 ? 1000 * marked + shared : shared;
      if (merit > most) [best, most] = [block, merit];
    }
    return best;
  }

  /** @param {Element} block Opens its fold, and scrolls to it unless it is in sight already. */
  function reveal(block) {
    block.closest("details")?.setAttribute("open", "");
    const sought = block.querySelector("mark.search-mark") ?? block;
    const target = document.getElementById(Site.anchorOf(location)) ?? block;
    // The page may still be on its way to the entry, so the distance is measured from there.
    const below = sought.getBoundingClientRect().top - target.getBoundingClientRect().top;
    if (below < innerHeight * 0.6) return;
    requestAnimationFrame(() => sought.scrollIntoView({ block: "center", behavior: "instant" }));
  }

  function arrive() {
    const arrival = /** @type {Arrival | null} */ (Site.recall(STORED));
    const target = document.getElementById(Site.anchorOf(location));
    if (!target || arrival?.href !== location.href.replace(location.search, "")) return;
    Site.remember(STORED, null);
    for (const old of Site.findAll("mark.search-mark")) old.replaceWith(...old.childNodes);
    // A term's text follows it, and a clause's boxes and printed wording are in its rule.
    const around = arrival.isFolded ? target.closest("section") : null;
    const entry = (target.matches("dt") ? target.nextElementSibling : around) ?? target;
    const longestFirst = [...arrival.words].sort((a, b) => b.length - a.length);
    const escaped = longestFirst.map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
    const pattern = new RegExp(escaped.join("|"), "gi");
    const quoted = quotedBlock(entry, arrival);
    for (const text of escaped.length ? textsOf(entry) : []) markUp(text, pattern);
    if (quoted) reveal(quoted);
  }

  addEventListener("hashchange", arrive);
  addEventListener("pageshow", arrive);
})();
