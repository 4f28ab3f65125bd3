// Keeping the game in the browser, and the games that it replaced.
"use strict";
{
  const { loadText, savedText } = RulebookTables;
  const MAX_EARLIER = 10;

  /** @type {Tables.Parts["ownAnswers"]} How many of the answers the player gave. */
  const ownAnswers = ({ inputs, sample }) =>
    Object.keys(inputs).filter((name) => !sample.includes(name)).length;

  /** @param {Partial<Worksheet.Answers> | undefined} kept */
  const isGame = (kept) => kept?.inputs?.constructor === Object && Array.isArray(kept.sample);

  /** @param {string} key Null if there is nothing, or if the browser forbids storage. */
  function stored(key) {
    try {
      return localStorage.getItem(key);
    } catch {
      return null;
    }
  }

  /** @param {string} key @param {string} text Gives whether the browser kept it. */
  function store(key, text) {
    try {
      localStorage.setItem(key, text);
      return true;
    } catch {
      return false;
    }
  }

  class GameStorage {
    /** @param {Tables.Table} table */
    constructor(table) {
      this.table = table;
      this.key = `rulebook-worksheet:${Site.lastingPath(location.pathname)}`;
      /** @type {Worksheet.Earlier[] | null} The earlier games, while the browser refuses them. */
      this.unstored = null;
    }

    /**
     * The game in hand, with its wrong entries as they were typed. Throws if it is unreadable.
     * @returns {Worksheet.Answers}
     */
    read() {
      // On a host that redirects `x.html` to `x`, the first release kept it under the latter.
      const text = stored(this.key) ?? stored(this.key.replace(/\.html$/, ""));
      if (!text) return { inputs: {}, sample: [] };
      try {
        const kept = JSON.parse(text);
        if (kept?.format !== 2 || !isGame(kept)) return loadText(text, this.table);
        return { inputs: kept.inputs, sample: kept.sample };
      } catch (error) {
        store(`${this.key}:unreadable`, text); // the next answer will overwrite the original
        throw error;
      }
    }

    /** @param {Worksheet.Answers} answers Gives whether the browser kept them. */
    write(answers) {
      return store(this.key, savedText(answers));
    }

    /** @returns {Worksheet.Earlier[]} The latest first. */
    earlier() {
      try {
        /** @type {Worksheet.Earlier[]} */
        const games = this.unstored ?? JSON.parse(stored(`${this.key}:earlier`) ?? "[]");
        return games.filter(({ answers }) => isGame(answers));
      } catch {
        return [];
      }
    }

    /**
     * Keeps a game that is about to be replaced. An empty form or the bare sample is no game, so
     * that starting again twice pushes none out. Gives whether it will outlast a reload.
     * @param {Worksheet.Answers} answers
     */
    setAside(answers) {
      if (!ownAnswers(answers)) return true;
      const others = this.earlier().filter((e) => savedText(e.answers) !== savedText(answers));
      const games = [{ time: new Date().toISOString(), answers }, ...others].slice(0, MAX_EARLIER);
      const isKept = store(`${this.key}:earlier`, JSON.stringify(games));
      this.unstored = isKept ? null : games;
      return isKept;
    }
  }

  Object.assign(RulebookTables, { GameStorage, ownAnswers });
}
