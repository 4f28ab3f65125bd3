// Words that the book does not have. The twin of search/spelling.py.
(() => {
  "use strict";

  const SHORTEST_CORRECTED = 4;
  const SHORTEST_WITH_TWO_TYPOS = 8;

  /** Orders arrays as Python orders tuples. */
  function compare(a, b) {
    const at = a.findIndex((value, position) => value !== b[position]);
    return at < 0 ? 0 : a[at] < b[at] ? -1 : 1;
  }

  /** @template T @param {T[]} items @param {(item: T) => any[]} key @returns {T[]} */
  function sortedBy(items, key) {
    const keyed = items.map((item) => [key(item), item]);
    return keyed.sort(([a], [b]) => compare(a, b)).map(([, item]) => item);
  }

  /** @param {string} word @returns {boolean} */
  function isKnown({ analyzer, uses, rarity }, word) {
    return analyzer.stopWords.has(word) || uses.has(word) || rarity.has(analyzer.stem(word));
  }

  /** @param {string} start @returns {string[]} */
  function completions({ analyzer, uses, limits }, start) {
    const longer = [...uses.keys()].filter(
      (word) => word.startsWith(start) && word !== start && !analyzer.stopWords.has(word),
    );
    return sortedBy(longer, (word) => [-uses.get(word), word]).slice(0, limits.completions);
  }

  /** Two letters swapped count as one edit. */
  function editDistance(a, b) {
    let [older, above] = [[], Array.from({ length: b.length + 1 }, (_, j) => j)];
    for (let i = 1; i <= a.length; i++) {
      const row = [i];
      for (let j = 1; j <= b.length; j++) {
        row[j] = Math.min(above[j] + 1, row[j - 1] + 1, above[j - 1] + (a[i - 1] !== b[j - 1]));
        if (i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1]) {
          row[j] = Math.min(row[j], older[j - 2] + 1);
        }
      }
      [older, above] = [above, row];
    }
    return above[b.length];
  }

  function unlikeliness(typed, meant) {
    if ([...typed].sort().join("") === [...meant].sort().join("")) return 0;
    return (meant.length > typed.length ? 1 : 2) + (meant[0] !== typed[0] ? 2 : 0);
  }

  /** @param {string} word @returns {string[]} */
  function correct({ uses }, word) {
    if (word.length < SHORTEST_CORRECTED || !/^\p{L}+$/u.test(word)) return [word];
    const most = word.length < SHORTEST_WITH_TWO_TYPOS ? 1 : 2;
    const ending = word.slice(-2);
    const near = [];
    for (const [other, used] of uses) {
      if (Math.abs(other.length - word.length) > most) continue;
      if (other[0] !== word[0] && !other.endsWith(ending)) continue;
      const distance = editDistance(word, other);
      if (distance <= most) near.push([distance, unlikeliness(word, other), -used, other]);
    }
    const [distance, , , nearest] = near.sort(compare)[0] ?? [0, 0, 0, word];
    if (distance === 1) return [nearest];
    for (let cut = 3; cut < word.length - 2; cut++) {
      const parts = [word.slice(0, cut), word.slice(cut)];
      if (parts.every((part) => uses.has(part))) return parts;
    }
    return [nearest];
  }

  Object.assign(RulebookSearch, { sortedBy, isKnown, completions, correct });
})();
