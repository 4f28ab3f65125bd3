// Part of the service worker: keeps the owner's own copy, in a cache that updates leave alone.
//
// A copy runs no code of its own. It borrows the site's scripts when it is added, and keeps those,
// so that it still works when the site has others.

const COPY_PREFIX = `rulebook-copy ${SCOPE} `;
const RECORD = `${SCOPE}.copy`; // stored last: without it a cache is no copy
/** @type {Record<string, string>} Anything else can only be downloaded. */
const TYPES = {
  html: "text/html; charset=utf-8",
  js: "text/javascript; charset=utf-8",
  css: "text/css; charset=utf-8",
  svg: "image/svg+xml",
  png: "image/png",
  jpg: "image/jpeg",
  jpeg: "image/jpeg",
  gif: "image/gif",
  webp: "image/webp",
};

/**
 * A file of a copy may run only the site's scripts, and load nothing from another host.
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
  return {
    "Content-Type": TYPES[name.replace(/.*\./, "").toLowerCase()] ?? "application/octet-stream",
    "Content-Security-Policy": policy.join("; "),
    "X-Content-Type-Options": "nosniff",
  };
}

/** @returns {Promise<string[]>} Oldest first. There are several only while one replaces another. */
async function copyCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(COPY_PREFIX));
}

/** @returns {Promise<{cacheName: string, record: CopyRecord} | undefined>} */
async function storedCopy() {
  if (!Object.keys(FILES).length) return undefined; // such a site cannot tell when a copy is stale
  for (const cacheName of (await copyCaches()).reverse()) {
    const record = await caches.match(RECORD, { cacheName });
    if (record) return { cacheName, record: await record.json() };
  }
  return undefined;
}

/** @param {string} [kept] The cache of the one that stays. */
async function removeCopies(kept) {
  for (const name of await copyCaches()) if (name !== kept) await caches.delete(name);
}

/**
 * Stores a pack whole, in place of the copy before it, or changes nothing.
 * @param {Blob} pack
 */
async function addCopy(pack) {
  const { header, files } = await readPack(pack);
  const lent = Object.keys(header.borrowed).filter((name) => Object.hasOwn(FILES, name));
  for (const name of lent) {
    const response = await obtain(name, [CACHE]);
    files.set(name, new Uint8Array(await response.arrayBuffer()));
  }
  /** @type {CopyRecord} */
  const record = {
    edition: header.edition,
    files: [...files.keys()],
    added: new Date().toISOString(),
    otherVersion: Object.entries(header.borrowed).some(([name, made]) => FILES[name] !== made),
  };
  const cacheName = COPY_PREFIX + crypto.randomUUID();
  try {
    const cache = await caches.open(cacheName);
    for (const [name, content] of files) {
      await cache.put(urlOf(name), new Response(content, { headers: headersOf(name) }));
    }
    await cache.put(RECORD, new Response(JSON.stringify(record)));
  } catch (error) {
    await caches.delete(cacheName);
    throw error;
  }
  await removeCopies(cacheName);
}

/**
 * @param {CopyRequest} request
 * @returns {Promise<string>} Why it was not done, or "".
 */
// biome-ignore lint/correctness/noUnusedVariables: sw.js uses it.
async function changeCopy({ pack }) {
  try {
    // Two tabs at once would each remove the other's copy.
    await navigator.locks.request(COPY_PREFIX, () => (pack ? addCopy(pack) : removeCopies()));
    return "";
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    const isFull = error instanceof Error && error.name === "QuotaExceededError";
    return isFull
      ? "This device has no room for the copy."
      : `The copy could not be stored (${error}).`;
  }
}

/**
 * @param {string} source The cache that the asking page comes from.
 * @returns {Promise<CopyReport | null>}
 */
// biome-ignore lint/correctness/noUnusedVariables: sw.js uses it.
async function reportCopy(source) {
  const copy = await storedCopy();
  if (!copy) return null;
  const { edition, files, added, otherVersion } = copy.record;
  const held = new Set(await storedUrls(copy.cacheName));
  if (!files.every((name) => held.has(urlOf(name)))) {
    await caches.delete(copy.cacheName); // half a copy would pass for the whole
    return null;
  }
  const [then, now] = [edition.pages, SITE.edition.pages];
  const changed = Object.keys({ ...then, ...now }).filter((page) => then[page] !== now[page]);
  return { added, shown: source === copy.cacheName, changed, otherVersion };
}
