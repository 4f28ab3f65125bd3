// Answering a query. The twin of search/searcher.py.
"use strict";

(() => {
  const { toMap, rounded, sum, sortedBy, Index, Numbers, Query, settings } = RulebookSearch;
  const { bookOf, rank, missingTopic, bestPassage, snippet, highlights } = RulebookSearch;

  /** @param {string} id */
  const numberOf = (id) => id.slice(id.indexOf(":") + 1);

  RulebookSearch.Searcher = class {
    /** @type {Search.Meaning | null} Null until it has loaded. */
    meaning = null;
    /** @type {Map<string, number>} Of the record that holds each entry. */
    positions = new Map();

    /** @param {Search.Data} data */
    constructor(data) {
      this.data = data;
      this.index = new Index(data);
      this.numbers = new Numbers(data);
      this.games = toMap(data.games);
      this.offers = data.offers.map(([kind, title, url, written, rule, isSubject]) => {
        const names = written.map((name) => name.split(" "));
        return { offer: { kind, title, url }, names, rule, isSubject };
      });
      this.shortNames = new Map(data.books);
      for (const [position, record] of data.records.entries()) {
        if (record.kind !== "rule") continue;
        for (const { id } of [record, ...record.passages]) this.positions.set(id, position);
      }
      const held = new Set([...this.positions.keys()].map(bookOf));
      this.books = data.books.filter(([key]) => held.has(key));
    }

    /** @type {Search.Searcher["search"]} What `rulebook search --json` prints; a refusal is a notice. */
    search(text, limit = 10, book = "", game = "") {
      const longest = settings.limits.query_length;
      if ([...text].length > longest) {
        const refusal = `That query is too long: the most is ${longest} characters.`;
        return { results: [], total: 0, also: [], absent: null, notices: [refusal] };
      }
      const ofGame = this.data.books.filter(([key]) => this.games.get(game)?.books.includes(key));
      const numbered = this.numbers.read(text, book, new Map([...ofGame, ...this.data.books]));
      const hasWords = /\p{L}.*\p{L}/su.test(numbered.text);
      const query = new Query(this.index, hasWords ? this.meaning : null, numbered.text);
      const [ranked, topics] = rank(query, book, game);
      const hits = this.merged(numbered, ranked);
      const rules = hits.filter(({ record }) => record.kind === "rule");
      const [absent, notices] = this.absence(query, numbered, ranked, topics);
      for (const [typed, meant] of query.corrections)
        notices.push(`Read “${typed}” as “${meant}”.`);
      const offers = hits.length || !query.phrases.length ? this.matchingOffers(query, rules) : [];
      return {
        results: rules.slice(0, limit).map((hit) => this.result(query, hit, game)),
        total: rules.length,
        also: [...offers, ...this.texts(query, hits, limit, game)],
        absent: absent ? { topic: absent } : null,
        notices: [...new Set(notices)],
      };
    }

    /** @param {string} entry @returns {Search.Hit} */
    hitOn(entry) {
      const position = this.positions.get(entry) ?? 0;
      return {
        position,
        record: this.data.records[position],
        score: 0,
        words: 0,
        meaning: 0,
        entry,
      };
    }

    /** @param {Search.Numbered} numbered @param {Search.Hit[]} ranked */
    merged(numbered, ranked) {
      /** @type {Map<string, Search.Hit>} */
      const merged = new Map();
      for (const hit of numbered.ids.map((entry) => this.hitOn(entry)).concat(ranked)) {
        if (!merged.has(hit.record.id)) merged.set(hit.record.id, hit);
      }
      return [...merged.values()];
    }

    /**
     * @param {Search.Query} query
     * @param {Search.Numbered} numbered
     * @param {Search.Hit[]} ranked
     * @param {Search.Hit[]} topics
     * @returns {[topic: string, notices: string[]]}
     */
    absence(query, { ids, notices, absent }, ranked, topics) {
      const { wording } = settings;
      if (ids.length || notices.length)
        return [absent, absent ? [...notices, wording.adding] : notices];
      const terms = [...query.terms.keys()];
      const isKnown = query.corrections.size || terms.some((term) => this.index.rarity(term));
      const topic = isKnown ? missingTopic(query, ranked, topics) : undefined;
      if (topic) {
        const blanks = [topic.title, ...topic.above];
        const missing = wording.missing.replaceAll("{}", () => blanks.shift() ?? "");
        return [topic.title, [missing, wording.adding]];
      }
      const byMeaning = ranked.length && query.meaning && terms.length && !isKnown;
      return ["", byMeaning ? [wording.no_word] : []];
    }

    /** @param {string} id */
    label(id) {
      return `${this.shortNames.get(bookOf(id))} ${numberOf(id)}`;
    }

    /** @param {string} id */
    url(id) {
      return `${this.hitOn(id).record.page}.html#${numberOf(id)}`;
    }

    /** @param {Search.Query} query @param {Search.Hit} hit @param {string} game */
    result(query, hit, game) {
      const passage = bestPassage(query, hit, game);
      const id = hit.entry ?? passage.id;
      const applies = !passage.not_in.includes(game);
      return {
        id,
        label: this.label(id),
        ...excerpt(query, hit, passage),
        url: this.url(id),
        box: passage.box,
        applies,
        instead: (!applies && this.games.get(game)?.instead[id]) || [],
      };
    }

    /** @param {Search.Query} query @param {Search.Hit[]} hits @param {number} limit @param {string} game */
    texts(query, hits, limit, game) {
      /** @type {Search.Text[]} */
      const texts = [];
      let position = 0;
      for (const hit of hits) {
        if (position === limit || texts.length === limit) break;
        if (hit.record.kind === "rule") {
          position++;
          continue;
        }
        const passage = bestPassage(query, hit, game);
        const [shown, applies] = [excerpt(query, hit, passage), !passage.not_in.includes(game)];
        texts.push({ kind: "text", url: hit.record.id, ...shown, applies, position });
      }
      return texts;
    }

    /** @param {Search.Query} query @param {Search.Hit[]} rules */
    matchingOffers(query, rules) {
      const { limits } = settings;
      const matching = this.offers.flatMap(({ offer, names, rule, isSubject }) => {
        const like = Math.max(...names.map((name) => likeness(query, name, isSubject)));
        const matches = like >= limits.offer || rule === rules[0]?.record.id;
        return matches ? [{ like, offer }] : [];
      });
      const offers = sortedBy(matching, ({ like }) => [-like]).map(({ offer }) => offer);
      const best = offers.filter((each) => offers.find(({ kind }) => kind === each.kind) === each);
      return [...new Set([...best, ...offers])].slice(0, limits.offers);
    }
  };

  /** @param {Search.Query} query @param {Search.Hit} hit @param {Search.Passage} passage */
  function excerpt(query, hit, passage) {
    const text = snippet(query, hit, passage);
    const { title, above } = hit.record;
    return { title, above, snippet: text, highlights: highlights(query, text) };
  }

  /** @param {Search.Query} query @param {string[]} name @param {boolean} isSubject */
  function likeness(query, name, isSubject) {
    if (!name.some((term) => query.strengths.has(term))) return 0;
    const named = sum(name.map((term) => query.strengths.get(term) ?? 0)) / name.length;
    const inName = [...query.terms].filter(([term]) => name.includes(term));
    const asked = sum(inName.map(([, { weight }]) => weight)) / query.weight;
    const like = rounded(named * Math.max(asked, query.shareIn(name)));
    return isSubject && named === 1 ? Math.max(like, settings.limits.offer) : like;
  }
})();
