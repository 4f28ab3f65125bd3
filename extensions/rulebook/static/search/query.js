// Reading a query. The twin of search/query.py.
(() => {
  "use strict";
  const { words, isKnown, completions } = RulebookSearch;

  const PHRASE = /["“”„]([^"“”„]*)["“”„]/g;
  const rounded = (score) => Math.floor(score * 1e7 + 0.5) / 1e7;
  const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

  class Query {
    /** @param {RulebookSearch.Index} index @param {string} text */
    constructor(index, text) {
      this.index = index;
      const quoted = [...text.matchAll(PHRASE)].map((match) => words(match[1]));
      this.phrases = quoted.filter((phrase) => phrase.length);
      this.corrections = new Map();
      const [typed, longer] = this.spell(words(text), /\p{L}$/u.test(text));
      this.terms = index.analyzer.terms(typed);
      const last = this.terms.at(-1);
      const all = [...new Set(this.terms)].map((term) =>
        this.want(term, term === last ? longer : []),
      );
      const weigh = (wanted) => sum(wanted.map((want) => want.weight));
      this.wanted = all.filter((want) => want.matches.size);
      this.weight = weigh(this.wanted);
      this.knownShare = this.wanted.length ? this.weight / weigh(all) : 0;
      this.strengths = new Map();
      this.shares = new Map();
      this.wanted.forEach(({ weight, matches }, position) => {
        for (const [term, strength] of matches) {
          this.strengths.set(term, Math.max(strength, this.strengths.get(term) ?? 0));
          const share = (strength * weight) / this.weight;
          this.shares.set(term, [...(this.shares.get(term) ?? []), { position, share }]);
        }
      });
    }

    /** @param {string[]} typed @param {boolean} unfinished */
    spell(typed, unfinished) {
      const { index } = this;
      const quoted = new Set(this.phrases.flat());
      const endings = typed.length && unfinished ? completions(index, typed.at(-1)) : [];
      let strength = index.limits.longer_word;
      const meant = typed.flatMap((word, position) => {
        if (quoted.has(word) || isKnown(index, word)) return [word];
        const halfTyped = position === typed.length - 1 && endings.length > 0;
        if (halfTyped) strength = index.limits.completion;
        const read = halfTyped ? [endings[0]] : index.correct(word);
        if (read[0] !== word) this.corrections.set(word, read.join(" "));
        return read;
      });
      if (!index.analyzer.plainTerms(meant.slice(-1)).length) return [meant, []];
      return [meant, index.analyzer.plainTerms(endings).map((term) => [term, strength])];
    }

    /** @param {string} term @param {[string, number][]} longer */
    want(term, longer) {
      const { rarity, weight, related, limits } = this.index;
      const near = (related.get(term) ?? []).map((other) => [other, limits.related]);
      const matches = new Map([...longer, ...near, [term, 1]].filter(([t]) => rarity.has(t)));
      if (!rarity.has(term)) {
        const weights = [...matches.keys()].map((other) => weight.get(other));
        return { weight: matches.size ? Math.max(...weights) : limits.unknown_weight, matches };
      }
      for (const [other, strength] of matches) {
        matches.set(
          other,
          strength * (0.6 + 0.4 * Math.min(1, rarity.get(other) / rarity.get(term))),
        );
      }
      return { weight: weight.get(term), matches };
    }

    /** The share of the query that these terms hold. @param {string[]} terms */
    foundIn(terms) {
      let best;
      for (const term of terms) {
        const shares = this.shares.get(term);
        if (!shares) continue;
        best ??= this.wanted.map(() => 0);
        for (const { position, share } of shares) best[position] = Math.max(best[position], share);
      }
      return best ? sum(best) : 0;
    }

    /** The share of these terms that the query holds. @param {string[]} terms */
    names(terms) {
      let [named, total] = [0, 0];
      for (const term of new Set(terms)) {
        const rarity = this.index.rarity.get(term) ?? this.index.limits.unknown_weight;
        total += rarity;
        named += rarity * (this.strengths.get(term) ?? 0);
      }
      return total ? named / total : 0;
    }

    /** @param {string[]} terms */
    likeness(terms) {
      const found = this.foundIn(terms);
      return found && found * this.names(terms);
    }
  }

  Object.assign(RulebookSearch, { rounded, sum, Query });
})();
