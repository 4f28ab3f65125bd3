// The filled-in sheets, drawn for a reader.
"use strict";
{
  const { element } = Site;
  const { drawWork, linked, ruleLink } = RulebookTables;

  /** Links to rules. A book is named once for a run of its rules. */
  function cited(data, rules) {
    const links = rules.flatMap((id, index) => {
      const [book, number] = id.split(":");
      const again = rules[index - 1]?.startsWith(`${book}:`);
      return [index ? ", " : "", ruleLink(data, id, again ? number : undefined)];
    });
    return element("span", { class: "chart-rule" }, ...links);
  }

  function drawFigure(data, { name, label, text, rules }) {
    const value = element("b", {}, ...linked(data, text));
    return element("li", { "data-output": name }, `${label}: `, value, " ", cited(data, rules));
  }

  function drawSection(data, { title, parts }) {
    const drawn = parts.map(({ label, figures }) =>
      element(
        "div",
        { class: "sheet-part" },
        label ? element("p", { class: "sheet-label" }, label) : null,
        element("ul", {}, ...figures.map((figure) => drawFigure(data, figure))),
      ),
    );
    return element("div", { class: "sheet-section" }, element("h3", {}, title), ...drawn);
  }

  function drawSteps(data, sheet) {
    const traced = sheet.sections.flatMap(({ title, parts }) =>
      parts.filter((part) => part.trace.length).map((part) => [part.label || title, part.trace]),
    );
    return traced.flatMap(([heading, trace], index) => [
      heading === traced[index - 1]?.[0] ? "" : element("p", { class: "sheet-label" }, heading),
      ...drawWork(data, { trace, assumptions: [], notes: [] }),
    ]);
  }

  /** A sheet keeps its frame and folds while its figures change. */
  class SheetView {
    constructor(data, name, title) {
      this.data = data;
      const fold = (className, text, body) =>
        element("details", { class: className }, element("summary", {}, text), body);
      this.figures = element("div", { class: "sheet-figures" });
      this.remarks = element("div");
      this.steps = element("div");
      this.remarksFold = fold("sheet-remarks", "", this.remarks);
      this.stepsFold = fold("sheet-steps", "How it is worked out", this.steps);
      this.stepsFold.addEventListener("toggle", () => this.drawSteps());
      this.element = element(
        "div",
        { class: "sheet", id: `sheet-${name}` },
        element("h2", {}, title),
        this.figures,
        this.remarksFold,
        this.stepsFold,
      );
    }

    draw(sheet) {
      if (JSON.stringify(sheet) === JSON.stringify(this.sheet)) return;
      this.sheet = sheet;
      const { assumptions, notes, sections } = sheet;
      const count = assumptions.length + notes.length;
      this.figures.replaceChildren(...sections.map((section) => drawSection(this.data, section)));
      this.remarks.replaceChildren(...drawWork(this.data, { trace: [], assumptions, notes }));
      this.remarksFold.firstChild.textContent = `Assumptions and notes (${count})`;
      this.remarksFold.hidden = !count;
      this.drawSteps();
    }

    drawSteps() {
      if (this.stepsFold.open) this.steps.replaceChildren(...drawSteps(this.data, this.sheet));
    }
  }

  const drawManual = (data, steps) =>
    steps.map(({ rule, text }) =>
      element("li", {}, ...linked(data, text), " ", cited(data, [rule])),
    );

  Object.assign(RulebookTables, { SheetView, drawManual });
}
