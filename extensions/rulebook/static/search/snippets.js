// The part of a record that answers a query. The twin of search/snippets.py.
"use strict";

(() => {
  const { LETTER, rounded, weighted, hasPhrase, passageText, cosine, settings } = RulebookSearch;

  const CHUNK = new RegExp(
    `[+−-]?${LETTER}(?:(?:${LETTER}|[^\\s\\p{L}\\p{N}])*${LETTER})?|[\\p{L}\\p{N}]`,
    "gu",
  );

  /** @param {number[]} merits The first of the best. */
  const bestOf = (merits) => Math.max(0, merits.indexOf(Math.max(...merits)));

  /** @param {Search.Query} query @param {Search.Item} record */
  const titleTerms = (query, { above, title }) => query.index.terms([...above, title].join(" "));

  RulebookSearch.bestPassage = (query, { record, entry, position }, game) => {
    const { passages } = record;
    if (entry) return passages.find(({ id }) => id === entry) ?? passages[0];
    const hasClauses = passages.some(({ id }) => id !== record.id);
    const beyondTitles = 1 - query.shareIn(titleTerms(query, record));
    const merits = passages.map((passage, at) =>
      weighted(settings.passage_signals, {
        words: fit(query, record, passageText(passage)),
        meaning: cosine(query.products[position]?.[at] ?? 0),
        lead_in: hasClauses && passage.id === record.id && beyondTitles,
        box: Boolean(passage.box),
        other_game: passage.not_in.includes(game),
      }),
    );
    return passages[bestOf(merits)];
  };

  /** @param {Search.Query} query @param {Search.Item} record @param {string} text */
  function fit(query, record, text) {
    const terms = query.index.terms(text);
    const share = query.shareIn(terms);
    const phrases = query.phrases.filter((phrase) => hasPhrase(text, phrase)).length;
    const exact = query.text.includes(" ") && hasPhrase(text, query.text);
    const withTitles = query.shareIn(titleTerms(query, record).concat(terms));
    const { title_word } = settings.limits;
    return rounded(2 * phrases + Number(exact) + withTitles + title_word * share);
  }

  RulebookSearch.snippet = (query, { record, entry }, passage) => {
    const room = settings.limits.snippet;
    let sentences = sentencesOf(passage);
    let best = entry ? 0 : bestOf(sentences.map((sentence) => fit(query, record, sentence)));
    for (const later of record.passages.slice(record.passages.indexOf(passage) + 1)) {
      const goesOn = passage.id === later.id || passage.id === record.id;
      if (!goesOn || later.box !== passage.box || `${later.not_in}` !== `${passage.not_in}`) break;
      sentences.push(...sentencesOf(later));
    }
    if (best && sentences.slice(0, best + 1).join(" ").length > room) {
      [sentences, best] = [["…", ...sentences.slice(best)], 1];
    }
    let text = sentences.join(" ");
    if (text.length > room)
      text = shortened(query, text, sentences.slice(0, best + 1).join(" "), room);
    return text.toLowerCase().startsWith(passage.box.toLowerCase())
      ? text
      : `${passage.box}: ${text}`;
  };

  /** @type {(query: Search.Query, whole: string, lead: string, room: number) => string} */
  function shortened(query, whole, lead, room) {
    const first = lead.length > room ? (highlights(query, lead)[0]?.[0] ?? 0) : 0;
    let text = whole;
    if (first > room >> 1) {
      text = `… ${text.slice(text.lastIndexOf(" ", first - (room >> 2) - 1) + 1 || first)}`;
    }
    return text.length <= room ? text : `${text.slice(0, room).replace(/ [^ ]*$/, "")} …`;
  }

  /** @param {Search.Passage} passage */
  function sentencesOf({ title, text }) {
    const found = [title && `${title}.`, ...text.split("\n")].filter(Boolean);
    return found.map((each) => (each.includes(" | ") ? `${each.replaceAll(" | ", " · ")};` : each));
  }

  /** @type {Search.Parts["highlights"]} */
  function highlights({ index, strengths }, text) {
    const { marked } = settings.limits;
    return [...text.matchAll(CHUNK)]
      .filter(([chunk]) => index.terms(chunk).some((term) => (strengths.get(term) ?? 0) >= marked))
      .map((chunk) => [chunk.index, chunk.index + chunk[0].length]);
  }

  RulebookSearch.highlights = highlights;
})();
