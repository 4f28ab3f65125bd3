// The page "Your own copy": hands a pack to the service worker, or has it remove the copy.
"use strict";

(() => {
  const { element, find } = Site;
  const [state, refusal] = [find(".own-copy-state"), find(".own-copy-refusal")];
  const [add, remove] = [find("button.own-copy-add"), find("button.own-copy-remove")];
  const picker = find("input[type=file]");
  let isBusy = false;

  if (!navigator.serviceWorker || location.protocol === "file:") {
    state.append(
      "A copy can be added only where the site is saved for offline use. That needs HTTPS.",
    );
    return;
  }
  state.append("The site must first be saved for offline use…");

  /** @param {CopyReport} copy */
  function describe({ added, changed, otherVersion }) {
    const day = new Date(added).toLocaleDateString(undefined, { dateStyle: "long" });
    const pages = changed.length === 1 ? "1 page differs" : `${changed.length} pages differ`;
    const renew = "To renew it, update the project, run “rulebook pack”, and add the new file.";
    const fault = changed.length
      ? `It is out of date: ${pages} from the published site. ${renew} `
      : otherVersion
        ? `It was made for another version of this site, so parts may not work. ${renew} `
        : "";
    const read = element("a", { href: Site.href("index.html") }, "Read it");
    return [
      element("strong", {}, "Your copy is on this device."),
      ` You added it on ${day}. `,
      fault,
      read,
    ];
  }

  Site.onOfflineReport(({ copy }) => {
    if (isBusy || copy === undefined) return; // the worker of an earlier release is still in charge
    const wasCleared = !copy && Site.recall("own copy");
    const none = wasCleared
      ? "The browser has cleared your copy."
      : "There is no copy on this device.";
    state.replaceChildren(...(copy ? describe(copy) : [element("strong", {}, none)]));
    add.textContent = copy ? "Replace it" : "Add your own copy";
    remove.textContent = wasCleared ? "Do without it" : "Remove it";
    remove.hidden = !copy && !wasCleared;
    add.disabled = remove.disabled = find(".own-copy-actions").hidden = false;
  });

  /** @param {File | null} pack Null removes the copy. */
  async function change(pack) {
    isBusy = add.disabled = remove.disabled = true;
    refusal.replaceChildren();
    state.replaceChildren(pack ? "Checking and storing your copy…" : "Removing your copy…");
    const { active } = await navigator.serviceWorker.ready;
    const { port1, port2 } = new MessageChannel();
    const reason = await new Promise((resolve) => {
      port1.onmessage = ({ data }) => resolve(data);
      active?.postMessage({ pack }, [port2]);
    });
    if (reason) refusal.append(`${reason} Nothing was changed.`);
    else Site.remember("own copy", Boolean(pack));
    isBusy = false;
    active?.postMessage("report");
  }

  add.onclick = () => picker.click();
  picker.onchange = async () => {
    if (picker.files?.length) await change(picker.files[0]);
    picker.value = ""; // so that the same name can be chosen again
  };
  remove.onclick = () => {
    if (confirm("Remove your copy from this device? Your pins and answers stay.")) change(null);
  };
})();
