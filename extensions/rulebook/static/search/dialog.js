// The search dialog. It opens on / or Ctrl-K, and from any field named q.
(() => {
  "use strict";
  const { element, href, resultParts, connect } = RulebookSearch;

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
  const close = element("button", { type: "button", "aria-label": "Close search" }, "✕");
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
  const all = element("button", { type: "button", hidden: "" }, "All results");
  const keys = element("span", {}, "↑ ↓ choose · Enter open · Esc close");
  const dialog = element(
    "dialog",
    { class: "search-dialog", "aria-label": "Search" },
    form,
    element("div", { class: "search-body", tabindex: "0" }, status, also, list),
    element("div", { class: "search-foot" }, keys, all),
  );

  // From a page's own field nothing is chosen at first, so Enter submits as that field would.
  let firstChoice = 0;
  let chosen = -1;

  /** @param {number} position of a result, or -1 for none */
  function choose(position) {
    list.children[chosen]?.setAttribute("aria-selected", "false");
    const option = list.children[(chosen = position)];
    option?.setAttribute("aria-selected", "true");
    if (option) input.setAttribute("aria-activedescendant", option.id);
    else input.removeAttribute("aria-activedescendant");
  }

  function draw(results) {
    const options = results.map((result, at) => {
      const attributes = { id: `search-option-${at}`, role: "option", tabindex: "-1" };
      return element("a", { ...attributes, href: href(result.url) }, ...resultParts(result));
    });
    list.replaceChildren(...options);
    list.hidden = all.hidden = !options.length;
    list.parentElement.scrollTop = 0;
    input.setAttribute("aria-expanded", String(options.length > 0));
    choose(firstChoice);
  }

  const update = connect({ form, status, also, limit: 10, draw });

  /** @param {HTMLInputElement} [field] the page's field that asked for it */
  function open(field) {
    firstChoice = field ? -1 : 0;
    if (!dialog.isConnected) document.body.append(dialog);
    if (!dialog.open) dialog.showModal();
    input.focus();
    if (field?.value) [input.value, field.value] = [field.value, ""];
    else input.select();
    update();
  }

  input.addEventListener("keydown", (event) => {
    const count = list.children.length;
    if (event.isComposing || !count) return;
    if (event.key === "ArrowDown" || event.key === "ArrowUp") {
      choose(event.key === "ArrowDown" ? (chosen + 1) % count : (Math.max(chosen, 0) || count) - 1);
      list.children[chosen].scrollIntoView({ block: "nearest" });
      event.preventDefault();
    } else if (event.key === "Enter" && chosen >= 0) {
      list.children[chosen].click();
      event.preventDefault();
    }
  });
  all.addEventListener("click", () => form.requestSubmit());
  close.addEventListener("click", () => dialog.close());
  dialog.addEventListener("click", (event) => {
    // A link may lead elsewhere on this very page; the dialog itself is hit only on its backdrop.
    const followed = event.target.closest("a") && !event.ctrlKey && !event.metaKey;
    if (followed || event.target === dialog) dialog.close();
  });

  // Not on focus: tabbing past a field must not open anything.
  for (const type of ["click", "input"]) {
    document.addEventListener(type, ({ target, isComposing }) => {
      const isField = target.matches?.("input[name=q]") && !target.closest(".search-bar");
      if (isField && !isComposing) open(target);
    });
  }

  // Captured, to come before Sphinx's own handler for "/".
  function onShortcut(event) {
    const { key, ctrlKey, metaKey, altKey, shiftKey, target } = event;
    const typing = target.isContentEditable || target.matches?.("input, textarea, select");
    const command = ctrlKey || metaKey;
    if (command ? key?.toLowerCase() !== "k" || altKey || shiftKey : key !== "/" || typing) return;
    event.preventDefault();
    event.stopPropagation();
    const own = document.querySelector("#search-page input");
    own?.focus();
    own?.select();
    if (!own) open();
  }
  window.addEventListener("keydown", onShortcut, true);

  RulebookSearch.open = open;
})();
