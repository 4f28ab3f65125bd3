// The button that shares a search, since an installed app has no address bar to copy it from.
"use strict";

RulebookSearch.shareButton = (form) => {
  const NAME = "Share this search";

  async function share() {
    const fields = /** @type {[string, string][]} */ ([...new FormData(form)]);
    const search = new URLSearchParams(fields.filter(([, value]) => value));
    const url = `${Site.publicHref(Site.href("search.html"))}?${search}`;
    try {
      // On a phone, the system's own sheet, which also offers to copy.
      if (matchMedia("(hover: none)").matches) return await navigator.share({ url });
    } catch (error) {
      if (error instanceof DOMException && error.name === "AbortError") return;
    }
    if (!(await Site.copy(url))) return;
    button.textContent = "Link copied"; // a toast would lie under the dialog
    setTimeout(() => button.replaceChildren(NAME), 2500);
  }

  const button = Site.button(NAME, share);
  button.hidden = true;
  button.setAttribute("aria-live", "polite");
  return button;
};
