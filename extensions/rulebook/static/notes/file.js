// A reader's notes as a file, in the form that notes/files.py reads from a project's `notes/`.
"use strict";

(() => {
  const Notes = RulebookNotes;
  const { Refusal } = Notes;
  const FORMAT = 1;
  const MAX_BYTES = 5e6;
  const MAX_CHARACTERS = 10_000; // of any one text
  const SHARED = ["kind", "source", "date"];

  /** @typedef {Record<string, unknown>} Fields */

  /** @param {unknown} value */
  const quoted = (value) => `“${String(value).slice(0, 60)}”`;

  /** @param {string} text */
  function checkLength(text) {
    if (text.length <= MAX_CHARACTERS) return text;
    throw new Refusal(`A note may hold ${MAX_CHARACTERS.toLocaleString("en")} characters.`);
  }

  // It refuses what could not be read back.
  Notes.savedText = (notes, index) => {
    const saved = notes.map((note) => {
      const { kind, source, date, question, text } = note;
      for (const each of [source, question, text]) checkLength(each);
      const stamps = Notes.placesOf(note, index).map(({ stamp }) => stamp);
      const optional = { date: date || undefined, question: question || undefined };
      return {
        rules: stamps.map(({ id }) => id),
        kind,
        source,
        ...optional,
        text,
        written_for: stamps,
      };
    });
    const file = { format: FORMAT, kind: notes[0]?.kind, source: notes[0]?.source, notes: saved };
    const text = `${JSON.stringify(file, null, 1)}\n`;
    if (new Blob([text]).size <= MAX_BYTES) return text;
    throw new Refusal(`Your notes may take up ${MAX_BYTES / 1e6} MB in all.`);
  };

  Notes.readFile = async (file, index) => {
    if (file.size > MAX_BYTES) {
      throw new Refusal(`The file is too large: the limit is ${MAX_BYTES / 1e6} MB.`);
    }
    const parsed = parse(new Uint8Array(await file.arrayBuffer()));
    if (!isFields(parsed) || !Array.isArray(parsed.notes)) {
      throw new Refusal("This is not a file of notes: it has no list called “notes”.");
    }
    if (String(parsed.format ?? FORMAT) !== String(FORMAT)) {
      throw new Refusal(`The file has format ${quoted(parsed.format)}. This site reads format 1.`);
    }
    const top = allowed(parsed, "format", "notes", ...SHARED);
    const notes = parsed.notes.map((item, at) => {
      try {
        return noteOf(item, top, index);
      } catch (error) {
        throw error instanceof Refusal ? new Refusal(`Note ${at + 1}: ${error.message}`) : error;
      }
    });
    const books = notes.flatMap((note) => note.written_for.map(({ id }) => id.split(":")[0]));
    if (books.length && !books.some((book) => Object.hasOwn(index.books, book))) {
      throw new Refusal(`These notes are for the book ${quoted(books[0])}, which is not here.`);
    }
    return notes;
  };

  /** @type {(bytes: Uint8Array) => unknown} */
  function parse(bytes) {
    const encoding = { 255: "utf-16le", 254: "utf-16be" }[bytes[0]] ?? "utf-8"; // by its BOM
    try {
      return JSON.parse(new TextDecoder(encoding, { fatal: true }).decode(bytes));
    } catch (error) {
      if (error instanceof TypeError) throw new Refusal("The file is not text saved as UTF-8.");
      throw new Refusal("The file is not JSON, or it is cut short. Add one that a site has saved.");
    }
  }

  /** @param {unknown} value @returns {value is Fields} */
  const isFields = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

  /** @type {(value: unknown, ...keys: string[]) => Fields} */
  function allowed(value, ...keys) {
    if (!isFields(value)) throw new Refusal("It must hold names and their values, within { }.");
    const unknown = Object.keys(value).find((key) => !keys.includes(key));
    if (unknown === undefined) return value;
    throw new Refusal(`${quoted(unknown)} has no meaning in a file of notes.`);
  }

  /** @type {(fields: Fields, key: string) => string} */
  function textOf(fields, key) {
    const value = fields[key] ?? "";
    if (typeof value === "object") throw new Refusal(`“${key}” must be text.`);
    return checkLength(String(value).trim());
  }

  /** @type {(item: unknown, top: Fields, index: Notes.Index) => Notes.Note} */
  function noteOf(item, top, index) {
    const own = allowed(item, "rules", "question", "text", "written_for", ...SHARED);
    const [kind, source, date] = SHARED.map((key) => textOf(own, key) || textOf(top, key));
    const [question, text] = [textOf(own, "question"), textOf(own, "text")];
    for (const [key, value] of Object.entries({ kind, source, text })) {
      if (!value) throw new Refusal(`“${key}” is missing.`);
    }
    if (!Object.hasOwn(index.kinds, kind.toLowerCase())) {
      throw new Refusal(`${quoted(kind)} is not a kind of note in this rulebook.`);
    }
    const stamps = stampsOf(own, index);
    return { kind: kind.toLowerCase(), source, date, question, text, written_for: stamps };
  }

  /** @type {(own: Fields, index: Notes.Index) => Notes.Stamp[]} */
  function stampsOf(own, index) {
    const rules = [own.rules ?? []].flat().map((id) => {
      if (typeof id === "string" && /^[^\s:]{1,60}:[^\s,]{1,60}$/.test(id)) return id;
      throw new Refusal(`${quoted(JSON.stringify(id))} is not a rule's id, as BOOK:NUMBER is.`);
    });
    const saved = [own.written_for ?? []].flat().map((stamp) => {
      const fields = allowed(stamp, "id", "title", "turn");
      const [id, title, turn] = ["id", "title", "turn"].map((key) => textOf(fields, key));
      if (!/^\d{1,6}$/.test(turn)) throw new Refusal("“turn” must be a whole number.");
      return { id, title, turn: Number(turn) };
    });
    // They hold only for the ids that were saved, which an editor may since have changed.
    const holds = saved.map(({ id }) => id).join(" ") === rules.join(" ");
    return holds
      ? saved.map((stamp) => inOurBook(stamp, index))
      : rules.map((id) => Notes.stampOf(id, index));
  }

  /**
   * Two owners may have imported one book under different keys.
   * @type {(stamp: Notes.Stamp, index: Notes.Index) => Notes.Stamp}
   */
  function inOurBook(stamp, index) {
    const [book, number] = stamp.id.split(":");
    if (Object.hasOwn(index.books, book) || !stamp.title) return stamp;
    const ids = Object.keys(index.books).map((key) => `${key}:${number}`);
    const same = ids.filter((id) => index.entries[id]?.[0] === stamp.title);
    return same.length === 1 ? Notes.stampOf(same[0], index) : stamp;
  }
})();
