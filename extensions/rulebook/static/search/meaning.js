// Search by meaning. The twin of search/meaning.py and search/vectors.py.
"use strict";

(() => {
  const { remembering, sortedBy, settings } = RulebookSearch;
  const { dimensions, length, zero } = settings.vectors;
  const ROW_BYTES = dimensions / 2 + 1;
  const FRACTION = 2 ** 24;

  /** @param {string} base64 @param {number} from What each byte is counted from. */
  function decode(base64, from) {
    const letters = atob(base64);
    const values = new Int8Array(letters.length);
    for (let at = 0; at < values.length; at++) values[at] = letters.charCodeAt(at) - from;
    return values;
  }

  /** @param {Int8Array} matrix @param {Int8Array} vector Its dot product with each row. */
  function dotProducts(matrix, vector) {
    const products = new Int16Array(matrix.length / dimensions);
    for (let row = 0, start = 0; row < products.length; row++, start += dimensions) {
      let product = 0;
      for (let at = 0; at < dimensions; at++) product += vector[at] * matrix[start + at];
      products[row] = product;
    }
    return products;
  }

  RulebookSearch.cosine = (product) => product / length ** 2;

  RulebookSearch.Meaning = class {
    /** @param {Search.Index} index @param {Search.WordTable} table @param {Search.Vectors} book */
    constructor(index, table, book) {
      this.terms = index.data.terms;
      this.rows = new Uint8Array(decode(table.rows, 0).buffer);
      this.positions = new Map(table.stems.split(" ").map((stem, position) => [stem, position]));
      this.counts = book.counts;
      this.textVectors = decode(book.vectors, zero);
      this.termVectors = new Int8Array(this.terms.length * dimensions);
      for (const [row, term] of this.terms.entries()) {
        this.termVectors.set(this.vector([[term, 1]]), row * dimensions);
      }
      this.nearestTerms = remembering((/** @type {string} */ term) => this.findNearest(term));
    }

    /** @param {[stem: string, times: number][]} stems The direction of the sum of their vectors. */
    vector(stems) {
      const total = new Int32Array(dimensions);
      for (const [stem, times] of stems) {
        const start = (this.positions.get(stem) ?? -1) * ROW_BYTES;
        if (start < 0) continue;
        const weight = times * this.rows[start + ROW_BYTES - 1];
        for (let at = 0; at < dimensions; at++) {
          const level = (this.rows[start + (at >> 1)] >> (at & 1 ? 0 : 4)) & 15;
          total[at] += (2 * level - 15) * weight;
        }
      }
      const squares = total.reduce((sum, value) => sum + value * value, 0);
      const scale = squares && Math.floor((length * FRACTION) / Math.sqrt(squares));
      return new Int8Array(total.map((value) => Math.floor((value * scale) / FRACTION + 0.5)));
    }

    /** @param {string} term @returns {[string, number][]} */
    findNearest(term) {
      const { near_enough, near_words } = settings.limits;
      const products = dotProducts(this.termVectors, this.vector([[term, 1]]));
      const near = [...products.keys()].filter((row) => products[row] > near_enough * length ** 2);
      return sortedBy(near, (row) => [-products[row], row])
        .slice(0, near_words)
        .map((row) => [this.terms[row], RulebookSearch.cosine(products[row])]);
    }

    /** @param {Map<string, number>} emphases */
    products(emphases) {
      const vector = this.vector([...emphases].map(([term, by]) => [term, Math.round(10 * by)]));
      const products = dotProducts(this.textVectors, vector);
      let end = 0;
      return this.counts.map((count) => {
        end += count;
        return products.subarray(end - count, end);
      });
    }
  };
})();
