// Part of the service worker: what it makes of a pack's pages and data, for the site's scripts.
//
// Once the site differs from an owner's copy, the copy is only laid over it. Every page of the
// edition is then the published one, and static/site/overlay.js adds what is the owner's.

/**
 * A pack's page, asking for this build's styles and scripts in place of those that it was made with.
 * What only some pages load, such as a calculator's scripts, stays if the site has it.
 * @param {string} page
 * @param {string} name
 */
// biome-ignore lint/correctness/noUnusedVariables: sw.js and sw-copy.js use it.
function withSiteAssets(page, name) {
  const up = "../".repeat(name.split("/").length - 1);
  const assets = new Map(SITE.assets.map(([file, tag]) => [file, tag.replace(file, up + file)]));
  const pattern = new RegExp(SITE.assetTag, "g");
  for (const [tag, file] of page.matchAll(pattern)) {
    if (!assets.has(file) && Object.hasOwn(FILES, file)) assets.set(file, tag);
  }
  /** @param {string} start */
  const tags = (start) => [...assets.values()].filter((tag) => tag.startsWith(start)).join("\n");
  const links = [tags("<link")]; // where the first one stood, before the page's own colours
  return page
    .replace(pattern, () => links.pop() ?? "")
    .replace(/<link rel="manifest"[^>]*>/, () => `<link rel="manifest" href="${urlOf(MANIFEST)}">`)
    .replace("</body>", () => `${tags("<script")}</body>`);
}

const MANIFEST = "manifest.webmanifest";

/**
 * Tells a page's scripts, before they run, what part it plays.
 * @param {string} page
 * @param {PageRole} role
 */
// biome-ignore lint/correctness/noUnusedVariables: sw.js and sw-copy.js use it.
function marked(page, role) {
  const said = encodeURIComponent(JSON.stringify({ ...role, site: SCOPE }));
  return page.replace("</head>", () => `<meta name="rulebook-role" content="${said}"></head>`);
}

/**
 * Whether a copy's file is a page of the edition, or that page's data. If the site has dropped the
 * page, the copy must not bring it back.
 * @param {Copy} copy
 * @param {string} name
 */
// biome-ignore lint/correctness/noUnusedVariables: sw.js uses it.
const isEditions = ({ edition }, name) =>
  Object.hasOwn(edition.pages, name.replace(/^_data\/pages\/(.*)\.js$/, "$1.html"));

/**
 * @param {string} cacheName
 * @param {string} name Of a script that hands over data.
 */
async function dataIn(cacheName, name) {
  const script = await (await caches.match(urlOf(name), { cacheName }))?.text();
  return JSON.parse(script?.match(SITE.dataScript)?.[1] ?? "null");
}

/** @param {unknown} data */
const asScript = (data) =>
  new Response(`Site.receive(${JSON.stringify(data)});\n`, { headers: headersOf(".js") });

/**
 * Which rules the owner's pages hold. It is worked out on first use, from pages of any format.
 * @param {Copy} copy
 */
// biome-ignore lint/correctness/noUnusedVariables: sw.js uses it.
async function ownContents({ cacheName, place, files }) {
  const kept = await caches.match(`${SCOPE}.contents`, { cacheName });
  if (kept) return asScript(await kept.json());
  /** @type {OwnContents} */
  const contents = { pages: [], annotated: [], entries: {}, worded: [] };
  for (const name of files) {
    const page = name.match(/^_data\/pages\/(.*)\.js$/)?.[1];
    if (!page) continue;
    const { short, html } = await dataIn(cacheName, place + name);
    const [isOwn, book] = [place || page.startsWith("local/"), page.match(/rules\/([^/]+)\//)?.[1]];
    if (isOwn) contents.pages.push(page);
    for (const section of html.split(/(?=<section\b)/)) {
      const numbers = [...section.matchAll(/<(?:section|li)\b[^>]* id="([^"]+)"/g)].map(
        (m) => m[1],
      );
      for (const number of isOwn ? numbers : []) contents.entries[`${short} ${number}`] = page;
      const sign = isOwn ? /<(?:p>|pre>|table\b|img\b)/ : /class="[^"]*\bprivate\b/;
      const found = isOwn ? contents.worded : contents.annotated;
      if (numbers.length && sign.test(section)) found.push([`${book}:${numbers[0]}`, page]);
    }
  }
  const cache = await caches.open(cacheName);
  await cache.put(`${SCOPE}.contents`, new Response(JSON.stringify(contents))).catch(() => {});
  return asScript(contents);
}

/**
 * The published graph with the owner's rules in it, by which pins find those rules.
 * @param {string} build
 * @param {Copy} copy
 */
// biome-ignore lint/correctness/noUnusedVariables: sw.js uses it.
async function joinedGraph(build, copy) {
  /** @type {Graph[]} */
  const [graph, own] = await Promise.all(
    [build, copy.cacheName].map((cacheName) => dataIn(cacheName, "_data/graph.js")),
  );
  if (!graph || !own) return undefined;
  const positions = new Map(graph.rules.map(([id], at) => [id, at]));
  const added = new Set();
  for (const [id, title, page, ...more] of own.rules) {
    const at = positions.get(id) ?? graph.rules.length;
    const isPublished = (graph.rules[at]?.[2] ?? null) !== null;
    if (isPublished || page === null || !own.pages[page].startsWith("local/")) continue;
    graph.rules[at] = [id, title, graph.pages.length + page, ...more];
    positions.set(id, at);
    added.add(id);
  }
  graph.pages.push(...own.pages);
  for (const [kind, pairs] of Object.entries(graph.edges)) {
    const known = new Set(pairs.map(String));
    for (const pair of own.edges[kind] ?? []) {
      const ids = pair.map((at) => own.rules[at][0]);
      const [from, to] = ids.map((id) => positions.get(id));
      if (from === undefined || to === undefined || known.has(String([from, to]))) continue;
      if (ids.some((id) => added.has(id))) pairs.push([from, to]);
    }
  }
  return asScript(graph);
}

/**
 * The published list of entries with the owner's in it, by which a reader's notes find their rules.
 * @param {string} build
 * @param {Copy} copy
 */
// biome-ignore lint/correctness/noUnusedVariables: sw.js uses it.
async function joinedEntries(build, copy) {
  const [index, own, graph] = await Promise.all([
    dataIn(build, "_data/entries.js"),
    dataIn(copy.cacheName, "_data/entries.js"),
    dataIn(copy.cacheName, "_data/graph.js"),
  ]);
  if (!index) return undefined;
  const { pages, entries } = own ?? entriesOf(graph);
  for (const [id, [title, page]] of Object.entries(entries)) {
    if (pages[page].startsWith("local/")) index.entries[id] ??= [title, index.pages.length + page];
  }
  index.pages.push(...pages);
  return asScript(index);
}

/** @param {Graph} graph A pack of page format 1 has no list of entries, but its graph has the rules. */
function entriesOf({ books, pages, rules }) {
  const held = rules.filter(([, , page]) => page !== null);
  const entries = Object.fromEntries(held.map(([id, title, page]) => [id, [title, page]]));
  return { title: "", books, kinds: {}, pages, entries, moved: {} };
}
