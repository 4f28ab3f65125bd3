// Search by meaning. The twin of `Meaning` in search/meaning.py.
"use strict";

(() => {
  const { remembering, sortedBy, isAlphabetic } = RulebookSearch;

  const BITS_SET = Uint8Array.from(
    { length: 256 },
    (_, byte) => byte.toString(2).split("1").length - 1,
  );

  RulebookSearch.Meaning = class {
    /** @param {Search.Index} index @param {Search.MeaningData} data */
    constructor(index, data) {
      this.dimensions = index.data.vectors.dimensions;
      this.index = index;
      this.records = data.records;
      this.signs = atob(data.signs);
      const ranks = new Map(data.words.split(" ").map((word, rank) => [word, rank]));
      this.ranks = ranks;
      this.bookWords = [...index.uses].flatMap(([word, used]) => {
        const rank = ranks.get(word);
        const counts = used && isAlphabetic(word) && !index.analyzer.stopWords.has(word);
        return counts && rank !== undefined ? [{ word, rank }] : [];
      });
      this.nearestWords = remembering((/** @type {string} */ word) => this.findNearest(word));
    }

    /** @param {string} word */
    rank(word) {
      return this.ranks.get(word) ?? this.ranks.get(this.index.analyzer.term(word));
    }

    /** @param {string} typed @returns {[string, number][]} */
    findNearest(typed) {
      const { signs, dimensions } = this;
      const { limits } = this.index.data;
      const own = this.rank(typed);
      if (own === undefined) return [];
      const bytes = dimensions / 8;
      /** @type {[string, number][]} */
      const near = [];
      for (const { word, rank } of this.bookWords) {
        let distance = 0;
        for (let at = 0; at < bytes; at++) {
          distance +=
            BITS_SET[signs.charCodeAt(own * bytes + at) ^ signs.charCodeAt(rank * bytes + at)];
        }
        const similarity = 1 - (2 * distance) / dimensions;
        if (similarity > limits.near_enough) near.push([word, similarity]);
      }
      return sortedBy(near, ([word, similarity]) => [-similarity, word]).slice(
        0,
        limits.near_words,
      );
    }

    /** @param {Map<string, number>} emphases */
    vector(emphases) {
      const { signs, dimensions } = this;
      const total = new Int32Array(dimensions);
      for (const [word, emphasis] of emphases) {
        const rank = this.rank(word);
        if (rank === undefined || this.index.analyzer.stopWords.has(word)) continue;
        const weight = Math.floor(emphasis * 10 * Math.log(1 + rank / 20));
        for (let at = 0; at < dimensions; at++) {
          const byte = signs.charCodeAt((rank * dimensions + at) >> 3);
          total[at] += (byte >> (at & 7)) & 1 ? weight : -weight;
        }
      }
      return total;
    }

    /** @param {Int32Array} vector @param {number} position */
    similarities(vector, position) {
      const { dimensions, scale, zero } = this.index.data.vectors;
      const letters = this.records[position];
      let squares = 0;
      for (let at = 0; at < dimensions; at++) squares += vector[at] * vector[at];
      const length = scale * Math.sqrt(squares) || 1;
      const cosines = [];
      for (let start = 0; start < letters.length; start += dimensions) {
        let product = 0;
        for (let at = 0; at < dimensions; at++) {
          product += vector[at] * (letters.charCodeAt(start + at) - zero);
        }
        cosines.push(product / length);
      }
      return cosines;
    }
  };
})();
