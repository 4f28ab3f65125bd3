// What every page says of the owner's own copy and of the shelf, and the way to add to them.
"use strict";

(() => {
  const { element } = Site;
  const isOnShelf = Site.role?.kind === "shelf";
  const HOME = Site.role?.site ?? Site.root;
  const PAGE = isOnShelf ? `${HOME}own-copy.html` : Site.href("own-copy.html");
  let mayAddCopy = false;
  document.documentElement.dataset.ownCopy = PAGE; // search leads there from what the edition lacks

  /** @type {(href: string, text: string) => HTMLAnchorElement} */
  const link = (href, text) => element("a", { class: "reference", href }, text);

  /** @param {...(Node | string)} words They take the place of an earlier warning. */
  function warn(...words) {
    Site.article.querySelector(":scope > .copy-warning")?.remove();
    Site.article.prepend(element("p", { class: "copy-warning" }, ...words));
  }

  /** @returns {Record<string, string>} The title of each book that was put on the shelf, by place. */
  const shelved = () => ({ .../** @type {object} */ (Site.recall("shelf")) });

  Site.clearedBooks = (shelf) =>
    Object.entries(shelved()).filter(([place]) => !shelf.some((book) => book.place === place));

  Site.forgetCopy = (place) => {
    const { [place]: _, ...others } = shelved();
    if (place) Site.remember("shelf", others);
    else Site.remember("own copy", false);
  };

  /** @param {{url: string, title: string}[]} books Listed in the sidebar and on the home page. */
  function offer(books) {
    for (const old of Site.findAll(".shelf")) old.remove();
    if (!books.length) return;
    /** @param {Attributes} attributes */
    const list = (attributes = {}) =>
      element(
        "ul",
        attributes,
        ...books.map(({ url, title }) => element("li", {}, link(url, title))),
      );
    const caption = element("p", { class: "caption" }, "On your shelf");
    document
      .querySelector(".sidebar-tree:not(.pins)")
      ?.prepend(element("div", { class: "shelf" }, caption, list()));
    const title = element("h2", { class: "group-title" }, "On your shelf");
    const tiles = element("div", { class: "shelf" }, title, list({ class: "tiles" }));
    if (!isOnShelf) document.querySelector(".home-search")?.after(tiles);
  }

  const foot = element("span");
  document.querySelector(".offline-state")?.after(" ", foot);

  /**
   * @param {CopyReport | null} copy
   * @param {ShelvedBook[]} shelf
   */
  function tellOfCopy(copy, shelf) {
    if (copy) Site.remember("own copy", true);
    const titles = Object.fromEntries(shelf.map(({ place, title }) => [place, title]));
    if (shelf.length) Site.remember("shelf", { ...shelved(), ...titles });
    const lead = Site.role ? "You are reading the published rules, with " : "You are reading ";
    if (copy?.shown) foot.replaceChildren(lead, link(PAGE, "your own copy"), ".");
    else foot.replaceChildren(link(PAGE, copy ? "Your own copy" : "Add your own copy"));
    const lost = Site.clearedBooks(shelf).map(([, title]) => `“${title}”`);
    if (!copy && Site.recall("own copy")) lost.unshift("your own copy");
    if (lost.length && !document.querySelector("#own-copy")) {
      warn(`The browser has cleared ${lost.join(" and ")}. `, link(PAGE, "Add it again"));
    }
  }

  Site.onOfflineReport(({ state, copy, shelf, title = "" }) => {
    if (state === "off" || !shelf) return;
    if (isOnShelf) {
      offer([{ url: HOME, title }, ...shelf.filter(({ url }) => url !== Site.root)]);
      foot.replaceChildren("This book is on ", link(PAGE, "your shelf"), ".");
      return;
    }
    mayAddCopy = !copy;
    offer(shelf);
    tellOfCopy(copy, shelf);
  });

  if (isOnShelf && Site.role?.isOtherFormat) {
    const said = "This book was packed for another version of this site, so parts may not work. ";
    warn(said, link(PAGE, "Renew it"));
  }

  const excerptOf = Site.excerpt;
  Site.excerpt = async (citation) => {
    const excerpt = await excerptOf(citation);
    if (!excerpt.go && mayAddCopy) {
      excerpt.content.push(element("p", {}, link(PAGE, "Add your own copy")));
    }
    return excerpt;
  };
})();
