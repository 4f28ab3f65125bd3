// When a rule's printed page is unfolded, scrolls each picture to the rule's outline.
"use strict";

(() => {
  /** @param {Element} sheet */
  function showOutline(sheet) {
    const outline = sheet.querySelector("span");
    if (outline) sheet.scrollTo(outline.offsetLeft - 6, outline.offsetTop - 40);
  }

  /** @param {Event} event The fold has opened, or a picture in it has loaded. */
  function onShown({ target }) {
    const fold = Site.closest(target, ".printed-page[open]");
    const sheet = Site.closest(target, ".sheet");
    if (fold) for (const each of sheet ? [sheet] : Site.findAll(".sheet", fold)) showOutline(each);
  }

  // Neither event bubbles. Caught on their way down, those of a preview count too.
  for (const name of ["toggle", "load"]) document.addEventListener(name, onShown, true);
})();
