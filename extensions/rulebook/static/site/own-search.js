// Search where a pack's index cannot simply answer: because the site has changed since, so that the
// published index must speak for the edition, or because these scripts cannot read it.
"use strict";

(() => {
  const role = Site.role;
  if (!role || (role.kind === "shelf" && !role.isOtherFormat)) return;
  const SNIPPET = 220; // characters
  const WORD = /[\p{L}\p{N}]+/gu;

  /** @param {string} word Near enough to a stem, for a search that only stands in. */
  const termOf = (word) => word.toLowerCase().replace(/^(.{3,}?)(ing|ed|es|e|s)$/, "$1");
  /** @param {string} text */
  const termsOf = (text) => new Set((text.match(WORD) ?? []).map(termOf));

  /** @param {string} page Its sections, each without the sections within it. */
  async function sectionsOf(page) {
    const { book, short, html } = await Site.load(`pages/${page}`);
    const template = Site.element("template");
    template.innerHTML = html;
    const unread = ".headerlink, .rule-links, .source-page, .cite-mark, script";
    for (const part of Site.findAll(unread, template.content)) part.remove();
    const key = page.match(/rules\/([^/]+)\//)?.[1] ?? "";
    const sections = Site.findAll("section[id]", template.content)
      .reverse()
      .map((section) => {
        const [title, numbers] = [Site.titleOf(section), Site.findAll("li[id]", section)];
        section.remove();
        Site.headingOf(section).remove();
        const text = section.textContent.replace(/\s+/g, " ").trim();
        const ids = [section, ...numbers].map(({ id }) => id);
        const [terms, titleTerms] = [termsOf(`${title} ${text}`), termsOf(title)];
        return { page, key, book, short, ids, title, text, terms, titleTerms };
      });
    return sections.reverse();
  }

  /**
   * @param {string} text
   * @param {Set<string>} terms
   * @returns {Pick<Search.Shown, "snippet" | "highlights">}
   */
  function snippetOf(text, terms) {
    /** @param {string} within */
    const hits = (within) => [...within.matchAll(WORD)].filter(([word]) => terms.has(termOf(word)));
    const start = text.lastIndexOf(" ", (hits(text)[0]?.index ?? 0) - SNIPPET / 4) + 1;
    const end = text.indexOf(" ", start + SNIPPET);
    const snippet = `${start ? "…" : ""}${end < 0 ? text.slice(start) : `${text.slice(start, end)}…`}`;
    return {
      snippet,
      highlights: hits(snippet).map((hit) => [hit.index, hit.index + hit[0].length]),
    };
  }

  /**
   * Searches the pack's pages, whose form lasts, by number and by words weighted by their rarity.
   * @returns {Promise<Search.Answerer>}
   */
  async function plainSearcher() {
    const { pages } = await Site.load("own-contents");
    const sections = (await Promise.all(pages.map(sectionsOf))).flat();
    /** @param {string} term */
    function rarity(term) {
      const holders = sections.filter(({ terms }) => terms.has(term)).length;
      return Math.log(1 + sections.length / Math.max(holders, 1));
    }
    return {
      books: [...new Map(sections.map(({ key, short }) => [key, short]))],
      label: (id) => id,
      loadTheRest: async () => true,
      search(text, limit = 10, book = "") {
        const typed = text
          .toLowerCase()
          .split(/\s+/)
          .map((word) => word.replace(/[.,;)?]+$/, ""));
        const weights = [...termsOf(text.slice(0, 300))].map((term) => ({
          term,
          weight: rarity(term),
        }));
        /** @param {Set<string>} terms */
        const weightIn = (terms) =>
          weights.reduce((sum, { term, weight }) => sum + (terms.has(term) ? weight : 0), 0);
        const scored = sections
          .filter(({ key }) => !book || key === book)
          .map((section) => {
            const isNumber = (/** @type {string} */ id) =>
              typed.includes(id.toLowerCase()) && (typed.length <= 2 || /\D/.test(id));
            const named = section.ids.find(isNumber);
            const byWords = weightIn(section.terms) + weightIn(section.titleTerms) / 2;
            return { section, id: named ?? section.ids[0], score: named ? 1e3 : byWords };
          })
          .sort((a, b) => b.score - a.score);
        const found = scored.filter(({ score }) => score > scored[0].score / 2);
        const results = found.slice(0, limit).map(({ section, id }) => ({
          id: `${section.key}:${id}`,
          label: `${section.short} ${id}`,
          title: section.title,
          above: [section.page.startsWith("local/") ? "Your own copy" : section.book],
          url: `${section.page}.html#${id}`,
          ...snippetOf(section.text, termsOf(text)),
          ...{ box: "", applies: true, instead: [] },
        }));
        return { results, total: found.length, also: [], absent: null, notices: [] };
      },
    };
  }

  /** @param {Search.Open} open */
  async function searcherOfIndex(open) {
    const published = RulebookSearch.data;
    await Site.loadScript("_own/_static/search/data.js");
    const own = RulebookSearch.data;
    RulebookSearch.data = published;
    const load = (/** @type {string} */ name) => Site.loadScript(`_own/_data/${name}.js`, false);
    return open(own, /** @type {typeof Site.load} */ (load));
  }

  /** @param {{url: string}} found */
  const isOwn = ({ url }) => url.startsWith("local/");

  /**
   * The copy's index has ranked the owner's rules among the edition's. Each of the edition's places
   * in that list goes to the next published result, so no word of the copy's edition is shown.
   * @param {Search.Searcher} site
   * @param {Search.Answer} published
   * @param {Search.Answer} own
   */
  function interleaved(site, published, own) {
    const waiting = [...published.results];
    const listed = new Set(waiting.map(({ id }) => site.positions.get(id)));
    /** @param {Search.Result} result */
    const isOwners = (result) => result.url && !listed.has(site.positions.get(result.id));
    // The plain search ranks only the owner's rules, so those alternate with the published ones.
    const isAnswered = !published.notices.length;
    const places = role?.isOtherFormat
      ? own.results.flatMap((result) => (isAnswered ? [null, result] : [result, null]))
      : own.results;
    const placed = places.flatMap((result) =>
      result && isOwners(result) ? [result] : waiting.splice(0, 1),
    );
    return [...placed, ...waiting];
  }

  /**
   * What the copy has found in a rule of the edition, such as its printed wording, leads to where
   * the site now has that rule. Words that the site may have corrected get no address, and are not shown.
   * @param {Search.Searcher} site
   * @param {(id: string) => string} presentId
   * @param {Search.Answer} own
   * @returns {Search.Answer}
   */
  function followed(site, presentId, own) {
    const results = own.results.flatMap((result) => {
      const id = presentId(result.id);
      if (isOwn(result)) return [result];
      const isSame = !role?.changed?.includes(result.url.split("#")[0]);
      const isShown = isSame || result.box === "As printed";
      if (!site.positions.has(id)) return [];
      return [{ ...result, id, label: site.label(id), url: isShown ? site.url(id) : "" }];
    });
    return { ...own, results };
  }

  /**
   * @param {Search.Opened} site
   * @param {Search.Answerer} copy
   * @param {(id: string) => string} presentId
   * @returns {Search.Answerer}
   */
  const joined = (site, copy, presentId) => ({
    books: [...new Map([...site.books, ...copy.books])],
    label: (id) => site.label(id),
    loadTheRest: async () => (await site.loadTheRest()) && copy.loadTheRest(),
    search(text, limit = 10, book = "", game = "") {
      const [published, own] = [site, copy].map((each) => each.search(text, 2 * limit, book, game));
      const all = interleaved(site, published, followed(site, presentId, own));
      const isHeld = published.absent && !own.absent && all.some(isOwn);
      const { absent, notices } = isHeld || (all[0] && isOwn(all[0])) ? own : published;
      const also = [...own.also.filter(isOwn), ...published.also].filter(
        (each) => !("position" in each) || Number(each.position) < limit,
      );
      const isWhole = [published, own].every(({ results, total }) => results.length === total);
      const total = isWhole ? all.length : Math.max(all.length, published.total, own.total);
      return { results: all.slice(0, limit), total, also, absent, notices };
    },
  });

  /** @param {Search.Open} open */
  async function searcher(open) {
    if (role?.kind === "shelf") return plainSearcher();
    const site = open(RulebookSearch.data, Site.load);
    const copy = await (role?.isOtherFormat ? plainSearcher() : searcherOfIndex(open));
    return joined(site, copy, (await Site.presentIds) ?? String);
  }

  /** @type {Promise<Search.Answerer> | undefined} */
  let opening;
  Site.searcherWithCopy = (open) => {
    opening ??= searcher(open);
    return opening;
  };
})();
