// The worksheet's form. It assumes nothing: every field starts unanswered, even a yes or no.
"use strict";
{
  const { button, element, findAll } = Site;
  const { Field, fill, linked, parse } = RulebookTables;
  const NONE = "none-of-these";

  /**
   * A box that is not ticked could mean "no" or "not answered", so both "no" and "none" are choices.
   * @param {Tables.Kind} kind
   * @returns {Tables.Kind}
   */
  function asAsked(kind) {
    const { type, label, choices = [], labels } = kind;
    if (type === "list") {
      return { ...kind, choices: [...choices, NONE], labels: { ...labels, [NONE]: "None" } };
    }
    if (type !== "boolean") return kind;
    const words = { true: "Yes", false: "No" };
    return { type: "choice", label, choices: Object.keys(words), labels: words };
  }

  /** @param {Tables.Value | null} value Whether it is 0, no, none or an empty list. */
  const isNothing = (value) => ["0", "false", "none", ""].includes(String(value));

  /** One input's control, which may be unanswered. */
  class Entry {
    /** @param {Tables.Field} field @param {Tables.Kind} kind The kind of its answer. */
    constructor(field, kind) {
      this.field = field;
      this.kind = kind;
      this.name = field.field.name;
      this.element = field.element;
      this.mark = element("p", { class: "field-mark" });
      this.element.append(this.mark);
    }

    /** @param {Tables.Value | undefined} answer */
    write(answer) {
      const isEmptyList = this.kind.type === "list" && String(answer) === "";
      this.field.write(isEmptyList ? [NONE] : (answer ?? null), "entered");
      this.field.read(); // shows its error
    }

    /** @param {EventTarget | null} changed Gives the answer, the wrong text, or null. */
    read(changed) {
      const boxes = findAll("input[type=checkbox]", this.element);
      const ticked = boxes.find((box) => box === changed && box.checked);
      for (const box of boxes) {
        if (ticked && (ticked.value === NONE) !== (box.value === NONE)) box.checked = false;
      }
      const { typed } = this.field.read();
      if (typed === null || String(typed) === "") return null;
      return boxes.length && String(typed) === NONE ? [] : (parse(typed, this.kind) ?? typed);
    }

    /** Opens its group, and puts the cursor in it. */
    reveal() {
      this.element.closest("details")?.setAttribute("open", "");
      this.element.scrollIntoView({ block: "center" });
      findAll("input, select", this.element)[0].focus({ preventScroll: true });
    }
  }

  class Questions {
    /** @param {Worksheet.Data} data @param {string} id @param {() => void} onEdit */
    constructor(data, id, onEdit) {
      const { table, form } = data.worksheet;
      this.data = data;
      this.id = id;
      this.onEdit = onEdit;
      /** @type {Worksheet.Answers} Never changed in place, since an earlier game may share it. */
      this.answers = { inputs: {}, sample: [] };
      this.sample = Object.fromEntries(table.inputs.map((field) => [field.name, field.default]));
      const kinds = table.inputs.map(({ name }) => [name, asAsked(table.kinds[name])]);
      const asked = { ...table, kinds: Object.fromEntries(kinds) };
      const fields = table.inputs.map((field) => new Field(asked, field, `${id}-${field.name}`));
      this.entries = fields.map((field) => new Entry(field, table.kinds[field.field.name]));
      for (const entry of this.entries) {
        entry.element.addEventListener("input", ({ target }) => {
          this.answer(entry.name, entry.read(target));
          onEdit();
        });
      }
      this.groups = form.map((group) => this.drawGroup(group));
      this.groups[0].fold.open = true;
      this.element = element("div", { class: "worksheet-form" }, ...this.groups.map((g) => g.fold));
    }

    /** @param {Worksheet.Group} group */
    drawGroup({ title, help, summary, inputs }) {
      const entries = this.entries.filter(({ name }) => inputs.includes(name));
      const glance = element("span", { class: "worksheet-glance" });
      const state = element("span", { class: "worksheet-state" });
      const rest = button("Set the rest to 0, no or none", () => this.answerRest(entries));
      const keep = button("The sample's answers here are ours too", () => this.keepSample(inputs));
      const fold = element(
        "details",
        { class: "worksheet-group" },
        element("summary", {}, title, " ", state, " ", glance),
        help ? element("p", { class: "remark" }, ...linked(this.data, help)) : null,
        element("div", { class: "table-form" }, ...entries.map((entry) => entry.element)),
        element("p", { class: "calculator-actions" }, rest, keep),
      );
      return { fold, entries, summary, glance, state, rest, keep };
    }

    /** @param {string} name @param {Tables.Value | null} answer */
    answer(name, answer) {
      const inputs = { ...this.answers.inputs };
      if (answer === null) delete inputs[name];
      else inputs[name] = answer;
      this.answers = { inputs, sample: this.answers.sample.filter((each) => each !== name) };
    }

    /** @param {Entry[]} entries Those that are unanswered, and for which nothing is usual. */
    restOf(entries) {
      return entries.filter(
        ({ name, element }) =>
          !element.hidden &&
          !Object.hasOwn(this.answers.inputs, name) &&
          isNothing(this.sample[name]),
      );
    }

    /** @param {Entry[]} entries One answer may bring up further questions. */
    answerRest(entries) {
      for (let rest = this.restOf(entries); rest.length; rest = this.restOf(entries)) {
        for (const entry of rest) {
          this.answer(entry.name, this.sample[entry.name]);
          entry.write(this.answers.inputs[entry.name]);
        }
        this.onEdit();
      }
      this.focusGroupOf(entries[0].name);
    }

    /** @param {string[]} names */
    keepSample(names) {
      const { inputs, sample } = this.answers;
      // A question that is out of sight has not been looked at.
      const seen = this.entries.filter((e) => names.includes(e.name) && !e.element.hidden);
      const unseen = sample.filter((name) => !seen.some((entry) => entry.name === name));
      this.answers = { inputs, sample: unseen };
      this.onEdit();
      this.focusGroupOf(names[0]);
    }

    /** @param {string} name For when the button that had the focus has gone. */
    focusGroupOf(name) {
      const group = this.groups.find(({ entries }) => entries.some((e) => e.name === name));
      group?.fold.querySelector("summary")?.focus({ preventScroll: true });
    }

    /** @param {Worksheet.Answers} answers */
    write(answers) {
      this.answers = answers;
      for (const entry of this.entries) {
        const isAnswered = Object.hasOwn(answers.inputs, entry.name);
        entry.write(isAnswered ? answers.inputs[entry.name] : undefined);
      }
    }

    /** @param {Worksheet.Outcome} outcome Shows the fields that apply, and how each one stands. */
    show({ filled, errors, asked, values }) {
      /** @param {Worksheet.Question[]} questions */
      const names = (questions) => new Set(questions.map(({ name }) => name));
      const states = [
        { words: "to correct", names: names(errors.flatMap((each) => each.inputs)) },
        { words: "to check", names: names(filled.warnings.flatMap((each) => each.inputs)) },
        { words: "to enter", names: names(filled.missing) },
        { words: "from the sample", names: names(filled.sample) },
      ];
      const { kinds } = this.data.worksheet.table;
      for (const { entries, summary, glance, state, rest, keep } of this.groups) {
        for (const { name, element, mark } of entries) {
          const words = states.find((each) => each.names.has(name))?.words ?? "";
          element.hidden = !asked.has(name);
          element.dataset.state = mark.textContent = words;
        }
        const counts = states.map(({ words, names }) => {
          const count = entries.filter(({ name }) => names.has(name)).length;
          return count ? `${count} ${words}` : "";
        });
        state.textContent = counts.filter(Boolean).join(", ");
        const isKnown = summary.uses.every((name) => Object.hasOwn(values, name));
        glance.textContent = isKnown ? fill(summary.text, values, kinds) : "";
        rest.hidden = !this.restOf(entries).length;
        keep.hidden = !filled.sample.some(({ name }) => entries.some((e) => e.name === name));
      }
    }

    /** @param {Worksheet.Question} question Named with its group, since five powers share labels. */
    link({ name, group, label }) {
      /** @param {MouseEvent} click */
      const onclick = (click) => {
        click.preventDefault();
        this.entries.find((entry) => entry.name === name)?.reveal();
      };
      return element("a", { href: `#${this.id}-${name}`, onclick }, `${group}: ${label}`);
    }
  }

  Object.assign(RulebookTables, { Questions });
}
