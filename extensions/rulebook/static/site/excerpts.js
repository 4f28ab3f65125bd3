// Cuts what a link leads to out of its page, as that page was rendered.
"use strict";

/** @type {(link: Element) => Promise<Excerpt>} Rejects if the page's data cannot be had. */
Site.excerpt = (() => {
  const { element, headingOf } = Site;
  const pages = new Map();

  /** @param {URL} url */
  async function pageAt(url) {
    const address = url.href.split(/[?#]/)[0];
    const data = await Site.load(`pages/${address.slice(Site.root.length).replace(/\.html$/, "")}`);
    if (!pages.has(address)) {
      const template = element("template");
      template.innerHTML = data.html;
      const { content } = template;
      // A calculator is wired to its own page, and a preview is no place for a drawing.
      for (const part of content.querySelectorAll(
        ".headerlink, .neighbourhood, .calculator, form, script",
      )) {
        part.remove();
      }
      for (const name of ["href", "src"]) {
        for (const link of content.querySelectorAll(`[${name}]`)) {
          link.setAttribute(name, new URL(link.getAttribute(name), address));
        }
      }
      pages.set(address, content);
    }
    return { ...data, content: pages.get(address) };
  }

  /** @param {Element} section */
  const titleOf = (section) => headingOf(section).textContent.replace(/^\S+\s*/, "");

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

  /** A chapter is too long to show: its sections are listed. */
  function outline(chapter, url) {
    const items = [...chapter.querySelectorAll(":scope > section")].map((section) => {
      const link = element(
        "a",
        { class: "cite", href: new URL(`#${section.id}`, url) },
        section.id,
      );
      return element("li", {}, link, ` ${titleOf(section)}`);
    });
    const copy = copyOf(chapter);
    copy.querySelectorAll("section").forEach((section) => section.remove());
    headingOf(copy).after(element("ul", { class: "numbers" }, ...items));
    return copy;
  }

  /** A clause is shown within its rule, since it often ends a sentence that the rule began. */
  function ofRule(target, page, url) {
    const rule = target.closest("section");
    const parent = rule.parentElement?.closest("section");
    const isLong = !parent && rule.querySelector("section");
    const copy = isLong ? outline(rule, url) : copyOf(rule, target === rule ? undefined : target);
    headingOf(copy).remove();
    const label = `${page.short} ${target.id}`;
    const context = parent ? `${page.book} › ${headingOf(parent).textContent}` : page.book;
    return { context, label, title: titleOf(rule), content: [copy], go: `Go to ${label}` };
  }

  function ofTerm(term) {
    const expansion = term.nextElementSibling.matches("dt") ? term.nextElementSibling : null;
    let definition = term;
    while (!definition.matches("dd")) definition = definition.nextElementSibling;
    return {
      context: "Glossary",
      label: term.textContent,
      title: expansion?.textContent ?? "",
      content: [...copyOf(definition).childNodes],
      go: "Go to the glossary",
    };
  }

  /** @param {Element} citation Its title is "number: topic". */
  function ofAbsent(citation) {
    const [label, ...topic] = citation.title.split(": ");
    const said = element("p", {}, "This rule is not in this edition. Look it up in your own copy.");
    return { context: "Not in this edition", label, title: topic.join(": "), content: [said] };
  }

  return async (link) => {
    if (!link.hasAttribute("href")) return ofAbsent(link);
    const url = new URL(link.getAttribute("href"), location.href);
    const page = await pageAt(url);
    const target = page.content.getElementById(decodeURIComponent(url.hash.slice(1)));
    return {
      href: url.href,
      ...(target.matches("dt") ? ofTerm(target) : ofRule(target, page, url)),
    };
  };
})();
