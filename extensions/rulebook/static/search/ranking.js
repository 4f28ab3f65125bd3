// Ordering the records. The twin of search/ranking.py; the weights come with the index.
"use strict";

(() => {
  const { words, remembering, rounded, sum, weighted } = RulebookSearch;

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
    const { records, limits } = query.index.data;
    let scores = wordScores(query);
    if (query.phrases.length && !query.terms.size)
      scores = new Map(records.map((_, at) => [at, 0]));
    const hits = [];
    for (const [position, score] of scores) {
      const record = records[position];
      if (!isInBook(record, book)) continue;
      if (!query.phrases.every((phrase) => hasPhrase(wholeText(record), phrase))) continue;
      hits.push({ position, record, score: rounded(score) });
    }
    hits.sort(bestFirst);
    const held = hits.filter(({ record }) => record.kind !== "topic");
    const topics = hits.filter(({ record }) => record.kind === "topic");
    return [
      rescored(query, held.slice(0, limits.candidates), game).concat(held.slice(limits.candidates)),
      rescored(query, topics.slice(0, limits.topics), game),
    ];
  }

  /** @param {Search.Query} query @param {Search.Hit[]} hits @param {string} game */
  function rescored(query, hits, game) {
    for (const hit of hits) {
      hit.similarities = query.meaning?.similarities(query.vector, hit.position);
      hit.score = weighted(query.index.data.signals, signals(query, hit, game));
    }
    return hits.sort(bestFirst);
  }

  /** @param {Search.Query} query */
  function wordScores(query) {
    const terms = [...query.terms.values()];
    const length = Math.sqrt(sum(terms.map(({ weight }) => weight ** 2)));
    /** @type {Map<number, number>} */
    const scores = new Map();
    for (const { matches, emphasis } of terms) {
      /** @type {Map<number, number>} */
      const best = new Map();
      for (const [other, strength] of matches) {
        query.index.postings(other).forEach((score, position) => {
          if (score * strength > (best.get(position) ?? 0)) best.set(position, score * strength);
        });
      }
      const share = emphasis / query.index.data.limits.score_scale / length;
      best.forEach((score, position) => {
        scores.set(position, (scores.get(position) ?? 0) + score * share);
      });
    }
    return scores;
  }

  /** @param {Search.Query} query @param {Search.Hit} hit @param {string} game */
  function signals({ index, terms, text }, { record, position, score, similarities }, game) {
    const hasEveryTerm = [...terms.keys()].every((term) => index.postings(term).has(position));
    const isExact = text.includes(" ") && hasEveryTerm && hasPhrase(wholeText(record), text);
    return {
      words: score,
      meaning: similarities?.length ? Math.max(...similarities) : 0,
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
