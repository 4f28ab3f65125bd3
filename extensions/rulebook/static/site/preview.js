// Shows a cited rule beside its citation, on hover, focus or tap. Previews open on top of each other.
"use strict";

(() => {
  const CITATIONS = "a.cite[href], a.term[href], .cite.outside[title]";
  const [OPEN_DELAY, CLOSE_DELAY] = [280, 350]; // ms: a pointer that only passes changes nothing
  const PATIENCE = 400; // ms that a tap may go unanswered
  const { closest, element } = Site;

  /**
   * @typedef {object} Preview
   * @property {Element} link
   * @property {PreviewPanel} panel
   * @property {boolean} held It was asked for, and outlasts the pointer.
   * @property {CloseWatcher} [watcher]
   */

  /** @type {Preview[]} The open previews, lowest first. */
  const stack = [];
  let timer = 0;
  /** @type {object | null} The latest request, which alone may open once its data has come. */
  let latest = null;
  let returningFocus = false;

  /** @param {EventTarget | null} node A modal dialog would cover a preview, so its links stay plain. */
  const citationAt = (node) => (closest(node, "dialog") ? null : closest(node, CITATIONS));
  /** @type {(outer: Element | undefined, node: unknown) => boolean} */
  const holds = (outer, node) => node instanceof Node && Boolean(outer?.contains(node));
  /** @param {unknown} node How many previews lie at or under it. */
  const depthOf = (node) => stack.findIndex(({ panel }) => holds(panel.box, node)) + 1;
  /** @param {unknown} node How many previews it keeps open: those, and its own. */
  const keptBy = (node) => depthOf(node) + (holds(stack[depthOf(node)]?.link, node) ? 1 : 0);
  /** @param {Element} link */
  const previewOf = (link) => stack.find((preview) => preview.link === link);

  /** @param {number} depth How many previews stay. */
  function closeTo(depth) {
    for (const { link, panel, watcher } of stack.splice(depth).reverse()) {
      returningFocus = true;
      if (panel.box.contains(document.activeElement)) {
        /** @type {HTMLElement} */ (link).focus({ preventScroll: true });
      }
      returningFocus = false;
      link.classList.remove("previewed");
      watcher?.destroy();
      panel.box.remove();
    }
  }

  /** @param {number} depth As `closeTo`, and nothing that was about to open does. */
  function dismiss(depth) {
    clearTimeout(timer);
    latest = null;
    closeTo(depth);
  }

  /**
   * Opens the link's preview, or changes what it holds.
   * @param {Element} link
   * @param {Excerpt} excerpt
   */
  function show(link, excerpt) {
    let preview = previewOf(link);
    if (!preview) {
      const depth = depthOf(link);
      closeTo(depth);
      preview = { link, panel: new PreviewPanel(link, depth, () => dismiss(depth)), held: false };
      link.classList.add("previewed");
      stack.push(preview);
    }
    preview.panel.fill(excerpt);
    preview.panel.position(preview.held);
    return preview;
  }

  /** @param {Preview} preview */
  function keepOpen(preview) {
    if (preview.held) return;
    for (const each of stack) each.held = true;
    preview.panel.position(true);
    preview.panel.box.focus({ preventScroll: true });
    if ("CloseWatcher" in window) {
      const depth = stack.indexOf(preview);
      preview.watcher = new CloseWatcher(); // Android's Back gesture
      preview.watcher.onclose = () => dismiss(depth);
    }
  }

  /** @param {Element} link Begins a request, and gives the test of whether it still stands. */
  function request(link) {
    const own = {};
    latest = own;
    return () => latest === own && link.isConnected;
  }

  /** @param {Element} link A glance that fails shows nothing; the link still works. */
  async function glance(link) {
    const stands = request(link);
    if (previewOf(link)) return;
    const excerpt = await Site.excerpt(link).catch(() => null);
    if (excerpt && stands()) show(link, excerpt);
  }

  /**
   * What a slow preview shows in the meantime.
   * @param {Element} link
   * @param {string} href
   * @returns {Excerpt}
   */
  function waitingFor(link, href) {
    const said = element("p", { role: "status" }, "Loading… The network is slow.");
    const go = { href, text: "Go to its page" };
    return { context: "", label: link.textContent, title: "", content: [said], go };
  }

  /** @param {Element} link A tap always gets an answer: the preview, a wait, or the page itself. */
  async function hold(link) {
    clearTimeout(timer);
    const open = previewOf(link);
    if (open) return open.held ? dismiss(depthOf(link)) : keepOpen(open);
    const stands = request(link);
    const href = link.getAttribute("href") ?? "";
    const sayWaiting = () => stands() && keepOpen(show(link, waitingFor(link, href)));
    const waiting = setTimeout(sayWaiting, PATIENCE);
    const excerpt = await Site.excerpt(link).catch(() => null);
    clearTimeout(waiting);
    if (!stands() && !previewOf(link)) return;
    if (excerpt) return keepOpen(show(link, excerpt));
    dismiss(0);
    location.assign(href);
  }

  document.addEventListener("click", (event) => {
    if (Site.isModified(event)) return;
    const link = citationAt(event.target);
    if (link) {
      event.preventDefault();
      hold(link);
    } else if (closest(event.target, "a[href]")) {
      dismiss(0);
    }
  });

  // Not `pointerdown`, which also begins a scroll; not `click`, which iOS withholds from plain text.
  document.addEventListener("pointerup", ({ target }) => {
    const selection = getSelection();
    const selecting = selection && !selection.isCollapsed && depthOf(selection.anchorNode);
    if (!selecting) dismiss(keptBy(target));
  });

  document.addEventListener("pointerover", ({ target, pointerType }) => {
    if (pointerType !== "mouse") return;
    clearTimeout(timer);
    const link = citationAt(target);
    const held = stack.filter((preview) => preview.held).length;
    // In a drawing, a preview would cover the lines that the pointer is following.
    if (link?.hasAttribute("href") && !link.closest("svg") && depthOf(link) >= held) {
      timer = setTimeout(() => glance(link), OPEN_DELAY);
    } else if (stack.length > held && stack.at(-1)?.link !== document.activeElement) {
      timer = setTimeout(() => dismiss(Math.max(held, keptBy(target))), CLOSE_DELAY);
    }
  });

  document.addEventListener("focusin", ({ target }) => {
    if (returningFocus) return;
    dismiss(keptBy(target));
    const link = citationAt(target);
    if (link?.matches(":focus-visible") && !link.closest("svg")) glance(link);
  });

  document.addEventListener("keydown", (event) => {
    const box = stack.at(-1)?.panel.box;
    if (!box) return;
    // A preview is last in the document. Tabbing out of it goes on from its citation.
    const stops = Site.findAll("a[href], button, [tabindex]", box);
    const ends = event.shiftKey ? [box, stops[0]] : [stops.at(-1)];
    if (
      event.key === "Escape" ||
      (event.key === "Tab" && ends.some((end) => end === event.target))
    ) {
      event.preventDefault();
      dismiss(stack.length - 1);
    }
  });

  let width = innerWidth; // a phone's height changes as its address bar slides away
  addEventListener("resize", () => {
    if (innerWidth !== width) dismiss(0);
    width = innerWidth;
  });
})();
