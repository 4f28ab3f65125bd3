// A table's answer together with the chance of each result of its die. Twin of tables/odds.py.
"use strict";
{
  const { Fraction, InputError, runTable, show } = RulebookTables;

  /** @type {Tables.Parts["evaluate"]} What `rulebook eval` answers. */
  function evaluate(tables, name, given) {
    const table = tables[name];
    const { die } = table;
    const result = runTable(tables, table, given);
    try {
      if (die) result.odds = chances(table, die, everyRoll(tables, table, die, given));
    } catch (error) {
      // The table may refuse another roll than this one, which still has its answer.
      if (!(error instanceof InputError)) throw error;
    }
    return result;
  }

  /** @type {Tables.Parts["beforeRolling"]} The odds, and what no roll of the die can change. */
  function beforeRolling(tables, name, given) {
    const table = tables[name];
    const { die } = table;
    if (!die) throw new InputError(`${name} rolls no die, so it has no odds.`);
    const rolls = everyRoll(tables, table, die, given);
    const results = [...rolls.values()];
    let verdict = commonVerdict(results);
    if (!verdict && die.verdict) {
      const verdicts = [{ text: die.verdict, when: null, moot: false, rule: table.rule }];
      verdict = commonVerdict([...everyRoll(tables, { ...table, verdicts }, die, given).values()]);
    }
    return {
      verdict: verdict || "Roll the die for the result.",
      moot: results.every((result) => result.moot),
      game: results[0].game,
      notices: common(results.map((result) => result.notices)),
      assumed: results[0].assumed,
      unused: results[0].unused,
      outputs: Object.fromEntries(common(results.map((result) => Object.entries(result.outputs)))),
      trace: common(results.map((result) => result.trace)),
      assumptions: [...new Set(results.flatMap((result) => result.assumptions))],
      notes: common(results.map((result) => result.notes)),
      shown: common(results.map((result) => result.shown)),
      rulings: common(results.map((result) => result.rulings)),
      marks: common(results.map((result) => result.marks)),
      odds: chances(table, die, rolls),
    };
  }

  /** @param {Tables.Result[]} results */
  const commonVerdict = (results) => common(results.map(({ verdict }) => [verdict])).join("");

  /** @template T @param {T[][]} lists */
  function common(lists) {
    const sets = lists.map((list) => new Set(list.map((item) => JSON.stringify(item))));
    return lists[0].filter((item) => sets.every((set) => set.has(JSON.stringify(item))));
  }

  /**
   * @param {Tables.Library} tables
   * @param {Tables.Table} table
   * @param {Tables.Die} die
   * @param {Tables.Given} given
   */
  function everyRoll(tables, table, { input }, given) {
    const { min = 1, max = 6 } = table.kinds[input];
    /** @type {Map<number, Tables.Result>} */
    const rolls = new Map();
    for (let face = min; face <= max; face++) {
      rolls.set(face, runTable(tables, table, { ...given, [input]: face }));
    }
    return rolls;
  }

  /** @param {Tables.Table} table @param {Tables.Die} die @param {Map<number, Tables.Result>} rolls */
  function chances(table, die, rolls) {
    const outputs = table.outputs.filter(({ name }) => die.outputs.includes(name));
    /** @type {Map<string, Tables.Chance>} */
    const found = new Map();
    for (const [face, result] of rolls) {
      const values = Object.fromEntries(outputs.map(({ name }) => [name, result.outputs[name]]));
      const shown = outputs.filter(({ name }) => result.shown.some((each) => each.name === name));
      const parts = (shown.length ? shown : outputs).map(({ name, source, label }) => {
        const text = show(values[name], table.kinds[source]);
        return table.kinds[source].type === "choice" ? text : `${label}: ${text}`;
      });
      const text = parts.join("; ");
      const faces = [...(found.get(text)?.rolls ?? []), face];
      found.set(text, {
        text,
        outputs: values,
        rolls: faces,
        chance: `${Fraction.of(faces.length).over(Fraction.of(rolls.size))}`,
        percent: Math.round((100 * faces.length) / rolls.size),
      });
    }
    return [...found.values()];
  }

  Object.assign(RulebookTables, { evaluate, beforeRolling });
}
