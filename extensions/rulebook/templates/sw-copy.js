// Part of the service worker: keeps the packs that a reader has added, each in a cache that updates
// leave alone.
//
// A pack of this site's own edition is the owner's copy, and its place is the site's root. Any other
// goes on the shelf, at shelf/KEY/. It borrows the site's scripts when it is added and keeps those,
// so that it still works when the site has others.

const COPY_PREFIX = `rulebook-copy ${SCOPE} `;
const RECORD = `${SCOPE}.copy`; // stored last: without it a cache is no copy
/** @type {Record<string, string>} Anything else can only be downloaded. */
const TYPES = {
  html: "text/html; charset=utf-8",
  js: "text/javascript; charset=utf-8",
  css: "text/css; charset=utf-8",
  txt: "text/plain; charset=utf-8",
  svg: "image/svg+xml",
  png: "image/png",
  jpg: "image/jpeg",
  jpeg: "image/jpeg",
  gif: "image/gif",
  webp: "image/webp",
};

/**
 * What shows anything of a pack may run only the site's scripts, and load nothing from another host.
 * @param {string} name
 */
function headersOf(name) {
  const inline = SITE.inlineScripts.map((integrity) => `'${integrity}'`).join(" ");
  const policy = [
    "default-src 'self' data:",
    `script-src ${SCOPE.replace(/[,;]/g, encodeURIComponent)} ${inline}`,
    "style-src 'self' 'unsafe-inline'",
    "form-action 'self'",
    ...["base-uri", "object-src", "frame-src"].map((directive) => `${directive} 'none'`),
  ];
  const suffix = name.includes(".") ? name.replace(/.*\./s, "").toLowerCase() : "";
  return {
    "Content-Type": Object.hasOwn(TYPES, suffix) ? TYPES[suffix] : "application/octet-stream",
    "Content-Security-Policy": policy.join("; "),
    "X-Content-Type-Options": "nosniff",
  };
}

/** @returns {Promise<Copy[]>} Newest first. A place has several only while one replaces another. */
async function storedCopies() {
  if (!Object.keys(FILES).length) return []; // such a site cannot tell when a copy is stale
  const names = (await caches.keys()).filter((name) => name.startsWith(COPY_PREFIX));
  const copies = [];
  for (const cacheName of names.reverse()) {
    const record = await (await caches.match(RECORD, { cacheName }))?.json();
    if (record) copies.push({ place: "", pageFormat: 1, ...record, cacheName });
  }
  return copies;
}

/** @param {string} place */
// biome-ignore lint/correctness/noUnusedVariables: sw.js uses it.
const copyAt = async (place) => (await storedCopies()).find((copy) => copy.place === place);

/**
 * Also removes what an interrupted addition has left.
 * @param {string} place
 * @param {string} [kept] The cache of the one that stays.
 */
async function removeCopies(place, kept) {
  const others = (await storedCopies()).filter((copy) => copy.place !== place);
  const staying = new Set([kept, ...others.map(({ cacheName }) => cacheName)]);
  for (const name of await caches.keys()) {
    if (name.startsWith(COPY_PREFIX) && !staying.has(name)) await caches.delete(name);
  }
}

/** @param {Edition} edition The same on every device, so that links and pins outlast a new pack. */
function placeOf({ title, books, mark = "" }) {
  const site = SITE.edition;
  if (!mark && title === site.title && books.some((book) => site.books.includes(book))) return "";
  const words = `${title} ${books[0]} ${mark}`.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["book"];
  return `shelf/${words.join("-")}/`;
}

/**
 * Gives a book on the shelf the site's scripts and styles, and pages that ask for them.
 * @param {Map<string, BodyInit>} files
 * @param {PageRole} role
 */
async function lend(files, role) {
  for (const [name, content] of files) {
    if (!name.endsWith(".html")) continue;
    const page = await new Response(content).text();
    files.set(name, marked(withSiteAssets(page, name), role));
  }
  for (const name of Object.keys(FILES)) {
    if (name.startsWith("_static/") && !files.has(name)) {
      files.set(name, await (await obtain(name, [CACHE])).blob());
    }
  }
}

/**
 * Stores a pack whole, in place of the one of the same book, or changes nothing.
 * @param {Blob} pack
 */
async function addCopy(pack) {
  const { header, files } = await readPack(pack);
  const { edition, page_format: pageFormat = 1 } = header;
  const place = placeOf(edition);
  if (place) await lend(files, { kind: "shelf", isOtherFormat: pageFormat !== SITE.pageFormat });
  /** @type {CopyRecord} */
  const record = {
    ...{ place, edition, pageFormat },
    files: [...files.keys()],
    added: new Date().toISOString(),
    otherVersion: pageFormat !== SITE.pageFormat,
  };
  const cacheName = COPY_PREFIX + crypto.randomUUID();
  try {
    const cache = await caches.open(cacheName);
    for (const [name, content] of files) {
      await cache.put(urlOf(place + name), new Response(content, { headers: headersOf(name) }));
    }
    await cache.put(RECORD, new Response(JSON.stringify(record)));
  } catch (error) {
    await caches.delete(cacheName);
    throw error;
  }
  await removeCopies(place, cacheName);
}

/**
 * @param {CopyRequest} request
 * @returns {Promise<string>} Why it was not done, or "".
 */
// biome-ignore lint/correctness/noUnusedVariables: sw.js uses it.
async function changeCopy({ pack, place = "" }) {
  try {
    // Two tabs at once would each remove the other's copy.
    await navigator.locks.request(COPY_PREFIX, () => (pack ? addCopy(pack) : removeCopies(place)));
    return "";
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    const isFull = error instanceof Error && error.name === "QuotaExceededError";
    return isFull
      ? "This device has no room for the copy."
      : `The copy could not be stored (${error}).`;
  }
}

/** @param {Copy} copy The pages that the site has changed, added or removed since it was packed. */
function changedPages({ edition }) {
  const [then, now] = [edition.pages, SITE.edition.pages];
  return Object.keys({ ...then, ...now }).filter((page) => then[page] !== now[page]);
}

/** @param {Copy} copy Whether it may stand in for the site, since it says all that the site says. */
// biome-ignore lint/correctness/noUnusedVariables: sw.js uses it.
const isCurrent = (copy) => copy.pageFormat === SITE.pageFormat && !changedPages(copy).length;

/** @returns {Promise<Copy[]>} One for each place. Half a copy would pass for the whole, so it goes. */
async function wholeCopies() {
  /** @type {Map<string, Copy>} */
  const whole = new Map();
  for (const copy of await storedCopies()) {
    const held = new Set(await storedUrls(copy.cacheName));
    const isWhole = copy.files.every((name) => held.has(urlOf(copy.place + name)));
    if (!isWhole) await caches.delete(copy.cacheName);
    else if (!whole.has(copy.place)) whole.set(copy.place, copy);
  }
  return [...whole.values()];
}

/**
 * @param {Source} source Of the page that asks.
 * @returns {Promise<Pick<OfflineReport, "outdated" | "copy" | "shelf">>}
 */
// biome-ignore lint/correctness/noUnusedVariables: sw.js uses it.
async function reportCopies({ build, place = "", copy: shown }) {
  const copies = await wholeCopies();
  const own = copies.find((copy) => !copy.place);
  const isReplaced = copies.find((copy) => copy.place === place)?.cacheName !== shown;
  const shelf = copies
    .filter((copy) => copy.place)
    .map(({ place, edition, added, otherVersion }) => {
      return { place, url: urlOf(place), title: edition.title, added, otherVersion };
    });
  return {
    outdated: isReplaced || (!place && build !== CACHE),
    copy: own
      ? {
          added: own.added,
          shown: own.cacheName === shown,
          changed: changedPages(own),
          otherVersion: own.pageFormat !== SITE.pageFormat,
        }
      : null,
    shelf: shelf.sort((a, b) => a.title.localeCompare(b.title)),
  };
}
