// my-notes.html: every note of the reader's, and saving and adding them as a file.
"use strict";

(() => {
  const Notes = RulebookNotes;
  const { element, find } = Site;
  if (!document.getElementById("my-notes")) return;
  const [list, status] = [find(".notes-list"), find(".notes-status")];
  const [deleted, save] = [find("details.notes-deleted"), find("button.notes-save")];
  const chooser = find("input.notes-file");

  /** @param {string} message */
  const say = (message) => status.replaceChildren(message);
  /** @param {number} count */
  const counted = (count) => (count === 1 ? "1 note" : `${count} notes`);

  /** @param {Notes.Place} place */
  const nameOf = ({ label, title, url }) =>
    element(
      "span",
      {},
      url ? element("a", { class: "cite", href: Site.href(url) }, label) : label,
      ` ${title}`,
    );

  /** @type {(note: Notes.Note, index: Notes.Index, buttons?: HTMLElement[]) => HTMLElement} */
  function itemOf(note, index, buttons) {
    const places = Notes.placesOf(note, index);
    const cautions = places.filter(({ caution }) => caution);
    const caution = cautions.map((each) => (places[1] ? `${each.label}: ` : "") + each.caution);
    const names = places.flatMap((place) => [" · ", nameOf(place)]).slice(1);
    const heading = element("h2", {}, ...(names.length ? names : ["On no rule"]));
    return element("div", {}, heading, Notes.box(note, index, caution.join(" "), buttons));
  }

  /** @type {(notes: Notes.Note[], index: Notes.Index) => Notes.Note[]} Those that have lost their rule lead. */
  function inReadingOrder(notes, index) {
    const positions = new Map(Object.keys(index.entries).map((id, at) => [id, at]));
    const placed = notes.map((note) => {
      const first = Notes.placesOf(note, index).find(({ url }) => url);
      return { note, at: positions.get(first?.stamp.id ?? "") ?? -1 };
    });
    return placed.sort((a, b) => a.at - b.at).map(({ note }) => note);
  }

  /** @param {Notes.Index} index */
  function draw(index) {
    const kept = Notes.kept();
    list.replaceChildren(...inReadingOrder(kept.notes, index).map((note) => itemOf(note, index)));
    find(".notes-none").hidden = kept.notes.length > 0;
    save.disabled = !kept.notes.length;
    const gone = kept.deleted.map((note) => {
      const restore = Site.button("Restore", () => Notes.attempt(() => Notes.add([note], index)));
      return itemOf(note, index, [restore]);
    });
    find("div", deleted).replaceChildren(...gone);
    deleted.hidden = !gone.length;
  }

  /** @param {Notes.Index} index */
  function saveFile(index) {
    const { notes } = Notes.kept();
    const file = new Blob([Notes.savedText(notes, index)], { type: "application/json" });
    const name = `${index.title} notes`.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "-");
    const href = URL.createObjectURL(file);
    element("a", { href, download: `${name}.json` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    say(`Saved ${counted(notes.length)} as ${name}.json.`);
  }

  /** @type {(file: File, index: Notes.Index) => Promise<void>} */
  async function addFile(file, index) {
    const notes = await Notes.readFile(file, index);
    const added = Notes.add(notes, index);
    const known = notes.length - added;
    const unplaced = notes.filter((note) => !Notes.placesOf(note, index).some(({ url }) => url));
    const said = [
      `Added ${counted(added)}.`,
      known && `You had ${known} already.`,
      unplaced.length && `${counted(unplaced.length)} in the file named no rule that is here.`,
    ];
    say(said.filter(Boolean).join(" "));
  }

  save.onclick = () => Notes.attempt(saveFile, say);
  find(".notes-add").onclick = () => chooser.click();
  find(".notes-forget").onclick = () => Notes.attempt(Notes.forgetDeleted, say);
  chooser.onchange = async () => {
    const file = chooser.files?.[0];
    if (!file) return;
    await Notes.attempt(
      (index) => addFile(file, index),
      (message) => say(`Nothing was added. ${message}`),
    );
    chooser.value = ""; // so that the same file can be chosen again
  };
  Notes.watch(() => Notes.attempt(draw, say));
})();
