// The buttons beside a heading, and the one that copies the link of each rule and clause.
"use strict";

/** @type {(section: Element) => Element} The place for a section's buttons, made on first use. */
Site.toolsOf = (section) => {
  const heading = Site.headingOf(section);
  if (!heading.nextElementSibling?.matches(".tools")) {
    heading.after(Site.element("span", { class: "tools" }));
    heading.classList.add("has-tools");
  }
  return heading.nextElementSibling;
};

/** @type {Element[]} The page's chapter, sections and rules. */
Site.rules = [...Site.article.querySelectorAll("section[id]")].filter((section) =>
  section.querySelector(`:scope > ${Site.HEADING} > .number:first-child`),
);

(() => {
  const page = location.href.split(/[?#]/)[0];
  /** @param {Element} entry */
  const button = ({ id }) =>
    Site.tool("copy", `Copy link to ${id}`, () => Site.copyLink(`${page}#${id}`, id));

  for (const rule of Site.rules) Site.toolsOf(rule).append(button(rule));
  for (const clause of Site.article.querySelectorAll("li.clause[id]")) {
    (clause.querySelector(":scope > p") ?? clause).append(button(clause));
  }
})();
