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

  /** @param {string} id */
  const numberOf = (id) => id.slice(id.indexOf(":") + 1);

  /** @returns {Promise<(id: string) => string>} As a pin follows its rule. "" if that is gone. */
  async function followMoves() {
    const loads = [load("moved"), Site.loadScript("_own/_data/moved.js")];
    const [now, then] = /** @type {(Moved | null)[]} */ (
      await Promise.all(loads.map((each) => each.catch(() => null)))
    );
    return (id) => now?.holders[id]?.[then?.holders[id]?.length ?? 0] ?? id;
  }
  const following = followMoves();
  Site.presentIds = following;

  /** @param {ParentNode} text The owner's. Its citations lead to where the site now has each rule. */
  async function followCitations(text) {
    const [presentId, { entries, pages }] = await Promise.all([following, load("entries")]);
    for (const link of findAll("a.cite[data-id]", text)) {
      const id = presentId(link.dataset.id ?? "");
      if (entries[id]) {
        link.href = Site.href(`${pages[entries[id][1]]}.html#${numberOf(id)}`);
        link.dataset.id = id;
      } else if (!id) {
        const title = `${link.textContent}: The site has removed this rule`;
        link.replaceWith(element("span", { class: "cite outside", title }, link.textContent));
      }
    }
  }

  /**
   * Brings a rule's private notes over from the copy, with the line at its heading that names them.
   * @param {HTMLElement} rule
   * @param {string} id As the copy has it.
   * @param {string} page
   */
  async function addNotes(rule, id, page) {
    const data = /** @type {{html: string}} */ (
      await Site.loadScript(`_own/_data/pages/${page}.js`)
    );
    const annotated = parsed(data.html).content.getElementById(numberOf(id));
    if (!annotated) return;
    const presentId = await following;
    const clauses = findAll("li.clause[id]", rule);
    for (const note of findAll(".private", annotated)) {
      if (note.closest("section") !== annotated) continue;
      const clause = presentId(id.replace(/:.*/, `:${note.closest("li.clause")?.id}`));
      addTo(clauses.find((each) => each.id === numberOf(clause)) ?? rule, note);
      await followCitations(note);
    }
    const flags = annotated.querySelector(":scope > .note-flags");
    if (flags && !rule.querySelector(":scope > .note-flags")) {
      findAll(`:scope > :is(${Site.HEADING}, .tools)`, rule).at(-1)?.after(flags);
    }
  }

  /**
   * @param {ParentNode} text Of a published page.
   * @param {string} book Its book's key.
   */
  async function addOwn(text, book) {
    const [contents, presentId] = await Promise.all([loading, following]);
    linkCitations(text, contents);
    const rules = new Map(findAll("section[id]", text).map((rule) => [`${book}:${rule.id}`, rule]));
    for (const [id, page] of contents.annotated) {
      const rule = rules.get(presentId(id));
      if (rule) await addNotes(rule, id, page);
    }
    for (const [id, page] of contents.worded) {
      const rule = rules.get(presentId(id));
      const attributes = {
        class: "printed",
        "data-own": Site.href(`${page}.html#${numberOf(id)}`),
      };
      if (rule)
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
    await (isOwn(page) ? followCitations(template.content) : addOwn(template.content, data.key));
    return { ...data, html: template.innerHTML };
  }

  Site.load = /** @type {typeof load} */ (
    (name) => {
      const page = name.match(/^pages\/(.*)/)?.[1];
      if (!page) return load(name);
      if (!joined.has(page)) joined.set(page, joinedData(page));
      return joined.get(page);
    }
  );

  /** @param {Event} event It does not bubble. */
  function onToggle({ target }) {
    if (target instanceof Element && target.matches("details[data-own]")) fillWithPrint(target);
  }
  document.addEventListener("toggle", onToggle, true);
  const book = Site.article.querySelector(".book-name")?.getAttribute("data-book") ?? "";
  if (isOwn(here)) followCitations(Site.article);
  else addOwn(Site.article, book);
  joinSidebars();
})();
