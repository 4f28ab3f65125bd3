// What the site's scripts share: its address, its data, the reader's choices and a little DOM.
"use strict";

window.Site = (() => {
  const root = new URL(document.documentElement.dataset.content_root, location.href).href;
  const article = document.querySelector("article");
  const loads = new Map();
  const decorators = [];
  let toastTimer;
  document.documentElement.classList.remove("no-js"); // Furo does so only after the first paint

  /**
   * A file of `_data/`, loaded once. It is a script, since a page on `file://` may not fetch.
   * @param {string} name
   * @returns {Promise<any>}
   */
  function load(name) {
    const start = (resolve, reject) => {
      const script = element("script", { src: `${root}_data/${name}.js` });
      script.deliver = resolve;
      script.onerror = () => {
        loads.delete(name);
        reject(new Error(`${name} could not be loaded`));
      };
      document.head.append(script);
    };
    if (!loads.has(name)) loads.set(name, new Promise(start));
    return loads.get(name);
  }

  /** @param {any} data Handed over by the data file that is running. */
  const receive = (data) => document.currentScript.deliver(data);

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
   * @param {string} tag With the prefix `svg:` for an element of a drawing.
   * @param {Record<string, string | number>} attributes
   * @param {...(Node | string)} children
   */
  function element(tag, attributes = {}, ...children) {
    const made = tag.startsWith("svg:")
      ? document.createElementNS("http://www.w3.org/2000/svg", tag.slice(4))
      : document.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
    made.append(...children);
    return made;
  }

  /**
   * A button that shows only an icon.
   * @param {string} icon
   * @param {string} label
   * @param {() => void} act
   */
  function tool(icon, label, act) {
    const attributes = { type: "button", class: `tool ${icon}`, title: label, "aria-label": label };
    const button = element("button", attributes);
    button.addEventListener("click", act);
    return button;
  }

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
    root,
    article,
    load,
    receive,
    recall,
    remember,
    withChoices,
    element,
    tool,
    onContent,
    decorate,
    toast,
    ruleAt,
  };
})();
