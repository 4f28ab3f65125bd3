// What the dialog and the search page share: loading the index, and drawing what it finds.
// Text reaches the page only as text nodes.
window.RulebookSearch = (() => {
  "use strict";

  const { element, href } = Site;
  const ENGINE = "stemmer analysis spelling index query ranking snippets numbers searcher data";
  let searcher;

  /** The searcher, loaded on first use. */
  async function load() {
    await Promise.all(
      ENGINE.split(" ").map((name) => Site.loadScript(`_static/search/${name}.js`)),
    );
    return (searcher ??= new RulebookSearch.Searcher(RulebookSearch.data));
  }

  function highlighted({ snippet, highlights }) {
    let done = 0;
    const pieces = highlights.flatMap(([start, end]) => {
      const before = snippet.slice(done, start);
      done = end;
      return [before, element("mark", {}, snippet.slice(start, end))];
    });
    return [...pieces, snippet.slice(done)];
  }

  /** A result's heading, then the titles above it and its snippet. */
  function resultParts(result) {
    const label = element("span", { class: "search-label" }, result.label);
    return [
      element("span", { class: "search-title" }, label, " ", result.title),
      element("span", { class: "search-above" }, result.above.join(" › ")),
      element("span", { class: "search-snippet" }, ...highlighted(result)),
    ];
  }

  function offerLink({ kind, title, url }) {
    return element("a", { href: href(url) }, element("small", {}, kind), " ", title);
  }

  /**
   * Keep a form's results up to date as it is typed in.
   * @param {{form: HTMLFormElement, status: Element, also: Element, limit: number,
   *   draw: (results: object[]) => void, book?: string}} view
   * @returns {() => Promise<void>} searches now
   */
  function connect({ form, status, also, limit, draw, book: firstBook }) {
    const { q, book } = form.elements;
    const say = (...lines) =>
      status.replaceChildren(...lines.map((line) => element("p", {}, line)));

    function offerBooks() {
      const books = [["", "All books"], ...searcher.books];
      book.replaceChildren(
        ...books.map(([key, name]) => new Option(name, key, false, key === firstBook)),
      );
      book.hidden = searcher.books.length < 2;
    }

    async function update() {
      if (!searcher) {
        if (q.value) say("Loading…");
        try {
          await load();
        } catch {
          return say("The search index could not be loaded. Check the connection and type again.");
        }
      }
      if (!book.length) offerBooks();
      const found = searcher.search(q.value, limit, book.value);
      say(...found.notices);
      if (found.results.length) {
        status.append(element("p", { class: "search-count" }, `Results: ${found.results.length}`));
      } else if (q.value.trim()) {
        status.prepend(element("p", {}, "Nothing found."));
      }
      also.replaceChildren(...found.also.map(offerLink));
      draw(found.results);
    }

    form.addEventListener("input", update);
    return update;
  }

  return { load, resultParts, connect };
})();
