// The calculator under each chart. Its state is in the address: page.html?roll=3#table-name.
"use strict";
{
  const { Form, InputError, beforeRolling, drawOdds, drawOutputs, drawWork, element, evaluate } =
    RulebookTables;

  class Calculator {
    /** @param {HTMLElement} block */
    constructor(block) {
      this.block = block;
      this.fold = block.querySelector("details.calculator");
      this.fold.hidden = false;
      this.fold.addEventListener("toggle", () => (this.fold.open ? this.update() : this.light([])));
    }

    /** Made when first opened: most readers only want the rule. */
    build() {
      if (this.form) return;
      this.data = JSON.parse(this.block.querySelector("script").textContent);
      this.table = this.data.tables[this.block.dataset.table];
      this.form = new Form(this.table, this.block.id);
      this.form.element.addEventListener("input", () => this.edited());
      this.outputs = element("div", { className: "answer-main", role: "status" });
      this.work = element("div");
      this.copied = element("span", { role: "status" });
      const button = (text, onclick) => element("button", { type: "button", onclick }, text);
      const actions = element(
        "p",
        { className: "calculator-actions" },
        button("Copy link", () => this.copyLink()),
        button("Reset", () => this.reset()),
        this.copied,
      );
      const answer = element("div", { className: "answer" }, this.outputs, this.work);
      this.fold.append(this.form.element, answer, actions);
    }

    /** Open with these inputs, and scroll past the chart: they are what the reader came for. */
    load(/** @type {string} */ query) {
      this.build();
      this.form.write(Object.fromEntries(new URLSearchParams(query)));
      this.fold.open = true;
      this.update();
      this.fold.scrollIntoView({ behavior: "instant" });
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

    async copyLink() {
      try {
        await navigator.clipboard.writeText(this.address());
        this.copied.replaceChildren("Copied.");
      } catch {
        // No clipboard, as on a plain http address: offer the link to copy by hand.
        const link = element("input", { value: this.address(), readOnly: true, ariaLabel: "Link" });
        this.copied.replaceChildren(link);
        link.select();
      }
    }

    update() {
      this.build();
      this.copied.replaceChildren();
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
        this.light(result.marks);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        this.say(error.message);
      }
    }

    say(message) {
      this.outputs.replaceChildren(element("p", { className: "answer-waiting" }, message));
      this.work.replaceChildren();
      this.light([]);
    }

    light(marks) {
      for (const marked of this.block.querySelectorAll("[data-mark]")) {
        const lit = marks.includes(marked.dataset.mark);
        marked.classList.toggle("lit", lit);
        marked.ariaCurrent = lit ? "true" : null;
      }
    }
  }

  const blocks = [...document.querySelectorAll(".rule-table")];
  const calculators = new Map(blocks.map((block) => [`#${block.id}`, new Calculator(block)]));

  /** Open the calculator that the address names. */
  function follow() {
    const calculator = calculators.get(location.hash);
    if (calculator && location.search) calculator.load(location.search);
    else if (calculator) calculator.fold.open = true;
  }

  // A worked example of a table on this page opens without a reload.
  document.addEventListener("click", (event) => {
    const link = event.target.closest("a.open-calculator");
    const calculator = link?.pathname === location.pathname && calculators.get(link.hash);
    if (!calculator || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    history.pushState(null, "", link.href);
    calculator.load(link.search);
    calculator.fold.querySelector("summary").focus();
  });
  // A link within the page keeps the query, which belongs to the table that was left.
  document.addEventListener("click", (event) => {
    const href = event.target.closest("a")?.getAttribute("href");
    if (href?.startsWith("#") && href !== location.hash && calculators.has(location.hash)) {
      history.replaceState(history.state, "", location.pathname + location.hash);
    }
  });
  addEventListener("popstate", follow);
  addEventListener("load", follow);
}
