// An answer drawn for a reader.
"use strict";
{
  const { element } = Site;

  /** @type {Tables.Parts["ruleLink"]} Just the number, if this edition lacks the rule. */
  function ruleLink(data, id, text = data.rules[id].label) {
    const { href } = data.rules[id];
    if (!href) {
      return element("span", { class: "cite outside", title: "Not in this edition" }, text);
    }
    return element("a", { class: "cite", href, "data-id": id }, text);
  }

  /** @type {Tables.Parts["linked"]} Text as nodes, with its citations linked. */
  function linked(data, text) {
    // Each whole word that could be a rule's number, in whatever numbering
    return text.split(/(\w+(?:[.-]\w+)*)/).map((part, index) => {
      const id = index % 2 && Object.hasOwn(data.written, part) && data.written[part];
      return id ? ruleLink(data, id, part) : part;
    });
  }

  /** @type {Tables.Parts["drawOutputs"]} The verdict, then what explains it, then the figures. */
  function drawOutputs(data, result, remembered) {
    /** @param {string} className @param {string} text @param {...(Node | string)} more */
    const paragraph = (className, text, ...more) =>
      element("p", { class: className }, ...linked(data, text), ...more);
    const pairs = result.shown.map(({ name, label, text }) =>
      element("div", { "data-output": name }, element("dt", {}, label), element("dd", {}, text)),
    );
    const reason = result.moot ? [" ", cited(data, result.trace[0].rule)] : [];
    /** @param {string} lead @param {string[]} inputs */
    const basis = (lead, inputs) =>
      inputs.length
        ? [element("p", { class: "answer-basis" }, `${lead} ${inputs.join("; ")}.`)]
        : [];
    const assumed = result.assumed.map(({ label, text }) => `${label}: ${text}`);
    return [
      ...result.notices.map((text) => paragraph("answer-notice", text)),
      ...(result.verdict ? [paragraph("answer-verdict", result.verdict, ...reason)] : []),
      ...basis("Not entered, and so assumed.", assumed),
      ...basis("Remembered from earlier.", remembered),
      ...result.rulings.map((text) => paragraph("answer-ruling", text)),
      ...(result.game ? [paragraph("answer-game", `Game: ${result.game.title}`)] : []),
      ...(pairs.length ? [element("dl", { class: "answer-outputs" }, ...pairs)] : []),
    ];
  }

  /** @param {Tables.Data} data @param {string} rule */
  const cited = (data, rule) => element("span", { class: "chart-rule" }, ruleLink(data, rule));

  /** @type {Tables.Parts["drawOdds"]} `roll` is the face that came up, if any. */
  function drawOdds(odds, roll) {
    if (!odds.length) return [];
    const rows = odds.map(({ text, rolls, chance, percent }) => {
      const share = element("td", { class: "odds-chance" }, `${chance} (${percent}%)`);
      share.style.setProperty("--chance", `${percent}%`);
      const faces = element("th", { scope: "row" }, rolls.join(", "));
      const className = rolls.includes(Number(roll)) ? "lit" : "";
      return element("tr", { class: className }, faces, element("td", {}, text), share);
    });
    const headings = ["Roll", "Result", "Chance"].map((h) => element("th", { scope: "col" }, h));
    const head = element("thead", {}, element("tr", {}, ...headings));
    const caption = element("caption", {}, "Odds");
    const body = element("tbody", {}, ...rows);
    return [element("table", { class: "answer-odds" }, caption, head, body)];
  }

  /** @type {Tables.Parts["drawGlance"]} The answer in brief, to keep in sight of a long form. */
  function drawGlance({ notices, verdict, shown }, odds) {
    /** @param {string} label @param {string} text */
    const pair = (label, text) => element("span", {}, `${label} `, element("b", {}, text));
    const lines = [
      notices,
      verdict ? [element("b", {}, verdict)] : shown.map(({ label, text }) => pair(label, text)),
      odds.map(({ text, percent }) => pair(text, `${percent}%`)),
    ];
    return lines.filter((line) => line.length).map((line) => element("p", {}, ...line));
  }

  /** @type {Tables.Parts["drawWork"]} Each step with its rule, then the assumptions and notes. */
  function drawWork(data, result) {
    const steps = result.trace.map(({ rule, text }) => {
      const className = /^[+-]\d/.test(text) ? "trace-modifier" : "";
      return element("li", { class: className }, ...linked(data, text), " ", cited(data, rule));
    });
    /** @type {(lead: string) => (text: string) => HTMLElement} */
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
