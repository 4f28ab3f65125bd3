// The calculator under a chart: a form, and the answer to what it holds.
"use strict";
{
  const { button, element, find } = Site;
  const { Form, InputError, NO_GAME, beforeRolling, evaluate, takesGame } = RulebookTables;
  const { drawGlance, drawOdds, drawOutputs, drawWork, readQuery, writeQuery } = RulebookTables;

  /** The parts of an opened calculator. Most readers only want the rule, and never need them. */
  class View {
    /** @param {HTMLElement} block @param {string} name */
    constructor(block, name) {
      /** @type {Tables.Data} */
      this.data = JSON.parse(find("script", block).text);
      this.table = this.data.tables[name];
      this.form = new Form(this.table, block.id);
      this.gameNote = element("p", { class: "field-help" });
      this.games = this.drawGames(`${block.id}--game`);
      this.main = element("div", { class: "answer-main", role: "status" });
      this.work = element("div");
      this.answer = element("div", { class: "answer", tabindex: -1 }, this.main, this.work);
      // A screen reader has the answer itself, which is announced as it changes.
      const onclick = () => this.answer.scrollIntoView();
      this.glance = element("div", { class: "answer-glance", "aria-hidden": "true", onclick });
      const watch = new IntersectionObserver(
        (changes) => this.glance.toggleAttribute("hidden", changes.at(-1)?.isIntersecting),
        { rootMargin: "0px 0px -96px" },
      );
      watch.observe(this.answer);
      const perch = element("div", { class: "answer-perch" }, this.glance);
      this.inputs = element("div", {}, this.form.element, perch);
    }

    /** The choice of game, if it changes the answer. It holds for this calculator alone. @param {string} id */
    drawGames(id) {
      if (!this.table.varies_by_game || !takesGame(this.table)) return null;
      const options = Object.entries(this.table.games).map(([key, g]) => new Option(g.title, key));
      const select = element("select", { id }, new Option("No game chosen", ""), ...options);
      const label = element("label", { for: id }, "Game being played");
      const field = element("div", { class: "field field-choice" }, label, select, this.gameNote);
      this.form.element.prepend(field);
      return select;
    }

    /** @param {string} game */
    setGame(game) {
      this.form.setGame(takesGame(this.table) ? game : NO_GAME);
      if (!this.games) return;
      this.games.value = game === NO_GAME ? "" : game;
      this.gameNote.replaceChildren();
      if (game === NO_GAME || game === Site.game()) return;
      const keep = button("Make it my game", () => Site.chooseGame(game));
      this.gameNote.append("For this calculator only. ", keep);
    }

    /** @param {Tables.FormState} state */
    drawAnswer({ given, remembered }) {
      const { name, die } = this.table;
      const { game } = this.form;
      const roll = die ? given[die.input] : undefined;
      const answer = die && roll === undefined ? beforeRolling : evaluate;
      const inputs = game === NO_GAME ? given : { ...given, game };
      const result = answer(this.data.tables, name, inputs);
      const rolls = die && !result.moot && !find(".field-die", this.form.element).hidden;
      const odds = (rolls && result.odds) || [];
      this.main.replaceChildren(...drawOutputs(this.data, result, remembered));
      if (this.games && !result.game) {
        const advice = "No game is chosen. Choose yours above, since it can change the answer.";
        this.main.append(element("p", { class: "answer-game" }, advice));
      }
      const work = result.moot ? [] : drawWork(this.data, result);
      this.work.replaceChildren(...drawOdds(odds, roll), ...work);
      this.glance.replaceChildren(...drawGlance(result, roll === undefined ? odds : []));
      return result;
    }

    /** In place of an answer. @param {string} message @param {...Node} more */
    say(message, ...more) {
      this.main.replaceChildren(element("p", { class: "answer-waiting" }, message), ...more);
      this.work.replaceChildren();
      this.glance.replaceChildren();
    }
  }

  class Calculator {
    /** @type {View | undefined} */
    built;
    /** @type {Tables.Query["strays"]} What a link gave that has no place in the form. */
    strays = [];
    /** @type {Map<string, string[]>} */
    marks = new Map();

    /** @param {HTMLElement} block @param {(edited: boolean) => void} onUpdate */
    constructor(block, onUpdate) {
      this.block = block;
      this.name = block.dataset.table ?? "";
      this.onUpdate = onUpdate;
      this.fold = find("details.calculator", block);
      this.fold.hidden = false;
      this.fold.addEventListener("toggle", () =>
        this.fold.open ? this.update() : onUpdate(false),
      );
    }

    get view() {
      if (this.built) return this.built;
      const view = new View(this.block, this.name);
      this.built = view;
      view.setGame(Site.game() || NO_GAME);
      view.form.element.addEventListener("input", ({ target }) => {
        if (view.games && target === view.games) view.setGame(view.games.value || NO_GAME);
        this.update(true);
      });
      const actions = element(
        "p",
        { class: "calculator-actions" },
        button("Copy link", () => Site.copyLink(this.address(), "this answer")),
        button("Reset", () => {
          view.form.forget();
          this.load("");
          this.update(true);
        }),
      );
      this.fold.append(view.inputs, view.answer, actions);
      return view;
    }

    /** @param {string} [query] The inputs. Without it, the form stays as it is. */
    open(query) {
      if (query !== undefined) this.load(query);
      this.fold.open = true;
      this.update();
    }

    /** @param {string} query */
    load(query) {
      const { given, game, strays } = readQuery(this.view.table, query);
      this.strays = strays;
      this.view.setGame(game ?? (Site.game() || NO_GAME));
      this.view.form.write(given);
    }

    /** Take up the game that the reader has just chosen. */
    followGame() {
      if (!this.built) return;
      this.built.setGame(Site.game() || NO_GAME);
      this.update(location.hash === `#${this.block.id}`);
    }

    /** Take up a figure that the player has just entered in another calculator. */
    followFigures() {
      if (!this.built) return;
      this.built.form.refresh();
      if (this.fold.open) this.update();
    }

    /** All that is entered, faults too, so that a link never gives an answer that this page does not. */
    query() {
      const { form, games } = this.view;
      const pairs = Object.entries(form.read().typed);
      const namesGame = this.strays.some(({ name }) => name === "game");
      if ((games || form.game !== NO_GAME) && !namesGame) pairs.push(["game", form.game]);
      const strays = this.strays.map(({ name, value }) => [name, value]);
      return writeQuery([...pairs, ...strays]);
    }

    address() {
      const address = new URL(location.href);
      address.search = this.query();
      address.hash = this.block.id;
      return address.href;
    }

    /** Scrolls to the calculator. If its form is too long for the screen, a link's answer comes first. */
    reveal() {
      const { answer, form, main } = this.view;
      this.fold.scrollIntoView({ behavior: "instant" });
      const headline = main.querySelector(".answer-verdict") ?? main.firstElementChild;
      const isBelow = (headline?.getBoundingClientRect().bottom ?? 0) > innerHeight - 96;
      if (isBelow && form.isLinked) answer.scrollIntoView({ behavior: "instant" });
    }

    update(edited = false) {
      const result = this.answer();
      // Only the trace tells which lines of a called table applied.
      this.marks.clear();
      for (const { table, mark } of result?.trace ?? []) {
        this.marks.set(table, [...(this.marks.get(table) ?? []), mark]);
      }
      this.marks.set(this.name, result?.marks ?? []);
      this.onUpdate(edited);
    }

    /** Draws the answer and gives it, or says why there is none. */
    answer() {
      const { view } = this;
      const state = view.form.read();
      const { missing, untouched, wrong } = state;
      if (this.strays.length) this.sayStrays();
      else if (wrong.length) view.say(`Check: ${wrong.join("; ")}.`);
      else if (missing.length) {
        const labels = missing.map(({ kind }) => kind.label).join("; ");
        view.say(`Still to enter: ${labels}.`, ...this.offer("Use the usual values", missing));
      } else if (untouched.length) {
        view.say("Nothing is entered yet.", ...this.offer("Answer as it stands", untouched));
      } else {
        try {
          return view.drawAnswer(state);
        } catch (error) {
          if (!(error instanceof InputError)) throw error;
          view.say(error.message);
        }
      }
      return null;
    }

    /** @param {string} words @param {Tables.Field[]} fields A button that enters their usual values. */
    offer(words, fields) {
      const usual = fields.filter((each) => each.usual !== null);
      const enter = button(words, () => {
        for (const each of usual) each.write(each.usual, "entered");
        this.update(true);
        this.view.answer.focus({ preventScroll: true }); // the button has gone
      });
      return usual.length ? [element("p", { class: "calculator-actions" }, enter)] : [];
    }

    sayStrays() {
      const faults = new Set(this.strays.map(({ fault }) => fault));
      const { kinds } = this.view.table;
      const pairs = this.strays.map(({ name, value }) =>
        (Object.hasOwn(kinds, name) ? `${kinds[name].label} “${value}”` : `${name}=${value}`).slice(
          0,
          80,
        ),
      );
      const leaveOut = button(`Go on without ${pairs.join(", ")}`, () => {
        this.strays = [];
        this.update(true);
      });
      const action = element("p", { class: "calculator-actions" }, leaveOut);
      this.view.say(`This link has a fault. ${[...faults].join(" ")}`, action);
    }
  }

  Object.assign(RulebookTables, { Calculator });
}
