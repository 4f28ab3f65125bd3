// Saved worksheets. The reading is the twin of tables/worksheet/files.py.
"use strict";
{
  const { InputError, parse, takes } = RulebookTables;
  const FORMAT = 1;
  const MAX_BYTES = 200_000;
  const SHAPE = 'A worksheet file looks like {"format": 1, "inputs": {...}}.';
  const JSON_TYPES = {
    integer: "number",
    integers: "number",
    boolean: "boolean",
    choice: "string",
    list: "string",
  };

  const quoted = (value) => JSON.stringify(value).slice(0, 60);
  const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

  const savedText = (inputs) => `${JSON.stringify({ format: FORMAT, inputs }, null, 2)}\n`;

  /** The inputs that a file gives. @param {Blob} file */
  async function loadFile(file, table) {
    if (file.size > MAX_BYTES) {
      throw new InputError(`The file is too large: the limit is ${MAX_BYTES / 1000} kB.`);
    }
    const bytes = new Uint8Array(await file.arrayBuffer());
    const text = new TextDecoder(encoding(bytes)).decode(bytes);
    return loadText(text.replace(/^\ufeff+/, "").replaceAll("\xa0", " "), table);
  }

  /** UTF-16 shows by its BOM, or as a zero beside the first character. */
  function encoding([first, second]) {
    if (first === 0xff || second === 0) return "utf-16le";
    return first === 0xfe || first === 0 ? "utf-16be" : "utf-8";
  }

  function loadText(text, table) {
    let saved;
    try {
      saved = JSON.parse(text);
    } catch {
      throw new InputError(`The file is not JSON. ${SHAPE}`);
    }
    refuseRepeats(text);
    return inputsOf(saved, table);
  }

  /** JSON.parse keeps the last of two fields and says nothing, so walk the text's keys. */
  function refuseRepeats(text) {
    const open = [];
    for (const [token, string, colon] of text.matchAll(/("(?:[^"\\]|\\.)*")(\s*:)?|[{}]/g)) {
      if (token === "{") open.push(new Set());
      if (token === "}") open.pop();
      if (!colon) continue;
      const name = JSON.parse(string);
      if (open.at(-1).has(name)) throw new InputError(`${quoted(name)} is given twice.`);
      open.at(-1).add(name);
    }
  }

  function inputsOf(saved, table) {
    if (!isObject(saved) || !Object.hasOwn(saved, "format")) {
      throw new InputError(`"format" is missing. ${SHAPE}`);
    }
    if (saved.format !== FORMAT) {
      const found = quoted(saved.format);
      throw new InputError(`"format" is ${found}, but this release reads format ${FORMAT}.`);
    }
    for (const name of Object.keys(saved)) {
      if (!["format", "inputs"].includes(name)) {
        throw new InputError(`${quoted(name)} is no field of a worksheet file. ${SHAPE}`);
      }
    }
    if (!isObject(saved.inputs)) {
      throw new InputError(`"inputs" must hold names and their values. ${SHAPE}`);
    }
    const entries = Object.entries(saved.inputs);
    for (const [name] of entries) {
      if (!table.inputs.some((field) => field.name === name)) {
        throw new InputError(`${quoted(name)} is no input of the worksheet.`);
      }
    }
    return Object.fromEntries(entries.map(([n, v]) => [n, checked(n, v, table.kinds[n])]));
  }

  /** Stricter than typing: "3" is no number here, and 1 is not true. */
  function checked(name, saved, kind) {
    const several = ["list", "integers"].includes(kind.type);
    const typed =
      several === Array.isArray(saved) &&
      [saved].flat().every((item) => typeof item === JSON_TYPES[kind.type]);
    const value = typed ? parse(saved, kind) : null;
    if (value !== null) return value;
    const wanted = takes(kind).replace("separated by commas", "in square brackets");
    throw new InputError(`"${name}" (${kind.label}) takes ${wanted}, not ${quoted(saved)}.`);
  }

  Object.assign(RulebookTables, { savedText, loadFile, loadText });
}
