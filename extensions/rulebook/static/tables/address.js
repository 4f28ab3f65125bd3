// A calculator's inputs in the page's address: page.html?roll=3&game=basic#table-name.
"use strict";
{
  const { InputError, readGame, takesGame } = RulebookTables;
  // WebKit throws after 100 changes of address in 30 seconds. These allow 80.
  const BURST = 20;
  const PAUSE = 500;

  /** @type {Tables.Parts["readQuery"]} */
  function readQuery(table, text) {
    /** @type {Tables.Query} */
    const query = { given: {}, game: null, strays: [] };
    const names = table.inputs.map((field) => field.name);
    const labels = names.map((name) => table.kinds[name].label);
    const seen = new Set();
    new URLSearchParams(text).forEach((value, name) => {
      let fault = "";
      if (seen.has(name)) {
        const { label = name, type = "" } = table.kinds[name] ?? {};
        const advice = ["list", "integers"].includes(type)
          ? " Separate its items with commas."
          : "";
        fault = `“${label}” is given twice.${advice}`;
      } else if (names.includes(name)) query.given[name] = value;
      else if (name === "game" && takesGame(table)) {
        try {
          query.game = readGame(table, { game: value });
        } catch (error) {
          if (!(error instanceof InputError)) throw error;
          const titles = Object.values(table.games).map(({ title }) => title);
          const known = titles.length ? ` The games are: ${titles.join("; ")}.` : "";
          fault = `There is no game “${value.slice(0, 60)}”.${known}`;
        }
      } else fault = `There is no input “${name.slice(0, 60)}”. It asks for: ${labels.join("; ")}.`;
      if (fault) query.strays.push({ name, value, fault });
      else seen.add(name);
    });
    return query;
  }

  /** @type {Tables.Parts["writeQuery"]} */
  const writeQuery = (pairs) => String(new URLSearchParams(pairs)).replaceAll("%2C", ",");

  let allowance = BURST;
  let lastAsked = 0;
  let timer = 0;

  /** @type {Tables.Parts["replaceAddress"]} At once, unless changes are coming too fast. */
  function replaceAddress(address) {
    clearTimeout(timer);
    allowance = Math.min(BURST, allowance + (performance.now() - lastAsked) / PAUSE);
    lastAsked = performance.now();
    if (allowance >= 1) {
      allowance -= 1;
      history.replaceState(history.state, "", address);
    } else {
      const present = location.href; // if the reader has moved on by then, it is too late
      timer = setTimeout(() => location.href === present && replaceAddress(address), PAUSE);
    }
  }

  Object.assign(RulebookTables, { readQuery, writeQuery, replaceAddress });
}
