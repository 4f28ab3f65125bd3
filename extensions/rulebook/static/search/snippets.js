// The part of a rule that answers a query. The twin of search/snippets.py.
(() => {
  "use strict";
  const { rounded, sortedBy, hasPhrase } = RulebookSearch;

  const SENTENCE_END = /(?<=[.?!]) (?=[A-Z])|\n/;
  const BULLET = /^ *- /gm;
  const CHUNK = /[+−-]?[\p{L}\p{N}](?:\S*[\p{L}\p{N}])?/gu;

  const phrasesIn = (query, text) => query.phrases.filter((p) => hasPhrase([text], p)).length;

  function bestPassage(query, record, terms) {
    const titles = terms.headings;
    const inTitles = query.foundIn(titles);
    const [best] = sortedBy([...record.passages.keys()], (at) => {
      const [{ title, text, aside }, own] = [record.passages[at], terms.passages[at]];
      const added = rounded(query.foundIn(titles.concat(own)) - inTitles);
      const phrases = phrasesIn(query, `${title} ${text}`);
      return [-phrases, -added, aside, added && -rounded(query.foundIn(own))];
    });
    return record.passages[best];
  }

  /** @returns {string[]} */
  function sentencesOf({ title, text }) {
    const found = [title && `${title}.`, ...text.replace(BULLET, "").split(SENTENCE_END)];
    const trimmed = found.map((sentence) => sentence.trim()).filter(Boolean);
    return trimmed.map((s) => (s.includes(" | ") ? `${s.replaceAll(" | ", " · ")};` : s));
  }

  /** @returns {string} */
  function snippet(query, record, terms, passage) {
    const { termsOf, limits } = query.index;
    let shown = [passage];
    if (passage === record.passages[0]) {
      shown = record.passages.filter((p) => !p.aside);
      if (!shown.some((p) => p.text)) shown = record.passages;
    }
    let sentences = shown.flatMap(sentencesOf);
    const titles = terms.headings;
    const merits = sentences.map((text) => {
      const found = query.foundIn(titles.concat(termsOf(text)));
      return phrasesIn(query, text) + rounded(found);
    });
    const best = merits.indexOf(Math.max(...merits));
    if (best > 0 && sentences.slice(0, best + 1).join(" ").length > limits.snippet) {
      sentences = ["…", ...sentences.slice(best)];
    }
    const text = sentences.join(" ");
    if (text.length <= limits.snippet) return text;
    return `${text.slice(0, limits.snippet).replace(/ [^ ]*$/, "")} …`;
  }

  /** The start and end of each word to highlight. @returns {[number, number][]} */
  function marks(query, text) {
    const isWanted = (terms) => terms.length && terms.every((term) => query.strengths.has(term));
    const { termsOfEachWord } = query.index;
    const chunks = [...text.matchAll(CHUNK)].filter((m) => termsOfEachWord(m[0]).some(isWanted));
    return chunks.map((chunk) => [chunk.index, chunk.index + chunk[0].length]);
  }

  Object.assign(RulebookSearch, { bestPassage, snippet, marks });
})();
