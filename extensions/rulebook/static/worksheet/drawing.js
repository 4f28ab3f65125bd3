// The filled-in sheets, drawn for a reader.
"use strict";
{
  const { element } = Site;
  const { drawWork, linked, ruleLink, series } = RulebookTables;
  const MANUAL = "Still to do by hand";
  const MAX_NAMED = 3;

  /**
   * Links to rules. A book is named once for a run of its rules.
   * @param {Tables.Data} data
   * @param {string[]} rules
   */
  function cited(data, rules) {
    const links = rules.flatMap((id, index) => {
      const [book, number] = id.split(":");
      const again = rules[index - 1]?.startsWith(`${book}:`);
      return [index ? ", " : "", ruleLink(data, id, again ? number : undefined)];
    });
    return element("span", { class: "chart-rule" }, ...links);
  }

  /** @param {Worksheet.Questions} form @param {Worksheet.Question[]} questions */
  const fieldLinks = (form, questions) =>
    questions.flatMap((question, index) => [index ? "; " : "", form.link(question)]);

  /** @type {Tables.Parts["drawProblems"]} The errors and then the warnings, each with its fields. */
  const drawProblems = (data, form, { errors, filled }) =>
    [...errors, ...filled.warnings].map(({ rule, text, inputs }) =>
      element(
        "p",
        { class: rule ? "worksheet-warning" : "worksheet-error" },
        element("strong", {}, rule ? "Warning. " : "Error. "),
        ...linked(data, `${text} `),
        ...(rule ? [cited(data, [rule]), " "] : []),
        ...(inputs.length ? ["See ", ...fieldLinks(form, inputs), "."] : []),
      ),
    );

  /** @param {Worksheet.Outcome} outcome Every sheet says this, since each is handed round alone. */
  function caveat({ errors, filled }) {
    /** @type {(items: unknown[], words: string) => string} */
    const some = ({ length }, words) =>
      length ? `${length} ${words.replace("(s)", length === 1 ? "" : "s")}` : "";
    const reasons = [
      some(errors, "error(s)"),
      some(filled.warnings, "warning(s)"),
      some(filled.missing, "answer(s) still to enter"),
      some(filled.sample, "answer(s) from the sample game"),
    ].filter(Boolean);
    return reasons.length ? `Check before use: the worksheet has ${series(reasons)}.` : "";
  }

  /** @param {Tables.Data} data @param {Worksheet.Figure} figure */
  function drawFigure(data, { name, label, text, rules }) {
    const value = element("b", {}, ...linked(data, text));
    return element("li", { "data-output": name }, `${label}: `, value, " ", cited(data, rules));
  }

  /** @param {Tables.Data} data @param {Worksheet.Section["parts"][0]} part */
  const drawPart = (data, { label, figures }) =>
    element(
      "div",
      { class: label ? "sheet-part labelled" : "sheet-part" },
      label ? element("p", { class: "sheet-label" }, label) : null,
      element("ul", {}, ...figures.map((figure) => drawFigure(data, figure))),
    );

  /** @param {Tables.Data} data @param {Worksheet.Remark[]} remarks */
  const drawRemarks = (data, remarks) =>
    remarks.map(({ kind, subjects, text }) => {
      const lead = element("strong", {}, `${series(subjects)} (${kind}).`);
      return element("p", { class: "remark" }, lead, " ", ...linked(data, text));
    });

  /** @param {Tables.Data} data @param {Worksheet.Section[]} sections */
  function drawSteps(data, sections) {
    const traced = sections.flatMap(({ title, parts }) =>
      parts
        .filter(({ trace }) => trace.length)
        .map(({ label, trace }) => ({ heading: label || title, trace })),
    );
    return traced.flatMap(({ heading, trace }, index) => [
      heading === traced[index - 1]?.heading ? "" : element("p", { class: "sheet-label" }, heading),
      ...drawWork(data, { trace, assumptions: [], notes: [] }),
    ]);
  }

  /** @param {string} id @param {string} title @param {...HTMLElement} children */
  const frame = (id, title, ...children) =>
    element(
      "div",
      { class: "sheet", id },
      element("h2", {}, title),
      element("p", { class: "sheet-caveat" }),
      ...children,
    );

  /** A sheet keeps its frame and folds while its figures change. */
  class SheetView {
    /** @param {Tables.Data} data @param {string} name @param {string} title */
    constructor(data, name, title) {
      this.data = data;
      /** @type {Worksheet.Sheet | null} */
      this.sheet = null;
      this.figures = element("div", { class: "sheet-figures" });
      this.remarksTitle = element("summary");
      this.remarksFold = element("details", { class: "sheet-remarks" }, this.remarksTitle);
      // Older browsers cannot be made to print a closed fold, so paper has its own copy.
      this.printedRemarks = element("div", { class: "sheet-printed-remarks" });
      this.stepsTitle = element("summary", {}, "How it is worked out");
      this.stepsFold = element("details", { class: "sheet-steps" }, this.stepsTitle);
      this.stepsFold.addEventListener("toggle", () => this.drawSteps());
      const parts = [this.figures, this.remarksFold, this.printedRemarks, this.stepsFold];
      this.element = frame(`sheet-${name}`, title, ...parts);
    }

    /** @param {Worksheet.Sheet} sheet @param {(names: string[]) => HTMLElement | null} waiting */
    draw(sheet, waiting) {
      if (JSON.stringify(sheet) === JSON.stringify(this.sheet)) return;
      this.sheet = sheet;
      const sections = sheet.sections.map((section) =>
        element(
          "div",
          { class: "sheet-section" },
          element("h3", {}, section.title),
          ...section.parts.map((part) => drawPart(this.data, part)),
          waiting(section.waiting),
        ),
      );
      this.figures.replaceChildren(...sections);
      this.remarksTitle.textContent = `Assumptions and notes (${sheet.remarks.length})`;
      this.remarksFold.replaceChildren(this.remarksTitle, ...drawRemarks(this.data, sheet.remarks));
      this.remarksFold.hidden = !sheet.remarks.length;
      this.printedRemarks.replaceChildren(...drawRemarks(this.data, sheet.remarks));
      this.stepsFold.hidden = !sheet.sections.some(({ parts }) => parts.length);
      this.drawSteps();
    }

    drawSteps() {
      if (!this.stepsFold.open || !this.sheet) return;
      while (this.stepsTitle.nextSibling) this.stepsTitle.nextSibling.remove();
      this.stepsFold.append(...drawSteps(this.data, this.sheet.sections));
    }
  }

  class Sheets {
    /** @param {Worksheet.Data} data @param {Worksheet.Questions} form */
    constructor(data, form) {
      const { sheets } = data.worksheet;
      this.data = data;
      this.form = form;
      this.views = sheets.map(([name, title]) => new SheetView(data, name, title));
      this.manual = element("div");
      /** @type {(id: string, text: string) => HTMLElement} */
      const link = (id, text) => element("a", { href: `#${id}` }, text);
      const links = sheets.map(([name, title]) => link(`sheet-${name}`, title));
      this.element = element(
        "div",
        { class: "worksheet-sheets" },
        element("nav", { "aria-label": "Sheets" }, ...links, link("manual-steps", MANUAL)),
        ...this.views.map((view) => view.element),
        frame("manual-steps", MANUAL, this.manual),
      );
    }

    /** @param {Worksheet.Outcome} outcome */
    draw(outcome) {
      const { sheets, manual, manual_waiting } = outcome.filled;
      for (const [index, view] of this.views.entries()) {
        view.draw(sheets[index], (names) => this.drawWaiting("Figures", names, outcome));
      }
      const steps = manual.map(({ rule, text }) =>
        element("li", {}, ...linked(this.data, text), " ", cited(this.data, [rule])),
      );
      const waiting = this.drawWaiting("Steps", manual_waiting, outcome);
      this.manual.replaceChildren(waiting ?? "", element("ol", {}, ...steps));
      for (const line of Site.findAll(".sheet-caveat", this.element)) {
        line.textContent = caveat(outcome);
      }
    }

    /** @param {string} things @param {string[]} names @param {Worksheet.Outcome} outcome */
    drawWaiting(things, names, { asked }) {
      if (!names.length) return null;
      const named = names.slice(0, MAX_NAMED).flatMap((name) => asked.get(name) ?? []);
      const more = names.length - named.length;
      return element(
        "p",
        { class: "sheet-waiting" },
        `${things} are waiting for `,
        ...fieldLinks(this.form, named),
        more ? `; and ${more} more.` : ".",
      );
    }
  }

  Object.assign(RulebookTables, { Sheets, drawProblems });
}
