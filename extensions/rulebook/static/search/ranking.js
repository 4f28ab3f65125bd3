// Ordering the rules. The twin of search/ranking.py; the weights come with the index.
(() => {
  "use strict";
  const { words, rounded, sum, sortedBy } = RulebookSearch;

  const bookOf = (id) => id.slice(0, id.indexOf(":"));

  /** @param {string[]} texts @param {string[]} phrase */
  const hasPhrase = (texts, phrase) =>
    texts.some((text) => ` ${words(text).join(" ")} `.includes(` ${phrase.join(" ")} `));

  /** The places of the best records, in order, and the score of the first. */
  function rank(query, book, limit) {
    const { index } = query;
    const closely = index.limits.read_closely;
    const scores = bm25f(query);
    const byScore = (a, b) => rounded(scores.get(b)) - rounded(scores.get(a)) || a - b;
    const onlyStopWords = query.phrases.length && !query.terms.length;
    const matching = [];
    for (const place of onlyStopWords ? index.records.keys() : [...scores.keys()].sort(byScore)) {
      const record = index.records[place];
      if (book && book !== bookOf(record.id)) continue;
      if (query.phrases.every((phrase) => hasPhrase(shown(record), phrase))) matching.push(place);
      if (matching.length >= Math.max(closely, limit)) break;
    }
    const closeScore = (place) => {
      const found = signals(query, index.records[place], index.terms(place));
      found.bm25f = scores.get(place) ?? 0;
      const weighted = Object.entries(index.data.signals).map(([name, by]) => by * found[name]);
      return rounded(sum(weighted));
    };
    const close = new Map(matching.slice(0, closely).map((place) => [place, closeScore(place)]));
    const best = sortedBy([...close.keys()], (place) => [-close.get(place), place]);
    return [[...best, ...matching.slice(closely)], close.get(best[0]) ?? 0];
  }

  function bm25f(query) {
    const scores = new Map();
    for (const want of query.wanted) {
      const best = new Map();
      for (const [term, strength] of want.matches) {
        query.index.eachPosting(term, (place, score) => {
          if (score * strength > (best.get(place) ?? 0)) best.set(place, score * strength);
        });
      }
      const share = want.weight / query.weight / query.index.limits.full_score;
      for (const [place, score] of best)
        scores.set(place, (scores.get(place) ?? 0) + share * score);
    }
    return scores;
  }

  const shown = (record) => [record.title, ...record.passages.map((p) => `${p.title} ${p.text}`)];

  function signals(query, record, terms) {
    const { passages, questions } = terms;
    const { subjects } = query.index;
    const titles = terms.headings;
    const runs = [terms.title, ...terms.above, ...passages, ...questions];
    const pairs = query.terms.slice(1).map((term, at) => [query.terms[at], term]);
    const isAdjacent = ([first, second]) =>
      runs.some((run) => {
        let at = run.indexOf(first);
        while (at >= 0 && run[at + 1] !== second) at = run.indexOf(first, at + 1);
        return at >= 0;
      });
    const asked = [...new Set(query.terms)].filter((term) => subjects.has(term));
    const missing = asked.filter(
      (term) => ![titles, ...passages].some((run) => run.includes(term)),
    );
    const own = passages.filter((_, at) => !record.passages[at].aside);
    return {
      coverage: query.foundIn(terms.all),
      passage: Math.max(...passages.map((passage) => query.foundIn(titles.concat(passage)))),
      questions: sum(questions.map((run) => query.foundIn(run))) / Math.max(1, questions.length),
      best_question: Math.max(0, ...questions.map((run) => query.likeness(run))),
      title: query.names(terms.title),
      section: query.names(terms.above.at(-1) ?? []),
      pairs: pairs.filter(isAdjacent).length / Math.max(1, pairs.length),
      missing_subject: missing.length / Math.max(1, asked.length),
      unasked_subject: Number(!asked.length && titles.some((term) => subjects.has(term))),
      length: Math.log(5 + sum(own.map((run) => run.length))),
      cited: Math.log(1 + record.cited),
    };
  }

  Object.assign(RulebookSearch, { bookOf, hasPhrase, rank });
})();
