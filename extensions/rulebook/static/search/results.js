// What the dialog and the search page share: loading the index, and drawing what it finds.
// Text reaches the page only as text nodes.
"use strict";

window.RulebookSearch = /** @type {Search.Parts} */ ({});

(() => {
  const { element, href } = Site;
  const ENGINE =
    "settings stemmer helpers analysis spelling index meaning query ranking absence snippets numbers searcher data";
  const ENTER_WAITS_MS = 1500;
  /** @type {Search.Answerer | undefined} */
  let searcher;
  /** @type {Promise<unknown> | undefined} */
  let completing;

  /** All that the first results need. */
  async function loadIndex() {
    await Promise.all(
      ENGINE.split(" ").map((name) => Site.loadScript(`_static/search/${name}.js`)),
    );
    const withCopy = await Site.searcherWithCopy?.(open);
    searcher ??= withCopy ?? open(RulebookSearch.data, Site.load);
    return searcher;
  }

  /** @type {Search.Open} */
  function open(data, load) {
    const opened = new RulebookSearch.Searcher(data);
    return Object.assign(opened, { loadTheRest: () => loadTheRest(opened, load) });
  }

  /**
   * @param {Search.Searcher} loaded It works without these two, so a failure is only tried again.
   * @param {typeof Site.load} load
   */
  async function loadTheRest(loaded, load) {
    const { index } = loaded;
    async function dictionary() {
      index.english = await load("search-english");
    }
    async function meaning() {
      if (!index.data.has_vectors) return;
      const [table, book] = await Promise.all([load("search-table"), load("search-vectors")]);
      // A host may serve the files from different builds for a while.
      if (book.digest === index.data.digest) {
        loaded.meaning = new RulebookSearch.Meaning(index, table, book);
      }
    }
    const outcomes = await Promise.allSettled([dictionary(), meaning()]);
    return outcomes.every(({ status }) => status === "fulfilled");
  }

  RulebookSearch.load = async () => {
    const loaded = await loadIndex();
    completing ??= loaded.loadTheRest();
    if (!(await completing)) completing = undefined;
    return loaded;
  };

  RulebookSearch.loadForEnter = async () => {
    if (searcher || !(await loadIndex().catch(() => null))) return;
    const patience = new Promise((resolve) => setTimeout(resolve, ENTER_WAITS_MS));
    await Promise.race([RulebookSearch.load(), patience]);
  };

  /** @param {Search.Shown} result */
  function highlighted({ snippet, highlights }) {
    let done = 0;
    const pieces = highlights.flatMap(([start, end]) => {
      const before = snippet.slice(done, start);
      done = end;
      return [before, element("mark", {}, snippet.slice(start, end))];
    });
    return [...pieces, snippet.slice(done)];
  }

  /** @param {Search.Shown} result */
  function gameMark({ instead = [] }) {
    const others = instead.map((id) => searcher?.label(id)).join(", ");
    const mark = element("strong", {}, "Not in your game.");
    return element("span", { class: "search-game" }, mark, others && ` See ${others}.`);
  }

  RulebookSearch.resultParts = (result) => {
    const label = result.label
      ? element("span", { class: "search-label" }, result.label, " ")
      : null;
    return [
      element("span", { class: "search-title" }, label, result.title),
      element("span", { class: "search-above" }, result.above.join(" › ")),
      ...(result.applies === false ? [gameMark(result)] : []),
      element("span", { class: "search-snippet" }, ...highlighted(result)),
    ];
  };

  RulebookSearch.resultLink = (result, attributes, ...content) => {
    const mark = () => RulebookSearch.markOnArrival(result);
    const link = { href: href(result.url), onclick: mark, onauxclick: mark };
    return element("a", { ...attributes, ...link }, ...content);
  };

  /** @param {Search.Offer} offer */
  const offerLink = ({ kind, title, url }) =>
    element("a", { href: href(url) }, element("small", {}, kind), " ", title);

  /** @param {string} notice A command in it stands between backticks. */
  function noticeLine(notice) {
    const parts = notice.split("`").map((part, at) => (at % 2 ? element("code", {}, part) : part));
    return element("p", {}, ...parts);
  }

  /** @param {Element} status Of an answer that lies outside the edition. */
  function offerOwnCopy(status) {
    const page = document.documentElement.dataset.ownCopy;
    const advice = status.querySelector("code")?.parentElement;
    if (page) advice?.append(" ", element("a", { href: page }, "Add your own copy"));
  }

  /** @param {Search.Answer} answer Its rules, with the unnumbered texts at their places among them. */
  function inOrder({ results, also }) {
    /** @type {Search.Shown[]} */
    const shown = [...results];
    for (const text of also.filter((each) => "position" in each).reverse()) {
      shown.splice(text.position, 0, text);
    }
    return shown;
  }

  // An installed app has no address bar to copy a search from.
  RulebookSearch.shareButton = (form) => {
    const NAME = "Share this search";

    async function share() {
      const fields = /** @type {[string, string][]} */ ([...new FormData(form)]);
      const search = new URLSearchParams(fields.filter(([, value]) => value));
      const url = `${Site.publicHref(Site.href("search.html"))}?${search}`;
      try {
        // On a phone, the system's own sheet, which also offers to copy.
        if (matchMedia("(hover: none)").matches) return await navigator.share({ url });
      } catch (error) {
        if (error instanceof DOMException && error.name === "AbortError") return;
      }
      if (!(await Site.copy(url))) return;
      button.textContent = "Link copied"; // a toast would lie under the dialog
      setTimeout(() => button.replaceChildren(NAME), 2500);
    }

    const button = Site.button(NAME, share);
    button.hidden = true;
    button.setAttribute("aria-live", "polite");
    return button;
  };

  // Keeps a form's results up to date as it is typed in, and gives a function that searches now.
  RulebookSearch.connect = (view) => {
    const { form, status } = view;
    const input = Site.find("input[name=q]", form);
    const book = Site.find("select[name=book]", form);
    /** @param {string[]} notices */
    const say = (...notices) => status.replaceChildren(...notices.map(noticeLine));

    /** @param {Search.Answerer} loaded */
    function show(loaded) {
      if (!book.length) {
        const choices = [["", "All books"], ...loaded.books];
        book.append(
          ...choices.map(([key, name]) => new Option(name, key, false, key === view.book())),
        );
        book.hidden = loaded.books.length < 2;
      }
      const answer = loaded.search(input.value, view.limit(), book.value, Site.game());
      const found = inOrder(answer);
      const shown = window.RulebookNotes?.among(found, input.value, book.value) ?? found;
      const isEmpty = !shown.length && !answer.absent && input.value.trim();
      say(...(isEmpty ? ["Nothing found."] : []), ...answer.notices);
      status.classList.toggle("absent", Boolean(answer.absent));
      if (answer.absent) offerOwnCopy(status);
      if (answer.total) {
        const count = answer.total === 1 ? "1 rule found" : `${answer.total} rules found`;
        status.append(element("p", { class: "search-count" }, count));
      }
      view.also.replaceChildren(
        ...answer.also.filter(({ kind }) => kind !== "text").map(offerLink),
      );
      view.draw(shown, answer);
    }

    let isComplete = false;
    let isWaiting = false;

    /** Shows the results again, once the dictionary and the vectors have come. */
    async function complete() {
      isWaiting = true;
      const loaded = await RulebookSearch.load();
      [isWaiting, isComplete] = [false, Boolean(completing)];
      if (!view.isInUse()) show(loaded);
    }

    async function update() {
      if (!searcher && input.value) say("Loading…");
      const loaded = searcher ?? (await loadIndex().catch(() => null));
      if (!loaded)
        return say("The search index could not be loaded. Check the connection and type again.");
      show(loaded);
      if (!isComplete && !isWaiting) complete();
    }

    form.addEventListener("input", update);
    document.addEventListener("gamechange", () => book.length && update());
    return update;
  };
})();
