// Starts the service worker, and says whether the site is stored and whether a newer build has come.
// The worker is asked each time, since a browser may delete what it stored.
"use strict";

(() => {
  const STATES = {
    saved: "Saved for offline use.",
    saving: "Saving for offline use…",
    unsaved: "Not saved for offline use. The next visit online will try again.",
    off: "",
  };
  const MAY_BE_CLEARED = "The browser may clear it to make room, or after a time unused.";
  const workers = navigator.serviceWorker; // only over HTTPS and on localhost

  /** @param {string} text */
  const say = (text) => document.querySelector(".offline-state")?.replaceChildren(text);

  const role = document.querySelector("meta[name=rulebook-role]")?.getAttribute("content");
  Site.role = role ? JSON.parse(decodeURIComponent(role)) : null;
  const script = `${Site.role?.site ?? Site.root}sw.js`;

  const notice = Site.element("div", { class: "toast update-notice", role: "status" });
  document.body.append(notice);
  Site.onOfflineReport = (listener) =>
    workers?.addEventListener("message", ({ data }) => listener(data));

  // A page on file:// may not read a manifest, and needs none.
  if (location.protocol === "file:") {
    for (const part of Site.findAll("link[rel=manifest], .served")) part.remove();
    return;
  }
  if (Site.isShared) {
    const code = Site.element("img", { src: "phone/code.svg", alt: "A QR code of this book" });
    code.onerror = () => code.remove(); // the computer is on no network
    document.querySelector(".served")?.append(code);
    say("Not saved for offline use: it is read from the computer.");
    return;
  }
  if (!workers) {
    say(
      `Not saved for offline use: ${isSecureContext ? "this browser cannot" : "that needs HTTPS"}.`,
    );
    return;
  }

  function sayOutdated() {
    if (notice.hasChildNodes()) return;
    const reload = Site.button("Reload", () => location.reload());
    notice.append("The rulebook has been updated.", reload);
  }

  /** `rulebook serve` may have had another book at this address, which must not stay on show. */
  async function takeUpdate() {
    sayOutdated();
    if (location.protocol !== "http:" || navigator.userActivation?.hasBeenActive) return;
    const answer = await fetch(script, { method: "HEAD" }).catch(() => null);
    if (answer?.headers.get("Server") === "rulebook") location.reload();
  }

  /** Asks once a visit, since Firefox puts the question to the reader. */
  async function askToPersist() {
    if (Site.recall("asked to persist", "sessionStorage")) return;
    if (!Site.remember("asked to persist", true, "sessionStorage")) return;
    if (await navigator.storage?.persist?.()) refresh();
  }

  /** @param {OfflineReport} report */
  async function show({ state, outdated }) {
    if (outdated) sayOutdated();
    const mayBeCleared = state === "saved" && !(await navigator.storage?.persisted?.());
    say(mayBeCleared ? `${STATES.saved} ${MAY_BE_CLEARED}` : STATES[state]);
    if (mayBeCleared) askToPersist();
  }

  /** Registers the worker, looks for a newer build, and asks what is stored. */
  async function refresh() {
    if (document.hidden && workers.controller) return;
    workers.controller?.postMessage("report");
    // With no network these fail, and the stored build goes on serving.
    const registration = await workers.register(script).catch(() => null);
    const first = registration?.active ? null : registration?.installing;
    if (first) {
      say(STATES.saving);
      first.onstatechange = () => first.state === "redundant" && say(STATES.unsaved);
    } else if (!workers.controller) {
      // A forced reload bypasses the worker, which still knows what it holds.
      if (registration?.active) registration.active.postMessage("report");
      else say(STATES.unsaved);
    }
    if (!first) registration?.update().catch(() => {});
  }

  let hadWorker = workers.controller?.scriptURL === script; // not that of a site around this one
  Site.onOfflineReport(show);
  workers.addEventListener("controllerchange", () => {
    if (hadWorker && Site.role?.kind !== "shelf") takeUpdate();
    hadWorker = true;
    workers.controller?.postMessage("report");
  });
  document.addEventListener("visibilitychange", refresh);
  addEventListener("online", refresh);
  addEventListener("pageshow", ({ persisted }) => persisted && refresh());
  refresh();
})();
