// Filling in a compiled worksheet. Twin of tables/worksheet/sheets.py, which describes the data.
// Where that stops at an error, this notes it and fills in whatever does not depend on it.
"use strict";
{
  const { InputError, compute, fill, holds, parse, plain, run } = RulebookTables;

  /** @type {(names: string[]) => string[]} */
  const unique = (names) => [...new Set(names)];

  /** @type {(...trees: (Tables.Tree | null)[]) => string[]} The names in some formulas. */
  const namesUsed = (...trees) =>
    unique(
      trees.flatMap((tree) => {
        if (!tree || tree[0] === "value") return [];
        if (tree[0] === "name") return [String(tree[1])];
        return namesUsed(.../** @type {Tables.Tree[]} */ (tree.slice(1)));
      }),
    );

  /** Every name either has a value, or waits for inputs that are still to enter or to correct. */
  class Filling {
    /**
     * @param {Tables.Library} tables
     * @param {Worksheet.Compiled} worksheet
     * @param {Worksheet.Answers} answers
     */
    constructor(tables, worksheet, answers) {
      this.tables = tables;
      this.worksheet = worksheet;
      this.table = worksheet.table;
      this.answers = answers;
      /** @type {Tables.Values} */
      this.values = {};
      /** @type {Map<string, string[]>} */
      this.waiting = new Map();
      /** @type {Map<string, Worksheet.Question>} */
      this.asked = new Map();
      /** @type {Worksheet.Problem[]} */
      this.errors = [];
      /** @type {Record<string, Worksheet.Sheet>} */
      this.sheets = {};
      for (const [name, title] of worksheet.sheets) {
        this.sheets[name] = { name, title, sections: [], remarks: [], assumptions: [], notes: [] };
      }
    }

    /** @returns {Worksheet.Outcome} */
    finish() {
      const { answers, asked, errors, table, values, worksheet } = this;
      this.readInputs();
      for (const [index, step] of table.steps.entries()) this.runPart(step, worksheet.parts[index]);
      for (const [name, tree] of worksheet.totals) {
        if (this.isKnown(namesUsed(tree))) values[name] = plain(compute(tree, values));
        else this.waiting.set(name, this.awaited(namesUsed(tree)));
      }
      const manual = this.applying(worksheet.manual);
      const known = table.inputs.filter(({ name }) => !this.waiting.has(name));
      const filled = {
        inputs: Object.fromEntries(known.map(({ name }) => [name, values[name]])),
        missing: [...asked.values()].filter(
          ({ name }) => this.waiting.has(name) && !Object.hasOwn(answers.inputs, name),
        ),
        sample: this.described(answers.sample),
        warnings: this.applying(worksheet.warnings).applying.map((each) => this.warned(each)),
        sheets: worksheet.sheets.map(([name]) => this.sheets[name]),
        manual: manual.applying.map((step) => this.said(step)),
        manual_waiting: manual.awaited,
      };
      return { filled, errors, asked, values };
    }

    readInputs() {
      const { form } = this.worksheet;
      const groups = Object.fromEntries(form.flatMap((g) => g.inputs.map((n) => [n, g.title])));
      for (const { name, when, default: sample } of this.table.inputs) {
        if (!this.isKnown(namesUsed(when))) {
          this.waiting.set(name, this.awaited(namesUsed(when)));
        } else if (!holds(when, this.values)) {
          this.values[name] = /** @type {Tables.Value} */ (sample);
        } else {
          this.ask({ name, group: groups[name], label: this.table.kinds[name].label }, sample);
        }
      }
    }

    /** @param {Worksheet.Question} question @param {Tables.Value | null} usual */
    ask(question, usual) {
      const { name } = question;
      const isAnswered = Object.hasOwn(this.answers.inputs, name);
      const typed = this.answers.inputs[name];
      const unanswered = this.worksheet.optional.includes(name) ? usual : null;
      const value = isAnswered ? parse(typed, this.table.kinds[name]) : unanswered;
      this.asked.set(name, question);
      if (value !== null) this.values[name] = value;
      else this.waiting.set(name, [name]);
      if (isAnswered && value === null) {
        const text = `“${String(typed).slice(0, 60)}” does not fit.`;
        this.errors.push({ text, inputs: [question] });
      }
    }

    /** @param {Tables.Step} step @param {Worksheet.Part} part */
    runPart(step, part) {
      if (this.isKnown(namesUsed(step.when)) && !holds(step.when, this.values)) {
        Object.assign(this.values, this.computed(step.skipped));
        return;
      }
      const sheet = this.sheets[part.sheet];
      const used = namesUsed(step.when, ...Object.values(step.given));
      if (!this.isKnown(used)) {
        this.withhold(step, part, this.awaited(used));
        return;
      }
      try {
        const result = run(this.tables, step.table, this.computed(step.given));
        for (const [name, output] of Object.entries(step.take)) {
          this.values[name] = result.outputs[output];
        }
        addFigures(sheet, part, result, step.quiet);
        if (part.remarks) addRemarks(sheet, part.label || this.tables[step.table].title, result);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        const inputs = this.described(used);
        this.errors.push({ text: `${sheet.title}, ${part.section}: ${error.message}`, inputs });
        const names = inputs.map(({ name }) => name);
        this.withhold(step, part, names);
      }
    }

    /** @param {Tables.Step} step @param {Worksheet.Part} part @param {string[]} awaited */
    withhold(step, part, awaited) {
      for (const name of Object.keys(step.take)) this.waiting.set(name, awaited);
      const section = sectionOf(this.sheets[part.sheet], part);
      section.waiting = this.inFormOrder([...section.waiting, ...awaited]);
    }

    /**
     * Those that are known to apply, and the inputs that the undecided ones wait for.
     * @param {Worksheet.Statement[]} statements
     */
    applying(statements) {
      /** @param {Worksheet.Statement} statement */
      const used = ({ when, uses }) => [...namesUsed(when), ...uses];
      const { inputs, sample } = this.answers;
      const possible = statements
        .filter(({ until = "" }) => !Object.hasOwn(inputs, until) || sample.includes(until))
        .filter(({ when }) => !this.isKnown(namesUsed(when)) || holds(when, this.values));
      return {
        applying: possible.filter((each) => this.isKnown(used(each))),
        awaited: this.awaited(possible.flatMap(used)),
      };
    }

    /** @param {string[]} names */
    isKnown(names) {
      return !names.some((name) => this.waiting.has(name));
    }

    /** @param {string[]} names The inputs that must be entered before all these have values. */
    awaited(names) {
      return this.inFormOrder(names.flatMap((name) => this.waiting.get(name) ?? []));
    }

    /** @param {string[]} inputs */
    inFormOrder(inputs) {
      const wanted = new Set(inputs);
      return [...this.asked.keys()].filter((name) => wanted.has(name));
    }

    /** @param {Record<string, Tables.Tree>} trees */
    computed(trees) {
      const pairs = Object.entries(trees);
      return Object.fromEntries(pairs.map(([n, tree]) => [n, plain(compute(tree, this.values))]));
    }

    /** @param {string[]} names */
    described(names) {
      return unique(names).flatMap((name) => this.asked.get(name) ?? []);
    }

    /** @param {Worksheet.Statement} statement */
    said({ rule, text }) {
      return { rule, text: fill(text, this.values, this.table.kinds) };
    }

    /** @param {Worksheet.Statement} warning */
    warned(warning) {
      const inputs = this.described([...namesUsed(warning.when), ...warning.uses]);
      return { ...this.said(warning), inputs };
    }
  }

  /** @param {Worksheet.Sheet} sheet @param {Worksheet.Part} part */
  function sectionOf({ sections }, part) {
    const index = sections.findIndex(({ title }) => title === part.section);
    if (index < 0) sections.push({ title: part.section, parts: [], waiting: [] });
    return sections[index < 0 ? sections.length - 1 : index];
  }

  /**
   * @param {Worksheet.Sheet} sheet
   * @param {Worksheet.Part} part
   * @param {Tables.Result} result
   * @param {boolean} quiet
   */
  function addFigures(sheet, part, result, quiet) {
    const figures = result.shown
      .filter(({ name }) => Object.hasOwn(part.show, name))
      .map(({ name, label, text }) => ({
        name,
        label,
        text,
        value: result.outputs[name],
        rules: rules(part.show[name], result.marks),
      }));
    if (!figures.length) return;
    const trace = quiet ? [] : result.trace.map(({ rule, text }) => ({ rule, text }));
    sectionOf(sheet, part).parts.push({ label: part.label, figures, trace });
  }

  /**
   * A remark stands once on a sheet, with everything that it is about.
   * @param {Worksheet.Sheet} sheet
   * @param {string} subject
   * @param {Tables.Result} result
   */
  function addRemarks(sheet, subject, result) {
    for (const kind of /** @type {const} */ (["assumption", "note"])) {
      for (const text of result[`${kind}s`]) {
        const same = sheet.remarks.find((each) => each.kind === kind && each.text === text);
        if (same) same.subjects = unique([...same.subjects, subject]);
        else sheet.remarks.push({ kind, subjects: [subject], text });
      }
      sheet[`${kind}s`] = unique([...sheet[`${kind}s`], ...result[`${kind}s`]]);
    }
  }

  /** @param {Worksheet.Source} source @param {string[]} marks */
  function rules(source, marks) {
    const applied = marks.map((mark) => source.marks[mark]).filter(Boolean);
    return applied.length ? unique(applied) : [source.rule];
  }

  RulebookTables.fillIn = (tables, worksheet, answers) =>
    new Filling(tables, worksheet, answers).finish();
}
