// An answer drawn for a reader. `data` is what `browser_data` in sphinxext/tables/drawing.py makes.
"use strict";
{
  const { element } = RulebookTables;

  /** A link to a rule, or just its number if this edition lacks it. */
  function ruleLink(data, id, text = data.rules[id].label) {
    const { href } = data.rules[id];
    if (!href) {
      return element("span", { className: "cite outside", title: "Not in this edition" }, text);
    }
    const link = element("a", { className: "cite", href }, text);
    link.dataset.id = id;
    return link;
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
    const pairs = result.shown.map(({ name, label, text }) => {
      const pair = element("div", {}, element("dt", {}, label), element("dd", {}, text));
      pair.dataset.output = name;
      return pair;
    });
    const rulings = result.rulings.map((text) =>
      element("p", { className: "answer-ruling" }, ...linked(data, text)),
    );
    return [element("dl", { className: "answer-outputs" }, ...pairs), ...rulings];
  }

  /** `roll` is the face that came up, if any. */
  function drawOdds(result, roll) {
    if (!result.odds) return [];
    const rows = result.odds.map(({ text, rolls, chance, percent }) => {
      const share = element("td", { className: "odds-chance" }, `${chance} (${percent}%)`);
      share.style.setProperty("--chance", `${percent}%`);
      const faces = element("th", { scope: "row" }, rolls.join(", "));
      const className = rolls.includes(roll) ? "lit" : "";
      return element("tr", { className }, faces, element("td", {}, text), share);
    });
    const headings = ["Roll", "Result", "Chance"].map((h) => element("th", { scope: "col" }, h));
    const head = element("thead", {}, element("tr", {}, ...headings));
    const caption = element("caption", {}, "Odds");
    const body = element("tbody", {}, ...rows);
    return [element("table", { className: "answer-odds" }, caption, head, body)];
  }

  /** Each step with its rule, then the assumptions and notes. */
  function drawWork(data, result) {
    const steps = result.trace.map(({ rule, text }) => {
      const cited = element("span", { className: "chart-rule" }, ruleLink(data, rule));
      const className = /^[+-]\d/.test(text) ? "trace-modifier" : "";
      return element("li", { className }, ...linked(data, text), " ", cited);
    });
    const remark = (lead) => (text) => {
      const label = element("strong", {}, lead);
      return element("p", { className: "remark" }, label, " ", ...linked(data, text));
    };
    return [
      element("ol", { className: "answer-trace", ariaLabel: "Steps" }, ...steps),
      ...result.assumptions.map(remark("Assumption.")),
      ...result.notes.map(remark("Note.")),
    ];
  }

  Object.assign(RulebookTables, { ruleLink, linked, drawOutputs, drawOdds, drawWork });
}
