// The search dialog. It opens on / or Ctrl-K, from any field named q, and from the phone's header.
"use strict";

(() => {
  const { element, href, closest } = Site;
  const { resultParts, resultLink, connect } = RulebookSearch;

  const input = element("input", {
    name: "q",
    type: "text",
    role: "combobox",
    placeholder: "A question, a term or a rule number",
    "aria-label": "Search the rules",
    "aria-controls": "search-options",
    "aria-autocomplete": "list",
    "aria-expanded": "false",
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    enterkeyhint: "go",
  });
  const book = element("select", { name: "book", "aria-label": "Book", hidden: "" });
  const close = Site.tool("close", "Close search", () => dialog.close());
  const form = element(
    "form",
    { class: "search-bar", action: href("search.html") },
    input,
    book,
    close,
  );
  const status = element("div", { class: "search-status", role: "status" });
  const also = element("nav", { class: "search-also", "aria-label": "Also found" });
  const list = element("div", { id: "search-options", role: "listbox", "aria-label": "Results" });
  const all = Site.button("All results", () => form.requestSubmit());
  all.hidden = true;
  const share = RulebookSearch.shareButton(form);
  const keys = element("span", {}, "↑ ↓ choose · Enter open · Esc close");
  const body = element("div", { class: "search-body", tabindex: "0" }, status, also, list);
  const dialog = element(
    "dialog",
    { class: "search-dialog", "aria-label": "Search" },
    form,
    body,
    element("div", { class: "search-foot" }, keys, share, all),
  );

  const NONE = -1;
  let chosen = NONE;
  let hasMoved = false;
  let firstBook = "";
  const options = () => Site.findAll("a", list);

  /** @param {number} position Of a result. */
  function choose(position) {
    options()[chosen]?.setAttribute("aria-selected", "false");
    chosen = position;
    const option = options()[chosen];
    option?.setAttribute("aria-selected", "true");
    if (option) input.setAttribute("aria-activedescendant", option.id);
    else input.removeAttribute("aria-activedescendant");
  }

  const update = connect({
    form,
    status,
    also,
    limit: () => (window.RulebookBundle ? 50 : 10), // one file has no page of all results
    book: () => firstBook,
    isInUse: () => hasMoved,
    draw(shown, { total, absent }) {
      const links = shown.map((result, at) => {
        const attributes = { id: `search-option-${at}`, role: "option", tabindex: "-1" };
        return resultLink(result, attributes, ...resultParts(result));
      });
      list.replaceChildren(...links);
      list.hidden = all.hidden = !links.length;
      all.textContent = total ? `All results (${total})` : "All results";
      share.hidden = !input.value.trim() || Boolean(window.RulebookBundle); // a file has no address
      body.scrollTop = 0;
      input.setAttribute("aria-expanded", String(links.length > 0));
      hasMoved = false;
      choose(absent ? NONE : 0);
    },
  });

  /** @param {HTMLInputElement} [field] The page's field that asked for it. */
  function open(field) {
    if (!dialog.isConnected) document.body.append(dialog);
    if (!dialog.open) dialog.showModal();
    input.focus();
    if (field?.value) [input.value, field.value] = [field.value, ""];
    else input.select();
    update();
  }

  /** @param {{q: string, book: string} | null} search What to open again when Back returns here. */
  const keepForBack = (search) => history.replaceState({ ...history.state, search }, "");

  function reopen() {
    const search = history.state?.search;
    if (!search) return;
    keepForBack(null);
    input.value = search.q;
    firstBook = book.value = search.book;
    open();
  }

  addEventListener("pageshow", reopen);
  addEventListener("popstate", reopen);
  // Back to another place on the same page takes the focus there, after the dialog has opened.
  addEventListener("hashchange", () => dialog.open && input.focus());

  input.addEventListener("keydown", async (event) => {
    const count = list.children.length;
    if (event.isComposing) return;
    if (event.key === "Enter") {
      event.preventDefault();
      if (!book.length) await RulebookSearch.loadForEnter().then(update);
      if (dialog.open) options()[chosen]?.click();
    } else if (count && (event.key === "ArrowDown" || event.key === "ArrowUp")) {
      event.preventDefault();
      choose(event.key === "ArrowDown" ? (chosen + 1) % count : (chosen > 0 ? chosen : count) - 1);
      hasMoved = true;
      list.children[chosen].scrollIntoView({ block: "nearest" });
    }
  });
  list.addEventListener("pointerdown", () => {
    hasMoved = true;
  });
  dialog.addEventListener("click", (event) => {
    // A link may lead elsewhere on this very page; the dialog itself is hit only on its backdrop.
    const isFollowed = closest(event.target, "a") && !Site.isModified(event);
    if (isFollowed) keepForBack({ q: input.value, book: book.value });
    if (isFollowed || event.target === dialog) dialog.close();
  });

  /** @param {Event} event */
  function openFromField(event) {
    const field = closest(event.target, "input[name=q]");
    const isComposing = event instanceof InputEvent && event.isComposing;
    if (field && !field.closest(".search-bar") && !isComposing) open(field);
  }

  // Not on focus: tabbing past a field must not open anything.
  document.addEventListener("click", openFromField);
  document.addEventListener("input", openFromField);

  document.querySelector(".header-search")?.addEventListener("click", (event) => {
    event.preventDefault();
    open();
  });

  document.addEventListener("keydown", (event) => {
    const { key, ctrlKey, metaKey, altKey, shiftKey, target } = event;
    const typing = closest(target, "input, textarea, select, [contenteditable]");
    const command = ctrlKey || metaKey;
    if (command ? key?.toLowerCase() !== "k" || altKey || shiftKey : key !== "/" || typing) return;
    event.preventDefault();
    const own = document.querySelector("#search-page input");
    if (!(own instanceof HTMLInputElement)) return open();
    own.focus();
    own.select();
  });

  RulebookSearch.open = open;
})();
