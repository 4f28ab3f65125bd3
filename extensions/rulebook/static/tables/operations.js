// Exact evaluation of an expression tree. Twin of tables/operations.py.
"use strict";
{
  const { ArithmeticError, Fraction } = RulebookTables;
  const HALF = new Fraction(1n, 2n);

  /** @typedef {Tables.Fraction} Exact */
  /** @typedef {Tables.Value} Value */

  /** @type {(a: Exact, b: Exact) => number} */
  const order = (a, b) => a.minus(b).sign();
  /** @type {(a: Value, b: Value) => boolean} */
  const same = (a, b) => (a instanceof Fraction ? order(a, Fraction.of(b)) === 0 : a === b);
  /** @param {Exact[]} numbers */
  const total = (numbers) => numbers.reduce((a, b) => a.plus(b), Fraction.of(0));
  /** @param {Exact[]} numbers */
  const least = (numbers) => numbers.reduce((a, b) => (order(b, a) < 0 ? b : a));
  /** @param {Exact[]} numbers */
  const greatest = (numbers) => numbers.reduce((a, b) => (order(b, a) > 0 ? b : a));
  /** @type {(a: Exact, b: Exact) => Exact} */
  const remainder = (a, b) => a.minus(b.times(a.over(b).floor()));
  /** @type {(number: Exact, size: Exact) => Exact} */
  const withSignOf = (number, size) => size.times(Fraction.of(number.sign()));

  /** @param {(Exact | Exact[])[]} operands */
  function some(operands) {
    if (!operands.flat().length) throw new ArithmeticError("the list is empty");
    return operands.flat();
  }

  /** @type {Record<string, (...numbers: Exact[]) => Value>} */
  const ON_NUMBERS = {
    "+": (a, b) => a.plus(b),
    "-": (a, b) => a.minus(b),
    "*": (a, b) => a.times(b),
    "/": (a, b) => a.over(b),
    "//": (a, b) => a.over(b).floor(),
    "%": remainder,
    negate: (a) => a.negated(),
    "<": (a, b) => order(a, b) < 0,
    "<=": (a, b) => order(a, b) <= 0,
    ">": (a, b) => order(a, b) > 0,
    ">=": (a, b) => order(a, b) >= 0,
    abs: (a) => a.abs(),
    sign: (a) => Fraction.of(a.sign()),
    min: (...operands) => least(some(operands)),
    max: (...operands) => greatest(some(operands)),
    sum: (...operands) => total(operands.flat()),
    mean: (...operands) => total(some(operands)).over(Fraction.of(operands.flat().length)),
    clamp: (number, low, high) => greatest([low, least([number, high])]),
    round_down: (a) => a.floor(),
    round_up: (a) => a.ceil(),
    round_away: (a) => withSignOf(a, a.abs().ceil()),
    round_toward_zero: (a) => withSignOf(a, a.abs().floor()),
    round_nearest: (a) => withSignOf(a, a.abs().plus(HALF).floor()),
  };

  /** @type {(value: Value) => Value[]} */
  const items = (value) => (Array.isArray(value) ? value : [value]);

  /** @type {(choice: Value, by: Value, choices: Value) => Value} */
  function advance(choice, by, choices) {
    const all = items(choices);
    const moved = Fraction.of(by).plus(Fraction.of(all.indexOf(choice)));
    return all[Number(remainder(moved, Fraction.of(all.length)).top)];
  }

  /** @type {(choice: Value, by: Value, choices: Value) => Value} It stops at either end. */
  function shift(choice, by, choices) {
    const all = items(choices);
    if (!all.includes(choice)) return choice;
    const moved = all.indexOf(choice) + Number(Fraction.of(by).top);
    return all[Math.max(0, Math.min(moved, all.length - 1))];
  }

  /** @type {Record<string, (...operands: Value[]) => Value>} */
  const ON_VALUES = {
    "==": same,
    "!=": (a, b) => !same(a, b),
    in: (item, list) => items(list).some((other) => same(item, other)),
    without: (list, others) => items(list).filter((item) => !items(others).includes(item)),
    not: (truth) => !truth,
    any: (listOrText) => listOrText !== "" && items(listOrText).length > 0,
    list: (...operands) => operands,
    count: (...operands) => Fraction.of(operands.flatMap(items).filter((x) => x !== false).length),
    position: (choice, choices) => Fraction.of(items(choices).indexOf(choice) + 1),
    advance,
    shift,
  };

  /** @type {(value: Value) => Value} Within a sum every number is a Fraction. */
  function exact(value) {
    if (Array.isArray(value)) return value.map(exact);
    return typeof value === "number" ? Fraction.of(value) : value;
  }

  /** @type {Tables.Parts["compute"]} The compiler has checked the type of each operand. */
  function compute([operation, ...rest], values) {
    if (operation === "value") return exact(/** @type {Value} */ (rest[0]));
    if (operation === "name") return exact(values[String(rest[0])]);
    const operands = /** @type {Tables.Tree[]} */ (rest);
    /** @param {Tables.Tree} tree */
    const inner = (tree) => compute(tree, values);
    if (operation === "if") return inner(operands[inner(operands[0]) ? 1 : 2]);
    if (operation === "and") return operands.every(inner);
    if (operation === "or") return operands.some(inner);
    if (operation in ON_VALUES) return ON_VALUES[operation](...operands.map(inner));
    return ON_NUMBERS[operation](.../** @type {Exact[]} */ (operands.map(inner)));
  }

  /** @type {Tables.Parts["holds"]} */
  const holds = (condition, values) => !condition || Boolean(compute(condition, values));

  /** @type {Tables.Parts["matches"]} Whether a row's key stands for `value`. */
  function matches({ among, min = -Infinity, max = Infinity }, value) {
    if (among) return among.includes(value);
    return typeof value !== "number" || (min <= value && value <= max);
  }

  Object.assign(RulebookTables, { compute, holds, matches });
}
