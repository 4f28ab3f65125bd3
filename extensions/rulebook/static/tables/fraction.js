// Exact fractions. The first of the table scripts, which share the global `RulebookTables`.
"use strict";
globalThis.RulebookTables = /** @type {Tables.Parts} */ ({});
{
  /** A sum that has no answer, such as a division by zero. */
  class ArithmeticError extends Error {}

  const magnitude = (/** @type {bigint} */ n) => (n < 0n ? -n : n);

  class Fraction {
    /** @param {bigint} top @param {bigint} bottom */
    constructor(top, bottom = 1n) {
      if (bottom === 0n) throw new ArithmeticError("it divides by zero");
      let [common, rest] = [magnitude(top), magnitude(bottom)];
      while (rest) [common, rest] = [rest, common % rest];
      if (bottom < 0n) common = -common;
      this.top = top / common;
      this.bottom = bottom / common;
    }

    /** @param {number | Fraction} value */
    static of(value) {
      return value instanceof Fraction ? value : new Fraction(BigInt(value));
    }

    /** @param {Fraction} other */
    plus(other) {
      const top = this.top * other.bottom + other.top * this.bottom;
      return new Fraction(top, this.bottom * other.bottom);
    }

    /** @param {Fraction} other */
    minus(other) {
      return this.plus(other.negated());
    }

    /** @param {Fraction} other */
    times(other) {
      return new Fraction(this.top * other.top, this.bottom * other.bottom);
    }

    /** @param {Fraction} other */
    over(other) {
      return new Fraction(this.top * other.bottom, this.bottom * other.top);
    }

    negated() {
      return new Fraction(-this.top, this.bottom);
    }

    abs() {
      return new Fraction(magnitude(this.top), this.bottom);
    }

    floor() {
      const truncated = this.top / this.bottom;
      return new Fraction(this.top % this.bottom < 0n ? truncated - 1n : truncated);
    }

    ceil() {
      return this.negated().floor().negated();
    }

    /** @returns {number} -1, 0 or 1 */
    sign() {
      return Number(this.top > 0n) - Number(this.top < 0n);
    }

    toString() {
      return this.bottom === 1n ? `${this.top}` : `${this.top}/${this.bottom}`;
    }
  }

  Object.assign(RulebookTables, { ArithmeticError, Fraction });
}
