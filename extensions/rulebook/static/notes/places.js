// Where a reader's note stands today. What is stored is never rewritten for a renumbering, so a
// page from an older build can do it no harm.
"use strict";

window.RulebookNotes = /** @type {Notes.Parts} */ ({});

(() => {
  const Notes = RulebookNotes;

  Notes.Refusal = class extends Error {};

  Notes.loadIndex = async () => {
    Notes.index ??= await Site.load("entries").catch(() => {
      throw new Notes.Refusal("The list of rules could not be loaded. Check the connection.");
    });
    return Notes.index;
  };

  /** @param {string} id */
  const numberOf = (id) => id.slice(id.indexOf(":") + 1);

  Notes.labelOf = (id, { books }) => {
    const [book] = id.split(":");
    return `${Object.hasOwn(books, book) ? books[book] : book} ${numberOf(id)}`;
  };

  // A number that is vacant stands for the last rule to have left it.
  Notes.stampOf = (id, { entries, moved }) => {
    const left = moved[id]?.length ?? 0;
    const turn = entries[id] ? left : Math.max(0, left - 1);
    return { id, title: entries[id]?.[0] ?? "", turn };
  };

  /** @type {(then: Notes.Stamp, index: Notes.Index) => Notes.Place} */
  function placeOf(then, index) {
    const id = index.moved[then.id]?.[then.turn] ?? then.id;
    if (!index.entries[id]) {
      const caution = id ? "This edition does not hold this rule." : "This rule has been removed.";
      return { stamp: then, label: Notes.labelOf(then.id, index), title: then.title, caution };
    }
    const [title, page] = index.entries[id];
    // Without a lock, nothing else shows that a number has passed to another rule.
    const isRetitled = then.title && then.title !== title;
    return {
      stamp: { ...Notes.stampOf(id, index), title: then.title },
      label: Notes.labelOf(id, index),
      title,
      url: `${index.pages[page]}.html#${numberOf(id)}`,
      caution: isRetitled ? `Written for “${then.title}”. Check that it still belongs here.` : "",
    };
  }

  Notes.placesOf = (note, index) => note.written_for.map((stamp) => placeOf(stamp, index));
})();
