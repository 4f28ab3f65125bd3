// Names the book and the rule at the top of the screen, as the head of a printed page does. A link
// to a clause lands far below its rule's heading.
"use strict";

(() => {
  const { element } = Site;
  const book = Site.article.querySelector(".book-name");
  if (!book || !Site.rules.length) return;
  const short = book.getAttribute("data-short") ?? book.textContent;

  // A phone has it in its header. A wider screen has no header, and has it above the text.
  const bar = element("div", { class: "running-head" });
  const inHeader = element("div", { class: "running-head" });
  Site.article.before(element("div", { class: "running-head-frame" }, bar));
  document.querySelector(".mobile-header .header-center")?.prepend(inHeader);

  /** The last rule that begins above the first line of text, unless the page's title still shows. */
  function ruleBeingRead() {
    const [chapter] = Site.rules;
    const firstLine = Number.parseFloat(getComputedStyle(chapter).scrollMarginTop) + 2;
    const begun = Site.rules.filter((rule) => {
      const { top, height } = rule.getBoundingClientRect();
      return height && top <= firstLine;
    });
    const ceiling = document.querySelector(".mobile-header")?.clientHeight ?? 0;
    return book && book.getBoundingClientRect().top < ceiling ? (begun.at(-1) ?? chapter) : null;
  }

  /**
   * @param {Element} rule
   * @param {string} bookName
   */
  const linkTo = (rule, bookName) =>
    element(
      "a",
      { href: `#${rule.id}` },
      element("span", { class: "running-book" }, bookName),
      " ",
      element("span", { class: "number" }, rule.id),
      ` ${Site.titleOf(rule)}`,
    );

  /** @type {Element | null} */
  let shown = null;
  function show() {
    const rule = ruleBeingRead();
    if (rule === shown) return;
    shown = rule;
    bar.replaceChildren(...(rule ? [linkTo(rule, book?.textContent ?? "")] : []));
    inHeader.replaceChildren(...(rule ? [linkTo(rule, short)] : []));
  }

  addEventListener("scroll", show, { passive: true });
  new ResizeObserver(show).observe(Site.article);
})();
