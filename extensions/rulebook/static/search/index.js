// The exported index, unpacked as it is used. The twin of `Index` in search/index.py.
(() => {
  "use strict";
  const { words, toMap, remembering, correct, Analyzer } = RulebookSearch;

  class Index {
    /** @param {object} data what search/export.py wrote */
    constructor(data) {
      const byTerm = (column) => new Map(data.terms.map((term, row) => [term, column(row)]));
      this.data = data;
      this.limits = data.limits;
      this.analyzer = new Analyzer(data);
      this.uses = new Map(
        [...this.analyzer.stems.keys()].map((word, row) => [word, data.uses[row]]),
      );
      this.rows = byTerm((row) => row);
      this.rarity = byTerm((row) => data.rarity[row]);
      this.weight = byTerm((row) => data.weight[row]);
      this.related = toMap(data.related);
      this.subjects = new Set(data.subjects);
      this.records = data.records;
      this.terms = remembering((place) => this.analyse(place));
      this.termsOf = remembering((text) => this.analyzer.terms(words(text)));
      this.termsOfEachWord = remembering((text) =>
        words(text).map((w) => this.analyzer.terms([w])),
      );
      this.correct = remembering((word) => correct(this, word));
    }

    /** @param {string} term @param {(place: number, score: number) => void} visit */
    eachPosting(term, visit) {
      const row = this.rows.get(term);
      let place = 0;
      this.data.gaps[row].forEach((gap, at) => visit((place += gap), this.data.scores[row][at]));
    }

    /** A record's terms, in order. @param {number} place */
    analyse(place) {
      const { termsOf } = this;
      const record = this.records[place];
      const [title, above] = [termsOf(record.title), record.above.map(termsOf)];
      const passages = record.passages.map((p) => termsOf(p.title).concat(termsOf(p.text)));
      const questions = this.data.questions[place].map((asked) => (asked ? asked.split(" ") : []));
      const headings = title.concat(...above);
      const all = [...new Set(headings.concat(...passages, ...questions))];
      return { title, above, passages, questions, headings, all };
    }
  }

  RulebookSearch.Index = Index;
})();
