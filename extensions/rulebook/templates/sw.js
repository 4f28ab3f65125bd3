// The service worker. The build puts the constants of worker-globals.d.ts above this line, and
// sw-pack.js, sw-copy.js and sw-pages.js below.
//
// A build is stored whole or not at all. A page is served to its end from the build that it was
// opened in, even after a newer one has taken over.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SCOPE = worker.registration.scope;
const PREFIX = `rulebook ${SCOPE} `; // other sites may share the origin
const CACHE = PREFIX + BUILD;
const SHELF_PAGE = "own-copy.html"; // always the site's, so that a copy can be removed
const OF_COPY = "_own/"; // before a name, it asks for the copy's file and not the site's
const OWN_CONTENTS = "_data/own-contents.js"; // which the worker itself writes
const ON_SHELF = /^shelf\/[^/]+\//;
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

/**
 * @param {string} client
 * @param {Source} source
 */
async function note(client, source) {
  await (await caches.open(CACHE)).put(noteOf(client), new Response(JSON.stringify(source)));
}

/**
 * @param {string} client
 * @returns {Promise<Source | undefined>}
 */
async function sourceOf(client) {
  const noted = await (await caches.match(noteOf(client)))?.text();
  if (!noted) return undefined;
  return noted.startsWith("{") ? JSON.parse(noted) : { build: noted }; // as the last release wrote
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
    const source = await sourceOf(id);
    if (source) inUse.add(source.build);
    else if (url.startsWith(SCOPE)) await note(id, { build: CACHE });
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
  const copies = await reportCopies((await sourceOf(page.id)) ?? { build: CACHE });
  /** @param {OfflineReport["state"]} state */
  const tell = (state) => page.postMessage({ state, title: SITE.edition.title, ...copies });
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

/** The host is never asked for what would be in a pack, since its name would tell what is read. */
function notOnThisDevice() {
  const page = `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width">
    <title>Not on this device</title><link rel="icon" href="data:,">
    <body style="font: 1rem/1.5 system-ui; margin: 2rem"><h1>Not on this device</h1>
    <p>This page belongs to a book or a copy that has not been added here, or is not in it.
    <p><a href="${urlOf(SHELF_PAGE)}">See your books, or add one</a>`;
  return new Response(page, { status: 404, headers: headersOf(SHELF_PAGE) });
}

/**
 * @param {string} cacheName
 * @param {string} name
 */
const storedFile = (cacheName, name) => caches.match(urlOf(name), { cacheName });

/**
 * @param {Copy} copy
 * @param {string} name A page may be asked for without its suffix.
 */
const pageIn = ({ files }, name) => [name, `${name}.html`].find((each) => files.includes(each));

/** @param {string} name */
const isOwners = (name) => /^(?:_data\/pages\/)?local\//.test(name) && !Object.hasOwn(FILES, name);

/**
 * @param {FetchEvent} event
 * @param {string} name
 */
async function publishedPage({ request }, name) {
  if (isOwners(name)) return notOnThisDevice();
  return (await storedFile(CACHE, name)) ?? fetch(request).catch(() => unreachablePage(name));
}

/**
 * Opens a page of the site. The owner's copy stands in for the site only while the two agree.
 * @param {FetchEvent} event
 * @param {string} name
 */
async function openPage(event, name) {
  const copy = await copyAt("");
  const isOverlaid = Boolean(copy && (name === SHELF_PAGE || !isCurrent(copy)));
  const source = { build: CACHE, copy: copy?.cacheName, isOverlaid };
  // A full disk must not stop the page. But a copy's page needs its note to find its data.
  const isNoted = await note(event.resultingClientId, source).then(
    () => true,
    () => false,
  );
  if (!copy || !isNoted) return publishedPage(event, name);
  const held = pageIn(copy, name);
  const isSites = held && isOverlaid && (Object.hasOwn(FILES, held) || isEditions(copy, held));
  const own = held && !isSites ? await storedFile(copy.cacheName, held) : undefined;
  const response = own ?? (await publishedPage(event, name));
  const file = own && held ? held : name;
  const showsCopy = own || (isOverlaid && Object.hasOwn(FILES, name));
  if (!response.ok || !file.endsWith(".html") || !showsCopy) return response;
  let page = await response.text();
  if (own) page = withSiteAssets(page, file);
  const isOtherFormat = copy.pageFormat !== SITE.pageFormat;
  const changed = changedPages(copy);
  if (isOverlaid) page = marked(page, { kind: "overlaid", isOtherFormat, changed });
  return new Response(page, { headers: headersOf(file) });
}

/**
 * Gives an open page a file, from where the page itself came.
 * @param {FetchEvent} event
 * @param {string} name
 */
async function fileFor({ request, clientId }, name) {
  const { build, copy: cacheName, isOverlaid } = (await sourceOf(clientId)) ?? { build: CACHE };
  const copy = cacheName ? await copyAt("") : undefined;
  const found =
    copy && isOverlaid
      ? await overlaidFile(build, copy, name)
      : ((await storedFile(cacheName ?? build, name)) ?? (await storedFile(build, name)));
  if (found) return found;
  const isPrivate = isOwners(name) || name.startsWith(OF_COPY) || name === OWN_CONTENTS;
  return isPrivate ? notOnThisDevice() : fetch(request);
}

/**
 * @param {string} build
 * @param {Copy} copy
 * @param {string} name
 */
async function overlaidFile(build, copy, name) {
  if (name === OWN_CONTENTS) return ownContents(copy);
  if (name.startsWith(OF_COPY)) return storedFile(copy.cacheName, name.slice(OF_COPY.length));
  const join =
    name === "_data/graph.js" ? joinedGraph : name === "_data/entries.js" && joinedEntries;
  const published = (join && (await join(build, copy))) || (await storedFile(build, name));
  if (published || Object.hasOwn(FILES, name) || isEditions(copy, name)) return published;
  return storedFile(copy.cacheName, name);
}

/**
 * A page or a file of a book on the shelf.
 * @param {FetchEvent} event
 * @param {string} path Within the site.
 */
async function fromShelf({ request, resultingClientId }, path) {
  const [place] = path.match(ON_SHELF) ?? [""];
  if (!place) return Response.redirect(urlOf(`${path}/`));
  const [name, copy] = [path.slice(place.length), await copyAt(place)];
  if (name === SHELF_PAGE) return Response.redirect(urlOf(SHELF_PAGE));
  if (!copy) return notOnThisDevice();
  if (name === OWN_CONTENTS) return ownContents(copy);
  if (request.mode === "navigate") {
    await note(resultingClientId, { build: CACHE, copy: copy.cacheName, place }).catch(() => {});
  }
  const held = pageIn(copy, name);
  return (held && (await storedFile(copy.cacheName, place + held))) || notOnThisDevice();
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
  if (name.startsWith("shelf/")) event.respondWith(fromShelf(event, name));
  else event.respondWith((event.request.mode === "navigate" ? openPage : fileFor)(event, name));
});
