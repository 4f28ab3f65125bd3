// The worksheet page: it joins the form, the sheets, the browser's storage and the files.
"use strict";
{
  const { button, element, find, findAll } = Site;
  const { GameStorage, Questions, Sheets, drawProblems, fillIn, ownAnswers } = RulebookTables;
  const { loadFile, parse, savedText, withSample } = RulebookTables;
  const UNKEPT = "This browser will not keep your answers over a reload. Save them to a file.";

  /** @param {unknown} error */
  const messageOf = (error) => (error instanceof Error ? error.message : String(error));

  class WorksheetPage {
    /** @param {HTMLElement} block */
    constructor(block) {
      /** @type {Worksheet.Data} */
      this.data = JSON.parse(find("script", block).text);
      this.table = this.data.worksheet.table;
      this.storage = new GameStorage(this.table);
      /** Whether the browser's storage holds what the form does. */
      this.isKept = true;
      this.form = new Questions(this.data, block.id, () => this.edited());
      this.sheets = new Sheets(this.data, this.form);
      this.progress = element("p", { class: "worksheet-progress" });
      this.status = element("p", { class: "worksheet-status", role: "status" });
      this.earlier = element("details", { class: "worksheet-earlier" });
      this.problems = element("div", { class: "worksheet-problem", role: "alert" });
      const top = [this.progress, this.drawActions(), this.status, this.earlier];
      block.append(...top, this.form.element, this.problems, this.sheets.element);
      block.parentElement?.classList.add("has-worksheet");
      this.restore();
      // Another tab may change the game, even while this page waits in the browser's history.
      addEventListener("storage", ({ key }) => key === this.storage.key && this.restore());
      addEventListener("pageshow", ({ persisted }) => persisted && this.isKept && this.restore());
    }

    drawActions() {
      const picker = element("input", { type: "file", accept: ".json,.txt", hidden: "" });
      picker.addEventListener("change", async () => {
        if (picker.files?.length) await this.load(picker.files[0]);
        picker.value = ""; // so that the same file, once mended, can be chosen again
      });
      return element(
        "p",
        { class: "calculator-actions" },
        button("Save to a file", () => this.save()),
        button("Load a file", () => picker.click()),
        button("Print the sheets", () => print()),
        button("Load the sample", () => this.loadSample()),
        button("Start again", () => this.startAgain()),
        picker,
      );
    }

    /** @param {Worksheet.Answers} answers */
    outcomeOf(answers) {
      return fillIn(this.data.tables, this.data.worksheet, answers);
    }

    update() {
      const outcome = this.outcomeOf(this.form.answers);
      this.form.show(outcome);
      this.sheets.draw(outcome);
      this.progress.replaceChildren(...this.drawProgress(outcome));
      const problems = element("div", {}, ...drawProblems(this.data, this.form, outcome));
      // A screen reader says an alert again whenever it is redrawn.
      if (problems.textContent !== this.problems.textContent) {
        this.problems.replaceChildren(...problems.childNodes);
      }
    }

    /** @param {Worksheet.Outcome} outcome What to do next. */
    drawProgress({ errors, filled: { missing, sample, warnings } }) {
      /** @type {(lead: string, next: Worksheet.Question | undefined) => (Node | string)[]} */
      const line = (lead, next) => [
        element("strong", {}, lead),
        ...(next ? [" Go to ", this.form.link(next), "."] : []),
      ];
      if (errors.length) return line(`Errors to correct: ${errors.length}.`, errors[0].inputs[0]);
      if (missing.length) return line(`Answers still to enter: ${missing.length}.`, missing[0]);
      if (sample.length) {
        return line(`Answers that are the sample's, not yours: ${sample.length}.`, sample[0]);
      }
      if (warnings.length) {
        return line(`Warnings to check: ${warnings.length}.`, warnings[0].inputs[0]);
      }
      return line("Everything is entered. The sheets are below the form.", undefined);
    }

    drawEarlier() {
      const games = this.storage.earlier().map(({ time, answers }) => {
        const when = new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
        const back = button("Bring back", () => this.replace(answers, "That game is back."));
        const said = `Set aside on ${when}. Your answers in it: ${ownAnswers(answers)}.`;
        return element("p", { class: "calculator-actions" }, back, said);
      });
      const title = element("summary", {}, `Earlier games (${games.length})`);
      this.earlier.replaceChildren(title, ...games);
      this.earlier.hidden = !games.length;
    }

    edited() {
      this.isKept = this.storage.write(this.form.answers);
      this.say(this.isKept ? "" : UNKEPT, { isRefusal: !this.isKept });
      this.update();
    }

    restore() {
      try {
        this.form.write(this.storage.read());
        this.say("");
      } catch (error) {
        this.refuse(`Your earlier answers could not be restored. ${messageOf(error)}`);
      }
      this.drawEarlier();
      this.update();
    }

    /**
     * Puts another game in the form, and sets the present one aside.
     * @param {Worksheet.Answers} answers
     * @param {string} message
     */
    replace(answers, message) {
      const before = this.form.answers;
      const isSetAside = this.storage.setAside(before);
      this.form.write(answers);
      this.edited();
      this.drawEarlier();
      if (isSetAside && this.isKept) this.say(message);
      else this.refuse(`${message} ${UNKEPT}`);
      if (!ownAnswers(before)) return;
      const undo = button("Undo", () => this.replace(before, "Undone."));
      this.status.append(" ", undo);
    }

    /** @param {string} question Not asked if the form holds nothing of the player's. */
    mayReplace(question) {
      const kept = "You can bring your present answers back from “Earlier games”.";
      return !ownAnswers(this.form.answers) || confirm(`${question} ${kept}`);
    }

    startAgain() {
      const isEmpty = !Object.keys(this.form.answers.inputs).length;
      if (isEmpty || !this.mayReplace("Start again with an empty form?")) return;
      this.replace({ inputs: {}, sample: [] }, "The form is empty.");
    }

    loadSample() {
      const sample = withSample({}, this.table);
      if (savedText(sample) === savedText(this.form.answers)) return;
      if (this.mayReplace("Load the sample game?")) this.replace(sample, "Loaded the sample game.");
    }

    /** @param {File} file */
    async load(file) {
      try {
        const answers = await loadFile(file, this.table);
        const [error] = this.outcomeOf(answers).errors;
        if (error) throw new Error(error.text);
        this.replace(answers, `Loaded ${file.name}.`);
      } catch (error) {
        this.refuse(`${file.name} was not loaded, and nothing has changed. ${messageOf(error)}`);
      }
    }

    /** An unfinished game can be saved, but not one with an error: no reader would take the file. */
    save() {
      const { inputs, sample } = this.form.answers;
      const [error] = this.outcomeOf(this.form.answers).errors;
      if (error) {
        this.refuse(`Nothing was saved. ${error.text}`);
        if (error.inputs.length) this.status.append(" See ", this.form.link(error.inputs[0]), ".");
        return;
      }
      /** @type {Tables.Values} In the form's order, without a wrong entry that no longer applies. */
      const sound = {};
      for (const { name } of this.table.inputs) {
        const value = Object.hasOwn(inputs, name)
          ? parse(inputs[name], this.table.kinds[name])
          : null;
        if (value !== null) sound[name] = value;
      }
      const text = savedText({ inputs: sound, sample: sample.filter((name) => name in sound) });
      const download = `${this.table.name}.json`;
      element("a", { href: `data:application/json,${encodeURIComponent(text)}`, download }).click();
      this.say(`Saved as ${download}.`);
    }

    /** @param {string} message */
    say(message, { isRefusal = false } = {}) {
      this.status.classList.toggle("worksheet-refusal", isRefusal);
      this.status.textContent = message;
    }

    /** @param {string} message */
    refuse(message) {
      this.say(message, { isRefusal: true });
    }
  }

  for (const block of findAll(".worksheet")) new WorksheetPage(block);
}
