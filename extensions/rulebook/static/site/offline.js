// Starts the service worker, and says when the site is stored and when a newer build has come.
"use strict";

(async () => {
  // A page on file:// may not read a manifest, and needs none.
  if (location.protocol === "file:") return document.querySelector("link[rel=manifest]")?.remove();
  const workers = navigator.serviceWorker; // only over HTTPS and on localhost
  if (!workers) return;

  let stored = Boolean(workers.controller);
  const sayStored = () =>
    document.querySelector(".offline-state")?.replaceChildren("Saved for offline use.");
  if (stored) sayStored();
  workers.addEventListener("controllerchange", () => {
    const reload = Site.button("Reload", () => location.reload());
    if (stored) Site.toast("The rulebook has been updated.", reload);
    stored = true;
    sayStored();
  });

  // With no network these fail, and the stored build goes on serving.
  const registration = await workers.register(`${Site.root}sw.js`).catch(() => null);
  const check = () => document.hidden || registration?.update().catch(() => {});
  document.addEventListener("visibilitychange", check);
  if (stored) check();
})();
