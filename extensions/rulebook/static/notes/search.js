// Finding a reader's notes by their words. They are in no index, and are few enough to read through.
"use strict";

(() => {
  const Notes = RulebookNotes;
  const LEAST_SHARE = 0.5; // of the query's terms, which a note must hold
  const AFTER = 3; // how many rules come before a note that lacks some of them
  const MOST = 10;
  const SNIPPET = 200; // characters
  const WORD = /[\p{L}\p{N}]+/gu;
  /** @type {Map<string, Set<string>>} The terms of each text, since each key searches again. */
  const analysed = new Map();

  /** @type {(text: string, matches: (word: string) => boolean) => [string, [number, number][]]} */
  function snippetOf(text, matches) {
    const found = [...text.matchAll(WORD)].filter(([word]) => matches(word));
    const first = found[0]?.index ?? 0;
    const start = first < SNIPPET / 2 ? 0 : text.lastIndexOf(" ", first - SNIPPET / 4) + 1;
    const end = start + SNIPPET;
    const shown = found.filter((word) => word.index + word[0].length <= end);
    return [
      text.slice(start, end) + (end < text.length ? "…" : ""),
      shown.map(({ 0: word, index }) => [index - start, index - start + word.length]),
    ];
  }

  /** @type {InstanceType<Search.Parts["Analyzer"]> | undefined} */
  let analyzer;
  /** @param {string} text Read as the rules are, so that any form of a word finds it. */
  function termsOf(text) {
    analyzer ??= new RulebookSearch.Analyzer(RulebookSearch.data);
    return analyzer.terms(text);
  }

  Notes.among = (results, query, book) => {
    const { index } = Notes;
    const wanted = index ? [...new Set(termsOf(query))] : [];
    if (!index || !wanted.length) return results;
    /** @param {string} word */
    const matches = (word) => termsOf(word).some((term) => wanted.includes(term));
    const scored = Notes.kept().notes.flatMap((note) => {
      const places = Notes.placesOf(note, index);
      const inBook = places.filter(({ stamp }) => !book || stamp.id.startsWith(`${book}:`));
      const place = inBook.find(({ url }) => url);
      const heading = Notes.headingOf(note, index);
      const words = `${note.question} ${note.text}`.trim().replace(/\s+/g, " ");
      const text = `${heading} ${note.source} ${words}`;
      const terms = analysed.get(text) ?? new Set(termsOf(text));
      analysed.set(text, terms);
      const share = wanted.filter((term) => terms.has(term)).length / wanted.length;
      return share >= LEAST_SHARE && (place || !book) ? [{ share, place, heading, words }] : [];
    });
    const best = scored.sort((a, b) => b.share - a.share).slice(0, MOST);
    const found = best.map(({ place, heading, words }) => {
      const [snippet, highlights] = snippetOf(words, matches);
      const { label = "", title = "My notes", url = "my-notes.html" } = place ?? {};
      return { label, title, url, above: [`${heading} on this device`], snippet, highlights };
    });
    // A rule that is asked for by its number still comes first.
    const number = results[0]?.label?.split(" ").at(-1)?.toLowerCase() ?? "";
    const leading = best.filter(({ share }) => share === 1 && !wanted.includes(number));
    const whole = found.splice(0, leading.length);
    return [...whole, ...results.slice(0, AFTER), ...found, ...results.slice(AFTER)];
  };
})();
