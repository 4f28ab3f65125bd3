// Part of the service worker: reads a file of `rulebook pack`, and refuses one that is not sound.

const PACK_FORMAT = 2;
const LARGEST_PACK = 500e6; // bytes, unpacked
const PACK_START = '{"kind": "rulebook pack"';

/** Its message is for the reader. */
class Refusal extends Error {}

const damaged = () =>
  new Refusal("This file is damaged or cut short. Copy it to this device again.");

/** @param {Blob} file */
async function unzipped(file) {
  if (!("DecompressionStream" in self))
    throw new Refusal("This browser is too old to open a copy.");
  const foreign = new Refusal("This is not a file that “rulebook pack” wrote.");
  const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  if (first !== 0x1f || second !== 0x8b) throw foreign;
  const reader = file.stream().pipeThrough(new DecompressionStream("gzip")).getReader();
  const chunks = [];
  for (let size = 0; size <= LARGEST_PACK; ) {
    const { done, value } = await reader.read().catch(() => Promise.reject(damaged()));
    if (done) {
      const whole = new Blob(chunks);
      if ((await whole.slice(0, PACK_START.length).text()) !== PACK_START) throw foreign;
      return whole;
    }
    chunks.push(value);
    size += value.length;
  }
  throw new Refusal(`This file is too large: a copy may hold ${LARGEST_PACK / 1e6} MB.`);
}

/** @param {Uint8Array<ArrayBuffer>} content */
async function integrityOf(content) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", content));
  return `sha256-${btoa(String.fromCharCode(...digest))}`;
}

/** @param {Uint8Array} script */
function isOnlyData(script) {
  try {
    JSON.parse(new TextDecoder().decode(script).match(SITE.dataScript)?.[1] ?? "");
    return true;
  } catch {
    return false;
  }
}

/** @param {PackHeader} header */
function checkHeader({ format, edition }) {
  if (format > PACK_FORMAT) {
    throw new Refusal("This file was made by a later version of “rulebook” than this site was.");
  }
  const isNamed = [edition.title, edition.books[0]].every((name) => typeof name === "string");
  if (!(format >= 1 && isNamed && edition.pages)) throw damaged();
}

/**
 * @param {Blob} file
 * @returns {Promise<{header: PackHeader, files: Map<string, BodyInit>}>}
 */
// biome-ignore lint/correctness/noUnusedVariables: sw-copy.js uses it.
async function readPack(file) {
  const bytes = new Uint8Array(await (await unzipped(file)).arrayBuffer());
  let at = bytes.indexOf("\n".charCodeAt(0)) + 1;
  try {
    /** @type {PackHeader} */
    const header = JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)));
    checkHeader(header);
    const files = new Map();
    for (const [name, size, integrity] of header.files) {
      const content = bytes.subarray(at, at + size);
      at += size;
      // Names that begin with a dot are the worker's own.
      if (/(^|\/)(\.|\/|$)/.test(name) || (await integrityOf(content)) !== integrity)
        throw damaged();
      if (/\.js$/i.test(name) && !isOnlyData(content)) {
        throw new Refusal(
          `This file holds a program, ${name}. A copy may hold only text and data.`,
        );
      }
      files.set(name, content);
    }
    if (at !== bytes.length || !files.has("index.html")) throw damaged();
    return { header, files };
  } catch (error) {
    throw error instanceof Refusal ? error : damaged(); // the header has some other shape
  }
}
