// Reading what a user gives a table. Twin of tables/inputs.py.
"use strict";
{
  const { holds, parse, show, takes } = RulebookTables;
  const NO_GAME = "none";

  class InputError extends Error {}

  /** @type {Tables.Parts["takesGame"]} Whether `game` is not an input of the table's own. */
  const takesGame = (table) => table.inputs.every((field) => field.name !== "game");

  /** @type {Tables.Parts["defaultIn"]} */
  const defaultIn = (game, field) =>
    Object.hasOwn(field.by_game, game) ? field.by_game[game] : field.default;

  /** @type {Tables.Parts["readGame"]} The key of the game that `given` names, or `NO_GAME`. */
  function readGame(table, given) {
    if (!Object.hasOwn(given, "game") || !takesGame(table)) return NO_GAME;
    const typed = String(given.game);
    const key = typed.trim().toLowerCase();
    const known = [...Object.keys(table.games), NO_GAME];
    if (known.includes(key)) return key;
    throw new InputError(`game takes one of ${known.join(", ")}, not '${typed.slice(0, 60)}'.`);
  }

  /** @type {Tables.Parts["readInputs"]} One that does not apply is checked, and then ignored. */
  function readInputs(table, given) {
    const names = table.inputs.map((field) => field.name);
    for (const name of Object.keys(given)) {
      if (!names.includes(name) && name !== "game") {
        throw new InputError(`${table.name} has no input '${name}'. It takes ${names.join(", ")}.`);
      }
    }
    const game = readGame(table, given);
    /** @type {Tables.Values} */
    const values = { game };
    for (const field of table.inputs) {
      const { name } = field;
      const kind = table.kinds[name];
      const wanted = `${name} (${kind.label}) takes ${takes(kind)}`;
      const isGiven = Object.hasOwn(given, name);
      let value = isGiven ? parse(given[name], kind) : defaultIn(game, field);
      if (isGiven && value === null) {
        throw new InputError(`${wanted}, not '${String(given[name]).slice(0, 60)}'.`);
      }
      if (!holds(field.when, values)) value = defaultIn(game, field) ?? standIn(kind);
      if (value === null) throw new InputError(`${wanted}, and is missing.`);
      values[name] = value;
    }
    return Object.fromEntries(names.map((name) => [name, values[name]]));
  }

  /** @type {Tables.Parts["unusedInputs"]} The names of those whose given value is ignored. */
  const unusedInputs = ({ inputs, kinds }, given, values) =>
    inputs
      .map(({ name }) => name)
      .filter((name) => Object.hasOwn(given, name))
      .filter((name) => String(parse(given[name], kinds[name])) !== String(values[name]));

  /** @type {Tables.Parts["assumedInputs"]} Those that apply and were not given, with their defaults. */
  const assumedInputs = ({ inputs, kinds }, given, values) =>
    inputs
      .filter(({ name, when }) => holds(when, values) && !Object.hasOwn(given, name))
      .map(({ name }) => ({
        name,
        label: kinds[name].label,
        text: show(values[name], kinds[name]),
      }));

  /** @type {Tables.Parts["standIn"]} The value of a required input that does not apply. */
  function standIn(kind) {
    return kind.choices?.[0] ?? Math.max(kind.min ?? -Infinity, Math.min(0, kind.max ?? 0));
  }

  const readers = {
    takesGame,
    defaultIn,
    readGame,
    readInputs,
    unusedInputs,
    assumedInputs,
    standIn,
  };
  Object.assign(RulebookTables, { InputError, NO_GAME, ...readers });
}
