// What the site's scripts share: its address, its data, the reader's choices and a little DOM.
"use strict";

window.Site = (() => {
  const root = new URL(document.documentElement.dataset.content_root, location.href).href;
  const article = document.querySelector("article");
  const HEADING = ":is(h1, h2, h3, h4, h5, h6)";
  const loads = new Map();
  const decorators = [];
  let toastTimer;
  document.documentElement.classList.remove("no-js"); // Furo does so only after the first paint

  /** @param {string} path Within the site. A file's name may hold a percent sign or a question mark. */
  const href = (path) => new URL(path.replace(/[%?]/g, encodeURIComponent), root).href;

  /**
   * Runs a script once, in the order asked for. After a failure, the next call tries again.
   * A page on `file://` may neither fetch nor import, so data comes this way too.
   * @param {string} path Within the site.
   * @returns {Promise<any>} What the script handed to `receive`, if anything.
   */
  function loadScript(path) {
    const start = (resolve, reject) => {
      const script = element("script", {
        src: root + path,
        onload: () => resolve(script.received),
        onerror() {
          loads.delete(path);
          reject(new Error(`${path} could not be loaded`));
        },
      });
      script.async = false;
      document.head.append(script);
    };
    if (!loads.has(path)) loads.set(path, new Promise(start));
    return loads.get(path);
  }

  /** @param {string} name A file of `_data/`. */
  const load = (name) => loadScript(`_data/${name}.js`);

  /** @param {any} data Handed over by the data file that is running. */
  const receive = (data) => (document.currentScript.received = data);

  /** @param {string} name Kept apart from those of other rulebooks on the same host. */
  const storageKey = (name) => `rulebook ${new URL(root).pathname} ${name}`;

  /**
   * @param {string} name
   * @param {"localStorage" | "sessionStorage"} storage
   * @returns {any} Null if nothing readable is kept.
   */
  function recall(name, storage = "localStorage") {
    try {
      return JSON.parse(window[storage].getItem(storageKey(name)));
    } catch {
      return null;
    }
  }

  /**
   * @param {string} name
   * @param {any} value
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
   * Text stays text. A null child is left out.
   * @param {string} tag With the prefix `svg:` for an element of a drawing.
   * @param {Record<string, string | number | Function>} attributes A function is a handler, as `onclick`.
   * @param {...(Node | string | null)} children
   */
  function element(tag, attributes = {}, ...children) {
    const made = tag.startsWith("svg:")
      ? document.createElementNS("http://www.w3.org/2000/svg", tag.slice(4))
      : document.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) {
      if (typeof value === "function") made[name] = value;
      else made.setAttribute(name, value);
    }
    made.append(...children.filter((child) => child !== null));
    return made;
  }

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
  const headingOf = (section) => section.querySelector(`:scope > ${HEADING}`);

  /** @param {MouseEvent} click Whether it asks for a new tab or the like, which is the browser's job. */
  const isModified = (click) =>
    Boolean(click.button) || click.ctrlKey || click.metaKey || click.shiftKey || click.altKey;

  /** @param {(content: Element) => void} decorate Runs on the page's text and on each preview's. */
  function onContent(decorate) {
    decorators.push(decorate);
    decorate(article);
  }

  /** @param {Element} content */
  const decorate = (content) => decorators.forEach((each) => each(content));

  const status = element("div", { class: "toast", role: "status" });
  document.body.append(status);

  /** @param {...(Node | string)} message Shown briefly; longer if it offers a button. */
  function toast(...message) {
    status.replaceChildren(...message);
    clearTimeout(toastTimer);
    toastTimer = setTimeout(() => status.replaceChildren(), status.children.length ? 15000 : 2500);
  }

  /** @param {string} address @param {string} what It leads to. */
  async function copyLink(address, what) {
    try {
      await navigator.clipboard.writeText(address);
      toast(`Copied the link to ${what}`);
    } catch {
      prompt("Copy this link", address); // plain HTTP has no clipboard
    }
  }

  /**
   * A rule of the data file `graph`. An absent one has no `href`.
   * @param {any} graph
   * @param {number} place
   * @returns {{id: string, book: string, number: string, label: string, title: string, href?: string}}
   */
  function ruleAt(graph, place) {
    const [id, title, page] = graph.rules[place];
    const [book, number] = id.split(":");
    const path = graph.pages[page]?.split("/").map(encodeURIComponent).join("/");
    const href = path && `${root}${path}.html#${number}`;
    return { id, book, number, label: `${graph.books[book] ?? book} ${number}`, title, href };
  }

  return {
    ...{ root, href, loadScript, load, receive, ruleAt },
    ...{ recall, remember, withChoices },
    ...{ article, HEADING, headingOf, isModified, onContent, decorate },
    ...{ element, button, tool, toast, copyLink },
  };
})();
