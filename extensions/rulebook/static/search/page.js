// search.html: its query and book live in its URL.
(() => {
  "use strict";
  const { element, href } = Site;
  const { resultParts, connect } = RulebookSearch;

  const form = document.getElementById("search-page");
  if (!form) return;
  const { q, book } = form.elements;
  const list = document.getElementById("results");
  const given = new URLSearchParams(location.search);

  function draw(results) {
    const items = results.map((result) => {
      const [title, ...rest] = resultParts(result);
      return element("li", {}, element("a", { href: href(result.url) }, title), ...rest);
    });
    list.replaceChildren(...items);
  }

  const status = document.getElementById("search-status");
  const also = document.getElementById("search-also");
  const update = connect({ form, status, also, limit: 30, draw, book: given.get("book") });

  form.addEventListener("input", () => {
    const state = new URLSearchParams({ q: q.value, ...(book.value && { book: book.value }) });
    history.replaceState(null, "", `?${state}`);
  });
  form.parentElement.addEventListener("keydown", (event) => {
    const stops = [q, ...list.querySelectorAll("a")];
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const next = step && stops.includes(event.target) && stops[stops.indexOf(event.target) + step];
    if (!next) return;
    next.focus();
    event.preventDefault();
  });

  q.value = given.get("q") ?? "";
  if (!q.value) q.focus();
  update();
})();
