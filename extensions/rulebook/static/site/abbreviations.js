// Links each abbreviation to the glossary, where it first stands in a rule.
"use strict";

Site.onContent(async (content) => {
  const LEFT_ALONE =
    "a, abbr, button, code, dt, form, h1, h2, h3, h4, h5, h6, label, option, pre, script, summary, svg, " +
    "textarea, .admonition-title, .cite, .cite-mark, .glossary, .rule-links, .numbers, .jumps, .chapter-map, #results";
  /** @type {[string, string, string][]} Each name, expansion and address. */
  const listed = await Site.load("abbreviations").catch(() => []);
  if (!listed.length) return;
  const terms = new Map(listed.map(([name, title, url]) => [name, { title, url }]));
  const names = [...terms.keys()].map((name) => name.replace(/[^\w\s]/g, "\\$&"));
  const pattern = new RegExp(`\\b(${names.join("|")})s?(?!\\w)`, "g");

  const texts = [];
  const walker = document.createTreeWalker(content, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) texts.push(walker.currentNode);

  const explained = new Map();
  for (const text of texts) {
    const matches = [...text.data.matchAll(pattern)];
    const rule = text.parentElement?.closest("section");
    if (!matches.length || !rule || text.parentElement.closest(LEFT_ALONE)) continue;
    if (!explained.has(rule)) explained.set(rule, new Set());
    const done = explained.get(rule);
    const namesABook = (match) =>
      text.nextSibling?.matches?.(".cite") &&
      !text.data.slice(match.index + match[0].length).trim();
    const firsts = matches.filter(
      (match) => !namesABook(match) && !done.has(match[1]) && done.add(match[1]),
    );
    // From the end, so that splitting the text leaves the earlier offsets true.
    for (const { 0: written, 1: name, index } of firsts.reverse()) {
      const word = text.splitText(index);
      word.splitText(written.length);
      const { title, url } = terms.get(name);
      const abbreviation = Site.element("abbr", { title }, written);
      word.replaceWith(Site.element("a", { class: "term", href: Site.root + url }, abbreviation));
    }
  }
});
