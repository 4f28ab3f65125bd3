// A form for a table's inputs: it shows those that apply, and says what is missing or wrong.
"use strict";
{
  const { element } = Site;
  const { holds, parse, show, standIn, takes } = RulebookTables;
  const SORT_FROM = 13; // a longer list of choices is searched by name, not read in order

  // A control is {nodes, main, get, set}. `get` gives what is typed, or null if nothing is.

  function textControl(field, kind, id) {
    const main = element("input", { id, autocomplete: "off" });
    if (kind.type === "integer") {
      Object.assign(main, { type: "number", min: kind.min ?? "", max: kind.max ?? "" });
    }
    main.placeholder = kind.type === "integers" ? "Separate with commas" : (field.default ?? "");
    const blank = kind.type === "integers" ? [] : null;
    return {
      main,
      nodes: [element("label", { for: id }, kind.label), main],
      get: () => (main.validity.badInput ? "?" : main.value.trim() || blank),
      set: (value) => (main.value = value ?? ""),
    };
  }

  function selectControl(field, kind, id) {
    const options = kind.choices.map((choice) => new Option(kind.labels[choice], choice));
    if (options.length >= SORT_FROM) options.sort((a, b) => a.text.localeCompare(b.text));
    if (field.default === null) options.unshift(new Option("Choose…", ""));
    const main = element("select", { id }, ...options);
    return {
      main,
      nodes: [element("label", { for: id }, kind.label), main],
      get: () => main.value || null,
      set: (value) => (main.value = value ?? ""),
    };
  }

  function checkboxControl(_field, kind, id) {
    const main = element("input", { id, type: "checkbox" });
    return {
      main,
      nodes: [element("label", { class: "field-option" }, main, kind.label)],
      get: () => main.checked,
      set: (value) => (main.checked = value),
    };
  }

  /** Checkboxes or radio buttons under one legend; `options` are pairs of value and label. */
  function groupControl(kind, id, type, options) {
    const boxes = options.map(([value]) => element("input", { type, value, name: id }));
    const labels = options.map(([, label], index) =>
      element("label", { class: "field-option" }, boxes[index], label),
    );
    const main = element("fieldset", { id }, element("legend", {}, kind.label), ...labels);
    const ticked = () => boxes.filter((box) => box.checked).map((box) => box.value);
    return {
      main,
      nodes: [main],
      get: () => (type === "radio" ? ticked()[0] || null : ticked()),
      set(value) {
        const wanted = [value ?? ""].flat().map(String);
        for (const box of boxes) box.checked = wanted.includes(box.value);
      },
    };
  }

  function control(table, field, id) {
    const kind = table.kinds[field.name];
    if (field.name === table.die?.input) {
      const faces = Array.from({ length: kind.max - kind.min + 1 }, (_, i) => kind.min + i);
      const options = faces.map((face) => [face, show(face, kind)]);
      return groupControl(kind, id, "radio", [["", "Not yet"], ...options]);
    }
    if (kind.type === "list") {
      return groupControl(
        kind,
        id,
        "checkbox",
        kind.choices.map((c) => [c, kind.labels[c]]),
      );
    }
    const make = { boolean: checkboxControl, choice: selectControl }[kind.type] ?? textControl;
    return make(field, kind, id);
  }

  /** Whether a condition holds, and can be known to from the values so far. */
  function applies(when, values) {
    const known = ([operation, ...operands]) =>
      operation === "name"
        ? Object.hasOwn(values, operands[0])
        : operation === "value" || operands.every(known);
    return !when || (known(when) && holds(when, values));
  }

  class Field {
    constructor(table, field, id) {
      this.field = field;
      this.kind = table.kinds[field.name];
      this.isDie = field.name === table.die?.input;
      this.control = control(table, field, id);
      this.error = element("p", { class: "field-error", id: `${id}-error` });
      const help = element("p", { class: "field-help", id: `${id}-help` }, field.help);
      const className = `field field-${this.isDie ? "die" : this.kind.type}`;
      this.element = element("div", { class: className }, ...this.control.nodes, help, this.error);
      this.element.dataset.input = field.name;
      this.control.main.setAttribute("aria-describedby", `${help.id} ${this.error.id}`);
      this.element.addEventListener("input", () => (this.refused = null));
      this.write(undefined);
    }

    /** A bad value from outside may not fit the control, so it is held until the next edit. */
    write(typed) {
      const unset = this.isDie ? null : this.field.default;
      const value = typed === undefined ? unset : parse(typed, this.kind);
      this.refused = typed !== undefined && value === null ? String(typed) : null;
      this.control.set(value);
    }

    /** The value: undefined if nothing is entered, null if what is entered is wrong. */
    read() {
      const typed = this.control.get();
      const value = typed === null ? undefined : parse(typed, this.kind);
      let message = value === null ? `Enter ${takes(this.kind)}.` : "";
      if (this.refused !== null) message = `“${this.refused}” does not fit. Enter it again.`;
      this.error.textContent = message;
      this.control.main.setAttribute("aria-invalid", String(Boolean(message)));
      return message ? null : value;
    }
  }

  class Form {
    /** @param table a compiled table @param {string} id a prefix for the controls' ids */
    constructor(table, id) {
      this.fields = table.inputs.map((field) => new Field(table, field, `${id}-${field.name}`));
      const dieLast = this.fields.toSorted((a, b) => a.isDie - b.isDie);
      this.element = element("div", { class: "table-form" }, ...dieLast.map((f) => f.element));
    }

    /** Fill the form in. Inputs that are not named return to their defaults. */
    write(given) {
      for (const each of this.fields) {
        const { name } = each.field;
        each.write(Object.hasOwn(given, name) ? given[name] : undefined);
      }
    }

    /**
     * Show the inputs that apply and read them. `given` leaves out defaults and an unrolled die.
     * @returns {{given: Record<string, any>, missing: string[], wrong: string[]}} with labels
     */
    read() {
      const state = { given: {}, missing: [], wrong: [] };
      const values = {};
      for (const each of this.fields) {
        const { field, kind, isDie } = each;
        each.element.hidden = !applies(field.when, values);
        if (each.element.hidden) {
          values[field.name] = field.default ?? standIn(kind);
          continue;
        }
        const entered = each.read();
        const value = entered === undefined ? field.default : entered;
        if (value !== null) values[field.name] = value;
        if (entered === null) state.wrong.push(kind.label);
        else if (entered === undefined) {
          if (value === null && !isDie) state.missing.push(kind.label);
        } else if (isDie || String(value) !== String(field.default)) {
          state.given[field.name] = value;
        }
      }
      return state;
    }
  }

  Object.assign(RulebookTables, { Form });
}
