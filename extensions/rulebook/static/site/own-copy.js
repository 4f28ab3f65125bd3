// What every page says of the owner's own copy: the way to add one, and where one is out of date.
"use strict";

(() => {
  const { element } = Site;
  const PAGE = Site.href("own-copy.html");
  const STALE_PAGE = "Your copy of this page is out of date.";
  const OTHER_VERSION =
    "Your copy was made for another version of this site, so parts may not work. ";
  /** @type {CopyReport | null} */
  let copy = null;
  let canKeepCopy = false;

  /** @type {(href: string | URL, text: string) => HTMLAnchorElement} */
  const link = (href, text) => element("a", { href }, text);

  /** @param {string} address The same place without the copy. The service worker reads the mark. */
  function published(address) {
    const url = new URL(address);
    url.search += url.search ? "&published" : "published";
    return url;
  }

  /** @param {string} address */
  function hasChanged(address) {
    /** @param {string} href */
    const pageOf = (href) => href.split(/[?#]/)[0].replace(/index\.html$/, "");
    return copy?.changed.some((page) => pageOf(Site.href(page)) === pageOf(address));
  }

  /** It follows the address, which changes as one reads. */
  function toPublishedPage() {
    const made = link(published(location.href), "Read the published page");
    made.onclick = () => made.setAttribute("href", published(location.href).href);
    return made;
  }

  /**
   * Puts a warning at the start of something, in place of the one that it had.
   * @param {Element} holder
   * @param {...(Node | string)} words
   */
  function warn(holder, ...words) {
    holder.querySelector(":scope > .copy-warning")?.remove();
    holder.prepend(element("p", { class: "copy-warning" }, ...words));
  }

  const foot = element("span");
  document.querySelector(".offline-state")?.after(" ", foot);

  /** @param {Element} holder */
  function warnOfResults(holder) {
    const search = link(published(Site.href("search.html")), "Search the published rules");
    warn(holder, "Your copy is out of date, so these results may be too. ", search);
  }

  // The search dialog joins the page only when it opens.
  document.addEventListener("focusin", ({ target }) => {
    const dialog = Site.closest(target, "input")?.closest(".search-dialog");
    if (dialog && copy?.shown && copy.changed.length)
      warnOfResults(Site.find(".search-body", dialog));
  });

  /** @param {CopyReport} shown The copy that this page comes from. */
  function warnIfStale({ changed, otherVersion }) {
    const renew = link(PAGE, "Renew your copy");
    if (!changed.length) {
      if (otherVersion) warn(Site.article, OTHER_VERSION, renew);
      return;
    }
    if (document.querySelector("#search-page")) warnOfResults(Site.article);
    else if (hasChanged(location.href)) Site.notify(STALE_PAGE, toPublishedPage());
    else warn(Site.article, "Other pages of your copy are out of date. ", renew);
  }

  Site.onOfflineReport((report) => {
    canKeepCopy = report.state !== "off" && report.copy !== undefined;
    if (!canKeepCopy) return;
    copy = report.copy;
    if (copy) Site.remember("own copy", true);
    if (copy?.shown) {
      foot.replaceChildren("You are reading ", link(PAGE, "your own copy"), ".");
      document.querySelector(".downloads")?.remove(); // a pack leaves those files out
      warnIfStale(copy);
    } else if (copy) {
      foot.replaceChildren(
        "This is the published page, without ",
        link(PAGE, "your own copy"),
        ".",
      );
    } else {
      foot.replaceChildren(link(PAGE, "Add your own copy"));
      if (Site.recall("own copy") && !document.querySelector("#own-copy")) {
        warn(Site.article, "The browser has cleared your own copy. ", link(PAGE, "Add it again"));
      }
    }
  });

  const excerptOf = Site.excerpt;
  Site.excerpt = async (citation) => {
    const excerpt = await excerptOf(citation);
    if (!excerpt.go && canKeepCopy && !copy) {
      excerpt.content.push(element("p", {}, link(PAGE, "Add your own copy")));
    } else if (excerpt.go && copy?.shown && hasChanged(excerpt.go.href)) {
      excerpt.warning = [
        "Your copy may be out of date here. ",
        link(published(excerpt.go.href), "Read the published text"),
      ];
    }
    return excerpt;
  };
})();
