// The service worker. The build puts the constants of worker-globals.d.ts above this line, and
// sw-pack.js and sw-copy.js below.
//
// A build is stored whole or not at all. A page is served to its end from the build that it was
// opened in, even after a newer one has taken over.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SCOPE = worker.registration.scope;
const PREFIX = `rulebook ${SCOPE} `; // other sites may share the origin
const CACHE = PREFIX + BUILD;
const ALWAYS_PUBLISHED = /^own-copy\b/; // so that a copy can be removed, whatever it holds
const LANES = 6;
const RECENT_PAGES = 100; // whose notes are kept once they are closed, since Back may revive them

/** @param {string} name A file's path within the site. */
const urlOf = (name) => SCOPE + name.split("/").map(encodeURIComponent).join("/");
/** @param {string} client Where it is noted which cache a page came from. */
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
  const type = response.headers.get("Content-Type") ?? "";
  const headers = { "Content-Type": type, Integrity: FILES[name] };
  return new Response(await response.blob(), { headers });
}

/** @returns {Promise<string[]>} The addresses in a cache, oldest first. */
async function storedUrls(cacheName = CACHE) {
  if (!(await caches.has(cacheName))) return [];
  return (await (await caches.open(cacheName)).keys()).map(({ url }) => url);
}

/** @returns {Promise<string[]>} This build's files that are not stored. A browser may delete any. */
async function missingFiles() {
  const stored = new Set(await storedUrls());
  return Object.keys(FILES).filter((name) => !stored.has(urlOf(name)));
}

/** Stores what is missing: all of it, or nothing if one file cannot be had. */
async function fill() {
  const stored = await builds();
  const waiting = await missingFiles();
  /** @type {Map<string, Response>} */
  const obtained = new Map();
  const lane = async () => {
    for (let name = waiting.pop(); name; name = waiting.pop()) {
      obtained.set(name, await obtain(name, stored));
    }
  };
  await Promise.all(Array.from({ length: LANES }, lane));
  const cache = await caches.open(CACHE);
  await Promise.all([...obtained].map(([name, response]) => cache.put(urlOf(name), response)));
}

async function install() {
  await fill();
  await worker.skipWaiting();
}

/** @param {string} client */
async function note(client, source = CACHE) {
  await (await caches.open(CACHE)).put(noteOf(client), new Response(source));
}

/**
 * @param {string} client
 * @returns {Promise<string | undefined>} The cache of the build or copy that a page came from.
 */
async function buildOf(client) {
  return (await caches.match(noteOf(client)))?.text();
}

/** Each page that is opened leaves a note, and they must not pile up. */
async function dropOldNotes() {
  const open = new Set((await worker.clients.matchAll()).map(({ id }) => noteOf(id)));
  const notes = (await storedUrls()).filter((url) => url.startsWith(noteOf("")) && !open.has(url));
  for (const url of notes.slice(0, -RECENT_PAGES)) await (await caches.open(CACHE)).delete(url);
}

async function activate() {
  const inUse = new Set();
  for (const { id, url } of await worker.clients.matchAll({ includeUncontrolled: true })) {
    const build = await buildOf(id);
    if (build?.startsWith(COPY_PREFIX))
      await note(id, build); // the old note goes with its build
    else if (build) inUse.add(build);
    else if (url.startsWith(SCOPE)) await note(id);
  }
  // The build before this one stays too: a page of it may be loading now.
  const stored = await builds();
  const older = stored.slice(0, Math.max(0, stored.indexOf(CACHE) - 1));
  await Promise.all(older.filter((name) => !inUse.has(name)).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @type {Promise<void> | undefined} Shared by the pages that ask at the same time. */
let refilling;

/**
 * Tells a page what is stored. If files have been lost, it fetches them and tells the page again.
 * @param {Client} page
 */
async function report(page) {
  const source = (await buildOf(page.id)) ?? CACHE;
  const copy = await reportCopy(source);
  const outdated = source !== CACHE && !copy?.shown;
  /** @param {OfflineReport["state"]} state */
  const tell = (state) => page.postMessage({ state, outdated, copy });
  if (!Object.keys(FILES).length) return tell("off");
  try {
    if ((await missingFiles()).length) {
      tell("saving");
      refilling ??= fill().finally(() => {
        refilling = undefined;
      });
      await refilling;
    }
  } catch {
    return tell("unsaved");
  }
  tell("saved");
  await dropOldNotes();
}

/**
 * The file that an address stands for. Some hosts redirect `x.html` to `x`, so that is what a
 * first visit leaves in a bookmark or a link.
 * @param {string} path Within the site, as the address has it.
 */
function fileAt(path) {
  try {
    const name = decodeURIComponent(path).replace(/(^|\/)$/, "$1index.html");
    return Object.hasOwn(FILES, `${name}.html`) ? `${name}.html` : name;
  } catch {
    return path; // a stray percent sign
  }
}

/**
 * What a page opens as when it is not stored and the network fails.
 * @param {string} name
 */
async function unreachablePage(name) {
  if (Object.hasOwn(FILES, name)) {
    const text = "This page is no longer saved on this device. Go online, then reload it.";
    return new Response(text, { status: 503 });
  }
  if (Object.hasOwn(FILES, `${name}/index.html`)) return Response.redirect(`${urlOf(name)}/`);
  const page = await caches.match(urlOf("404.html"), { cacheName: CACHE });
  return page ? new Response(page.body, { status: 404, headers: page.headers }) : Response.error();
}

/**
 * Opens a page: from the owner's copy if that has it, else from this build.
 * @param {FetchEvent} event
 * @param {string} name
 */
async function openPage({ request, resultingClientId }, name) {
  const published =
    ALWAYS_PUBLISHED.test(name) || /[?&]published$/.test(new URL(request.url).search);
  const copy = published ? undefined : await storedCopy();
  const ownName = [name, `${name}.html`].find((each) => copy?.record.files.includes(each));
  const own =
    copy && ownName && (await caches.match(urlOf(ownName), { cacheName: copy.cacheName }));
  try {
    await note(resultingClientId, own ? copy.cacheName : CACHE);
    if (own) return own;
  } catch {
    // A full disk must not stop the page. But a copy's page needs its note to find its data.
  }
  const stored = await caches.match(urlOf(name), { cacheName: CACHE });
  return stored ?? fetch(request).catch(() => unreachablePage(name));
}

/**
 * Gives an open page a file, from where the page itself came.
 * @param {FetchEvent} event
 * @param {string} name
 */
async function fileFor({ request, clientId }, name) {
  const cacheName = (await buildOf(clientId)) ?? CACHE;
  return (await caches.match(urlOf(name), { cacheName })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => {
  const [port] = event.ports;
  if (event.data === "report") event.waitUntil(report(/** @type {Client} */ (event.source)));
  else if (port) event.waitUntil(changeCopy(event.data).then((reason) => port.postMessage(reason)));
});
worker.addEventListener("fetch", (event) => {
  const address = event.request.url.split(/[?#]/)[0];
  if (event.request.method !== "GET" || !address.startsWith(SCOPE)) return;
  const name = fileAt(address.slice(SCOPE.length));
  if (name.startsWith("api/")) return;
  event.respondWith((event.request.mode === "navigate" ? openPage : fileFor)(event, name));
});
