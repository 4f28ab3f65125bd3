// A table's answer together with the chance of each result of its die. Twin of tables/odds.py.
"use strict";
{
  const { Fraction, InputError, run, show } = RulebookTables;

  /** What `rulebook eval` answers. */
  function evaluate(tables, name, given) {
    const result = run(tables, name, given);
    try {
      if (tables[name].die) result.odds = chances(tables[name], everyRoll(tables, name, given));
    } catch (error) {
      // The table may refuse another roll than this one, which still has its answer.
      if (!(error instanceof InputError)) throw error;
    }
    return result;
  }

  /** The odds, and the part of the answer that no roll of the die can change. */
  function beforeRolling(tables, name, given) {
    const rolls = everyRoll(tables, name, given);
    const results = [...rolls.values()];
    const inAll = (part) => common(results.map((result) => result[part]));
    return {
      outputs: Object.fromEntries(common(results.map((result) => Object.entries(result.outputs)))),
      trace: inAll("trace"),
      assumptions: [...new Set(results.flatMap((result) => result.assumptions))],
      notes: inAll("notes"),
      shown: inAll("shown"),
      rulings: inAll("rulings"),
      marks: inAll("marks"),
      odds: chances(tables[name], rolls),
    };
  }

  function common(lists) {
    const sets = lists.map((list) => new Set(list.map((item) => JSON.stringify(item))));
    return lists[0].filter((item) => sets.every((set) => set.has(JSON.stringify(item))));
  }

  function everyRoll(tables, name, given) {
    const { input } = tables[name].die;
    const { min, max } = tables[name].kinds[input];
    const rolls = new Map();
    for (let face = min; face <= max; face++) {
      rolls.set(face, run(tables, name, { ...given, [input]: face }));
    }
    return rolls;
  }

  function chances(table, rolls) {
    const outputs = table.outputs.filter(({ name }) => table.die.outputs.includes(name));
    const found = new Map();
    for (const [face, result] of rolls) {
      const values = Object.fromEntries(outputs.map(({ name }) => [name, result.outputs[name]]));
      const parts = outputs.map(({ name, source, label }) => {
        const text = show(values[name], table.kinds[source]);
        return table.kinds[source].type === "choice" ? text : `${label}: ${text}`;
      });
      const text = parts.join("; ");
      if (!found.has(text)) found.set(text, { text, outputs: values, rolls: [] });
      const chance = found.get(text);
      chance.rolls.push(face);
      chance.chance = `${Fraction.of(chance.rolls.length).over(Fraction.of(rolls.size))}`;
      chance.percent = Math.round((100 * chance.rolls.length) / rolls.size);
    }
    return [...found.values()];
  }

  Object.assign(RulebookTables, { evaluate, beforeRolling });
}
