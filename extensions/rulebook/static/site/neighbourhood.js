// Draws a rule's neighbourhood, two steps out, as a tree that grows to the right.
"use strict";

(() => {
  const { element } = Site;
  const [ROW, NODE, PADDING] = [28, 24, 14]; // px
  const ruler = /** @type {CanvasRenderingContext2D} */ (element("canvas").getContext("2d"));
  const KINDS = { citation: "Cites", counterpart: "Counterpart", conflict: "Conflict" };

  /** @typedef {{kind: string, outward: boolean, inward: boolean}} Tie */
  /** @typedef {{index: number, step: number, ties: Tie[], children: Branch[], y: number}} Branch */

  /**
   * A rule's neighbours with their ties to it: conflicts first, then counterparts, then citations.
   * @param {Graph} graph
   * @param {number} index
   */
  function neighboursOf(graph, index) {
    /** @type {Map<number, Tie[]>} */
    const found = new Map();
    for (const [kind, edges] of Object.entries(graph.edges)) {
      for (const [from, to] of edges) {
        if (from !== index && to !== index) continue;
        const other = from === index ? to : from;
        const ties = found.get(other) ?? [];
        found.set(other, ties);
        if (ties.at(-1)?.kind !== kind) ties.push({ kind, outward: false, inward: false });
        ties[ties.length - 1][from === index ? "outward" : "inward"] = true;
      }
    }
    return found;
  }

  /**
   * Each rule once, under the first that reaches it. The centre comes first.
   * @param {Graph} graph
   * @param {number} centre
   */
  function grow(graph, centre) {
    /** @type {Branch[]} */
    const branches = [{ index: centre, step: 0, ties: [], children: [], y: 0 }];
    const seen = new Set([centre]);
    for (const branch of branches) {
      // Two rules that cite one absent rule are not neighbours through it.
      if (branch.step === 2 || !Site.ruleAt(graph, branch.index).href) continue;
      for (const [index, ties] of neighboursOf(graph, branch.index)) {
        if (seen.has(index)) continue;
        seen.add(index);
        branch.children.push({ index, step: branch.step + 1, ties, children: [], y: 0 });
      }
      branches.push(...branch.children);
    }
    return branches;
  }

  /**
   * Gives each leaf a row, and each other rule the middle of its own. Returns the height.
   * @param {Branch} centre
   */
  function layOut(centre) {
    let y = ROW / 2;
    for (const near of centre.children) {
      for (const [row, far] of near.children.entries()) far.y = y + row * ROW;
      const rows = Math.max(1, near.children.length);
      near.y = y + ((rows - 1) * ROW) / 2;
      y += rows * ROW + 6;
    }
    // In a tall drawing the centre stays near the top, where the reader is.
    const ys = centre.children.map((near) => near.y);
    centre.y = Math.min((Math.min(...ys) + Math.max(...ys)) / 2, 6 * ROW);
    return y - ROW / 2;
  }

  /** @param {string} text As neighbourhood.css sets it. */
  function widthOf(text, weight = 400) {
    ruler.font = `${weight} 12px ${getComputedStyle(document.body).fontFamily}`;
    return ruler.measureText(text).width;
  }

  /**
   * As much of a title as fits; nothing if that is too little to tell by.
   * @param {string} title
   * @param {number} room
   */
  function shortened(title, room) {
    if (widthOf(title) <= room) return title;
    let kept = title;
    while (kept && widthOf(`${kept}…`) > room) kept = kept.slice(0, -1);
    return kept.length > 11 ? `${kept.trim()}…` : "";
  }

  /** @type {(x: number, y: number, way: 1 | -1) => SVGElement} */
  const arrow = (x, y, way) =>
    element("svg:path", { class: "arrow", d: `M${x} ${y}l${-6 * way} -3.2v6.4z` });

  /**
   * @param {Tie[]} ties Drawn side by side.
   * @param {[x: number, y: number]} start
   * @param {[x: number, y: number]} end
   */
  function linesOf(ties, [x1, y1], [x2, y2]) {
    return ties.flatMap(({ kind, outward, inward }, at) => {
      const shift = (at - (ties.length - 1) / 2) * 6;
      const [from, to, bend] = [y1 + shift, y2 + shift, (x1 + x2) / 2 - 6];
      const d = `M${x1} ${from}C${bend} ${from} ${bend} ${to} ${x2 - 13} ${to}H${x2}`;
      const line = element("svg:path", { class: `edge ${kind}-edge`, d });
      if (kind !== "citation") return [line];
      // Both heads stand at the far end, since all lines meet at the near one.
      const heads = [outward && arrow(x2, to, 1), inward && arrow(x2 - (outward ? 14 : 9), to, -1)];
      return [line, ...heads.filter((head) => head !== false)];
    });
  }

  /** @param {Tie} tie */
  function inWords({ kind, outward, inward }) {
    if (kind !== "citation") return `${kind} of`;
    return [outward && "cited by", inward && "cites"].filter(Boolean).join(" and ");
  }

  /**
   * @param {Graph} graph
   * @param {number} centre
   * @param {number} width
   */
  function draw(graph, centre, width) {
    const branches = grow(graph, centre);
    const height = layOut(branches[0]);
    /** @param {Branch} branch */
    const ruleOf = ({ index }) => Site.ruleAt(graph, index);
    const own = ruleOf(branches[0]);
    /** @param {GraphRule} rule */
    const nameOf = (rule) => (rule.book === own.book ? rule.number : rule.label);
    const widths = [0, 1, 2].map((step) => {
      const names = branches
        .filter((each) => each.step === step)
        .map((each) => nameOf(ruleOf(each)));
      return Math.max(0, ...names.map((name) => widthOf(name, 650))) + PADDING;
    });
    const spare = width - 2 - widths[0] - widths[1] - widths[2];
    const gap = Math.max(30, Math.min(64, spare / 2));
    // What is left over goes to titles.
    const columns = branches[branches.length - 1].step;
    const room = spare - 2 * gap > 120 || columns === 1 ? (spare - columns * gap) / columns : 0;
    for (let step = 1; step <= columns; step++) widths[step] += Math.max(0, room);
    const xs = [1, 1 + widths[0] + gap, 1 + widths[0] + widths[1] + 2 * gap];

    /**
     * @param {Branch} branch
     * @param {Branch} [parent]
     */
    function nodeOf(branch, parent) {
      const [rule, x, wide] = [ruleOf(branch), xs[branch.step], widths[branch.step]];
      const title = rule.href ? rule.title : "not in this edition";
      const shown = shortened(title, wide - PADDING - widthOf(`${nameOf(rule)} `, 650));
      const tie = parent ? `: ${branch.ties.map(inWords).join(", ")} ${ruleOf(parent).label}` : "";
      const link = parent && rule.href;
      return element(
        link ? "svg:a" : "svg:g",
        link
          ? { class: "cite node", href: link }
          : { class: `node ${parent ? "absent" : "centre"}` },
        element(
          "svg:title",
          {},
          `${rule.label} ${rule.title}${rule.href ? "" : ` (${title})`}${tie}`,
        ),
        element("svg:rect", { x, y: branch.y - NODE / 2, width: wide, height: NODE, rx: 5 }),
        element(
          "svg:text",
          { x: x + PADDING / 2, y: branch.y + 4 },
          element("svg:tspan", { class: "number" }, nameOf(rule)),
          ` ${shown}`,
        ),
      );
    }

    /** @type {(parent: Branch) => SVGElement[]} */
    const limbsOf = (parent) =>
      parent.children.map((child) => {
        const start = xs[parent.step] + widths[parent.step];
        const lines = linesOf(child.ties, [start, parent.y], [xs[child.step], child.y]);
        return element(
          "svg:g",
          { class: "limb" },
          ...lines,
          nodeOf(child, parent),
          ...limbsOf(child),
        );
      });

    const viewBox = `0 0 ${Math.max(width, xs[columns] + widths[columns] + 1)} ${height}`;
    const about = {
      viewBox,
      role: "group",
      "aria-label": `Rules within two steps of ${own.label}`,
    };
    return element("svg:svg", about, ...limbsOf(branches[0]), nodeOf(branches[0]));
  }

  function legend() {
    const keys = Object.entries(KINDS).map(([kind, name]) =>
      element("span", { class: `${kind}-key` }, name),
    );
    return element(
      "figcaption",
      {},
      ...keys,
      element("span", { class: "absent-key" }, "Not in this edition"),
    );
  }

  /** @param {HTMLDetailsElement} fold */
  async function unfold(fold) {
    const figure = element("figure", {}, "Loading the drawing…");
    fold.querySelector("figure")?.remove();
    fold.append(figure);
    const graph = await Site.load("graph").catch(() => null);
    if (!graph) return figure.replaceChildren("The drawing could not be loaded.");
    const centre = graph.rules.findIndex(([id]) => id === fold.dataset.id);
    if (!neighboursOf(graph, centre).size) return figure.remove();
    figure.replaceChildren(legend(), draw(graph, centre, fold.clientWidth));
  }

  // `toggle` does not bubble.
  document.addEventListener(
    "toggle",
    ({ target }) => {
      if (target instanceof HTMLDetailsElement && target.matches(".neighbourhood[open]"))
        unfold(target);
    },
    true,
  );
})();
