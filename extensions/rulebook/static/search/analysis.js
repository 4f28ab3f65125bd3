// From text to terms. The twin of search/analysis.py.
(() => {
  "use strict";

  const SILENT = /[\u0300-\u036f\xad]|['’]s\b|['’]/g;
  const INITIALS = /\b[a-z](?:\.[a-z]\b)+/g;
  const WORD =
    /(?<![a-z0-9])[+-][0-9]+(?![0-9]|[.:-][0-9])|[0-9]+(?:[.:/-][0-9]+)+(?:[a-z](?![a-z]))?|[\p{L}\p{N}]+/gu;
  const PLURAL_INITIALS = /^[b-df-hj-np-tv-xz]{2,}s$/;

  /** @param {string} text @returns {string[]} */
  function words(text) {
    const plain = text
      .normalize("NFKD")
      .toLowerCase()
      .replace(SILENT, "")
      .replace(/[−–‐‑]/g, "-");
    return plain.replace(INITIALS, (initials) => initials.replaceAll(".", "")).match(WORD) ?? [];
  }

  /** A table keyed by what people type must be a Map: an object already has a "constructor". */
  const toMap = (table) => new Map(Object.entries(table));

  /** Each keystroke asks for much of what the last one did. */
  function remembering(work) {
    const known = new Map();
    return (key) => known.get(key) ?? known.set(key, work(key)).get(key);
  }

  class Analyzer {
    /** @param {object} data what search/export.py wrote */
    constructor(data) {
      this.stems = new Map(data.words.map((pair) => pair.split(" ")));
      this.spellings = toMap(data.spellings);
      this.names = toMap(data.names);
      this.irregular = toMap(data.irregular);
      this.stopWords = new Set(data.stop_words);
      const runs = [...this.names.keys()].map((name) => name.split(" "));
      runs.sort((a, b) => a.length - b.length);
      this.nameLengths = new Map(runs.map((run) => [run[0], run.length]));
      this.snowball = new EnglishStemmer();
    }

    /** @param {string} word @returns {string} */
    stem(word) {
      if (this.stems.has(word)) return this.stems.get(word);
      if (PLURAL_INITIALS.test(word)) return word.slice(0, -1);
      return this.snowball.stemWord(this.irregular.get(word) ?? word);
    }

    /** @param {string[]} typed @returns {string[]} */
    plainTerms(typed) {
      const stems = typed
        .filter((word) => !this.stopWords.has(word))
        .map((word) => this.stem(word));
      return stems.map((stem) => this.spellings.get(stem) ?? stem);
    }

    /** @param {string[]} typed @returns {string[]} */
    terms(typed) {
      const plain = this.plainTerms(typed);
      const terms = [];
      for (let start = 0; start < plain.length; ) {
        const longest = this.nameLengths.get(plain[start]) ?? 0;
        let end = Math.min(start + longest, plain.length);
        while (end > start && !this.names.has(plain.slice(start, end).join(" "))) end--;
        if (end > start)
          terms.push(...this.names.get(plain.slice(start, end).join(" ")).split(" "));
        else terms.push(plain[start]);
        start = Math.max(end, start + 1);
      }
      return terms;
    }
  }

  Object.assign(RulebookSearch, { words, toMap, remembering, Analyzer });
})();
