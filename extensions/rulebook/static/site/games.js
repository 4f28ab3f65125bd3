// "Which game am I playing?" marks what applies as in play and the rest as out of it. It hides nothing.
"use strict";

(() => {
  const { findAll } = Site;
  const INSTEAD = { ".games-bridge": ". See ", ".games-end": " instead." };
  let chosen = "";
  Site.game = () => chosen;

  /** @type {Map<string, GameChoice>} */
  const games = new Map(
    findAll("option[data-game]").map(({ value, text, dataset }) => [
      value,
      { title: text, ...JSON.parse(dataset.game ?? "") },
    ]),
  );
  if (!games.size) return;
  /** @type {SiteData["games"]} */
  let markedEntries = {};

  /**
   * Whether a book or a kind of box applies. Undefined if no choice of game would change that.
   * @param {"books" | "boxes"} field
   * @param {string} name
   */
  function applies(field, name = "") {
    const using = [...games.values()].filter((game) => game[field].includes(name)).length;
    return using && using < games.size ? games.get(chosen)?.[field].includes(name) : undefined;
  }

  /** @param {HTMLElement} link Whether the entry that it cites applies. */
  function targetApplies({ dataset: { id = "" } }) {
    if (chosen && Object.hasOwn(markedEntries, id)) return markedEntries[id].includes(chosen);
    return applies("books", id.split(":")[0]);
  }

  /** @param {Element} reading One side of a conflict. False if none of its rules applies. */
  function readingApplies(reading) {
    const sources = findAll(".sources a[data-id]", reading);
    return sources.length && sources.every((link) => targetApplies(link) === false)
      ? false
      : undefined;
  }

  /** @param {Element} line An author's mark, with a class for each of its games. */
  const namesChosen = (line) =>
    [...line.classList].some((name) => decodeURIComponent(name) === `game-${chosen}`);

  /** @param {Element} box Whether a mark beside it sends the chosen game to it. */
  const standsIn = (box) =>
    findAll(".out-of-play > .games-line a.to-box", box.parentElement ?? box).some((link) =>
      box.classList.contains(link.getAttribute("href")?.split("-").pop() ?? ""),
    );

  /** @param {Element} box */
  const boxApplies = (box) =>
    standsIn(box) ||
    [...box.classList].map((kind) => applies("boxes", kind)).find((state) => state !== undefined);

  /** @param {Element} passage */
  function mentionsChosen(passage) {
    const text = passage.textContent?.replace(/\s+/g, " ") ?? "";
    return games.get(chosen)?.mentions.some((words) => text.includes(words)) || undefined;
  }

  /**
   * @param {Element | null} part
   * @param {boolean | undefined} inPlay
   */
  function setState(part, inPlay) {
    part?.classList.toggle("in-play", inPlay === true);
    part?.classList.toggle("out-of-play", inPlay === false);
  }

  /** @param {Element} line If it leaves the reader's game out, it tells them what to read instead. */
  function applyMark(line) {
    const isOut = chosen !== "" && !namesChosen(line);
    line.parentElement?.classList.toggle("out-of-play", isOut);
    for (const [selector, words] of Object.entries(INSTEAD)) {
      for (const part of findAll(selector, line)) {
        part.dataset.written ??= part.textContent ?? "";
        part.textContent = isOut ? words : part.dataset.written;
      }
    }
  }

  /** @param {Element} line A link to a clause may leave its rule's mark out of sight. */
  function copyToClauses(line) {
    const clauses = ":scope > ul > .clause:not(:has(> .games-line))";
    for (const clause of findAll(clauses, line.parentElement ?? line)) {
      const copy = Site.element("div", { class: "clause-mark out-of-play" }, line.cloneNode(true));
      clause.firstElementChild?.after(copy);
    }
  }

  /** @param {HTMLElement} content */
  function markContent(content) {
    /** @type {(selector: string, state: (part: HTMLElement) => boolean | undefined) => void} */
    const mark = (selector, state) => {
      for (const part of findAll(selector, content)) setState(part, state(part));
    };
    for (const copy of findAll(".clause-mark", content)) copy.remove();
    findAll(".games-line", content).forEach(applyMark);
    findAll("section.out-of-play > .games-line", content).forEach(copyToClauses);
    mark("[data-book]", (name) => applies("books", name.dataset.book));
    mark("a[data-id]", targetApplies);
    mark(".box:not(:has(> .games-line))", boxApplies);
    mark(".reading", readingApplies);
    // A conflict needs two readings that both apply.
    mark(".conflict", (conflict) =>
      findAll(".reading:not(.out-of-play)", conflict).length < 2 ? false : undefined,
    );
    if (content.querySelector(".book-name") || content.closest(".preview")) {
      mark(":is(section, li, .passage) > p:not(.games-line)", mentionsChosen);
    }
  }

  /** @param {unknown} key */
  const known = (key) => (typeof key === "string" && games.has(key) ? key : "");
  const ownGame = () => known(Site.recall("game"));

  /** The game of the link that this tab came by. It is never stored as the reader's choice. */
  let linkedGame = known(Site.recall("linked game", "sessionStorage"));
  const notice = Site.element("p", { class: "linked-game", role: "status" });

  /** @param {string} key */
  function setLinkedGame(key) {
    linkedGame = key;
    Site.remember("linked game", key, "sessionStorage");
  }

  function showNotice() {
    const own = games.get(ownGame());
    if (!linkedGame || linkedGame === ownGame()) return notice.remove();
    notice.replaceChildren(
      `A link set this tab to the game “${games.get(linkedGame)?.title}”. `,
      own
        ? Site.button(`Go back to “${own.title}”`, () => choose(ownGame()))
        : Site.button("Make it my game", () => choose(linkedGame)),
    );
    Site.article.before(notice);
  }

  /** @param {string} key */
  function show(key) {
    const hasChanged = key !== chosen;
    chosen = key;
    for (const radio of findAll("input[name=game]")) radio.checked = radio.value === chosen;
    for (const menu of findAll("select[name=game]")) menu.value = chosen;
    showNotice();
    if (!hasChanged) return;
    markContent(document.body);
    document.dispatchEvent(new Event("gamechange"));
    // Without this data, links are still marked by their books.
    Site.load("games").then(
      (loaded) => {
        markedEntries = loaded;
        markContent(document.body);
      },
      () => {},
    );
  }

  /** @param {string} key The reader's own choice, which ends a link's. */
  function choose(key) {
    Site.remember("game", key);
    setLinkedGame("");
    const address = new URL(location.href);
    if (address.searchParams.has("game")) {
      address.searchParams.delete("game"); // or a reload would bring it back
      history.replaceState(history.state, "", address);
    }
    show(key);
  }

  Site.chooseGame = choose;
  document.addEventListener("change", ({ target }) => {
    const isControl = target instanceof HTMLInputElement || target instanceof HTMLSelectElement;
    if (isControl && target.closest(".games, .game-choice")) choose(known(target.value));
  });

  const asked = new URLSearchParams(location.search).get("game");
  if (known(asked)) setLinkedGame(asked === ownGame() ? "" : known(asked));
  // A calculator's link says `none` if its sender had chosen no game.
  else if (asked && asked !== "none")
    Site.toast(`This link is for the game “${asked}”, which this rulebook lacks.`);
  Site.onContent((content) => chosen && markContent(content));
  Site.withChoices(() => show(linkedGame || ownGame()));
})();
