// The buttons beside a heading, and the one that copies the link of each rule and clause.
"use strict";

/** @type {(section: Element) => Element} The place for a section's buttons, made on first use. */
Site.toolsOf = (section) => {
  const heading = section.querySelector(":scope > :is(h1, h2, h3, h4, h5, h6)");
  if (!heading.nextElementSibling?.matches(".tools")) {
    heading.after(Site.element("span", { class: "tools" }));
    heading.classList.add("has-tools");
  }
  return heading.nextElementSibling;
};

/** @type {Element[]} The page's chapter, sections and rules. */
Site.rules = [...Site.article.querySelectorAll("section[id] > * > .number:first-child")]
  .filter((number) => number.parentElement.matches("h1, h2, h3, h4, h5, h6"))
  .map((number) => number.closest("section"));

(() => {
  /** @param {string} number */
  async function copyLink(number) {
    const address = `${location.href.split(/[?#]/)[0]}#${number}`;
    try {
      await navigator.clipboard.writeText(address);
      Site.toast(`Copied the link to ${number}`);
    } catch {
      prompt("Copy this link", address); // plain HTTP has no clipboard
    }
  }

  /** @param {Element} entry */
  const button = ({ id }) => Site.tool("copy", `Copy link to ${id}`, () => copyLink(id));

  for (const rule of Site.rules) Site.toolsOf(rule).append(button(rule));
  for (const clause of Site.article.querySelectorAll("li.clause[id]")) {
    (clause.querySelector(":scope > p") ?? clause).append(button(clause));
  }
})();
