// From text to terms. The twin of search/analysis.py.
"use strict";

(() => {
  const { toMap, settings } = RulebookSearch;

  const CJK = "\\u3041-\\u30fa\\u30fc-\\u30ff\\u3400-\\u9fff\\uac00-\\ud7a3";
  const LETTER = `(?:(?![${CJK}])[\\p{L}\\p{N}])`;
  const SILENT = /[\u0300-\u036f]|\xad|['’]s\b|['’]/g;
  const INITIALS = /\b[a-z](?:\.[a-z]\b)+/g;
  const WORD = new RegExp(
    "\\B[+-][0-9]+(?![0-9]|[.:-][0-9])|[0-9]+(?:[.:/-][0-9]+)+(?:[a-z](?![a-z]))?" +
      `|${LETTER}+|[\\p{L}\\p{N}]`,
    "gu",
  );
  const PLURAL_INITIALS = /^[b-df-hj-np-tv-xz]{2,}s$/;

  /** @type {Search.Parts["words"]} */
  function words(text) {
    const plain = text
      .normalize("NFKD")
      .toLowerCase()
      .replace(SILENT, "")
      .normalize("NFC")
      .replace(/[^ -~]/g, (letter) => settings.plain_letters[letter] ?? letter);
    return plain.replace(INITIALS, (initials) => initials.replaceAll(".", "")).match(WORD) ?? [];
  }

  class Analyzer {
    /** @param {Search.Data} data */
    constructor(data) {
      this.stems = new Map(
        data.words.map((pair) => /** @type {[string, string]} */ (pair.split(" "))),
      );
      this.spellings = toMap(data.spellings);
      this.names = toMap(data.names);
      this.irregular = toMap(settings.irregular);
      this.stopWords = new Set(settings.stop_words);
      const runs = [...this.names.keys()].map((name) => name.split(" "));
      runs.sort((a, b) => a.length - b.length);
      this.longest = new Map(runs.map((run) => [run[0], run.length]));
      this.snowball = new EnglishStemmer();
    }

    /** @param {string} word */
    stem(word) {
      const known = this.stems.get(word);
      if (known) return known;
      if (PLURAL_INITIALS.test(word)) return word.slice(0, -1);
      return this.snowball.stemWord(this.irregular.get(word) ?? word);
    }

    /** @param {string} word */
    term(word) {
      const stem = this.stem(word);
      return this.spellings.get(stem) ?? stem;
    }

    /** @param {string} text */
    terms(text) {
      const stems = words(text)
        .filter((word) => !this.stopWords.has(word))
        .map((word) => this.term(word));
      const terms = [];
      for (let start = 0; start < stems.length; ) {
        let end = Math.min(start + (this.longest.get(stems[start]) ?? 0), stems.length);
        while (end > start && !this.names.has(stems.slice(start, end).join(" "))) end--;
        const name = end > start && this.names.get(stems.slice(start, end).join(" "));
        terms.push(...(name ? name.split(" ") : [stems[start]]));
        start = Math.max(end, start + 1);
      }
      return terms;
    }
  }

  RulebookSearch.LETTER = LETTER;
  RulebookSearch.words = words;
  RulebookSearch.Analyzer = Analyzer;
})();
