// Filling in a compiled worksheet. Twin of tables/worksheet/sheets.py, which describes the data.
"use strict";
{
  const { compute, fill, holds, plain, readInputs, run } = RulebookTables;

  /** `filled` is what `rulebook worksheet --json` prints; `values` adds what the parts took. */
  function fillIn(tables, worksheet, given) {
    const { table } = worksheet;
    const inputs = readInputs(table, given);
    const values = { ...inputs };
    const computed = (trees) =>
      Object.fromEntries(Object.entries(trees).map(([n, t]) => [n, plain(compute(t, values))]));
    const sheets = worksheet.sheets.map(([name, title]) => ({
      name,
      title,
      sections: [],
      assumptions: [],
      notes: [],
    }));
    table.steps.forEach((step, index) => {
      if (!holds(step.when, values)) return Object.assign(values, computed(step.skipped));
      const part = worksheet.parts[index];
      const result = run(tables, step.table, computed(step.given));
      for (const [name, output] of Object.entries(step.take)) values[name] = result.outputs[output];
      add(
        sheets.find(({ name }) => name === part.sheet),
        part,
        result,
        step.quiet,
      );
    });
    const manual = worksheet.manual
      .filter(({ when }) => holds(when, values))
      .map(({ rule, text }) => ({ rule, text: fill(text, values, table.kinds) }));
    return { filled: { inputs, sheets, manual }, values };
  }

  function add(sheet, part, result, quiet) {
    const figures = result.shown
      .filter(({ name }) => Object.hasOwn(part.show, name))
      .map(({ name, label, text }) => ({
        name,
        label,
        text,
        value: result.outputs[name],
        rules: rules(part.show[name], result.marks),
      }));
    for (const remarks of part.remarks ? ["assumptions", "notes"] : []) {
      sheet[remarks] = [...new Set([...sheet[remarks], ...result[remarks]])];
    }
    if (!figures.length) return;
    let section = sheet.sections.find(({ title }) => title === part.section);
    if (!section) sheet.sections.push((section = { title: part.section, parts: [] }));
    const trace = quiet ? [] : result.trace.map(({ rule, text }) => ({ rule, text }));
    section.parts.push({ label: part.label, figures, trace });
  }

  function rules(source, marks) {
    const applied = marks.map((mark) => source.marks[mark]).filter(Boolean);
    return applied.length ? [...new Set(applied)] : [source.rule];
  }

  Object.assign(RulebookTables, { fillIn });
}
