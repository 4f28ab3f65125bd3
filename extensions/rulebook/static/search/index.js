// The exported index, unpacked as it is used. The twin of `Index` in search/index.py.
"use strict";

(() => {
  const { toMap, remembering, completions, correct, Analyzer } = RulebookSearch;

  RulebookSearch.Index = class {
    /** @type {string | null} */
    english = null;

    /** @param {Search.Data} data */
    constructor(data) {
      const analyzer = new Analyzer(data);
      this.data = data;
      this.analyzer = analyzer;
      this.uses = new Map([...analyzer.stems.keys()].map((word, row) => [word, data.uses[row]]));
      this.rows = new Map(data.terms.map((term, row) => [term, row]));
      this.related = toMap(data.related);
      this.terms = remembering((/** @type {string} */ text) => analyzer.terms(text));
      this.postings = remembering((/** @type {string} */ term) => this.unpack(term));
      /** @type {(start: string) => string[]} */
      this.completions = remembering((start) => completions(this, start));
      /** @type {(word: string) => string[]} */
      this.correct = remembering((word) => correct(this, word));
    }

    /** @param {string} term Its score in each record that has it. */
    unpack(term) {
      /** @type {Map<number, number>} */
      const scores = new Map();
      const row = this.rows.get(term) ?? -1;
      let position = 0;
      for (const [at, step] of this.data.steps[row]?.entries() ?? []) {
        position += step;
        scores.set(position, this.data.scores[row][at]);
      }
      return scores;
    }

    /** @param {string} term */
    rarity(term) {
      const holders = this.data.steps[this.rows.get(term) ?? -1]?.length;
      return holders ? Math.log(this.data.records.length / (holders + 1)) + 1 : 0;
    }
  };
})();
