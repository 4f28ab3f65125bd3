// Keeping a reader's notes in the browser. Each change reads them afresh, so that two tabs do not
// undo each other's work.
"use strict";

(() => {
  const Notes = RulebookNotes;
  const { Refusal } = Notes;
  const FORMAT = 1;
  const MOST_DELETED = 100;
  /** @type {(() => void)[]} */
  const watchers = [];

  const stored = () =>
    /** @type {Partial<Notes.Kept> & {format?: number}} */ (Site.recall("notes") ?? {});

  Notes.kept = () => {
    const { format, notes = [], deleted = [] } = stored();
    return format === FORMAT ? { notes, deleted } : { notes: [], deleted: [] };
  };

  /** @param {Notes.Kept} kept */
  function keep({ notes, deleted }) {
    if ((stored().format ?? FORMAT) !== FORMAT) {
      throw new Refusal("A later version of this site has stored your notes. Reload the page.");
    }
    const kept = { format: FORMAT, notes, deleted: deleted.slice(0, MOST_DELETED) };
    if (!Site.remember("notes", kept)) {
      throw new Refusal(
        "This browser has no room for more notes, or does not let the site keep any.",
      );
    }
    for (const show of watchers) show();
  }

  /**
   * A note has no id. It is the same as another if it says the same of the same rules.
   * @type {(note: Notes.Note, index: Notes.Index) => string}
   */
  function identity(note, index) {
    const rules = Notes.placesOf(note, index).map(({ stamp }) => [stamp.id, stamp.turn]);
    return JSON.stringify([note.kind, note.source, note.date, note.question, note.text, rules]);
  }

  /** @type {(notes: Notes.Note[], others: Notes.Note[], index: Notes.Index) => Notes.Note[]} */
  function without(notes, others, index) {
    const unwanted = new Set(others.map((note) => identity(note, index)));
    return notes.filter((note) => !unwanted.has(identity(note, index)));
  }

  /** @type {(notes: Notes.Note[], deleted: Notes.Note[], index: Notes.Index) => number} */
  function keepDistinct(notes, deleted, index) {
    const distinct = [...new Map(notes.map((note) => [identity(note, index), note])).values()];
    Notes.savedText(distinct, index); // what is kept can always be saved, and added elsewhere
    keep({ notes: distinct, deleted: without(deleted, distinct, index) });
    return distinct.length;
  }

  Notes.add = (added, index) => {
    const { notes, deleted } = Notes.kept();
    const all = [...notes, ...without(added, notes, index)];
    return keepDistinct(all, deleted, index) - notes.length;
  };

  // If another tab has changed the old one meanwhile, both versions are kept.
  Notes.replace = (old, note, index) => {
    const { notes, deleted } = Notes.kept();
    const at = old ? notes.map((each) => identity(each, index)).indexOf(identity(old, index)) : -1;
    notes[at < 0 ? notes.length : at] = note;
    keepDistinct(notes, deleted, index);
  };

  Notes.remove = (note, index) => {
    const { notes, deleted } = Notes.kept();
    const others = without(deleted, [note], index);
    keep({ notes: without(notes, [note], index), deleted: [note, ...others] });
  };

  Notes.forgetDeleted = () => keep({ notes: Notes.kept().notes, deleted: [] });

  Notes.watch = (show) => {
    let shown = "";
    function showIfChanged() {
      const now = JSON.stringify(stored());
      if (now === shown) return;
      shown = now;
      show();
    }
    watchers.push(showIfChanged);
    Site.withChoices(showIfChanged);
  };

  Notes.attempt = async (work, say = Site.toast) => {
    try {
      await work(await Notes.loadIndex());
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      say(error.message);
    }
  };
})();
