// One input of a form: its control, its error, and where its value came from.
"use strict";
{
  const { element } = Site;
  const { control, parse, show, takes } = RulebookTables;
  /** @type {Record<Tables.Source, string>} */
  const NOTES = { none: "", entered: "", game: "", assumed: "assumed", remembered: "remembered" };

  class Field {
    /** @type {Tables.Source} */
    source = "none";
    /** @type {string | null} A bad value from outside, which the control may be unable to show. */
    refused = null;
    /** @type {Tables.Value | null} What one tap enters. */
    usual = null;

    /** @param {Tables.Table} table @param {Tables.Input} field @param {string} id */
    constructor(table, field, id) {
      this.field = field;
      this.kind = table.kinds[field.name];
      this.isDie = field.name === table.die?.input;
      /** Boxes and lists have a value even when they are blank: no, or none. */
      this.canBeEmpty = ["integer", "choice"].includes(this.kind.type);
      this.control = control(this.kind, id, this.isDie);
      this.error = element("p", { class: "field-error", id: `${id}-error` });
      this.note = element("span", { class: "field-note", id: `${id}-note` });
      // A keyboard types the value, or uses the one button for all the usual values.
      this.offer = element("button", { type: "button", class: "field-usual", tabindex: -1 });
      this.offer.hidden = true;
      this.offer.addEventListener("click", () => {
        this.write(this.usual, "entered");
        this.element.parentElement?.dispatchEvent(new Event("input"));
      });
      const help = element("p", { class: "field-help", id: `${id}-help` }, field.help);
      const className = `field field-${this.isDie ? "die" : this.kind.type}`;
      const parts = [...this.control.nodes, this.offer, this.note, help, this.error];
      this.element = element("div", { class: className }, ...parts);
      this.element.dataset.input = field.name;
      const described = [this.note, help, this.error].map((part) => part.id);
      this.control.main.setAttribute("aria-describedby", described.join(" "));
      this.element.addEventListener("input", () => {
        this.refused = null;
        this.source = "entered";
      });
      // Typing replaces an assumed value, and is not added to it.
      this.element.addEventListener("beforeinput", ({ target }) => {
        if (this.source === "assumed" && target instanceof HTMLInputElement) target.select();
      });
      this.write(null, "none");
    }

    /** @param {unknown} typed Null empties it. @param {Tables.Source} source */
    write(typed, source) {
      const isEmpty = typed === null || (typed === "" && this.canBeEmpty);
      const value = isEmpty ? null : parse(typed, this.kind);
      this.refused = !isEmpty && value === null ? String(typed) : null;
      this.source = source;
      this.control.set(this.refused ?? value);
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
      this.note.textContent = NOTES[this.source];
      this.offer.hidden = typed !== null || this.usual === null;
      if (this.usual !== null) {
        this.offer.title = show(this.usual, this.kind);
        this.offer.textContent = isNumber ? `Usual: ${this.offer.title}` : "Usual";
      }
      return { typed, value };
    }
  }

  Object.assign(RulebookTables, { Field });
}
