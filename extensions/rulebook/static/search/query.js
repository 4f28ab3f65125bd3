// Reading a query. The twin of search/query.py.
"use strict";

(() => {
  const { words, sum, isAlphabetic, isInBook, isEnglish } = RulebookSearch;
  const { limits } = RulebookSearch.settings;

  const PHRASE = /["“”„]([^"“”„]*)["“”„]/g;
  const HOW_IT_WORKS = /^(how (?:do|does) .+) works?$/;
  const BACKGROUND = /^[^?]*[A-Za-z0-9]{2}[.!] +(?=[^ ])/;
  const ASKS_FOR_FIGURE =
    /\b(how (many|much|long|far|big|large|often|strong)|costs?|price|worth|value|size|limit|max(imum)?|min(imum)?)\b/;
  const SHORTEST_ABBREVIATION = 3;

  RulebookSearch.Query = class {
    /** @type {Map<string, string>} */
    corrections = new Map();
    /** @type {Map<string, Map<string, number>>} By term: other terms that it may mean. */
    guesses = new Map();

    /** @param {Search.Index} index @param {Search.Meaning | null} meaning @param {string} text */
    constructor(index, meaning, text) {
      this.index = index;
      this.meaning = meaning;
      this.phrases = [...text.matchAll(PHRASE)].map(([, quoted]) => words(quoted).join(" "));
      this.phrases = this.phrases.filter(Boolean);
      const typed = words(text).join(" ").replace(HOW_IT_WORKS, "$1").split(" ").filter(Boolean);
      const unfinished = /\p{L}$/u.test(text) ? typed.length - 1 : -1;
      this.isTerse = typed.length > 1 && !typed.some((word) => index.analyzer.stopWords.has(word));
      const read = typed.map((word, at) => this.read(word, at === unfinished));
      const meant = read.flat();
      const asked = read.slice(words(BACKGROUND.exec(text)?.[0] ?? "").length).flat();
      this.text = meant.join(" ");
      this.asksForFigure = ASKS_FOR_FIGURE.test(asked.join(" "));
      const terms = this.emphases(index.terms(this.text), index.terms(asked.join(" ")));
      const isSentence = terms.size >= limits.sentence;
      this.terms = new Map(
        [...terms].map(([term, by]) => [term, this.weigh(term, by, isSentence)]),
      );
      this.weight = sum([...this.terms.values()].map(({ weight }) => weight));
      this.strengths = new Map([...terms.keys()].map((term) => [term, 1]));
      for (const { matches } of this.terms.values()) {
        for (const [other, strength] of matches) {
          this.strengths.set(other, Math.max(strength, this.strengths.get(other) ?? 0));
        }
      }
      this.products = meaning && terms.size ? meaning.products(terms) : [];
    }

    /** @param {string[]} whole @param {string[]} asked */
    emphases(whole, asked) {
      return new Map(whole.map((each) => [each, asked.includes(each) ? 1 : limits.background]));
    }

    /** @param {string} word @param {boolean} unfinished */
    read(word, unfinished) {
      const { index } = this;
      const isQuoted = this.phrases.some((phrase) => phrase.split(" ").includes(word));
      if (isQuoted || index.analyzer.stopWords.has(word)) return [word];
      const inBook = isInBook(index, word);
      const isWord = inBook || isEnglish(index, word);
      const mayBeCut =
        unfinished || ((this.isTerse || !isWord) && word.length >= SHORTEST_ABBREVIATION);
      const longer = mayBeCut && isAlphabetic(word) ? index.completions(word) : [];
      let meant = [word];
      if (!isWord) meant = longer.length ? [longer[0]] : index.correct(word);
      if (meant[0] !== word) this.corrections.set(word, meant.join(" "));
      const term = index.analyzer.term(meant[meant.length - 1]);
      const strength = inBook ? limits.longer_word : limits.completion;
      /** @type {[string, number][]} */
      const guesses = longer.map((other) => [index.analyzer.term(other), strength]);
      if (this.meaning && !inBook && meant[0] === word) {
        guesses.push(...this.meaning.nearestTerms(term));
      }
      const noted = this.guesses.get(term) ?? new Map();
      this.guesses.set(term, noted);
      for (const [other, likeness] of guesses) if (!noted.has(other)) noted.set(other, likeness);
      return meant;
    }

    /** @type {(term: string, emphasis: number, isSentence: boolean) => Search.QueryTerm} */
    weigh(term, emphasis, isSentence) {
      const { index, meaning } = this;
      const candidates = new Map(this.guesses.get(term));
      for (const other of index.related.get(term) ?? []) candidates.set(other, limits.related);
      const matches = this.substitutes(term, [...candidates.set(term, 1)]);
      const near = meaning && isSentence ? meaning.nearestTerms(term) : [];
      const akin = this.substitutes(
        term,
        near.map(([other, like]) => [other, limits.akin * like]),
      );
      const weight = index.rarity(term) || limits.unknown_weight;
      return { emphasis, weight: emphasis * weight, matches, akin };
    }

    /** @param {string} term @param {[string, number][]} strengths */
    substitutes(term, strengths) {
      const weight = this.index.rarity(term);
      /** @type {Map<string, number>} */
      const held = new Map();
      for (const [other, strength] of strengths) {
        const rarity = this.index.rarity(other);
        if (rarity) held.set(other, strength * (weight ? Math.min(1, weight / rarity) : 1));
      }
      return held;
    }

    /** @param {string[]} terms */
    shareIn(terms) {
      const held = terms.filter((term) => this.strengths.has(term));
      let found = 0;
      for (const { weight, matches } of held.length ? this.terms.values() : []) {
        found += weight * held.reduce((best, term) => Math.max(best, matches.get(term) ?? 0), 0);
      }
      return found && found / this.weight;
    }
  };
})();
