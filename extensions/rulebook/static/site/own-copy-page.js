// The page "Your own copy": hands packs to the service worker, lists the shelf, and removes a book.
"use strict";

(() => {
  const { element, find } = Site;
  const [state, refusal] = [find(".own-copy-state"), find(".own-copy-refusal")];
  const [add, remove] = [find("button.own-copy-add"), find("button.own-copy-remove")];
  const picker = find("input[type=file]");
  const RENEW = "To renew it, update “rulebook” on your computer, pack again and add the new file.";
  let isBusy = false;

  if (!navigator.serviceWorker || location.protocol === "file:" || Site.isShared) {
    state.append(
      "A copy can be added only where the site is saved for offline use. That needs HTTPS.",
    );
    return;
  }
  state.append("The site must first be saved for offline use…");
  refusal.append(String(Site.recall("refusal", "sessionStorage") ?? ""));
  Site.remember("refusal", null, "sessionStorage");

  /** @param {string} time */
  const day = (time) => new Date(time).toLocaleDateString(undefined, { dateStyle: "long" });

  /** @param {CopyReport} copy */
  function describe({ added, changed, otherVersion }) {
    const pages = changed.length === 1 ? "1 page" : `${changed.length} pages`;
    const remark = otherVersion
      ? `It was made for another version of this site, so your chapters are searched by their words alone. ${RENEW} `
      : changed.length
        ? `The site differs from it on ${pages}, so you read the published pages, with your chapters beside them. `
        : "";
    return [
      element("strong", {}, "Your copy is on this device."),
      ` You added it on ${day(added)}. `,
      remark,
      element("a", { href: Site.href("index.html") }, "Read it"),
    ];
  }

  /**
   * @param {string} place
   * @param {string} title
   */
  function removeButton(place, title) {
    const button = Site.button("Remove", () => {
      if (confirm(`Remove “${title}” from this device? Your pins and notes stay.`)) drop(place);
    });
    button.setAttribute("aria-label", `Remove ${title}`);
    return button;
  }

  /** @param {ShelvedBook[]} shelf */
  function listShelf(shelf) {
    /** @type {(place: string, title: string, name: Node, remark: string) => Element} */
    const item = (place, title, name, remark) =>
      element(
        "li",
        {},
        element("span", {}, name, element("small", {}, remark)),
        removeButton(place, title),
      );
    const items = shelf.map(({ place, url, title, added, otherVersion }) => {
      const fault = otherVersion ? ` It was made for another version of this site. ${RENEW}` : "";
      const link = element("a", { href: url }, title);
      return item(place, title, link, `You added it on ${day(added)}.${fault}`);
    });
    for (const [place, title] of Site.clearedBooks(shelf)) {
      const name = element("strong", {}, title);
      items.push(item(place, title, name, "The browser has cleared it. Add its file again."));
    }
    find(".own-shelf ul").replaceChildren(...items);
    find(".own-shelf").hidden = !items.length;
  }

  Site.onOfflineReport(({ copy, shelf }) => {
    if (isBusy || !shelf) return; // the worker of an earlier release is still in charge
    const wasCleared = !copy && Site.recall("own copy");
    const books = shelf.length === 1 ? "1 other book is" : `${shelf.length} other books are`;
    const none = wasCleared
      ? "The browser has cleared your copy."
      : shelf.length
        ? `${books} on this device.`
        : "There is no copy on this device.";
    state.replaceChildren(...(copy ? describe(copy) : [element("strong", {}, none)]));
    add.textContent = copy ? "Replace it, or add another game" : "Add your own copy";
    remove.textContent = wasCleared ? "Do without it" : "Remove it";
    remove.hidden = !copy && !wasCleared;
    add.disabled = remove.disabled = find(".own-copy-actions").hidden = false;
    listShelf(shelf);
  });

  /**
   * @param {CopyRequest} request
   * @returns {Promise<string>} Why it was refused, or "".
   */
  async function ask(request) {
    const { active } = await navigator.serviceWorker.ready;
    const { port1, port2 } = new MessageChannel();
    return new Promise((resolve) => {
      port1.onmessage = ({ data }) => resolve(data);
      active?.postMessage(request, [port2]);
    });
  }

  /** @param {string} doing */
  function begin(doing) {
    isBusy = add.disabled = remove.disabled = true;
    refusal.replaceChildren();
    state.replaceChildren(doing);
  }

  /**
   * After a change the page is loaded again, so that its own search and sidebar have the new copy.
   * @param {boolean} hasChanged
   * @param {string} refused
   */
  async function finish(hasChanged, refused) {
    if (hasChanged) {
      Site.remember("refusal", refused, "sessionStorage");
      return location.reload();
    }
    refusal.append(refused, " Nothing was changed.");
    isBusy = false;
    (await navigator.serviceWorker.ready).active?.postMessage("report");
  }

  /** @param {string} place */
  async function drop(place) {
    begin("Removing it…");
    const reason = await ask({ pack: null, place });
    if (!reason) Site.forgetCopy(place);
    finish(!reason, reason);
  }

  add.onclick = () => picker.click();
  picker.onchange = async () => {
    const packs = [...(picker.files ?? [])];
    if (!packs.length) return;
    begin("Checking and storing your copy…");
    const refused = [];
    for (const pack of packs) {
      const reason = await ask({ pack });
      if (reason) refused.push(packs.length > 1 ? `${pack.name}: ${reason}` : reason);
    }
    picker.value = ""; // so that the same name can be chosen again
    finish(refused.length < packs.length, refused.join("\n"));
  };
  remove.onclick = () => {
    if (confirm("Remove your copy from this device? Your pins and answers stay.")) drop("");
  };
})();
