// The calculator under each chart. Its state is in the address: page.html?roll=3#table-name.
"use strict";
{
  const { button, element } = Site;
  const { Form, InputError, beforeRolling, evaluate } = RulebookTables;
  const { drawGlance, drawOdds, drawOutputs, drawWork } = RulebookTables;

  class Calculator {
    /** @param {HTMLElement} block */
    constructor(block) {
      this.block = block;
      this.fold = block.querySelector("details.calculator");
      this.fold.hidden = false;
      /** @type {Map<string, string[]>} The lines that the answer used, by the name of their table. */
      this.marks = new Map();
      this.fold.addEventListener("toggle", () => (this.fold.open ? this.update() : lightCharts()));
    }

    /** Made when first opened: most readers only want the rule. */
    build() {
      if (this.form) return;
      this.data = JSON.parse(this.block.querySelector("script").textContent);
      this.table = this.data.tables[this.block.dataset.table];
      this.form = new Form(this.table, this.block.id);
      this.form.element.addEventListener("input", () => this.edited());
      this.outputs = element("div", { class: "answer-main", role: "status" });
      this.work = element("div");
      const answer = element("div", { class: "answer" }, this.outputs, this.work);
      // A screen reader has the answer itself, which is announced as it changes.
      const onclick = () => answer.scrollIntoView();
      this.glance = element("div", { class: "answer-glance", "aria-hidden": "true", onclick });
      const watch = (changes) => (this.glance.hidden = changes.at(-1).isIntersecting);
      new IntersectionObserver(watch, { rootMargin: "0px 0px -64px" }).observe(answer);
      const perch = element("div", { class: "answer-perch" }, this.glance);
      const actions = element(
        "p",
        { class: "calculator-actions" },
        button("Copy link", () => Site.copyLink(this.address(), "this answer")),
        button("Reset", () => this.reset()),
      );
      this.fold.append(element("div", {}, this.form.element, perch), answer, actions);
    }

    /** @param {string} query The inputs. Without any, the form stays as it is. */
    open(query) {
      this.build();
      if (query) this.form.write(Object.fromEntries(new URLSearchParams(query)));
      this.fold.open = true;
      this.update();
    }

    reset() {
      this.form.write({});
      this.edited();
    }

    edited() {
      this.update();
      history.replaceState(history.state, "", this.address());
    }

    address() {
      const address = new URL(location.href);
      address.search = String(new URLSearchParams(this.form.read().given)).replaceAll("%2C", ",");
      address.hash = this.block.id;
      return address.href;
    }

    update() {
      this.build();
      const { given, missing, wrong } = this.form.read();
      if (wrong.length) return this.say(`Check: ${wrong.join("; ")}.`);
      if (missing.length) return this.say(`Still to enter: ${missing.join("; ")}.`);
      const { name, die } = this.table;
      const roll = die ? given[die.input] : undefined;
      try {
        const answer = die && roll === undefined ? beforeRolling : evaluate;
        const result = answer(this.data.tables, name, given);
        const rolls = die && !this.form.element.querySelector(".field-die").hidden;
        this.outputs.replaceChildren(...drawOutputs(this.data, result));
        const odds = rolls ? drawOdds(result, roll) : [];
        this.work.replaceChildren(...odds, ...drawWork(this.data, result));
        this.glance.replaceChildren(
          ...drawGlance(result, rolls && roll === undefined ? result.odds : []),
        );
        this.light(result);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        this.say(error.message);
      }
    }

    say(message) {
      this.outputs.replaceChildren(element("p", { class: "answer-waiting" }, message));
      this.work.replaceChildren();
      this.glance.replaceChildren();
      this.light({ marks: [], trace: [] });
    }

    /** Only the trace tells which lines of a called table applied. */
    light({ marks, trace }) {
      this.marks.clear();
      for (const { table, mark } of trace) {
        this.marks.set(table, [...(this.marks.get(table) ?? []), mark]);
      }
      this.marks.set(this.table.name, marks);
      lightCharts();
    }
  }

  const blocks = [...document.querySelectorAll(".rule-table")];
  const calculators = new Map(blocks.map((block) => [`#${block.id}`, new Calculator(block)]));

  /** A chart follows its own calculator if that is open, or else an open one that calls it. */
  function lightCharts() {
    const open = [...calculators.values()].filter(({ fold }) => fold.open);
    for (const own of calculators.values()) {
      const name = own.block.dataset.table;
      const leader = own.fold.open ? own : open.find(({ marks }) => marks.has(name));
      for (const line of own.block.querySelectorAll("[data-mark]")) {
        const lit = Boolean(leader?.marks.get(name)?.includes(line.dataset.mark));
        line.classList.toggle("lit", lit);
        line.ariaCurrent = lit ? "true" : null;
      }
    }
  }

  /** Opens the calculator that the address names, and gives it. */
  function follow() {
    const calculator = calculators.get(location.hash);
    calculator?.open(location.search);
    return calculator;
  }

  // A worked example of a table on this page opens without a reload.
  document.addEventListener("click", (event) => {
    const link = event.target.closest("a.open-calculator");
    const calculator = link?.pathname === location.pathname && calculators.get(link.hash);
    if (!calculator || Site.isModified(event)) return;
    event.preventDefault();
    history.pushState(null, "", link.href);
    if (!link.search) calculator.form?.write({});
    follow().fold.scrollIntoView();
    calculator.fold.querySelector("summary").focus();
  });
  // A link within the page would take the query along, which belongs to the table that is left.
  document.addEventListener("click", (event) => {
    const link = event.target.closest("a[href]");
    const keepsQuery = link?.pathname === location.pathname && link.search === location.search;
    if (!keepsQuery || !link.search || link.hash === location.hash) return;
    if (event.defaultPrevented || Site.isModified(event)) return;
    event.preventDefault();
    const { hash } = link;
    history.pushState(null, "", location.pathname);
    location.replace(hash); // unlike pushState, this scrolls and highlights
  });
  addEventListener("popstate", follow);
  addEventListener("load", () => {
    const fold = follow()?.fold;
    // The reader came for the calculator, which a long chart would keep out of sight. Back and
    // a reload return to the spot that was left.
    const isNewVisit = performance.getEntriesByType("navigation")[0]?.type === "navigate";
    const isFarDown = fold?.getBoundingClientRect().top > innerHeight / 2;
    if (fold && isNewVisit && (location.search || isFarDown)) fold.scrollIntoView();
  });
}
