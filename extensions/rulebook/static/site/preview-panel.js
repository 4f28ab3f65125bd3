// The panel of a preview: what it holds, and where it stands. preview.js says when it opens.
"use strict";

// biome-ignore lint/correctness/noUnusedVariables: preview.js uses this global.
class PreviewPanel {
  /**
   * @param {Element} link The citation that it belongs to.
   * @param {number} depth How many previews lie under it.
   * @param {() => void} close
   */
  constructor(link, depth, close) {
    const { element } = Site;
    this.link = link;
    this.closeButton = Site.tool("close", "Close the preview", close);
    this.text = element("div", { class: "preview-text", tabindex: 0 });
    this.box = element("div", { class: "preview", role: "dialog", tabindex: -1 });
    this.box.style.setProperty("--depth", String(Math.min(depth, 3)));
    document.body.append(this.box);
  }

  /** @param {Excerpt} excerpt */
  fill({ context, label, title, content, go }) {
    const { element } = Site;
    const number = element("span", { class: "number" }, label);
    const heading = element(
      "div",
      { class: "preview-heading" },
      element("p", { class: "preview-context" }, context),
      element("p", { class: "preview-title" }, number, ` ${title}`),
      this.closeButton,
    );
    const hadFocus = this.box.contains(document.activeElement);
    this.text.replaceChildren(...content);
    this.box.setAttribute("aria-label", `${label} ${title}`);
    this.box.replaceChildren(heading, this.text);
    // It is drawn last, but the Tab key reaches it before all the links of the text.
    if (go) heading.before(element("a", { class: "preview-go", href: go.href }, go.text));
    if (hadFocus) this.box.focus({ preventScroll: true });
    Site.decorate(this.text);
  }

  /**
   * Finds room for the text. Where there is too little beside the link, a preview that was asked
   * for covers the screen, and one that was only hovered over drops all but its title and text.
   * @param {boolean} mayCover
   */
  position(mayCover) {
    const { classList, style } = this.box;
    classList.remove("sheet", "compact");
    this.standBesideLink();
    if (mayCover && this.isCramped()) {
      classList.remove("above");
      classList.add("sheet");
      style.top = style.left = style.maxHeight = "";
    }
    classList.toggle("compact", this.isCramped());
    this.scrollToCited();
  }

  /** Below the link or above it, whichever has room: the line being read is not covered. */
  standBesideLink() {
    const { box } = this;
    const [GAP, MARGIN] = [6, 8]; // px
    const tallest = 32.5 * Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
    const at = this.link.getBoundingClientRect();
    const ceiling = document.querySelector(".mobile-header")?.clientHeight ?? 0;
    const [above, below] = [at.top - ceiling, innerHeight - at.bottom].map(
      (px) => px - GAP - MARGIN,
    );
    box.style.maxHeight = "";
    const goesBelow = below >= Math.min(box.offsetHeight, tallest, above);
    const spare = document.documentElement.clientWidth - box.offsetWidth;
    const edge = Math.min(spare / 2, 3 * MARGIN);
    const left = Math.max(edge, Math.min(at.left - 48, spare - edge));
    box.style.maxHeight = `${Math.min(tallest, goesBelow ? below : above)}px`;
    box.style.left = `${left + scrollX}px`;
    box.style.top = `${(goesBelow ? at.bottom + GAP : at.top - GAP) + scrollY}px`;
    box.classList.toggle("above", !goesBelow);
  }

  /** Whether the text is cut short to fewer than seven lines, or the heading crowds it out. */
  isCramped() {
    const { clientHeight, scrollHeight } = this.text;
    const line = Number.parseFloat(getComputedStyle(this.text).lineHeight);
    const enough = Math.max(7 * line, 0.6 * this.box.clientHeight);
    return clientHeight + 1 < Math.min(scrollHeight, enough);
  }

  scrollToCited() {
    const clause = this.text.querySelector(".cited")?.getBoundingClientRect();
    const frame = this.text.getBoundingClientRect();
    if (clause && clause.bottom > frame.bottom) this.text.scrollTop += clause.top - frame.top - 8;
  }
}
