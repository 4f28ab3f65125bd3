// Rule numbers in a query. The twin of search/numbers.py, and of `parse_typed` in ids.py.
(() => {
  "use strict";
  const { toMap } = RulebookSearch;

  const RULE_NUMBER = /^[0-9]+\.[0-9][0-9.]*[0-9][a-z]?$/;

  class Numbers {
    /** @param {object} data what search/export.py wrote */
    constructor(data) {
      this.table = toMap(data.numbers);
      this.bookNames = toMap(data.book_names);
      this.longestFirst = [...this.bookNames.keys()].sort((a, b) => b.length - a.length);
      this.typedNumber = new RegExp(`^(?:${data.typed_number})$`);
    }

    /** @returns {{text: string, ids: string[], notices: string[]}} */
    read(text, typed) {
      const [book, number] = this.parse(text);
      if (number && (number.includes(".") || this.answers(book, number).length)) {
        return this.alone(book, number);
      }
      const answers = typed.flatMap((word, at) =>
        RULE_NUMBER.test(word) ? this.answers(this.bookNames.get(typed[at - 1]), word) : [],
      );
      const ids = answers.flatMap(({ held, following }) => (held.length ? held : following));
      return { text, ids, notices: answers.map(({ notice }) => notice).filter(Boolean) };
    }

    /** The book, if one is named, and the folded number, if it is one. */
    parse(typed) {
      const text = typed
        .toLowerCase()
        .trim()
        .replace(/\s+/g, " ")
        .replace(/^(?:rules? |§ ?)/, "");
      const numberIn = (rest) => {
        const found = this.typedNumber.exec(rest)?.groups;
        return found && found.number.replaceAll(",", ".") + (found.clause ?? "");
      };
      for (const name of this.longestFirst) {
        const rest = text.slice(name.length);
        const number = text.startsWith(name) && !/^\p{L}/u.test(rest) && numberIn(rest);
        if (number) return [this.bookNames.get(name), number];
      }
      return [undefined, numberIn(text)];
    }

    answers(book, number) {
      return (this.table.get(number) ?? [])
        .filter(([key]) => !book || book === key)
        .map(([, held, following, notice]) => ({ held, following, notice }));
    }

    alone(book, number) {
      let nearest = number;
      while (nearest.includes(".") && !this.answers(book, nearest).length) {
        nearest = nearest.slice(0, -1).replace(/\.$/, "");
      }
      const answers = this.answers(book, nearest);
      const missing = nearest === number ? "" : `This edition has no rule ${number.toUpperCase()}.`;
      return {
        text: number,
        ids: [...answers.flatMap((a) => a.held), ...answers.flatMap((a) => a.following)],
        notices: [missing, ...answers.map(({ notice }) => notice)].filter(Boolean),
      };
    }
  }

  RulebookSearch.Numbers = Numbers;
})();
