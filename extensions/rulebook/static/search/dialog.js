// The search dialog. It opens on / or Ctrl-K, from any field named q, and from the phone's header.
(() => {
  "use strict";
  const { element, href } = Site;
  const { resultParts, connect } = RulebookSearch;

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
  const keys = element("span", {}, "↑ ↓ choose · Enter open · Esc close");
  const dialog = element(
    "dialog",
    { class: "search-dialog", "aria-label": "Search" },
    form,
    element("div", { class: "search-body", tabindex: "0" }, status, also, list),
    element("div", { class: "search-foot" }, keys, all),
  );

  let chosen = 0;

  /** @param {number} position of a result */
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
    choose(0);
  }

  const update = connect({ form, status, also, limit: 10, draw });

  /** @param {HTMLInputElement} [field] the page's field that asked for it */
  function open(field) {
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
      choose((chosen + (event.key === "ArrowDown" ? 1 : count - 1)) % count);
      list.children[chosen].scrollIntoView({ block: "nearest" });
      event.preventDefault();
    } else if (event.key === "Enter") {
      list.children[chosen].click();
      event.preventDefault();
    }
  });
  dialog.addEventListener("click", (event) => {
    // A link may lead elsewhere on this very page; the dialog itself is hit only on its backdrop.
    const followed = event.target.closest("a") && !Site.isModified(event);
    if (followed || event.target === dialog) dialog.close();
  });

  // Not on focus: tabbing past a field must not open anything.
  for (const type of ["click", "input"]) {
    document.addEventListener(type, ({ target, isComposing }) => {
      const isField = target.matches?.("input[name=q]") && !target.closest(".search-bar");
      if (isField && !isComposing) open(target);
    });
  }

  document.querySelector(".header-search")?.addEventListener("click", (event) => {
    event.preventDefault();
    open();
  });

  document.addEventListener("keydown", (event) => {
    const { key, ctrlKey, metaKey, altKey, shiftKey, target } = event;
    const typing = target.isContentEditable || target.matches?.("input, textarea, select");
    const command = ctrlKey || metaKey;
    if (command ? key?.toLowerCase() !== "k" || altKey || shiftKey : key !== "/" || typing) return;
    event.preventDefault();
    const own = document.querySelector("#search-page input");
    own?.focus();
    own?.select();
    if (!own) open();
  });

  RulebookSearch.open = open;
})();
