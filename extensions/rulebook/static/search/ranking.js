// Ordering the records. The twin of search/ranking.py.
"use strict";

(() => {
  const { words, remembering, rounded, sum, weighted, cosine, settings } = RulebookSearch;
  const { limits, signals: weights } = settings;

  const spacedWords = remembering((/** @type {string} */ text) => ` ${words(text).join(" ")} `);
  /** @type {Search.Parts["bookOf"]} */
  const bookOf = (id) => id.split(":")[0];
  /** @type {Search.Parts["hasPhrase"]} */
  const hasPhrase = (text, phrase) => spacedWords(text).includes(` ${phrase} `);
  /** @type {Search.Parts["passageText"]} */
  const passageText = ({ title, text }) => `${title} ${text}`;
  const wholeText = remembering((/** @type {Search.Item} */ { title, passages, tables = "" }) =>
    [title, ...passages.map(passageText), tables].join(" "),
  );
  /** @type {(a: Search.Hit, b: Search.Hit) => number} */
  const bestFirst = (a, b) => b.score - a.score || a.position - b.position;

  /** @type {Search.Parts["rank"]} */
  function rank(query, book, game) {
    const { records } = query.index.data;
    let scores = wordScores(query);
    if (query.phrases.length && !query.terms.size)
      scores = new Map(records.map((_, at) => [at, 0]));
    const hits = [];
    for (const [position, record] of records.entries()) {
      const meaning = nearness(query.products[position]);
      if (!(scores.has(position) || meaning >= limits.nominated)) continue;
      if (!isInBook(record, book)) continue;
      if (!query.phrases.every((phrase) => hasPhrase(wholeText(record), phrase))) continue;
      const words = scores.get(position) ?? 0;
      const score = rounded(weights.words * words + weights.meaning * meaning);
      hits.push({ position, record, score, words, meaning });
    }
    hits.sort(bestFirst);
    const held = hits.filter(({ record }) => record.kind !== "topic");
    const topics = hits.filter(({ record }) => record.kind === "topic");
    return [
      rescored(query, held.slice(0, limits.candidates), game).concat(held.slice(limits.candidates)),
      rescored(query, topics.slice(0, limits.topics), game),
    ];
  }

  /** @param {Int16Array | undefined} products With the passages and questions of one record. */
  function nearness(products) {
    if (!products?.length) return 0;
    let best = products[0];
    for (let at = 1; at < products.length; at++) if (products[at] > best) best = products[at];
    return cosine(best);
  }

  /** @param {Search.Query} query @param {Search.Hit[]} hits @param {string} game */
  function rescored(query, hits, game) {
    for (const hit of hits) {
      hit.score = weighted(weights, signals(query, hit, game));
    }
    return hits.sort(bestFirst);
  }

  /** @param {Search.Query} query */
  function wordScores(query) {
    const terms = [...query.terms.values()];
    const length = Math.sqrt(sum(terms.map(({ weight }) => weight ** 2)));
    /** @type {Map<number, number>} */
    const scores = new Map();
    for (const { matches, akin, emphasis } of terms) {
      /** @type {Map<number, number>} */
      const best = new Map();
      for (const [other, strength] of new Map([...akin, ...matches])) {
        query.index.postings(other).forEach((score, position) => {
          if (score * strength > (best.get(position) ?? 0)) best.set(position, score * strength);
        });
      }
      const share = emphasis / limits.score_scale / length;
      best.forEach((score, position) => {
        scores.set(position, (scores.get(position) ?? 0) + score * share);
      });
    }
    return scores;
  }

  /** @param {Search.Query} query @param {Search.Hit} hit @param {string} game */
  function signals({ index, terms, text }, hit, game) {
    const { record, position } = hit;
    const hasEveryTerm = [...terms.keys()].every((term) => index.postings(term).has(position));
    const isExact = text.includes(" ") && hasEveryTerm && hasPhrase(wholeText(record), text);
    return {
      words: hit.words,
      meaning: hit.meaning,
      exact: isExact && Math.max(1, terms.size - 1) ** 3,
      cited: Math.log1p(record.citers ?? 0),
      unnumbered: record.kind === "text",
      other_game: record.passages.every((passage) => passage.not_in.includes(game)),
    };
  }

  /** @param {Search.Item} record @param {string} book */
  function isInBook({ kind, page, id }, book) {
    if (!book) return true;
    return kind === "text" ? `/${page}`.includes(`/rules/${book}/`) : bookOf(id) === book;
  }

  RulebookSearch.bookOf = bookOf;
  RulebookSearch.hasPhrase = hasPhrase;
  RulebookSearch.passageText = passageText;
  RulebookSearch.rank = rank;
})();
