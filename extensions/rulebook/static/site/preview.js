// Shows a cited rule beside its citation, on hover, focus or tap. Previews open on top of each other.
"use strict";

(() => {
  const CITATIONS = "a.cite[href], a.term[href], .cite.outside[title]";
  const [OPEN_DELAY, CLOSE_DELAY] = [280, 350]; // ms: a pointer that only passes changes nothing
  const [GAP, MARGIN, TALLEST] = [6, 8, 520]; // px
  const { element } = Site;

  /**
   * The open previews, lowest first. A `held` one was asked for, and outlasts the pointer.
   * @type {{link: Element, panel: HTMLElement, held: boolean, watcher?: any}[]}
   */
  const stack = [];
  let timer;
  let wanted = null; // the latest request, which alone may open once its data has come
  let returningFocus = false;

  /** @param {EventTarget} node A modal dialog would cover a preview, so its links stay plain. */
  const citationAt = (node) => (node.closest?.("dialog") ? null : node.closest?.(CITATIONS));
  /** @param {Node} node How many previews lie at or under it. */
  const depthOf = (node) => stack.findIndex(({ panel }) => panel.contains(node)) + 1;
  /** @param {Node} node How many previews it keeps open: those, and its own. */
  const keptBy = (node) => depthOf(node) + (stack[depthOf(node)]?.link.contains(node) ? 1 : 0);

  /** @param {number} depth How many previews stay. */
  function closeTo(depth) {
    for (const { link, panel, watcher } of stack.splice(depth).reverse()) {
      returningFocus = true;
      if (panel.contains(document.activeElement)) link.focus({ preventScroll: true });
      returningFocus = false;
      link.classList.remove("previewed");
      watcher?.destroy();
      panel.remove();
    }
  }

  /** @param {number} depth As `closeTo`, and nothing that was about to open does. */
  function dismiss(depth) {
    clearTimeout(timer);
    wanted = null;
    closeTo(depth);
  }

  /**
   * @param {Excerpt} excerpt
   * @param {number} depth
   */
  function panelOf({ context, label, title, content, href, go }, depth) {
    const heading = element(
      "div",
      { class: "preview-heading" },
      element("p", { class: "preview-context" }, context),
      element(
        "p",
        { class: "preview-title" },
        element("span", { class: "number" }, label),
        ` ${title}`,
      ),
      Site.tool("close", "Close the preview", () => dismiss(depth)),
    );
    const panel = element(
      "div",
      { class: "preview", role: "dialog", "aria-label": `${label} ${title}`, tabindex: -1 },
      heading,
      element("div", { class: "preview-text", tabindex: 0 }, ...content),
    );
    if (href) panel.append(element("a", { class: "preview-go", href }, go));
    panel.style.setProperty("--depth", Math.min(depth, 3));
    return panel;
  }

  /** Below the link or above it, whichever has room: the line being read is never covered. */
  function place(panel, link) {
    const at = link.getBoundingClientRect();
    const ceiling = document.querySelector(".mobile-header").offsetHeight;
    const [above, below] = [at.top - ceiling, innerHeight - at.bottom].map(
      (px) => px - GAP - MARGIN,
    );
    const goesBelow = below >= Math.min(panel.offsetHeight, TALLEST, above);
    const spare = document.documentElement.clientWidth - panel.offsetWidth;
    const edge = Math.min(spare / 2, 3 * MARGIN);
    const left = Math.max(edge, Math.min(at.left - 48, spare - edge));
    panel.style.maxHeight = `${Math.min(TALLEST, goesBelow ? below : above)}px`;
    panel.style.left = `${left + scrollX}px`;
    panel.style.top = `${(goesBelow ? at.bottom + GAP : at.top - GAP) + scrollY}px`;
    panel.classList.toggle("above", !goesBelow);
  }

  /** @returns {Promise<object | undefined>} The link's preview, unless a later request overtook it. */
  async function open(link) {
    const depth = depthOf(link);
    const request = (wanted = {});
    if (stack[depth]?.link === link) return stack[depth];
    const excerpt = await Site.excerpt(link);
    if (wanted !== request || !link.isConnected) return undefined;
    closeTo(depth);
    const panel = panelOf(excerpt, depth);
    const text = panel.querySelector(".preview-text");
    document.body.append(panel);
    Site.decorate(text);
    place(panel, link);
    const cited = text.querySelector(".cited");
    if (cited) {
      const [frame, clause] = [text, cited].map((each) => each.getBoundingClientRect());
      if (clause.bottom > frame.bottom) text.scrollTop = clause.top - frame.top - MARGIN;
    }
    link.classList.add("previewed");
    stack.push({ link, panel, held: false });
    return stack[depth];
  }

  /** A glance that fails shows nothing; the link still works. */
  const glance = (link) => open(link).catch(() => {});

  async function hold(link) {
    const depth = depthOf(link);
    clearTimeout(timer);
    if (stack[depth]?.link === link && stack[depth].held) return dismiss(depth);
    const preview = await open(link).catch(() => location.assign(link.getAttribute("href")));
    if (!preview) return;
    for (const each of stack) each.held = true;
    preview.panel.focus({ preventScroll: true });
    if (window.CloseWatcher) {
      preview.watcher = new CloseWatcher(); // Android's Back gesture
      preview.watcher.onclose = () => dismiss(depth);
    }
  }

  document.addEventListener("click", (event) => {
    if (Site.isModified(event)) return;
    const link = citationAt(event.target);
    if (link) {
      event.preventDefault();
      hold(link);
    } else if (event.target.closest("a[href]")) {
      dismiss(0);
    }
  });

  // Not `pointerdown`, which also begins a scroll; not `click`, which iOS withholds from plain text.
  document.addEventListener("pointerup", ({ target }) => {
    const selecting = !getSelection().isCollapsed && depthOf(getSelection().anchorNode);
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
    } else if (stack.length > held && stack.at(-1).link !== document.activeElement) {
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
    const top = stack.at(-1);
    if (!top) return;
    // A preview is last in the document. Tabbing out of it goes on from its citation.
    const stops = top.panel.querySelectorAll("a[href], button, [tabindex]");
    const ends = event.shiftKey ? [top.panel, stops[0]] : [stops[stops.length - 1]];
    if (event.key === "Escape" || (event.key === "Tab" && ends.includes(event.target))) {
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
