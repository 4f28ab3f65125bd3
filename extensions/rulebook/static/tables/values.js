// Values as people type them and read them. Twin of tables/values.py.
"use strict";
{
  const { Fraction } = RulebookTables;
  const MAX_INPUT = 1e9;
  const MAX_ITEMS = 100;
  const PLACEHOLDER = /\{(\(?)([a-z_][a-z0-9_]*)\)?\}/g;
  const YES = ["true", "yes", "on", "1"];
  const NO = ["false", "no", "off", "0"];

  const trim = (text) => text.replace(/^[ \t\r\n]+|[ \t\r\n]+$/g, "");

  /** The value of this kind that `typed` stands for, or null if there is none. */
  function parse(typed, kind) {
    if (kind.type === "list" || kind.type === "integers") return parseList(typed, kind);
    if (!["string", "number", "boolean"].includes(typeof typed)) return null;
    const word = trim(String(typed)).toLowerCase().replaceAll("−", "-");
    if (kind.type === "boolean") return YES.includes(word) || (NO.includes(word) ? false : null);
    if (kind.type === "choice") {
      const slug = word.replace(/[ _]+/g, "-");
      if (kind.choices.includes(slug)) return slug;
      return kind.choices.find((choice) => kind.labels[choice].toLowerCase() === word) ?? null;
    }
    if (!/^[+-]?[0-9]{1,10}$/.test(word)) return null;
    const number = Number(word) || 0; // never -0
    return (kind.min ?? -MAX_INPUT) <= number && number <= (kind.max ?? MAX_INPUT) ? number : null;
  }

  function parseList(typed, kind) {
    const parts = typeof typed === "string" ? typed.split(",").filter(trim) : [typed].flat();
    const item = { ...kind, type: kind.type === "list" ? "choice" : "integer" };
    const items = parts.map((part) => parse(part, item));
    if (items.length > MAX_ITEMS || items.includes(null)) return null;
    return kind.type === "list" ? kind.choices.filter((choice) => items.includes(choice)) : items;
  }

  /** What may be typed for this kind: "a whole number from 1 to 6". */
  function takes(kind) {
    switch (kind.type) {
      case "boolean":
        return "true or false";
      case "choice":
        return `one of ${kind.choices.join(", ")}`;
      case "list":
        return `any of ${kind.choices.join(", ")}, separated by commas`;
      case "integers":
        return `whole numbers${bounds(kind)}, separated by commas`;
      default:
        return `a whole number${bounds(kind)}`;
    }
  }

  function bounds(kind) {
    if ("min" in kind) return ` from ${kind.min}` + ("max" in kind ? ` to ${kind.max}` : " up");
    return "max" in kind ? ` up to ${kind.max}` : "";
  }

  /** @returns {string} */
  function show(value, kind) {
    if (typeof value === "boolean") return value ? "yes" : "no";
    if (Array.isArray(value)) return value.map((item) => show(item, kind)).join(", ") || "none";
    if (typeof value === "string") return kind.labels?.[value] ?? value;
    const number = Fraction.of(value);
    const sign = number.sign() < 0 ? "-" : number.sign() > 0 && kind.signed ? "+" : "";
    return sign + magnitude(number.abs());
  }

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

  /** `template` on one line, with its placeholders replaced by their values. */
  function fill(template, values, kinds) {
    const shown = (_, bracket, name) => {
      const kind = kinds[name];
      if (!bracket) return show(values[name], kind);
      const text = show(values[name], { ...kind, signed: false });
      return text.startsWith("-") && kind.type !== "integers" ? `(${text})` : text;
    };
    return template
      .replaceAll("`", "")
      .replace(PLACEHOLDER, shown)
      .replace(/[ \n]+/g, " ");
  }

  Object.assign(RulebookTables, { parse, takes, show, fill });
}
