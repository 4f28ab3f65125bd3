// A reader's notes under their rules, on the page and in previews. They look as the notes of
// sphinxext/resolve/notes.py do, and their text is only ever text.
"use strict";

(() => {
  const Notes = RulebookNotes;
  const { element, findAll } = Site;
  const FLAGGED = ["house", "erratum"];
  const AFTER_NOTES = ".rule-calculators, .conflict, .printed, .rule-links, section[data-entry]";

  Notes.headingOf = ({ kind }, { kinds }) =>
    kind === "commentary" ? "Note" : (kinds[kind] ?? kind);

  /** @param {Notes.Note} note */
  function remove(note) {
    Notes.attempt((index) => {
      Notes.remove(note, index);
      const undo = Site.button("Undo", () =>
        Notes.attempt(() => {
          Notes.add([note], index);
          Site.toast("Restored");
        }),
      );
      Site.toast("Deleted", undo);
    });
  }

  /** @param {Notes.Note} note */
  const editing = (note) => [
    Site.button("Edit", () => Notes.edit(note)),
    Site.button("Delete", () => remove(note)),
  ];

  Notes.box = (note, index, caution, buttons = editing(note)) => {
    const source = `Source: ${[note.source, note.date].filter(Boolean).join(", ")} `;
    return element(
      "div",
      { class: `admonition box filed own-note ${note.kind}` },
      element("p", { class: "admonition-title" }, Notes.headingOf(note, index)),
      caution ? element("p", { class: "note-caution" }, caution) : null,
      note.question ? element("p", { class: "note-question" }, note.question) : null,
      element("p", { class: "note-text" }, note.text),
      element("p", { class: "ruling-source" }, source, ...buttons),
    );
  };

  /** @type {(entry: HTMLElement, box: HTMLElement, kind: string, index: Notes.Index) => void} */
  function raiseFlag(entry, box, kind, index) {
    const rule = entry.closest("section") ?? entry;
    const on = rule === entry ? "" : ` on ${entry.dataset.entry?.split(":")[1]}`;
    const text = `Your ${index.kinds[kind].toLowerCase()}${on}`;
    let flags = rule.querySelector(":scope > .note-flags");
    if (!flags) {
      flags = element("p", { class: "note-flags" });
      const above = findAll(`:scope > :is(${Site.HEADING}, .tools)`, rule).at(-1);
      if (above) above.after(flags);
      else rule.prepend(flags);
    }
    if (findAll(".own-flag", flags).some((flag) => flag.textContent === text)) return;
    const flag = Site.button(text, () => box.scrollIntoView({ block: "center" }));
    flag.className = `note-flag own-flag ${kind}`;
    flags.append(flag);
  }

  /** @type {(content: HTMLElement, index: Notes.Index) => void} */
  function draw(content, index) {
    for (const old of findAll("[data-entry] :is(.own-note, .own-flag)", content)) old.remove();
    const entries = new Map(
      findAll("[data-entry]", content).map((each) => [each.dataset.entry, each]),
    );
    for (const note of Notes.kept().notes) {
      for (const { stamp, url, caution } of Notes.placesOf(note, index)) {
        const entry = url && entries.get(stamp.id);
        if (!entry) continue;
        const box = Notes.box(note, index, caution, content === Site.article ? undefined : []);
        entry.insertBefore(box, entry.querySelector(`:scope > :is(${AFTER_NOTES})`));
        if (FLAGGED.includes(note.kind)) raiseFlag(entry, box, note.kind, index);
      }
    }
  }

  /** @param {HTMLElement} content A reader with no notes never loads the index. */
  function show(content) {
    if (Notes.index) draw(content, Notes.index);
    else if (Notes.kept().notes.length) Notes.attempt((index) => draw(content, index));
  }

  Site.onContent((content) => content === Site.article || show(content));
  Notes.watch(() => show(Site.article));
})();
