// Runs inside 404.html, which is not told where the site begins. That is the deepest folder of the
// mistyped address that holds the site's own script.
"use strict";

(async () => {
  const [link, form, field] = [document.links[0], document.forms[0], document.forms[0].q];
  const names = location.pathname.split("/").filter(Boolean);

  // A link to a rule whose page has moved still has the rule's number.
  const words = new URLSearchParams(`q=${location.hash.slice(1) || (names.at(-1) ?? "")}`).get("q");
  field.value = words?.replace(/\.html?$/, "").replace(/[-_]/g, " ");

  if (location.protocol === "file:") return; // where nothing may be fetched

  /** @param {string} folder */
  const holdsSite = (folder) =>
    fetch(`${folder}_static/site/site.js`).then(
      ({ ok }) => ok,
      () => false,
    );

  const folders = ["", ...names].map((_, depth) =>
    [location.origin, ...names.slice(0, depth), ""].join("/"),
  );
  const holding = await Promise.all(folders.map(holdsSite));
  const root = folders[holding.lastIndexOf(true)];
  if (!root) return;
  link.href = root + link.dataset.path;
  form.action = root + form.dataset.path;
})();
