// Run a compiled table and record its work. Twin of tables/evaluation.py; see tables/schema.py.
"use strict";
{
  const { ArithmeticError, Fraction, compute, fill, holds, matches, parse, show, takes } =
    RulebookTables;
  const MAX_MAGNITUDE = 10n ** 15n;
  const MODIFIER_KINDS = {
    _amount: { type: "integer", signed: true },
    _times: { type: "integer" },
  };

  class InputError extends Error {}

  const mapValues = (object, change) =>
    Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));

  /** Every input's value. One that does not apply is checked if given, and then ignored. */
  function readInputs(table, given) {
    const names = table.inputs.map((field) => field.name);
    for (const name of Object.keys(given)) {
      if (!names.includes(name)) {
        throw new InputError(`${table.name} has no input '${name}'. It takes ${names.join(", ")}.`);
      }
    }
    const values = {};
    for (const field of table.inputs) {
      const { name } = field;
      const kind = table.kinds[name];
      const wanted = `${name} (${kind.label}) takes ${takes(kind)}`;
      let value = field.default;
      if (Object.hasOwn(given, name) && (value = parse(given[name], kind)) === null) {
        throw new InputError(`${wanted}, not '${String(given[name]).slice(0, 60)}'.`);
      }
      if (!holds(field.when, values)) value = field.default ?? standIn(kind);
      if (value === null) throw new InputError(`${wanted}, and is missing.`);
      values[name] = value;
    }
    return values;
  }

  /** The value of a required input that does not apply. */
  function standIn(kind) {
    if (kind.type === "choice") return kind.choices[0];
    return Math.max(kind.min ?? -Infinity, Math.min(0, kind.max ?? 0));
  }

  /**
   * The answer for one set of inputs.
   * @param {Record<string, any>} tables @param {string} name @param {Record<string, any>} given
   */
  function run(tables, name, given) {
    const table = tables[name];
    try {
      return new Run(tables, table, readInputs(table, given)).finish();
    } catch (error) {
      if (!(error instanceof ArithmeticError)) throw error;
      throw new InputError(`${table.title} has no answer for these inputs: ${error.message}.`);
    }
  }

  /** A whole Fraction as a number, and one too large to be exact in JSON as an error. */
  function plain(value) {
    if (Array.isArray(value)) return value.map(plain);
    if (typeof value === "boolean" || typeof value === "string") return value;
    const number = Fraction.of(value);
    if (number.abs().top > MAX_MAGNITUDE || number.bottom > MAX_MAGNITUDE) {
      throw new ArithmeticError("a number grows too large");
    }
    return number.bottom === 1n ? Number(number.top) : number;
  }

  class Run {
    constructor(tables, table, values) {
      Object.assign(this, { tables, table, values });
      this.kinds = { ...table.kinds, ...MODIFIER_KINDS };
      this.result = {
        outputs: {},
        trace: [],
        assumptions: [],
        notes: [],
        shown: [],
        rulings: [],
        marks: [],
      };
    }

    finish() {
      const { result, table, values } = this;
      const skipped = new Set();
      for (const step of table.steps) {
        if (holds(step.when, values)) {
          this[step.do](step);
        } else {
          for (const [name, tree] of Object.entries(step.skipped)) {
            this.set(name, compute(tree, values));
            skipped.add(name);
          }
        }
      }
      for (const { name, source, label, when } of table.outputs) {
        result.outputs[name] = values[source];
        if (when ? holds(when, values) : !skipped.has(source)) {
          result.shown.push({ name, label, text: show(values[source], this.kinds[source]) });
        }
      }
      result.assumptions = this.remarks(table.assumptions, result.assumptions);
      result.notes = this.remarks(table.notes, result.notes);
      return result;
    }

    cases(step) {
      const line = step.lines.find(({ when }) => holds(when, this.values));
      this.set(Object.keys(step.skipped)[0], compute(line.value, this.values));
      this.record(step, line);
    }

    modifiers(step) {
      let total = 0;
      for (const line of step.lines) {
        const values = { ...this.values, so_far: total };
        if (!holds(line.when, values)) continue;
        const times = line.times ? plain(compute(line.times, values)) : 1;
        const amount = plain(compute(line.value, values).times(Fraction.of(times)));
        if (amount) {
          total = plain(total + amount);
          this.record(step, line, { _amount: amount, _times: times });
        }
      }
      this.set(Object.keys(step.skipped)[0], total);
      this.trace(step, step.rule, this.fill(step.says));
    }

    lookup(step) {
      const keys = step.keys.map((key) => this.values[key]);
      let rows = step.rows.filter((row) => row.match.every((match, i) => matches(match, keys[i])));
      if (!step.accumulate) {
        if (!rows.length) throw new ArithmeticError(`no row of ${step.label} applies`);
        rows = rows.slice(0, 1);
      }
      const found = rows.map((row) => mapValues(row.values, (t) => plain(compute(t, this.values))));
      for (const name of Object.keys(step.skipped)) {
        const column = found.map((values) => values[name]);
        if (!step.accumulate) this.set(name, column[0]);
        else if (this.kinds[name].type === "boolean") this.set(name, column.includes(true));
        else this.set(name, compute(["sum", ["value", column]], {}));
      }
      rows.forEach((row, index) => {
        this.record(step, row, found[index]);
        this.result.notes.push(...row.footnotes.map((note) => this.fill(note)));
      });
      if (!rows.length) this.trace(step, step.rule, this.fill(step.says));
    }

    call(step) {
      const given = mapValues(step.given, (tree) => plain(compute(tree, this.values)));
      const called = run(this.tables, step.table, given);
      for (const [name, output] of Object.entries(step.take)) {
        this.set(name, called.outputs[output]);
      }
      if (!step.quiet) this.result.trace.push(...called.trace);
      if (step.ruling) this.result.rulings.push(...called.rulings);
      this.result.assumptions.push(...called.assumptions);
      this.result.notes.push(...called.notes);
      if (step.says) this.trace(step, step.rule, this.fill(step.says));
    }

    refuse(step) {
      throw new InputError(this.fill(step.text));
    }

    set(name, computed) {
      const value = plain(computed);
      const kind = this.kinds[name];
      if (kind.type === "integer" && !matches(kind, value)) {
        throw new ArithmeticError(`${kind.label} comes to ${value}, outside its range`);
      }
      const isList = kind.type === "list";
      this.values[name] = isList ? kind.choices.filter((choice) => value.includes(choice)) : value;
    }

    /** Note a case, modifier or row that applied; `own` holds what it alone contributes. */
    record(step, line, own = {}) {
      this.result.marks.push(line.mark);
      this.trace(step, line.rule, this.fill(line.says, own), line.mark);
      if (step.ruling && line.text) this.result.rulings.push(this.fill(line.text, own));
    }

    trace(step, rule, text, mark = "") {
      if (!step.quiet) this.result.trace.push({ rule, text, table: this.table.name, mark });
    }

    fill(template, own = {}) {
      return fill(template, { ...this.values, ...own }, this.kinds);
    }

    remarks(remarks, carried) {
      const own = remarks.filter(({ when }) => holds(when, this.values));
      return [...new Set([...own.map(({ text }) => this.fill(text)), ...carried])];
    }
  }

  Object.assign(RulebookTables, { InputError, plain, readInputs, run, standIn });
}
