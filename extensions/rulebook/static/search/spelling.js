// Words that the book does not have. The twin of search/spelling.py.
"use strict";

(() => {
  const { sortedBy, isAlphabetic, settings } = RulebookSearch;

  const SHORTEST_ENGLISH = 3;
  const SHORTEST_CORRECTED = 4;
  const SHORTEST_WITH_TWO_TYPOS = 8;

  RulebookSearch.isInBook = (index, word) =>
    index.analyzer.stopWords.has(word) ||
    index.uses.has(word) ||
    index.postings(index.analyzer.term(word)).size > 0;

  // Until the dictionary has loaded, no word is taken for a slip.
  RulebookSearch.isEnglish = ({ english, analyzer }, word) =>
    word.length >= SHORTEST_ENGLISH && (english?.includes(`\n${analyzer.stem(word)}\n`) ?? true);

  RulebookSearch.completions = ({ analyzer, uses }, start) => {
    const longer = [...uses].filter(
      ([word]) => word.startsWith(start) && word !== start && !analyzer.stopWords.has(word),
    );
    const best = sortedBy(longer, ([word, used]) => [-used, word]);
    return best.slice(0, settings.limits.completions).map(([word]) => word);
  };

  /** @type {(a: string, b: string) => number} Two letters swapped count as one edit. */
  function editDistance(a, b) {
    let above = Array.from({ length: b.length + 1 }, (_, j) => j);
    let older = above;
    for (let i = 1; i <= a.length; i++) {
      const row = [i];
      for (let j = 1; j <= b.length; j++) {
        const replacing = above[j - 1] + Number(a[i - 1] !== b[j - 1]);
        row[j] = Math.min(above[j] + 1, row[j - 1] + 1, replacing);
        if (i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1]) {
          row[j] = Math.min(row[j], older[j - 2] + 1);
        }
      }
      [older, above] = [above, row];
    }
    return above[b.length];
  }

  /** @type {(typed: string, meant: string) => number} */
  function unlikeliness(typed, meant) {
    if ([...typed].sort().join("") === [...meant].sort().join("")) return 0;
    return (meant.length > typed.length ? 1 : 2) + (meant[0] !== typed[0] ? 2 : 0);
  }

  RulebookSearch.correct = ({ uses }, word) => {
    if (word.length < SHORTEST_CORRECTED || !isAlphabetic(word)) return [word];
    const most = word.length < SHORTEST_WITH_TWO_TYPOS ? 1 : 2;
    const ending = word.slice(-2);
    const near = [];
    for (const [other, used] of uses) {
      if (Math.abs(other.length - word.length) > most) continue;
      if (other[0] !== word[0] && !other.endsWith(ending)) continue;
      const distance = editDistance(word, other);
      if (distance <= most) near.push({ other, used, distance });
    }
    const [nearest] = sortedBy(near, ({ other, used, distance }) => {
      return [distance, unlikeliness(word, other), -used, other];
    });
    if (nearest?.distance === 1) return [nearest.other];
    for (let cut = 3; cut < word.length - 2; cut++) {
      const parts = [word.slice(0, cut), word.slice(cut)];
      if (parts.every((part) => uses.has(part))) return parts;
    }
    return [nearest?.other ?? word];
  };
})();
