// Run a compiled table and record its work. Twin of tables/evaluation.py.
"use strict";
{
  const { ArithmeticError, Fraction, InputError, NO_GAME } = RulebookTables;
  const { compute, counted, fill, holds, matches, series, show } = RulebookTables;
  const { readGame, readInputs, takesGame, assumedInputs, unusedInputs } = RulebookTables;
  const MAX_MAGNITUDE = 10n ** 15n;
  const MAX_REPEATS = 100;
  /** @type {Record<string, Tables.Kind>} */
  const MODIFIER_KINDS = {
    _amount: { type: "integer", label: "", signed: true },
    _times: { type: "integer", label: "" },
  };

  /** @type {Tables.Parts["run"]} The answer for one set of inputs. */
  const run = (tables, name, given) => runTable(tables, tables[name], given);

  /** @type {Tables.Parts["runTable"]} As `run`, for a table that need not be among `tables`. */
  function runTable(tables, table, given) {
    try {
      return new Run(tables, table, given).finish();
    } catch (error) {
      if (!(error instanceof ArithmeticError)) throw error;
      throw new InputError(`${table.title} has no answer for these inputs: ${error.message}.`);
    }
  }

  /** @type {Tables.Parts["plain"]} A whole Fraction as a number. One too large is an error. */
  function plain(value) {
    if (Array.isArray(value)) return value.map(plain);
    if (typeof value === "boolean" || typeof value === "string") return value;
    const number = Fraction.of(value);
    if (number.abs().top > MAX_MAGNITUDE || number.bottom > MAX_MAGNITUDE) {
      throw new ArithmeticError("a number grows too large");
    }
    return number.bottom === 1n ? Number(number.top) : number;
  }

  /** @param {Tables.Value[]} numbers */
  const sum = (numbers) => compute(["sum", ["value", numbers]], {});

  class Run {
    /** @param {Tables.Library} tables @param {Tables.Table} table @param {Tables.Given} given */
    constructor(tables, table, given) {
      this.tables = tables;
      this.table = table;
      this.kinds = { ...table.kinds, ...MODIFIER_KINDS };
      this.game = readGame(table, given);
      /** @type {Tables.Values} */
      this.values = { game: this.game, ...readInputs(table, given) };
      /** @type {Tables.Result} */
      this.result = {
        verdict: "",
        moot: false,
        game: null,
        notices: [],
        assumed: assumedInputs(table, given, this.values),
        unused: unusedInputs(table, given, this.values),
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
      for (const [name, items] of Object.entries(table.tallies)) {
        const things = items.flatMap((item) => {
          const count = plain(compute(item.count, values));
          return count ? [counted(count, item.thing)] : [];
        });
        values[name] = series(things);
      }
      this.addRemarks();
      this.addVerdict();
      return result;
    }

    addRemarks() {
      const { result, table } = this;
      if (this.game !== NO_GAME) {
        const { title, applies } = table.games[this.game];
        result.game = { key: this.game, title };
        if (!applies) result.notices.push(`This rule is not used in your game (${title}).`);
      }
      for (const { name, when } of table.inputs.filter((f) => result.unused.includes(f.name))) {
        const byGame = holds(when, { ...this.values, game: NO_GAME });
        const reason = byGame ? "your game does not use it" : "it does not apply here";
        result.notices.push(`Left out, since ${reason}: ${this.kinds[name].label}.`);
      }
      result.notices.push(...this.said(table.notices));
      result.rulings.push(...this.said(table.rulings));
      result.assumptions = [...new Set([...this.said(table.assumptions), ...result.assumptions])];
      result.notes = [...new Set([...this.said(table.notes), ...result.notes])];
    }

    addVerdict() {
      const verdict = this.table.verdicts.find(({ when }) => holds(when, this.values));
      if (!verdict) return;
      const text = this.fill(verdict.text).replace(/^./u, (first) => first.toUpperCase());
      this.result.verdict = text;
      if (verdict.moot) {
        const trace = [{ rule: verdict.rule, text, table: this.table.name, mark: "" }];
        Object.assign(this.result, { moot: true, trace, shown: [], rulings: [], marks: [] });
      }
    }

    /** @param {Tables.Step} step */
    cases(step) {
      const line = step.lines[step.lines.findIndex(({ when }) => holds(when, this.values))];
      this.set(Object.keys(step.skipped)[0], compute(line.value, this.values));
      const limited = line.limited.find(({ when }) => holds(when, this.values));
      this.record(step, { ...line, says: limited?.text ?? line.says });
    }

    /** @param {Tables.Step} step */
    modifiers(step) {
      /** @type {Tables.Value} */
      let total = 0;
      for (const line of step.lines) {
        /** @type {Tables.Values} */
        const values = { ...this.values, so_far: total };
        if (!holds(line.when, values)) continue;
        const times = line.times ? plain(compute(line.times, values)) : 1;
        const amount = plain(compute(["*", line.value, ["value", times]], values));
        if (amount) {
          total = plain(sum([total, amount]));
          this.record(step, line, { _amount: amount, _times: times });
        }
      }
      this.set(Object.keys(step.skipped)[0], total);
      this.trace(step, step.rule, this.fill(step.says));
    }

    /** @param {Tables.Step} step */
    lookup(step) {
      const keys = step.keys.map((key) => this.values[key]);
      let rows = step.rows.filter((row) => row.match.every((match, i) => matches(match, keys[i])));
      if (!step.accumulate) {
        if (!rows.length) throw new ArithmeticError(`no row of ${step.label} applies`);
        rows = rows.slice(0, 1);
      }
      const found = rows.map((row) => this.computed(row.values));
      for (const name of Object.keys(step.skipped)) {
        const column = found.map((values) => values[name]);
        if (!step.accumulate) this.set(name, column[0]);
        else if (this.kinds[name].type === "boolean") this.set(name, column.includes(true));
        else this.set(name, sum(column));
      }
      rows.forEach((row, index) => {
        this.record(step, row, found[index]);
        this.result.notes.push(...row.footnotes.map((note) => this.fill(note)));
      });
      if (!rows.length) this.trace(step, step.rule, this.fill(step.says));
    }

    /** @param {Tables.Step} step */
    call(step) {
      const given = this.computed(step.given);
      const { repeat } = step;
      if (repeat) {
        const length = Number(plain(compute(repeat.times, this.values)));
        if (length > MAX_REPEATS) {
          throw new ArithmeticError(`a step repeats more than ${MAX_REPEATS} times`);
        }
        const answers = Array.from({ length }, (_, index) =>
          this.ask(step, { ...given, [repeat.input]: index + 1 }),
        );
        for (const [name, tree] of Object.entries(repeat.sums)) {
          this.set(name, sum(answers.map((outputs) => compute(tree, outputs))));
        }
      } else {
        const outputs = this.ask(step, given);
        for (const [name, output] of Object.entries(step.take)) this.set(name, outputs[output]);
      }
      if (step.says) this.trace(step, step.rule, this.fill(step.says));
    }

    /**
     * Run the called table in the same game, and add its work to this answer.
     * @param {Tables.Step} step
     * @param {Tables.Values} given
     */
    ask(step, given) {
      const table = this.tables[step.table];
      const game = takesGame(table) ? { game: this.game } : {};
      const called = runTable(this.tables, table, { ...game, ...given });
      if (!step.quiet) this.result.trace.push(...called.trace);
      if (step.ruling) this.result.rulings.push(...called.rulings);
      this.result.assumptions.push(...called.assumptions);
      this.result.notes.push(...called.notes);
      return called.outputs;
    }

    /** @param {Tables.Step} step */
    refuse(step) {
      throw new InputError(this.fill(step.text));
    }

    /** @param {Record<string, Tables.Tree>} trees */
    computed(trees) {
      return Object.fromEntries(
        Object.entries(trees).map(([name, tree]) => [name, plain(compute(tree, this.values))]),
      );
    }

    /** @param {string} name @param {Tables.Value} computed */
    set(name, computed) {
      const value = plain(computed);
      const kind = this.kinds[name];
      if (kind.type === "integer" && !matches(kind, value)) {
        throw new ArithmeticError(`${kind.label} comes to ${value}, outside its range`);
      }
      const inOrder = Array.isArray(value) && kind.choices?.filter((each) => value.includes(each));
      this.values[name] = inOrder || value;
    }

    /**
     * Note a case, modifier or row that applied.
     * @param {Tables.Step} step
     * @param {Tables.Recorded} line
     * @param {Tables.Values} own What it alone contributes.
     */
    record(step, line, own = {}) {
      this.result.marks.push(line.mark);
      this.trace(step, line.rule, this.fill(line.says, own), line.mark);
      if (step.ruling && line.text) this.result.rulings.push(this.fill(line.text, own));
    }

    /** @param {Tables.Step} step @param {string} rule @param {string} text */
    trace(step, rule, text, mark = "") {
      if (!step.quiet) this.result.trace.push({ rule, text, table: this.table.name, mark });
    }

    /** @param {string} template @param {Tables.Values} own */
    fill(template, own = {}) {
      return fill(template, { ...this.values, ...own }, this.kinds);
    }

    /** @param {Tables.Remark[]} remarks */
    said(remarks) {
      return remarks.filter(({ when }) => holds(when, this.values)).map((r) => this.fill(r.text));
    }
  }

  Object.assign(RulebookTables, { plain, run, runTable });
}
