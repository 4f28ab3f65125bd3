// What Python has built in, and the twins of its files need.
"use strict";

(() => {
  const MOST_REMEMBERED = 20000;

  // A table keyed by what people type must be a Map: an object already has a "constructor".
  RulebookSearch.toMap = (table) => new Map(Object.entries(table));

  // Each keystroke asks for much of what the last one did.
  RulebookSearch.remembering = (work) => {
    const known = new Map();
    return (key) => {
      if (known.size > MOST_REMEMBERED) known.clear();
      return known.get(key) ?? known.set(key, work(key)).get(key);
    };
  };

  // In the order that Python gives tuples.
  RulebookSearch.sortedBy = (items, key) =>
    items
      .map((item) => ({ item, key: key(item) }))
      .sort((a, b) => {
        const at = a.key.findIndex((value, position) => value !== b.key[position]);
        return at < 0 ? 0 : a.key[at] < b.key[at] ? -1 : 1;
      })
      .map(({ item }) => item);

  RulebookSearch.isAlphabetic = (word) => /^\p{L}+$/u.test(word);
  RulebookSearch.sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
  RulebookSearch.rounded = (score) => Math.floor(score * 1e7 + 0.5) / 1e7;
  RulebookSearch.weighted = (weights, signals) => {
    const parts = Object.entries(weights).map(([name, weight]) => weight * Number(signals[name]));
    return RulebookSearch.rounded(RulebookSearch.sum(parts));
  };
})();
