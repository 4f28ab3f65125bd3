// A calculator's form: it shows the inputs that apply, and says what is missing or wrong.
// No figure is filled in for the player, unless it is marked as remembered or assumed.
"use strict";
{
  const { element } = Site;
  const { Field, NO_GAME, defaultIn, holds, parse, show, standIn } = RulebookTables;

  /**
   * Whether a condition holds, and can be known to from the values so far.
   * @param {Tables.Tree | null} when
   * @param {Tables.Values} values
   */
  function applies(when, values) {
    /** @type {(tree: Tables.Tree) => boolean} */
    const known = ([operation, ...operands]) =>
      operation === "name"
        ? Object.hasOwn(values, String(operands[0]))
        : operation === "value" || /** @type {Tables.Tree[]} */ (operands).every(known);
    return !when || (known(when) && holds(when, values));
  }

  /** @returns {Record<string, unknown>} What the player last entered, by each figure's name. */
  const figures = () => ({ ...Object(Site.recall("figures")) });

  /** @param {Tables.Field} each Null if nothing is remembered that fits it. */
  const recalled = ({ field, kind }) =>
    field.remember ? parse(figures()[field.remember], kind) : null;

  /** @param {Tables.Field} each @param {Tables.Value | null} value Null forgets it. */
  function remember({ field }, value) {
    if (!field.remember) return;
    Site.remember("figures", { ...figures(), [field.remember]: value ?? undefined });
    document.dispatchEvent(new Event("figurechange"));
  }

  /** @param {Tables.Field} each Whether its value is a default that the answer must own up to. */
  const isAssumed = ({ source, kind, usual }) =>
    source === "assumed" ||
    (source === "none" && (kind.type === "integers" || !["", "false"].includes(String(usual))));

  class Form {
    game = NO_GAME;
    /** Whether a link filled it in. A link leaves out the inputs that have their defaults. */
    isLinked = false;

    /** @param {Tables.Table} table @param {string} id A prefix for the controls' ids. */
    constructor(table, id) {
      /** @type {Tables.Field[]} */
      this.fields = table.inputs.map((field) => new Field(table, field, `${id}-${field.name}`));
      for (const each of this.fields) {
        each.element.addEventListener("input", () => remember(each, each.read().value));
      }
      const dieLast = [...this.fields].sort((a, b) => Number(a.isDie) - Number(b.isDie));
      this.element = element("div", { class: "table-form" }, ...dieLast.map((f) => f.element));
    }

    /** @param {Tables.Given} given A link's inputs. Without any, the form is as new. */
    write(given) {
      this.isLinked = Object.keys(given).length > 0;
      for (const each of this.fields) {
        const { name } = each.field;
        if (!Object.hasOwn(given, name)) each.write(null, "none");
        else {
          const isRecalled = String(recalled(each)) === given[name]; // as after a reload
          each.write(given[name], isRecalled ? "remembered" : "entered");
        }
      }
      this.refresh();
    }

    /** @param {string} game */
    setGame(game) {
      this.game = game;
      this.refresh();
    }

    /** Fills in whatever the player has not entered, as far as it is known. */
    refresh() {
      for (const each of this.fields) {
        each.usual = each.isDie ? null : defaultIn(this.game, each.field);
        if (each.source === "entered") continue;
        const { field, kind, usual } = each;
        const known = this.isLinked && each.source !== "remembered" ? null : recalled(each);
        const isOfGame = Object.hasOwn(field.by_game, this.game) && kind.type !== "integer";
        if (known !== null) each.write(known, "remembered");
        else if (each.source === "remembered" && each.canBeEmpty) each.write(null, "none");
        else if (isOfGame) each.write(usual, "game");
        else if (!each.canBeEmpty) each.write(usual, "none");
        else if (this.isLinked && usual !== null) each.write(usual, "assumed");
        else each.write(null, "none");
      }
    }

    forget() {
      for (const each of this.fields) remember(each, null);
    }

    /** Shows the inputs that apply, and reads them. */
    read() {
      /** @type {Tables.FormState} */
      const state = { given: {}, typed: {}, missing: [], wrong: [], remembered: [], untouched: [] };
      /** @type {Tables.Values} */
      const values = { game: this.game };
      for (const each of this.fields) {
        const { field, kind, source } = each;
        const { name } = field;
        const { typed, value } = each.read();
        const isOwn = source === "entered" || source === "remembered";
        // A bad value from a link is named even where it would not be used.
        each.element.hidden = !applies(field.when, values) && each.refused === null;
        if (each.element.hidden) {
          // The answer names what the player entered and their game sets aside.
          const isOfOtherGame = applies(field.when, { ...values, game: NO_GAME });
          if (isOfOtherGame && source === "entered" && value !== null) state.given[name] = value;
          values[name] = defaultIn(this.game, field) ?? standIn(kind);
          continue;
        }
        if (isOwn && typed !== null) state.typed[name] = String(value ?? typed);
        if (value !== null) {
          values[name] = value;
          if (!isAssumed(each)) state.given[name] = value;
          if (source === "remembered") state.remembered.push(`${kind.label}: ${show(value, kind)}`);
          if (!isOwn) state.untouched.push(each);
        } else if (typed !== null) state.wrong.push(kind.label);
        else if (!each.isDie) state.missing.push(each);
        else if (field.default !== null) values[name] = field.default;
      }
      if (this.isLinked || Object.keys(state.typed).length) {
        state.untouched = [];
        // Or the link would open with defaults in their place.
        for (const { field, usual } of state.missing) {
          if (usual !== null) state.typed[field.name] = "";
        }
      }
      return state;
    }
  }

  Object.assign(RulebookTables, { Form });
}
