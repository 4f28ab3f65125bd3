// The service worker. The build puts two constants above this line: BUILD, its own digest, and
// FILES, each file of the site with its integrity.
//
// A build is stored whole or not at all. A page is served to its end from the build that it was
// opened in, even after a newer one has taken over.

const SCOPE = self.registration.scope;
const PREFIX = `rulebook ${SCOPE} `; // other sites may share the origin
const CACHE = PREFIX + BUILD;
const LANES = 6;

/** @param {string} name A file's path within the site. */
const urlOf = (name) => SCOPE + name.split("/").map(encodeURIComponent).join("/");
/** @param {string} client Where a page's build is noted, in that build's own cache. */
const noteOf = (client) => `${SCOPE}.opened/${client}`;

/** @returns {Promise<string[]>} This site's caches, oldest first. */
async function builds() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}

/**
 * A file from an earlier build if it has not changed, else from the network. There a file of
 * any other build fails its integrity, and the installation with it.
 * @param {string} name
 * @param {string[]} stored
 */
async function obtain(name, stored) {
  for (const cacheName of stored) {
    const kept = await caches.match(urlOf(name), { cacheName });
    if (kept?.headers.get("Integrity") === FILES[name]) return kept;
  }
  const response = await fetch(urlOf(name), { cache: "reload", integrity: FILES[name] });
  // A new response, since one that was redirected may not answer a navigation.
  const headers = { "Content-Type": response.headers.get("Content-Type"), Integrity: FILES[name] };
  return new Response(await response.blob(), { headers });
}

async function install() {
  const stored = await builds();
  const waiting = Object.keys(FILES);
  const obtained = new Map();
  const lane = async () => {
    for (let name; (name = waiting.pop()); ) obtained.set(name, await obtain(name, stored));
  };
  await Promise.all(Array.from({ length: LANES }, lane));
  const cache = await caches.open(CACHE);
  await Promise.all([...obtained].map(([name, response]) => cache.put(urlOf(name), response)));
  await self.skipWaiting();
}

/** @param {string} client */
async function note(client) {
  await (await caches.open(CACHE)).put(noteOf(client), new Response(CACHE));
}

/**
 * @param {string} client
 * @returns {Promise<string | undefined>} The cache of the build that a page was opened in.
 */
async function buildOf(client) {
  return (await caches.match(noteOf(client)))?.text();
}

async function activate() {
  const inUse = new Set();
  for (const { id, url } of await self.clients.matchAll({ includeUncontrolled: true })) {
    const build = await buildOf(id);
    if (build) inUse.add(build);
    else if (url.startsWith(SCOPE)) await note(id);
  }
  // The build before this one stays too: a page of it may be loading now.
  const stored = await builds();
  const older = stored.slice(0, Math.max(0, stored.indexOf(CACHE) - 1));
  await Promise.all(older.filter((name) => !inUse.has(name)).map((name) => caches.delete(name)));
  await self.clients.claim();
}

/**
 * @param {FetchEvent} event
 * @param {string} name
 */
async function answer(event, name) {
  const opening = event.request.mode === "navigate";
  if (opening) await note(event.resultingClientId).catch(() => {}); // a full disk must not stop it
  const cacheName = (!opening && (await buildOf(event.clientId))) || CACHE;
  return (await caches.match(urlOf(name), { cacheName })) ?? fetch(event.request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => {
  const address = event.request.url.split(/[?#]/)[0];
  if (event.request.method !== "GET" || !address.startsWith(SCOPE)) return;
  const name = decodeURIComponent(address.slice(SCOPE.length)).replace(/(^|\/)$/, "$1index.html");
  if (!name.startsWith("api/")) event.respondWith(answer(event, name));
});
