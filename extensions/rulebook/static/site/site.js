// What the site's scripts share: its address, its data, the reader's choices and a little DOM.
"use strict";

// biome-ignore lint/correctness/noUnusedVariables: the other scripts use this global.
var Site = (() => {
  const runningScript = () => /** @type {HTMLScriptElement} */ (document.currentScript);
  const bundle = window.RulebookBundle; // only in the book as one file
  // Elsewhere this file is _static/site/site.js.
  const root = bundle
    ? location.href.split(/[?#]/)[0]
    : new URL("../../", runningScript().src).href;
  const pagesAreFolders = runningScript().dataset.builder === "dirhtml";
  const publishedAt = runningScript().dataset.url;
  /** @type {HTMLElement} The page's own text, in any theme. */
  const article =
    document.querySelector("article") ?? document.querySelector("[role=main]") ?? document.body;
  const HEADING = ":is(h1, h2, h3, h4, h5, h6)";
  const SVG = "http://www.w3.org/2000/svg";
  /** @type {Map<string, Promise<unknown>>} */
  const loads = new Map();
  /** @type {WeakMap<HTMLScriptElement, unknown>} */
  const received = new WeakMap();
  /** @type {((content: HTMLElement) => void)[]} */
  const decorators = [];
  let toastTimer = 0;
  document.documentElement.classList.remove("no-js"); // Furo does so only after the first paint

  /**
   * The address of a page. A file's name may hold a percent sign or a question mark.
   * @param {string} path As the model has it: `rules/x.html#1.1`.
   */
  function href(path) {
    if (bundle) return new URL(bundle.hashOf(path), root).href;
    const escaped = path.replace(/[%?]/g, encodeURIComponent);
    const built = pagesAreFolders
      ? escaped.replace(/(^|\/)index\.html(?=#|$)/, "$1").replace(/\.html(?=#|$)/, "/")
      : escaped;
    return new URL(built, root).href;
  }

  /** @param {string} address Within the site. For someone else, it is where the site is published. */
  function publicHref(address) {
    const path = address.slice(root.length);
    return publishedAt && !path.startsWith("local/") ? publishedAt + path : address;
  }

  /** @param {{hash: string}} address The id that it leads to, or "". */
  function anchorOf({ hash }) {
    try {
      return decodeURIComponent(hash.slice(1));
    } catch {
      return hash.slice(1); // a stray percent sign
    }
  }

  /**
   * Runs a script once. After a failure, the next call tries again.
   * A page on `file://` may neither fetch nor import, so data comes this way too.
   * @param {string} path Within the site.
   * @param {boolean} inOrder Whether it waits for the scripts that were asked for before it.
   * @returns {Promise<unknown>} What the script handed to `receive`, if anything.
   */
  function loadScript(path, inOrder = true) {
    const loading =
      loads.get(path) ??
      new Promise((resolve, reject) => {
        const script = element("script", { src: bundle?.scriptAt(path) ?? root + path });
        script.onload = () => resolve(received.get(script));
        script.onerror = () => {
          loads.delete(path);
          reject(new Error(`${path} could not be loaded`));
        };
        script.async = !inOrder;
        document.head.append(script);
      });
    loads.set(path, loading);
    return loading;
  }

  /**
   * Data does not wait its turn, so one stalled request holds up no other.
   * @template {keyof SiteData} Name
   * @param {Name} name A file of `_data/`.
   */
  const load = (name) =>
    /** @type {Promise<SiteData[Name]>} */ (loadScript(`_data/${name}.js`, false));

  /** @param {unknown} data Handed over by the data file that is running. */
  function receive(data) {
    received.set(runningScript(), data);
  }

  /** The random key under which a private site is shared. It changes, and what is kept must not. */
  const KEY = /^\/key-[0-9a-f]{20}(?=\/)/;
  const isShared = KEY.test(location.pathname);
  /** @param {string} path Of an address, as a name for what the browser keeps of it. */
  const lastingPath = (path) => path.replace(KEY, "");

  /** @param {string} name Kept apart from those of other rulebooks on the same host or shelf. */
  const storageKey = (name) => `rulebook ${lastingPath(new URL(root).pathname)} ${name}`;

  /**
   * @param {string} name
   * @param {"localStorage" | "sessionStorage"} storage
   * @returns {unknown} Null if nothing readable is kept.
   */
  function recall(name, storage = "localStorage") {
    try {
      return JSON.parse(window[storage].getItem(storageKey(name)) ?? "null");
    } catch {
      return null;
    }
  }

  /**
   * @param {string} name
   * @param {unknown} value
   * @param {"localStorage" | "sessionStorage"} storage
   * @returns {boolean} Whether the browser kept it.
   */
  function remember(name, value, storage = "localStorage") {
    try {
      window[storage].setItem(storageKey(name), JSON.stringify(value));
      return true;
    } catch {
      return false;
    }
  }

  /** @param {() => void} show Runs now, and whenever another tab or page may have changed a choice. */
  function withChoices(show) {
    show();
    addEventListener("storage", show);
    addEventListener("pageshow", (event) => event.persisted && show());
  }

  /**
   * Makes an element. Text stays text, and a null child is left out.
   * @template {string} Tag
   * @param {Tag} tag With the prefix `svg:` for an element of a drawing.
   * @param {Attributes} attributes A function is a handler, as `onclick`.
   * @param {...(Node | string | null)} children
   */
  function element(tag, attributes = {}, ...children) {
    const made = tag.startsWith("svg:")
      ? document.createElementNS(SVG, tag.slice(4))
      : document.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) {
      if (typeof value === "function") Object.assign(made, { [name]: value });
      else made.setAttribute(name, String(value));
    }
    made.append(...children.filter((child) => child !== null));
    return /** @type {ElementOf<Tag>} */ (made);
  }

  /**
   * An element that must be there. A selector such as `input.year` gives it its type.
   * @template {string} Selector
   * @param {Selector} selector
   * @param {ParentNode} within
   */
  function find(selector, within = document) {
    const found = within.querySelector(selector);
    if (!found) throw new Error(`The page has no ${selector}`);
    return /** @type {ElementOf<Selector>} */ (found);
  }

  /**
   * @template {string} Selector
   * @param {Selector} selector
   * @param {ParentNode} within
   */
  const findAll = (selector, within = document) =>
    /** @type {ElementOf<Selector>[]} */ ([...within.querySelectorAll(selector)]);

  /**
   * As an element's `closest`, for an event's target, which need not be an element.
   * @template {string} Selector
   * @param {EventTarget | null} target
   * @param {Selector} selector
   */
  const closest = (target, selector) =>
    /** @type {ElementOf<Selector> | null} */ (
      target instanceof Element ? target.closest(selector) : null
    );

  /** @type {(text: string, onclick: () => void) => HTMLButtonElement} */
  const button = (text, onclick) => element("button", { type: "button", onclick }, text);

  /** @type {(icon: string, label: string, onclick: () => void) => HTMLButtonElement} Shows only an icon. */
  const tool = (icon, label, onclick) =>
    element("button", {
      type: "button",
      class: `tool ${icon}`,
      title: label,
      "aria-label": label,
      onclick,
    });

  /** @param {Element} section */
  const headingOf = (section) => find(`:scope > ${HEADING}`, section);

  /** @param {Element} rule Its heading, without the number and without Sphinx's link sign. */
  const titleOf = (rule) =>
    [...headingOf(rule).childNodes]
      .filter((node) => !closest(node, ".headerlink"))
      .map((node) => node.textContent)
      .join("")
      .replace(/^\S+\s*/, "");

  /** @param {MouseEvent} click Whether it asks for a new tab or the like, which is the browser's job. */
  const isModified = (click) =>
    Boolean(click.button) || click.ctrlKey || click.metaKey || click.shiftKey || click.altKey;

  /** @param {(content: HTMLElement) => void} decorate Runs on the page's text and on each preview's. */
  function onContent(decorate) {
    decorators.push(decorate);
    decorate(article);
  }

  /** @param {HTMLElement} content */
  function decorate(content) {
    for (const each of decorators) each(content);
  }

  const status = element("div", { class: "toast", role: "status" });
  document.body.append(status);

  /** @param {...(Node | string)} message Shown briefly; longer if it offers a button. */
  function toast(...message) {
    status.replaceChildren(...message);
    clearTimeout(toastTimer);
    toastTimer = setTimeout(() => status.replaceChildren(), status.children.length ? 15000 : 2500);
  }

  /**
   * Copies the old way, which works over plain HTTP, where there is no `navigator.clipboard`.
   * @param {string} text
   * @returns {boolean} Whether the browser allowed it.
   */
  function copyBySelection(text) {
    const focused = document.activeElement;
    const field = element("textarea", { readonly: "", style: "position: fixed; opacity: 0" }, text);
    (focused?.closest("dialog") ?? article).append(field); // outside a modal dialog all is inert
    field.focus({ preventScroll: true });
    field.setSelectionRange(0, text.length);
    const copied = document.execCommand("copy");
    field.remove();
    if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
    return copied;
  }

  /**
   * @param {string} text
   * @returns {Promise<boolean>} If the browser will not copy it, the reader is shown it instead.
   */
  async function copy(text) {
    try {
      await navigator.clipboard.writeText(text);
      return true;
    } catch {
      if (copyBySelection(text)) return true;
      prompt("Copy this", text);
      return false;
    }
  }

  /**
   * @param {string} address
   * @param {string} what It leads to.
   */
  async function copyLink(address, what) {
    if (await copy(address)) toast(`Copied the link to ${what}`);
  }

  /**
   * Opens a modal dialog, which leaves the page once it is closed.
   * @param {string} title
   * @param {...(Node | null)} content
   */
  function panel(title, ...content) {
    const close = tool("close", "Close", () => dialog.close());
    const head = element("div", { class: "panel-head" }, element("h2", {}, title), close);
    const dialog = element("dialog", { class: "panel", "aria-label": title }, head, ...content);
    dialog.onclose = () => dialog.remove();
    document.body.append(dialog);
    dialog.showModal();
    return dialog;
  }

  /**
   * @param {Graph} graph
   * @param {number} index In the graph's list of rules.
   * @returns {GraphRule}
   */
  function ruleAt(graph, index) {
    const [id, title, page] = graph.rules[index];
    const [book, number] = id.split(":");
    const rule = { id, book, number, label: `${graph.books[book] ?? book} ${number}`, title };
    if (page === null) return rule;
    return { ...rule, href: href(`${graph.pages[page]}.html#${number}`) };
  }

  const shared = {
    ...{ root, href, publicHref, anchorOf, loadScript, load, receive, ruleAt },
    ...{ isShared, lastingPath, recall, remember, withChoices },
    ...{ article, HEADING, headingOf, titleOf, isModified, onContent, decorate },
    ...{ element, find, findAll, closest, button, tool, toast, panel, copy, copyLink },
  };
  return /** @type {typeof shared & SiteParts} */ (shared);
})();
