// Values as people type them and read them. Twin of tables/values.py.
"use strict";
{
  const { Fraction } = RulebookTables;
  const MAX_INPUT = 1e9;
  const MAX_ITEMS = 100;
  const PLACEHOLDER = /\{(\(?)([a-z_][a-z0-9_]*)\)?\}|\(s\)/g;
  const NUMBER_WORDS = "one two three four five six seven eight nine ten".split(" ");
  const YES = ["true", "yes", "on", "1"];
  const NO = ["false", "no", "off", "0"];

  /** @param {string} text */
  const trim = (text) => text.replace(/^[ \t\r\n]+|[ \t\r\n]+$/g, "");

  /** @type {Tables.Parts["parse"]} The value that `typed` stands for, or null if there is none. */
  function parse(typed, kind) {
    if (kind.type === "list" || kind.type === "integers") return parseList(typed, kind);
    if (!["string", "number", "boolean"].includes(typeof typed)) return null;
    const word = trim(String(typed)).toLowerCase().replaceAll("−", "-");
    if (kind.type === "boolean") return YES.includes(word) || (NO.includes(word) ? false : null);
    if (kind.choices) {
      // An address that is typed by hand turns the plus of `16+` into a space.
      const spellings = [String(typed).replaceAll(" ", "+"), word.replace(/[ _]+/g, "-")];
      const named = spellings.find((spelling) => kind.choices?.includes(spelling));
      if (named) return named;
      return kind.choices.find((choice) => show(choice, kind).toLowerCase() === word) ?? null;
    }
    if (!/^[+-]?[0-9]{1,10}$/.test(word)) return null;
    const number = Number(word) || 0; // never -0
    return (kind.min ?? -MAX_INPUT) <= number && number <= (kind.max ?? MAX_INPUT) ? number : null;
  }

  /** @type {Tables.Parts["parse"]} */
  function parseList(typed, kind) {
    const parts = typeof typed === "string" ? typed.split(",").filter(trim) : [typed].flat();
    /** @type {Tables.Kind} */
    const item = { ...kind, type: kind.type === "list" ? "choice" : "integer" };
    const items = parts.map((part) => parse(part, item));
    if (items.length > MAX_ITEMS || !items.every((each) => each !== null)) return null;
    return kind.choices?.filter((choice) => items.includes(choice)) ?? items;
  }

  /** @type {Tables.Parts["takes"]} What may be typed for this kind: "a whole number from 1 to 6". */
  function takes(kind) {
    switch (kind.type) {
      case "boolean":
        return "true or false";
      case "choice":
        return `one of ${kind.choices?.join(", ")}`;
      case "list":
        return `any of ${kind.choices?.join(", ")}, separated by commas`;
      case "integers":
        return `whole numbers${bounds(kind)}, separated by commas`;
      default:
        return `a whole number${bounds(kind)}`;
    }
  }

  /** @param {Tables.Kind} kind */
  function bounds(kind) {
    if ("min" in kind) return ` from ${kind.min} ${"max" in kind ? `to ${kind.max}` : "up"}`;
    return "max" in kind ? ` up to ${kind.max}` : "";
  }

  /** @type {Tables.Parts["show"]} */
  function show(value, kind) {
    if (typeof value === "boolean") return value ? "yes" : "no";
    if (Array.isArray(value)) return value.map((item) => show(item, kind)).join(", ") || "none";
    if (typeof value === "string") return kind.labels?.[value] ?? value;
    const number = Fraction.of(value);
    const sign = number.sign() < 0 ? "-" : number.sign() > 0 && kind.signed ? "+" : "";
    return sign + magnitude(number.abs());
  }

  /** @param {Tables.Fraction} number */
  function magnitude(number) {
    const whole = number.floor();
    const rest = number.minus(whole);
    if (!rest.sign()) return `${whole}`;
    if (1000n % rest.bottom === 0n) {
      const thousandths = `${rest.times(Fraction.of(1000))}`.padStart(3, "0");
      return `${whole}.${thousandths.replace(/0+$/, "")}`;
    }
    return whole.sign() ? `${whole} ${rest}` : `${rest}`;
  }

  /** @type {Tables.Parts["fill"]} With its values in. A `(s)` agrees with the number before it. */
  function fill(template, values, kinds) {
    let ending = "(s)";
    /** @param {string} found @param {string} bracket @param {string} name */
    const filled = (found, bracket, name) => {
      if (found === "(s)") return ending;
      const value = values[name];
      const kind = bracket ? { ...kinds[name], signed: false } : kinds[name];
      if (Array.isArray(value)) return series(value.map((item) => show(item, kind))) || "none";
      const text = show(value, kind);
      if (kind.type === "integer" || kind.type === "fraction") {
        ending = value === 1 || value === -1 ? "" : "s";
      }
      return bracket && text.startsWith("-") ? `(${text})` : text;
    };
    return template
      .replaceAll("`", "")
      .replace(PLACEHOLDER, filled)
      .replace(/[ \n]+/g, " ");
  }

  /** @type {Tables.Parts["series"]} The items as "a, b and c". */
  const series = (items) =>
    [items.slice(0, -1).join(", "), ...items.slice(-1)].filter(Boolean).join(" and ");

  /** @type {Tables.Parts["counted"]} As in "two 3-5 armor units". True gives the thing alone. */
  function counted(count, thing) {
    const named = thing.replaceAll("(s)", Number(count) === 1 ? "" : "s");
    if (count === true) return named;
    const word = NUMBER_WORDS[Number(count) - 1];
    if (word) return `${word} ${named}`;
    return /^[0-9]/.test(named) ? `${count} × ${named}` : `${count} ${named}`;
  }

  Object.assign(RulebookTables, { parse, takes, show, fill, series, counted });
}
