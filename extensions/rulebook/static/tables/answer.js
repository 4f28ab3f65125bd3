// An answer drawn for a reader. `data` is what `browser_data` in sphinxext/tables/drawing.py makes.
"use strict";
{
  const { element } = Site;

  /** A link to a rule, or just its number if this edition lacks it. */
  function ruleLink(data, id, text = data.rules[id].label) {
    const { href } = data.rules[id];
    if (!href) {
      return element("span", { class: "cite outside", title: "Not in this edition" }, text);
    }
    return element("a", { class: "cite", href, "data-id": id }, text);
  }

  /** Text as nodes, with its citations linked. */
  function linked(data, text) {
    return text.split(/(\b\d+\.\d+[A-Z]?\b)/).map((part, index) => {
      const id = index % 2 && data.written[part];
      return id ? ruleLink(data, id, part) : part;
    });
  }

  /** The outputs that apply, and the ruling. */
  function drawOutputs(data, result) {
    const pairs = result.shown.map(({ name, label, text }) =>
      element("div", { "data-output": name }, element("dt", {}, label), element("dd", {}, text)),
    );
    const rulings = result.rulings.map((text) =>
      element("p", { class: "answer-ruling" }, ...linked(data, text)),
    );
    return [element("dl", { class: "answer-outputs" }, ...pairs), ...rulings];
  }

  /** `roll` is the face that came up, if any. */
  function drawOdds(result, roll) {
    if (!result.odds) return [];
    const rows = result.odds.map(({ text, rolls, chance, percent }) => {
      const share = element("td", { class: "odds-chance" }, `${chance} (${percent}%)`);
      share.style.setProperty("--chance", `${percent}%`);
      const faces = element("th", { scope: "row" }, rolls.join(", "));
      const className = rolls.includes(roll) ? "lit" : "";
      return element("tr", { class: className }, faces, element("td", {}, text), share);
    });
    const headings = ["Roll", "Result", "Chance"].map((h) => element("th", { scope: "col" }, h));
    const head = element("thead", {}, element("tr", {}, ...headings));
    const caption = element("caption", {}, "Odds");
    const body = element("tbody", {}, ...rows);
    return [element("table", { class: "answer-odds" }, caption, head, body)];
  }

  /** The outputs and the odds in a line each, to keep in sight while a long form is filled in. */
  function drawGlance({ shown }, odds = []) {
    const pair = (label, text) => element("span", {}, `${label} `, element("b", {}, text));
    const lines = [
      shown.map(({ label, text }) => pair(label, text)),
      odds.map(({ text, percent }) => pair(text, `${percent}%`)),
    ];
    return lines.filter((line) => line.length).map((line) => element("p", {}, ...line));
  }

  /** Each step with its rule, then the assumptions and notes. */
  function drawWork(data, result) {
    const steps = result.trace.map(({ rule, text }) => {
      const cited = element("span", { class: "chart-rule" }, ruleLink(data, rule));
      const className = /^[+-]\d/.test(text) ? "trace-modifier" : "";
      return element("li", { class: className }, ...linked(data, text), " ", cited);
    });
    const remark = (lead) => (text) => {
      const label = element("strong", {}, lead);
      return element("p", { class: "remark" }, label, " ", ...linked(data, text));
    };
    return [
      element("ol", { class: "answer-trace", "aria-label": "Steps" }, ...steps),
      ...result.assumptions.map(remark("Assumption.")),
      ...result.notes.map(remark("Note.")),
    ];
  }

  Object.assign(RulebookTables, { ruleLink, linked, drawOutputs, drawOdds, drawGlance, drawWork });
}
