// Saved worksheets. The reading is the twin of tables/worksheet/files.py.
"use strict";
{
  const { InputError, parse, takes } = RulebookTables;
  const FORMAT = 2;
  /** @type {Map<unknown, string[]>} */
  const FIELDS_BY_FORMAT = new Map([
    [1, ["format", "inputs"]],
    [2, ["format", "inputs", "sample"]],
  ]);
  const MAX_BYTES = 200_000;
  const SHAPE = 'A worksheet file looks like {"format": 2, "inputs": {...}}.';
  /** @type {Record<string, string>} */
  const JSON_TYPES = {
    integer: "number",
    integers: "number",
    boolean: "boolean",
    choice: "string",
    list: "string",
  };

  /** @param {unknown} value */
  const quoted = (value) => JSON.stringify(value).slice(0, 60);
  /** @param {unknown} value @returns {value is Record<string, unknown>} */
  const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

  /** @type {Tables.Parts["savedText"]} */
  const savedText = (answers) => `${JSON.stringify({ format: FORMAT, ...answers }, null, 2)}\n`;

  /** @type {Tables.Parts["loadFile"]} The game that a file holds. */
  async function loadFile(file, table) {
    if (file.size > MAX_BYTES) {
      throw new InputError(`The file is too large: the limit is ${MAX_BYTES / 1000} kB.`);
    }
    const bytes = new Uint8Array(await file.arrayBuffer());
    const text = new TextDecoder(encoding(bytes)).decode(bytes);
    return loadText(text.replace(/^\ufeff+/, "").replaceAll("\xa0", " "), table);
  }

  /** @param {Uint8Array} bytes UTF-16 shows by its BOM, or as a zero beside the first character. */
  function encoding([first, second]) {
    if (first === 0xff || second === 0) return "utf-16le";
    return first === 0xfe || first === 0 ? "utf-16be" : "utf-8";
  }

  /** @type {Tables.Parts["loadText"]} */
  function loadText(text, table) {
    /** @type {unknown} */
    let saved;
    try {
      saved = JSON.parse(text);
    } catch {
      throw new InputError(`The file is not JSON. ${SHAPE}`);
    }
    refuseRepeats(text);
    return inputsOf(saved, table);
  }

  /** @param {string} text JSON.parse keeps the last of two fields in silence, so walk the keys. */
  function refuseRepeats(text) {
    /** @type {Set<string>[]} */
    const open = [];
    for (const [token, string, colon] of text.matchAll(/("(?:[^"\\]|\\.)*")(\s*:)?|[{}]/g)) {
      if (token === "{") open.push(new Set());
      if (token === "}") open.pop();
      if (!colon) continue;
      const name = JSON.parse(string);
      if (open.at(-1)?.has(name)) throw new InputError(`${quoted(name)} is given twice.`);
      open.at(-1)?.add(name);
    }
  }

  /** @param {unknown} saved @param {Tables.Table} table */
  function inputsOf(saved, table) {
    if (!isObject(saved) || !Object.hasOwn(saved, "format")) {
      throw new InputError(`"format" is missing. ${SHAPE}`);
    }
    const fields = FIELDS_BY_FORMAT.get(saved.format);
    if (!fields) {
      const found = quoted(saved.format);
      throw new InputError(`"format" is ${found}, but this release reads formats 1 and 2.`);
    }
    for (const name of Object.keys(saved)) {
      if (!fields.includes(name)) {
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
    const inputs = Object.fromEntries(entries.map(([n, v]) => [n, checked(n, v, table.kinds[n])]));
    if (saved.format === 1) return withSample(inputs, table);
    const { sample = [] } = saved;
    if (!Array.isArray(sample) || !sample.every((name) => Object.keys(inputs).includes(name))) {
      throw new InputError('"sample" must list names that "inputs" holds.');
    }
    return { inputs, sample: [...new Set(sample)] };
  }

  /** @type {Tables.Parts["withSample"]} In format 1, an answer that is left out is the sample's. */
  function withSample(inputs, table) {
    const sample = table.inputs
      .filter(({ name }) => !Object.hasOwn(inputs, name))
      .map((field) => [field.name, field.default]);
    const answers = Object.fromEntries(sample);
    return { inputs: { ...inputs, ...answers }, sample: Object.keys(answers) };
  }

  /**
   * Stricter than typing: "3" is no number here, and 1 is not true.
   * @param {string} name
   * @param {unknown} saved
   * @param {Tables.Kind} kind
   */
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

  Object.assign(RulebookTables, { savedText, loadFile, loadText, withSample });
}
