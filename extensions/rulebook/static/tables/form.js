// A form for a table's inputs: it shows those that apply, and says what is missing or wrong.
"use strict";
{
  const { element } = Site;
  const { NO_GAME, control, defaultIn, holds, parse, standIn, takes } = RulebookTables;

  /**
   * Whether a condition holds, and can be known to from the values so far.
   * @param {Tables.Tree | null} when
   * @param {Tables.Values} values
   */
  function applies(when, values) {
    /** @type {(tree: Tables.Tree) => boolean} */
    const known = ([operation, ...operands]) =>
      operation === "name"
        ? Object.hasOwn(values, String(operands[0]))
        : operation === "value" || /** @type {Tables.Tree[]} */ (operands).every(known);
    return !when || (known(when) && holds(when, values));
  }

  class Field {
    /** @param {Tables.Table} table @param {Tables.Input} field @param {string} id */
    constructor(table, field, id) {
      this.field = field;
      this.kind = table.kinds[field.name];
      this.isDie = field.name === table.die?.input;
      this.control = control(this.kind, id, this.isDie);
      /** @type {string | null} A bad value from outside, which the control may be unable to show. */
      this.refused = null;
      this.error = element("p", { class: "field-error", id: `${id}-error` });
      const help = element("p", { class: "field-help", id: `${id}-help` }, field.help);
      const className = `field field-${this.isDie ? "die" : this.kind.type}`;
      this.element = element("div", { class: className }, ...this.control.nodes, help, this.error);
      this.element.dataset.input = field.name;
      this.control.main.setAttribute("aria-describedby", `${help.id} ${this.error.id}`);
      this.element.addEventListener("input", () => {
        this.refused = null;
      });
    }

    /** @param {unknown} typed Undefined for the default. @param {string} game */
    write(typed, game) {
      const unset = this.isDie ? null : defaultIn(game, this.field);
      const value = typed === undefined ? unset : parse(typed, this.kind);
      this.refused = typed !== undefined && value === null ? String(typed) : null;
      this.control.set(this.refused ?? value, unset);
    }

    /** What is typed, and its value. Each is null if there is none. */
    read() {
      const typed = this.refused ?? this.control.get();
      const value = typed === null ? null : parse(typed, this.kind);
      const isWrong = typed !== null && value === null;
      const isNumber = this.kind.type.startsWith("integer");
      const advice = isNumber ? `Enter ${takes(this.kind)}.` : "Choose again.";
      const quoted = `“${String(typed).slice(0, 60)}”`;
      this.error.textContent = isWrong ? `${quoted} does not fit. ${advice}` : "";
      this.control.main.setAttribute("aria-invalid", String(isWrong));
      return { typed, value };
    }
  }

  class Form {
    /** @param {Tables.Table} table @param {string} id A prefix for the controls' ids. */
    constructor(table, id) {
      this.game = NO_GAME;
      this.fields = table.inputs.map((field) => new Field(table, field, `${id}-${field.name}`));
      const dieLast = [...this.fields].sort((a, b) => Number(a.isDie) - Number(b.isDie));
      this.element = element("div", { class: "table-form" }, ...dieLast.map((f) => f.element));
      this.write({});
    }

    /** @param {Tables.Given} given Inputs that it does not name return to their defaults. */
    write(given) {
      for (const each of this.fields) {
        const { name } = each.field;
        each.write(Object.hasOwn(given, name) ? given[name] : undefined, this.game);
      }
    }

    /** @param {string} game Each input whose default differs in this game takes that default. */
    setGame(game) {
      for (const each of this.fields) {
        const [before, after] = [this.game, game].map((key) => String(defaultIn(key, each.field)));
        if (before !== after) each.write(undefined, game);
      }
      this.game = game;
    }

    /** Shows the inputs that apply, and reads them. */
    read() {
      /** @type {Tables.FormState} */
      const state = { given: {}, typed: {}, hidden: {}, missing: [], wrong: [] };
      /** @type {Tables.Values} */
      const values = { game: this.game };
      for (const each of this.fields) {
        const { field, kind, isDie } = each;
        const unset = defaultIn(this.game, field);
        // A bad value from a link is named even where it would not be used.
        each.element.hidden = !applies(field.when, values) && each.refused === null;
        if (each.element.hidden) {
          values[field.name] = unset ?? standIn(kind);
          const kept = parse(each.control.get(), kind);
          if (kept !== null) state.hidden[field.name] = kept;
          continue;
        }
        const { typed, value } = each.read();
        if (value !== null) {
          values[field.name] = value;
          if (!isDie && String(value) === String(unset)) continue;
          state.given[field.name] = value;
          state.typed[field.name] = String(value);
        } else if (typed !== null) {
          state.wrong.push(kind.label);
          state.typed[field.name] = String(typed);
        } else if (unset !== null && (unset === 0 || isDie)) {
          values[field.name] = unset;
        } else if (!isDie) {
          // An emptied field stands for 0 at most, never for a default that is out of sight.
          state.missing.push(kind.label);
          if (unset !== null) state.typed[field.name] = "";
        }
      }
      return state;
    }
  }

  Object.assign(RulebookTables, { Form });
}
