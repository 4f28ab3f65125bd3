// Quoting a rule or writing on it: from the button at its heading, or by selecting some of it.
"use strict";

(() => {
  const { element, button } = Site;
  const book = Site.article.querySelector(".book-name");
  if (!book) return;
  const [short, page] = [book.getAttribute("data-short"), book.getAttribute("data-page")];

  /** @type {Record<string, string> | undefined} As views/quotes.py words them, by number. */
  let quotes;
  /** Done beforehand, since Safari lets a page copy only in direct answer to a tap. */
  async function loadQuotes() {
    quotes ??= (await Site.load(`pages/${page}`).catch(() => null))?.quotes;
  }

  /** @param {Element} entry */
  function quoteOf({ id }) {
    const link = Site.publicHref(Site.href(`${page}.html#${id}`));
    return quotes?.[id] ? `${quotes[id]}\n\n${link}` : "";
  }

  /** @type {(entry: () => HTMLElement, done: () => void) => HTMLElement[]} */
  function buttonsFor(entry, done) {
    async function copyQuote() {
      const chosen = entry();
      done();
      if (!quotes) await loadQuotes();
      if (!quoteOf(chosen)) Site.toast("The rule could not be loaded. Check the connection.");
      else if (await Site.copy(quoteOf(chosen))) Site.toast(`Copied ${chosen.id} with its link`);
    }
    function write() {
      const chosen = entry();
      done();
      RulebookNotes.edit(chosen.dataset.entry ?? "");
    }
    return [button("Copy quote", copyQuote), button("Write a note", write)];
  }

  /** @param {HTMLElement} rule */
  async function offer(rule) {
    const clauses = Site.findAll("li.clause[id]", rule).filter(
      (li) => li.closest("section") === rule,
    );
    const parts = [rule, ...clauses];
    const options = clauses.map(({ id }) => new Option(`Clause ${id}`));
    const choice = element(
      "select",
      { "aria-label": "Part" },
      new Option("The whole rule"),
      ...options,
    );
    choice.selectedIndex = Math.max(
      0,
      parts.findIndex((part) => part.matches(":target")),
    );
    const chosen = () => parts[choice.selectedIndex];
    const preview = element("pre", { class: "quote-preview", tabindex: 0 });
    choice.onchange = () => preview.replaceChildren(quoteOf(chosen()));
    const dialog = Site.panel(
      `${short} ${rule.id} ${Site.titleOf(rule)}`,
      clauses.length ? choice : null,
      element("p", { class: "panel-buttons" }, ...buttonsFor(chosen, () => dialog.close())),
      preview,
    );
    await loadQuotes();
    preview.replaceChildren(quoteOf(chosen()));
  }

  for (const rule of Site.rules) {
    Site.toolsOf(rule).append(Site.tool("more", `Quote or write on ${rule.id}`, () => offer(rule)));
  }

  const bar = element("div", {
    class: "toast selection-bar",
    role: "toolbar",
    "aria-label": "Selected rule",
  });
  bar.onmousedown = (event) => event.preventDefault(); // which would end the selection
  document.body.append(bar);

  /** The smallest entry that holds all of the selected words. Selecting a box is not quoting a rule. */
  function selectedEntry() {
    const selection = getSelection();
    if (!selection?.rangeCount || !selection.toString().trim()) return null;
    const range = selection.getRangeAt(0);
    /** @param {Node} node */
    const holderOf = (node) => (node instanceof Element ? node : node.parentElement);
    // A triple click ends at the very start of the next block.
    const node = range.endOffset ? range.commonAncestorContainer : range.startContainer;
    const entry = Site.closest(holderOf(node), "[data-entry], .box, form");
    return entry?.dataset.entry && Site.article.contains(entry) ? entry : null;
  }

  /** @type {HTMLElement | null} */
  let selected = null;
  let timer = 0;
  function showBar() {
    const entry = selectedEntry();
    if (entry === selected) return;
    selected = entry;
    if (entry) loadQuotes();
    const done = () => getSelection()?.removeAllRanges();
    bar.replaceChildren(...(entry ? [entry.id, ...buttonsFor(() => entry, done)] : []));
  }

  // It lingers, since on a phone the tap on its button first ends the selection.
  document.addEventListener("selectionchange", () => {
    clearTimeout(timer);
    timer = setTimeout(showBar, 300);
  });
})();
