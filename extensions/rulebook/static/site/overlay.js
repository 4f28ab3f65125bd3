// Lays the owner's copy over a site that has changed since it was packed. The edition's pages are the
// published ones, and gain only what is the owner's: chapters, printed wording and private notes.
"use strict";

(() => {
  if (Site.role?.kind !== "overlaid") return;
  const { element, findAll } = Site;
  const load = Site.load;
  const loading = load("own-contents");
  const path = decodeURIComponent(location.href.split(/[?#]/)[0].slice(Site.root.length));
  const here = path.replace(/(^|\/)$/, "$1index").replace(/\.html$/, "");

  /** @param {string} page */
  const isOwn = (page) => page.startsWith("local/");

  /** @param {string} html */
  function parsed(html) {
    const template = element("template");
    template.innerHTML = html;
    return template;
  }

  /**
   * @param {OwnContents} contents
   * @param {string} label
   */
  const addressOf = ({ entries }, label) =>
    Site.href(`${entries[label]}.html#${label.slice(label.lastIndexOf(" ") + 1)}`);

  /**
   * @param {ParentNode} text
   * @param {OwnContents} contents
   */
  function linkCitations(text, contents) {
    for (const absent of findAll(".cite.outside[title]", text)) {
      const [label] = absent.title.split(": ");
      if (!Object.hasOwn(contents.entries, label)) continue;
      // The citation before this one may have left its mark to this one.
      const before = absent.previousElementSibling?.querySelector(".cite-mark");
      before?.classList.remove("visually-hidden");
      absent.querySelector(".cite-mark")?.remove();
      const href = addressOf(contents, label);
      absent.replaceWith(element("a", { class: "cite", href }, absent.textContent));
    }
  }

  /**
   * @param {Element} rule
   * @param {Element} addition It goes after the rule's own text.
   */
  function addTo(rule, addition) {
    rule.insertBefore(addition, rule.querySelector(":scope > :is(.rule-links, section)"));
  }

  /**
   * @param {ParentNode} text Of a published page.
   * @param {string} page
   * @param {string} short The name of the page's book.
   */
  async function addOwn(text, page, short) {
    const contents = await loading;
    linkCitations(text, contents);
    const rules = new Map(findAll("section[id]", text).map((rule) => [rule.id, rule]));
    if (contents.annotated.includes(page)) {
      const own = await Site.loadScript(`_own/_data/pages/${page}.js`);
      const { content } = parsed(/** @type {{html: string}} */ (own).html);
      for (const note of findAll(".private", content)) {
        const id = note.closest("section, li.clause")?.id;
        const entry = findAll("section[id], li.clause[id]", text).find((each) => each.id === id);
        if (entry) addTo(entry, note);
      }
      for (const flags of findAll(".note-flags", content)) {
        const rule = rules.get(flags.parentElement?.id ?? "");
        if (!rule?.querySelector(".box.private")) continue;
        const published = rule.querySelector(":scope > .note-flags");
        const heading = findAll(`:scope > :is(${Site.HEADING}, .tools)`, rule).at(-1);
        if (published) published.replaceWith(flags);
        else heading?.after(flags);
      }
    }
    const worded = new Set(contents.worded);
    for (const [id, rule] of rules) {
      if (!worded.has(`${short} ${id}`)) continue;
      const attributes = { class: "printed", "data-own": addressOf(contents, `${short} ${id}`) };
      addTo(rule, element("details", attributes, element("summary", {}, "Printed wording")));
    }
  }

  /** @param {Element} fold It is filled when it is first opened. */
  async function fillWithPrint(fold) {
    const href = fold.getAttribute("data-own") ?? "";
    fold.removeAttribute("data-own");
    const { title, content } = await Site.excerpt(element("a", { href }));
    const wording = element("div", {}, ...content);
    for (const part of findAll("section section, .rule-links, .numbers", wording)) part.remove();
    const parts = wording.firstElementChild?.children ?? [];
    fold.append(element("p", {}, element("strong", {}, title)), ...parts);
  }

  /** @param {string} name */
  async function sidebarOf(name) {
    const { content } = parsed(await (await fetch(Site.root + name)).text());
    const tree = Site.find(".sidebar-tree:not(.pins)", content);
    for (const link of findAll("a", tree)) {
      link.href = new URL(link.getAttribute("href") ?? "", Site.root).href;
      link.removeAttribute("aria-current");
    }
    return tree;
  }

  /** The published sidebar, with each of the owner's pages after the one that it followed. */
  async function joinSidebars() {
    const tree = Site.find(".sidebar-tree:not(.pins)");
    const [published, copy] = await Promise.all(["search.html", "_own/search.html"].map(sidebarOf));
    const items = new Map(findAll("a", published).map((link) => [link.href, link.closest("li")]));
    const captions = findAll(".caption", published);
    for (const caption of findAll(".caption", copy)) {
      const same = captions.find(({ textContent }) => textContent === caption.textContent);
      const list = same?.nextElementSibling ?? element("ul");
      /** @type {Element | null} */
      let previous = null;
      for (const link of findAll("a", caption.nextElementSibling ?? caption)) {
        const page = link.href.slice(Site.root.length);
        const item = link.closest("li");
        if (item && isOwn(page)) {
          list.insertBefore(item, previous ? previous.nextSibling : list.firstChild);
          previous = item;
        } else if (items.get(link.href)?.parentElement === list) {
          previous = items.get(link.href) ?? null;
        }
      }
      if (!same && list.children.length) published.append(caption, list);
    }
    const marked = tree.querySelector("[aria-current]");
    const current = findAll("a", published).find(
      ({ href }) => href === Site.closest(marked, "a")?.href,
    );
    current?.setAttribute("aria-current", marked?.getAttribute("aria-current") ?? "page");
    tree.replaceChildren(...findAll(":scope > .shelf", tree), ...published.childNodes);
  }

  // Previews are cut from a page's data, so that gains the same as the page itself.
  /** @type {Map<string, Promise<unknown>>} */
  const joined = new Map();
  /** @param {string} page */
  async function joinedData(page) {
    const data = await load(`pages/${page}`);
    const template = parsed(data.html);
    await addOwn(template.content, page, data.short);
    return { ...data, html: template.innerHTML };
  }
  /** The published entries and the owner's, so that a note may stand on either. */
  async function joinedEntries() {
    const published = await load("entries");
    // A pack from before there were notes has no such list.
    const loaded = await Site.loadScript("_own/_data/entries.js").catch(() => published);
    const own = /** @type {Notes.Index} */ (loaded);
    const entries = { ...published.entries };
    for (const [id, [title, page]] of Object.entries(own.entries)) {
      if (isOwn(own.pages[page])) entries[id] ??= [title, published.pages.length + page];
    }
    const books = { ...own.books, ...published.books };
    return { ...published, books, entries, pages: [...published.pages, ...own.pages] };
  }

  Site.load = /** @type {typeof load} */ (
    (name) => {
      if (name === "entries") return joinedEntries();
      const page = name.match(/^pages\/(.*)/)?.[1];
      if (!page || isOwn(page)) return load(name);
      if (!joined.has(page)) joined.set(page, joinedData(page));
      return joined.get(page);
    }
  );

  /** @param {Event} event It does not bubble. */
  function onToggle({ target }) {
    if (target instanceof Element && target.matches("details[data-own]")) fillWithPrint(target);
  }
  document.addEventListener("toggle", onToggle, true);
  const short = Site.article.querySelector(".book-name")?.getAttribute("data-short") ?? "";
  if (!isOwn(here)) addOwn(Site.article, here, short);
  joinSidebars();
})();
