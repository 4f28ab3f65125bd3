// Marks up the running text: figures that must not break, and abbreviations.
"use strict";

(() => {
  const { element } = Site;
  const NOT_PROSE = "code, option, pre, script, style, svg, textarea";
  const NO_PLACE_FOR_A_LINK =
    `a, abbr, button, dt, form, label, summary, ${Site.HEADING}, .admonition-title, .cite, ` +
    ".cite-mark, .glossary, .rule-links, .ruling-source, .numbers, .jumps, .chapter-map, #results";

  /**
   * @param {Element} content
   * @param {RegExp} pattern
   * @param {(match: RegExpExecArray, text: Text) => Element | null} make What replaces a match, if anything.
   */
  function markUp(content, pattern, make) {
    /** @type {Text[]} */
    const texts = [];
    const walker = document.createTreeWalker(content, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) texts.push(/** @type {Text} */ (walker.currentNode));
    for (const text of texts) {
      const matches = [...text.data.matchAll(pattern)];
      if (!matches.length || text.parentElement?.closest(NOT_PROSE)) continue;
      const made = matches.map((match) => ({ match, node: make(match, text) }));
      // From the end, so that splitting the text leaves the earlier offsets true.
      for (const { match, node } of made.reverse()) {
        if (!node) continue;
        const part = text.splitText(match.index);
        part.splitText(match[0].length);
        part.replaceWith(node);
      }
    }
  }

  // A browser would break "2-3" after the hyphen, where it reads as two figures.
  Site.onContent((content) =>
    markUp(content, /\d+-\d+/g, ([figure]) => element("span", { class: "unbroken" }, figure)),
  );

  // Each abbreviation is linked to the glossary where it first stands in a rule.
  Site.onContent(async (content) => {
    const listed = await Site.load("abbreviations").catch(() => []);
    if (!listed.length) return;
    const terms = new Map(listed.map(([name, title, url]) => [name, { title, url }]));
    const names = [...terms.keys()].map((name) => name.replace(/[^\w\s]/g, "\\$&"));
    const pattern = new RegExp(`\\b(${names.join("|")})s?(?!\\w)`, "g");
    /** @type {Map<Element, Set<string>>} */
    const explained = new Map();
    markUp(content, pattern, ({ 0: written, 1: name, index }, text) => {
      const rule = text.parentElement?.closest("section");
      const term = terms.get(name);
      const namesABook =
        text.nextSibling instanceof Element &&
        text.nextSibling.matches(".cite") &&
        !text.data.slice(index + written.length).trim();
      if (!rule || !term || namesABook) return null;
      if (text.parentElement?.closest(NO_PLACE_FOR_A_LINK)) return null;
      if (explained.get(rule)?.has(name)) return null;
      explained.set(rule, (explained.get(rule) ?? new Set()).add(name));
      const { title, url } = term;
      return element(
        "a",
        { class: "term", href: Site.href(url) },
        element("abbr", { title }, written),
      );
    });
  });
})();
