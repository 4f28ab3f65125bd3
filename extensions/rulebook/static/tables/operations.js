// Exact evaluation of an expression tree. Twin of tables/operations.py.
"use strict";
{
  const { ArithmeticError, Fraction } = RulebookTables;
  const HALF = new Fraction(1n, 2n);

  const order = (a, b) => a.minus(b).sign();
  const same = (a, b) => (a instanceof Fraction ? order(a, b) === 0 : a === b);
  const total = (numbers) => numbers.reduce((a, b) => a.plus(b), Fraction.of(0));
  const least = (numbers) => numbers.reduce((a, b) => (order(b, a) < 0 ? b : a));
  const greatest = (numbers) => numbers.reduce((a, b) => (order(b, a) > 0 ? b : a));
  const remainder = (a, b) => a.minus(b.times(a.over(b).floor()));
  const withSignOf = (number, size) => size.times(Fraction.of(number.sign()));

  function some(operands) {
    if (!operands.flat().length) throw new ArithmeticError("the list is empty");
    return operands.flat();
  }

  function advance(choice, by, choices) {
    const moved = by.plus(Fraction.of(choices.indexOf(choice)));
    return choices[Number(remainder(moved, Fraction.of(choices.length)).top)];
  }

  const OPERATIONS = {
    "+": (a, b) => a.plus(b),
    "-": (a, b) => a.minus(b),
    "*": (a, b) => a.times(b),
    "/": (a, b) => a.over(b),
    "//": (a, b) => a.over(b).floor(),
    "%": remainder,
    negate: (a) => a.negated(),
    "==": same,
    "!=": (a, b) => !same(a, b),
    "<": (a, b) => order(a, b) < 0,
    "<=": (a, b) => order(a, b) <= 0,
    ">": (a, b) => order(a, b) > 0,
    ">=": (a, b) => order(a, b) >= 0,
    in: (item, items) => items.some((other) => same(item, other)),
    not: (truth) => !truth,
    any: (items) => items.length > 0,
    list: (...items) => items,
    abs: (a) => a.abs(),
    sign: (a) => Fraction.of(a.sign()),
    min: (...operands) => least(some(operands)),
    max: (...operands) => greatest(some(operands)),
    sum: (...operands) => total(operands.flat()),
    mean: (...operands) => total(some(operands)).over(Fraction.of(operands.flat().length)),
    count: (...operands) => Fraction.of(operands.flat().filter((item) => item !== false).length),
    clamp: (number, low, high) => greatest([low, least([number, high])]),
    round_down: (a) => a.floor(),
    round_up: (a) => a.ceil(),
    round_away: (a) => withSignOf(a, a.abs().ceil()),
    round_toward_zero: (a) => withSignOf(a, a.abs().floor()),
    round_nearest: (a) => withSignOf(a, a.abs().plus(HALF).floor()),
    position: (choice, choices) => Fraction.of(choices.indexOf(choice) + 1),
    advance,
  };

  /** Within a sum every number is a Fraction. */
  function exact(value) {
    if (Array.isArray(value)) return value.map(exact);
    return typeof value === "number" ? Fraction.of(value) : value;
  }

  /** @param {any[]} tree @param {Record<string, any>} values */
  function compute([operation, ...operands], values) {
    const inner = (tree) => compute(tree, values);
    switch (operation) {
      case "value":
        return exact(operands[0]);
      case "name":
        return exact(values[operands[0]]);
      case "if":
        return inner(operands[inner(operands[0]) ? 1 : 2]);
      case "and":
        return operands.every(inner);
      case "or":
        return operands.some(inner);
      default:
        return OPERATIONS[operation](...operands.map(inner));
    }
  }

  /** @param {any[] | null} condition @param {Record<string, any>} values */
  const holds = (condition, values) => !condition || compute(condition, values);

  /** Whether a row's key stands for `value`. */
  function matches(match, value) {
    if (match.among) return match.among.includes(value);
    return (match.min ?? value) <= value && value <= (match.max ?? value);
  }

  Object.assign(RulebookTables, { compute, holds, matches });
}
