// Rule numbers in a query. The twin of search/numbers.py, and of `parse_typed` in book/ids.py.
"use strict";

(() => {
  const { toMap } = RulebookSearch;

  const AMONG_WORDS =
    /(?:\b([a-z]+)\.?[ :]+|(§) ?|\b)(r?)((?=[a-z.-]{0,9}[0-9])[a-z0-9]+(?:[.-][a-z0-9]+)*)\b(?!%)/g;
  const DECIMAL = /^[a-z]?[0-9]+(?:\.[0-9]+)+[a-z]?$/;
  const PLAIN_FIGURE = /^(?:[0-9]+(?:-[0-9]+)?|[a-z][0-9]{1,2}|[0-9]+d[0-9]+)$/;
  const QUANTITY = /^(?:[0-9]\.5|0\.[0-9]+)$/;
  const R_FOR_RULE = /^r[0-9]/;
  const RULE_WORDS = ["rule", "section", "chapter", "ch", "§"];
  const CITING_WORDS = ["see", "per", "under", ...RULE_WORDS];

  /** @param {string} number In lower case. */
  const fold = (number) => number.replace(/[.-](?=[a-z]+(?:~\d+)?$)/, "");

  RulebookSearch.Numbers = class {
    /** @param {Search.Data} data */
    constructor(data) {
      this.table = toMap(data.numbers);
      this.bookNames = toMap(data.book_names);
      this.longestFirst = [...this.bookNames].sort(([a], [b]) => b.length - a.length);
      this.typedNumber = new RegExp(`^(?:${data.typed_number})$`);
    }

    /** @type {Search.Numbers["read"]} */
    read(text, chosenBook, books) {
      let [book, number] = this.parse(text);
      if (!this.table.has(number) && R_FOR_RULE.test(number)) number = number.slice(1);
      const isBare = text.trim().toLowerCase() === number;
      const above = number.slice(0, Math.max(0, number.lastIndexOf("-")));
      const isNumber = !isBare || (above.includes("-") && this.table.has(above));
      if (number.includes(".") || this.table.has(number) || (/^[\d-]+$/.test(number) && isNumber)) {
        const found = this.lookUp(book || chosenBook, number, books);
        const mayBeAFigure = isBare && (/^[a-z0-9]+$/.test(number) || !found.notices.length);
        return { ...found, text: mayBeAFigure ? number : "" };
      }
      return this.amongWords(text, chosenBook, books);
    }

    /** @param {string} typed The book that it names and the folded number. Either may be "". */
    parse(typed) {
      const text = typed
        .toLowerCase()
        .trim()
        .replace(/\s+/g, " ")
        .replace(/^(?:see )?(?:rules? |§ ?)?/, "");
      /** @param {string} rest */
      const numberIn = (rest) => {
        const found = this.typedNumber.exec(rest)?.groups;
        return found ? found.number.replaceAll(",", ".") + (found.clause ?? "") : "";
      };
      for (const [name, book] of this.longestFirst) {
        const rest = text.slice(name.length);
        const runsOn = /^\p{L}/u.test(rest) || (name.length === 1 && /^\d/.test(rest));
        const number = text.startsWith(name) && !runsOn && numberIn(rest);
        if (number) return [book, number];
      }
      return ["", numberIn(text)];
    }

    /** @type {Search.Numbers["read"]} */
    amongWords(text, chosenBook, books) {
      /** @type {Search.Numbered} */
      const found = { text, ids: [], notices: [], absent: "" };
      for (const [, word, sign, prefix, typed] of text.toLowerCase().matchAll(AMONG_WORDS)) {
        const book = this.bookNames.get(word);
        for (const each of this.numbersIn(prefix, typed, word ?? sign, Boolean(book))) {
          const number = this.table.has(prefix + each) ? prefix + each : each;
          if (prefix && number === each) {
            found.text = found.text.toLowerCase().replaceAll(prefix + number, number);
          }
          const one = this.lookUp(book || chosenBook, number, books);
          if (!this.table.has(number) && !one.absent) continue;
          found.ids.push(...(one.absent ? one.ids : one.ids.slice(0, 1)));
          found.notices.push(...one.notices);
          found.absent ||= one.absent;
        }
      }
      return found;
    }

    /**
     * @param {string} prefix @param {string} typed @param {string} before
     * @param {boolean} namesBook
     */
    numbersIn(prefix, typed, before, namesBook) {
      const folded = fold(typed);
      if (!DECIMAL.test(typed) && (this.table.has(folded) || this.table.has(prefix + folded))) {
        return RULE_WORDS.includes(before) || !PLAIN_FIGURE.test(prefix + folded) ? [folded] : [];
      }
      const isCited = namesBook || prefix || CITING_WORDS.includes(before);
      return typed
        .split("-")
        .filter((each) => DECIMAL.test(each) && (isCited || !QUANTITY.test(each)));
    }

    /** @param {string} book @param {string} number @param {Map<string, string>} books */
    lookUp(book, number, books) {
      const shown = number.toUpperCase();
      const exact = [...books.keys()].flatMap((key) => this.answers(key, number));
      const holders = exact.filter(({ held }) => held.length);
      let answers = exact.filter((answer) => !book || answer.book === book);
      let absent = "";
      let notice = "";
      if (!answers.some(({ held }) => held.length)) {
        let keys = book ? [book] : [...books.keys()];
        if (answers.length)
          keys = keys.slice(0, keys.indexOf(answers[answers.length - 1].book) + 1);
        answers = keys.flatMap((key) => this.nearest(key, number));
        absent = answers[0]?.absent ?? "";
        if (book && holders.length) {
          const lacks = absent ? "" : `${books.get(book)} has no rule ${shown}. `;
          notice = `${lacks}${books.get(holders[0].book)} ${shown} is shown.`;
          answers = [...answers.filter((answer) => answer.absent), ...holders];
        } else if (!answers.length || answers.some(({ held }) => held.length)) {
          notice = `This edition has no rule ${shown}.`;
        }
      }
      return {
        ids: [
          ...answers.flatMap((each) => each.held),
          ...answers.flatMap((each) => each.following),
        ],
        notices: [...answers.map((each) => each.notice), notice].filter(Boolean),
        absent,
      };
    }

    /** @param {string} book @param {string} number */
    answers(book, number) {
      return (this.table.get(number) ?? [])
        .filter(([key]) => key === book)
        .map(([, held, following, notice, absent]) => ({ book, held, following, notice, absent }));
    }

    /** @param {string} book @param {string} number */
    nearest(book, number) {
      let cut = number;
      while (/[.-]/.test(cut) && !this.answers(book, cut).length) {
        cut = fold(cut.slice(0, -1).replace(/[.-]+$/, ""));
      }
      return this.answers(book, cut);
    }
  };
})();
