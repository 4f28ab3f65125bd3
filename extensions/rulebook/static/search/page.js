// search.html: its query and book live in its URL.
"use strict";

(() => {
  const { element, find } = Site;
  const { resultParts, resultLink, connect } = RulebookSearch;
  const A_PAGE = 30;

  if (!document.getElementById("search-page")) return;
  const form = find("form#search-page");
  const input = find("input[name=q]", form);
  const book = find("select[name=book]", form);
  const list = find("ol#results");
  const more = find("button#search-more");
  const given = new URLSearchParams(location.search);
  let limit = Number(history.state?.limit) || A_PAGE;
  let isAbsent = false;
  let savingTimer = 0;

  const share = RulebookSearch.shareButton(form);
  share.className = "search-more";
  more.after(" ", share);

  const links = () => Site.findAll("a", list);

  const update = connect({
    form,
    status: find("#search-status"),
    also: find("#search-also"),
    limit: () => limit,
    book: () => given.get("book") ?? "",
    isInUse: () => list.contains(document.activeElement),
    draw(shown, { results, total, absent }) {
      const items = shown.map((result) => {
        const [title, ...rest] = resultParts(result);
        return element("li", {}, resultLink(result, {}, title), ...rest);
      });
      list.replaceChildren(...items);
      more.hidden = results.length === total;
      more.textContent = `Show more (${total - results.length} left)`;
      share.hidden = !input.value.trim();
      isAbsent = Boolean(absent);
    },
  });

  function saveInAddress() {
    clearTimeout(savingTimer);
    savingTimer = 0;
    const state = new URLSearchParams({ q: input.value });
    if (book.value) state.set("book", book.value);
    history.replaceState({ ...history.state, limit }, "", `?${state}`);
  }

  /** @param {Event} event Safari refuses more than 100 changes of address in 10 seconds. */
  function saveSoon({ target }) {
    limit = A_PAGE;
    if (target === book) saveInAddress();
    else savingTimer ||= setTimeout(saveInAddress, 150);
  }

  form.addEventListener("input", saveSoon, true); // before the search
  list.addEventListener("click", saveInAddress);

  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    await RulebookSearch.loadForEnter().then(update);
    if (isAbsent) saveInAddress();
    else links()[0]?.click();
  });

  more.addEventListener("click", async () => {
    const seen = links().length;
    limit += A_PAGE;
    await update();
    saveInAddress();
    links()[seen]?.focus();
  });

  Site.article.addEventListener("keydown", (event) => {
    /** @type {HTMLElement[]} */
    const stops = [input, ...links()];
    const at = stops.indexOf(/** @type {HTMLElement} */ (event.target));
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const next = step && at >= 0 && stops[at + step];
    if (!next) return;
    next.focus();
    event.preventDefault();
  });

  input.value = given.get("q") ?? "";
  if (!input.value) input.focus();
  // Back leaves the focus on the page itself, where neither typing nor the arrow keys do anything.
  addEventListener("pageshow", () => {
    const hasKeyboard = matchMedia("(any-pointer: fine)").matches; // or one would cover the results
    if (hasKeyboard && document.activeElement === document.body)
      input.focus({ preventScroll: true });
  });
  update();
})();
