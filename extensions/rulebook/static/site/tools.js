// The buttons beside a heading, and the one that copies the link of each rule and clause.
"use strict";

Site.toolsOf = (section) => {
  const heading = Site.headingOf(section);
  if (heading.nextElementSibling?.matches(".tools")) return heading.nextElementSibling;
  const tools = Site.element("span", { class: "tools" });
  heading.after(tools);
  heading.classList.add("has-tools");
  return tools;
};

Site.rules = Site.findAll("section[id]", Site.article).filter((section) =>
  section.querySelector(`:scope > ${Site.HEADING} > .number:first-child`),
);

(() => {
  const page = Site.publicHref(location.href.split(/[?#]/)[0]);
  const book = Site.article.querySelector(".book-name")?.getAttribute("data-book");
  const clauses = Site.findAll("li.clause[id]", Site.article);
  for (const entry of [...Site.rules, ...clauses]) entry.dataset.entry = `${book}:${entry.id}`;

  /** @param {Element} entry */
  const button = ({ id }) =>
    Site.tool("copy", `Copy link to ${id}`, () => Site.copyLink(`${page}#${id}`, id));

  for (const rule of Site.rules) Site.toolsOf(rule).append(button(rule));
  for (const clause of clauses) {
    (clause.querySelector(":scope > p") ?? clause).append(button(clause));
  }
})();
