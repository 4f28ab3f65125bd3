// Marks a result's words on its page, and opens the fold that they stand in.
// The words travel in the browser's storage, so that the rule's address stays as it is.
"use strict";

(() => {
  /** @typedef {{href: string, words: string[], isFolded: boolean}} Arrival */

  const STORED = "search marks";
  const NOT_TEXT = "svg, form, .calculator, .rule-links, .conflict, .headerlink, .tools";
  const WORD_CHARACTER = /[\p{Lu}\p{Ll}\p{N}]/u;

  RulebookSearch.markOnArrival = ({ url, snippet, highlights, label, box }) => {
    const words = highlights.map(([start, end]) => snippet.slice(start, end));
    Site.remember(STORED, { href: Site.href(url), words, isFolded: Boolean(box) || !label });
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

  function arrive() {
    const arrival = /** @type {Arrival | null} */ (Site.recall(STORED));
    const target = document.getElementById(Site.anchorOf(location));
    if (!target || arrival?.href !== location.href.replace(location.search, "")) return;
    Site.remember(STORED, null);
    for (const old of Site.findAll("mark.search-mark")) old.replaceWith(...old.childNodes);
    if (!arrival.words.length) return;
    // A term's text follows it, and a clause's boxes and printed wording are in its rule.
    const around = arrival.isFolded ? target.closest("section") : null;
    const entry = (target.matches("dt") ? target.nextElementSibling : around) ?? target;
    const longestFirst = [...arrival.words].sort((a, b) => b.length - a.length);
    const escaped = longestFirst.map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
    for (const text of textsOf(entry)) markUp(text, new RegExp(escaped.join("|"), "gi"));
    for (const fold of arrival.isFolded ? Site.findAll("details:not([open])", entry) : []) {
      const marks = Site.findAll("mark.search-mark", fold);
      const held = marks.map((mark) => mark.textContent?.toLowerCase());
      fold.open = arrival.words.every((word) => held.includes(word.toLowerCase()));
    }
  }

  addEventListener("hashchange", arrive);
  addEventListener("pageshow", arrive);
})();
