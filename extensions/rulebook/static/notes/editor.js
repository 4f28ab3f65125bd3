// The form in which a reader writes a note or a house rule.
"use strict";

(() => {
  const Notes = RulebookNotes;
  const { element } = Site;
  const KINDS = { commentary: "Note", house: "House rule" };
  const NO_NAME = "A reader";

  /** The date where the reader is. */
  function today() {
    const now = new Date();
    return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  }

  /**
   * The rules that are named as the site labels them. A number alone will do if one book has it.
   * @type {(typed: string, index: Notes.Index) => Notes.Stamp[]}
   */
  function stampsFor(typed, index) {
    const names = typed.split(",").map((name) => name.trim().replace(/\s+/g, " "));
    return names.filter(Boolean).map((name) => {
      const found = Object.keys(index.entries).filter((id) =>
        ` ${Notes.labelOf(id, index)}`.toLowerCase().endsWith(` ${name.toLowerCase()}`),
      );
      if (found.length === 1) return Notes.stampOf(found[0], index);
      const labels = found.map((id) => Notes.labelOf(id, index)).join(" or ");
      throw new Notes.Refusal(labels ? `Write ${labels}.` : `There is no rule ${name}.`);
    });
  }

  /**
   * What was typed outlasts a reload, and a form that was closed without Save or Discard.
   * @param {string} subject
   */
  function draftOf(subject) {
    /** @returns {Record<string, string>} */
    const drafts = () => ({ .../** @type {object} */ (Site.recall("note drafts")) });
    return {
      text: drafts()[subject],
      /** @param {string} [text] */
      keep: (text) => Site.remember("note drafts", { ...drafts(), [subject]: text || undefined }),
    };
  }

  /** @type {(note: Notes.Note, index: Notes.Index) => HTMLElement} An added note may have another. */
  function kindChoice(note, index) {
    const kinds = Object.entries({ ...KINDS, [note.kind]: Notes.headingOf(note, index) });
    const choices = kinds.map(([value, name]) => {
      const radio = element("input", { type: "radio", name: "kind", value });
      radio.checked = value === note.kind;
      return element("label", {}, radio, ` ${name}`);
    });
    return element(
      "div",
      { class: "note-kinds", role: "radiogroup", "aria-label": "Kind" },
      ...choices,
    );
  }

  /** @type {(note: Notes.Note, isNew: boolean, index: Notes.Index) => void} */
  function open(note, isNew, index) {
    const places = Notes.placesOf(note, index);
    const labels = places.map(({ label }) => label).join(", ");
    const draft = draftOf(JSON.stringify([note.written_for, note.text]));
    const text = element(
      "textarea",
      { rows: 5, required: "", autofocus: "" },
      draft.text ?? note.text,
    );
    const rules = element("input", { value: labels, autocomplete: "off", spellcheck: "false" });
    const source = element("input", { value: note.source, placeholder: NO_NAME });
    const refusal = element("p", { class: "note-refusal", role: "alert" });
    text.oninput = () => draft.keep(text.value);

    /** Saving confirms that the note belongs where it stands. */
    function stamps() {
      if (rules.value !== labels) return stampsFor(rules.value, index);
      return places.map(({ stamp, url }) => (url ? Notes.stampOf(stamp.id, index) : stamp));
    }

    function save() {
      const written = {
        kind: Site.find("input:checked", form).value,
        source: source.value.trim() || NO_NAME,
        question: note.question,
        text: text.value.trim(),
      };
      if (!written.text) throw new Notes.Refusal("The note is empty.");
      const date = written.text === note.text ? note.date : today();
      Notes.replace(isNew ? null : note, { ...written, date, written_for: stamps() }, index);
      if (isNew) Site.remember("note source", source.value.trim());
      finish();
      Site.toast(
        "Saved on this device",
        element("a", { href: Site.href("my-notes.html") }, "My notes"),
      );
    }

    function finish() {
      draft.keep();
      dialog.close();
    }

    /** @param {SubmitEvent} event */
    function onsubmit(event) {
      event.preventDefault();
      Notes.attempt(save, (message) => refusal.replaceChildren(message));
    }

    const form = element(
      "form",
      { onsubmit },
      kindChoice(note, index),
      note.question ? element("p", { class: "note-question" }, note.question) : null,
      element("label", {}, "Text", text),
      element("label", {}, "On the rules", rules),
      element("label", {}, "Your name or group", source),
      refusal,
      element(
        "p",
        { class: "panel-buttons" },
        element("button", {}, "Save"),
        Site.button("Discard", finish),
      ),
    );
    const dialog = Site.panel(isNew ? `Write on ${labels}` : "Edit the note", form);
  }

  Notes.edit = (subject) =>
    Notes.attempt((index) => {
      if (typeof subject !== "string") return open(subject, false, index);
      const source = String(Site.recall("note source") ?? "");
      const blank = { kind: "commentary", source, date: "", question: "", text: "" };
      return open({ ...blank, written_for: [Notes.stampOf(subject, index)] }, true, index);
    });
})();
