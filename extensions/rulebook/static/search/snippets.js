// The part of a record that answers a query. The twin of search/snippets.py.
"use strict";

(() => {
  const { LETTER, rounded, weighted, hasPhrase, passageText, cosine, settings } = RulebookSearch;

  const CHUNK = new RegExp(
    `[+−-]?${LETTER}(?:(?:${LETTER}|[^\\s\\p{L}\\p{N}])*${LETTER})?|[\\p{L}\\p{N}]`,
    "gu",
  );
  const FIGURE = /^[+-]?[0-9]{1,3}$/;
  const { limits } = settings;

  /** @param {Search.Query} query @param {string} text */
  const givesFigure = (query, text) =>
    query.asksForFigure && query.index.terms(text).some((term) => FIGURE.test(term));

  /** @param {number[]} merits The first of the best. */
  const bestOf = (merits) => Math.max(0, merits.indexOf(Math.max(...merits)));

  /** @param {Search.Query} query @param {Search.Item} record */
  const titleTerms = (query, { above, title }) => query.index.terms([...above, title].join(" "));

  RulebookSearch.bestPassage = (query, { record, entry, position }, game) => {
    const { passages } = record;
    if (entry) return passages.find(({ id }) => id === entry) ?? passages[0];
    const hasClauses = passages.some(({ id }) => id !== record.id);
    const beyondTitles = 1 - query.shareIn(titleTerms(query, record));
    const merits = passages.map((passage, at) => {
      const figure = givesFigure(query, passage.text);
      const leadsIn = hasClauses && passage.id === record.id;
      return weighted(settings.passage_signals, {
        words: fit(query, record, passageText(passage)),
        meaning: cosine(query.products[position]?.[at] ?? 0),
        figure,
        main_figure: figure && leadsIn,
        lead_in: leadsIn && !figure && beyondTitles,
        box: Boolean(passage.box),
        other_game: passage.not_in.includes(game),
      });
    });
    return passages[bestOf(merits)];
  };

  /** @param {Search.Query} query @param {Search.Item} record @param {string} text */
  function fit(query, record, text) {
    const terms = query.index.terms(text);
    const share = query.shareIn(terms);
    const phrases = query.phrases.filter((phrase) => hasPhrase(text, phrase)).length;
    const exact = query.text.includes(" ") && hasPhrase(text, query.text);
    const withTitles = query.shareIn(titleTerms(query, record).concat(terms));
    return rounded(2 * phrases + Number(exact) + withTitles + limits.title_word * share);
  }

  RulebookSearch.snippet = (query, { record, entry }, passage) => {
    const [before, own, after, clauses] = context(record, passage);
    const sentences = [...before, ...own, ...after, ...clauses];
    /** @param {string} text */
    const merit = (text) =>
      fit(query, record, text) + (givesFigure(query, text) ? limits.figure : 0);
    const best = before.length + (entry ? 0 : bestOf(own.map(merit)));
    const [start, end] = span(sentences, best, sentences.length - clauses.length);
    let text = sentences.slice(start, end).join(" ");
    if (text.length > limits.whole_snippet) text = shortened(query, text, sentences[start]);
    else if (end < sentences.length) text += " …";
    if (start && !text.startsWith("…")) text = `… ${text}`;
    else if (passage.title && !start) text = `${passage.title}. ${text}`.trim();
    const isHeaded = text.toLowerCase().startsWith(passage.box.toLowerCase());
    return isHeaded ? text : `${passage.box}: ${text}`;
  };

  /** @param {Search.Item} record @param {Search.Passage} passage */
  function context({ id, passages }, passage) {
    const at = passages.indexOf(passage);
    /** @param {Search.Passage | undefined} other */
    const goesOn = (other) =>
      other?.box === passage.box &&
      `${other.not_in}` === `${passage.not_in}` &&
      (passage.id === other.id || passage.id === id);
    /** @param {Search.Passage | undefined} other */
    const isOwn = (other) => other?.id === passage.id && goesOn(other);
    let [first, last] = [at, at + 1];
    while (isOwn(passages[first - 1])) first--;
    while (isOwn(passages[last])) last++;
    let end = last;
    while (goesOn(passages[end])) end++;
    const cuts = [first, at, at + 1, last, end];
    return cuts.slice(1).map((cut, run) => passages.slice(cuts[run], cut).flatMap(sentencesOf));
  }

  /** @param {string[]} sentences @param {number} best @param {number} own */
  function span(sentences, best, own) {
    /** @type {(start: number, end: number, limit?: number) => boolean} */
    const fits = (start, end, limit = limits.snippet) =>
      sentences.slice(start, end).join(" ").length <= limit;
    let [start, end] = [best, best + 1];
    if (fits(0, own, limits.whole_snippet)) [start, end] = [0, Math.max(own, 1)];
    else if (fits(0, end)) start = 0;
    while (end < sentences.length && (fits(start, end + 1) || sentences[end - 1].endsWith(":"))) {
      end++;
    }
    while (start && fits(start - 1, end)) start--;
    return [start, end];
  }

  /** @type {(query: Search.Query, whole: string, firstSentence: string) => string} */
  function shortened(query, whole, firstSentence) {
    const room = limits.whole_snippet;
    const isTooLong = firstSentence.length > room;
    const marked = isTooLong ? (highlights(query, firstSentence)[0]?.[0] ?? 0) : 0;
    let text = whole;
    if (marked > room >> 1) {
      text = `… ${text.slice(text.lastIndexOf(" ", marked - (room >> 2) - 1) + 1 || marked)}`;
    }
    return text.length <= room ? text : `${text.slice(0, room).replace(/ [^ ]*$/, "")} …`;
  }

  /** @param {Search.Passage} passage */
  function sentencesOf({ text }) {
    const found = text.split("\n").filter(Boolean);
    return found.map((each) => (each.includes(" | ") ? `${each.replaceAll(" | ", " · ")};` : each));
  }

  /** @type {Search.Parts["highlights"]} */
  function highlights({ index, strengths }, text) {
    return [...text.matchAll(CHUNK)]
      .filter(([chunk]) =>
        index.terms(chunk).some((term) => (strengths.get(term) ?? 0) >= limits.marked),
      )
      .map((chunk) => [chunk.index, chunk.index + chunk[0].length]);
  }

  RulebookSearch.highlights = highlights;
})();
