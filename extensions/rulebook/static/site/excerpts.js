// Cuts what a link leads to out of its page, as that page was rendered.
"use strict";

Site.excerpt = (() => {
  const { element, findAll, headingOf, titleOf } = Site;
  // A calculator is wired to its own page, and a preview is no place for a drawing.
  const LEFT_OUT = ".headerlink, .neighbourhood, .calculator, form, script";

  /** @typedef {{book: string, short: string, content: DocumentFragment}} Page */
  /** @type {Map<object, Page>} By the data that it was made from. */
  const pages = new Map();

  /** @param {Element} entry In the book as one file, a second book's 1.1 has the id `1.1_2`. */
  const numberOf = ({ id }) => id.replace(/_\d+$/, "");

  /** @param {string} path Of a page. Where pages are folders, `x/` is the page `x` or `x/index`. */
  function dataOf(path) {
    if (path.endsWith(".html")) return Site.load(`pages/${path.slice(0, -".html".length)}`);
    const index = () => Site.load(`pages/${path}index`);
    return path ? Site.load(`pages/${path.slice(0, -1)}`).catch(index) : index();
  }

  /** @param {URL} url */
  async function pageAt(url) {
    const address = url.href.split(/[?#]/)[0];
    const data =
      window.RulebookBundle?.pageHolding(Site.anchorOf(url)) ??
      (await dataOf(address.slice(Site.root.length)));
    const known = pages.get(data);
    if (known) return known;
    const { key, book, short, html } = data;
    const template = element("template");
    template.innerHTML = html;
    const { content } = template;
    for (const part of findAll(LEFT_OUT, content)) part.remove();
    for (const entry of findAll("section[id], li.clause[id]", content)) {
      if (entry.matches("li") || entry.querySelector(`:scope > ${Site.HEADING} > .number`)) {
        entry.dataset.entry = `${key}:${numberOf(entry)}`;
      }
    }
    for (const name of ["href", "src"]) {
      for (const link of findAll(`[${name}]`, content)) {
        link.setAttribute(name, new URL(link.getAttribute(name) ?? "", address).href);
      }
    }
    const page = { book, short, content };
    pages.set(data, page);
    return page;
  }

  /**
   * A copy that can stand in another page: it has no ids.
   * @param {Element} original
   * @param {Element} [cited] The part to highlight.
   */
  function copyOf(original, cited) {
    const copy = document.importNode(original, true);
    for (const part of [copy, ...copy.querySelectorAll("[id]")]) {
      if (part.id === cited?.id) part.classList.add("cited");
      part.removeAttribute("id");
    }
    return copy;
  }

  /**
   * A chapter is too long to show: its sections are listed.
   * @param {Element} chapter
   * @param {URL} url
   */
  function outline(chapter, url) {
    const items = findAll(":scope > section", chapter).map((section) => {
      const link = element(
        "a",
        { class: "cite", href: new URL(`#${section.id}`, url) },
        numberOf(section),
      );
      return element("li", {}, link, ` ${titleOf(section)}`);
    });
    const copy = copyOf(chapter);
    for (const section of findAll("section", copy)) section.remove();
    headingOf(copy).after(element("ul", { class: "numbers" }, ...items));
    return copy;
  }

  /**
   * A clause is shown within its rule, since it often ends a sentence that the rule began.
   * @param {Element} target
   * @param {Page} page
   * @param {URL} url
   * @returns {Excerpt}
   */
  function ofRule(target, page, url) {
    const rule = target.closest("section") ?? target;
    const parent = rule.parentElement?.closest("section");
    const isLong = !parent && rule.querySelector("section");
    const copy = isLong ? outline(rule, url) : copyOf(rule, target === rule ? undefined : target);
    headingOf(copy).remove();
    const label = `${page.short} ${numberOf(target)}`;
    const context = parent ? `${page.book} › ${headingOf(parent).textContent}` : page.book;
    const go = { href: url.href, text: `Go to ${label}` };
    return { context, label, title: titleOf(rule), content: [copy], go };
  }

  /** @type {(term: Element) => Element} The `dd` that follows a term and its other names. */
  const definitionOf = (term) =>
    term.matches("dt") && term.nextElementSibling ? definitionOf(term.nextElementSibling) : term;

  /**
   * @param {Element} term
   * @param {URL} url
   * @returns {Excerpt}
   */
  function ofTerm(term, url) {
    const expansion = term.nextElementSibling?.matches("dt") ? term.nextElementSibling : null;
    return {
      context: "Glossary",
      label: term.textContent,
      title: expansion?.textContent ?? "",
      content: [...copyOf(definitionOf(term)).childNodes],
      go: { href: url.href, text: "Go to the glossary" },
    };
  }

  /** @param {Element} citation Its title is "number: topic". */
  function ofAbsent(citation) {
    const [label, ...topic] = (citation.getAttribute("title") ?? "").split(": ");
    const said = element("p", {}, "This rule is not in this edition. Look it up in your own copy.");
    return { context: "Not in this edition", label, title: topic.join(": "), content: [said] };
  }

  return async (link) => {
    const href = link.getAttribute("href");
    if (href === null) return ofAbsent(link);
    const url = new URL(href, location.href);
    const page = await pageAt(url);
    const target = page.content.getElementById(Site.anchorOf(url));
    if (!target) throw new Error(`There is nothing at ${url}`);
    return target.matches("dt") ? ofTerm(target, url) : ofRule(target, page, url);
  };
})();
