// The worksheet page: the form, its sheets, and keeping the answers in the browser and in a file.
"use strict";
{
  const { button, element } = Site;
  const { Form, InputError, SheetView, drawManual, fill, fillIn } = RulebookTables;
  const { linked, loadFile, loadText, savedText } = RulebookTables;
  const MANUAL = "Still to do by hand";

  class WorksheetPage {
    /** @param {HTMLElement} block */
    constructor(block) {
      this.data = JSON.parse(block.querySelector("script").textContent);
      this.worksheet = this.data.worksheet;
      this.table = this.worksheet.table;
      this.storageKey = `rulebook-worksheet:${location.pathname}`;
      this.form = new Form(this.table, block.id);
      this.groups = this.worksheet.form.map((group) => this.drawGroup(group));
      this.groups[0].fold.open = true;
      const form = element("div", { class: "worksheet-form" }, ...this.groups.map((g) => g.fold));
      form.addEventListener("input", () => this.edited());
      this.status = element("p", { class: "worksheet-status", role: "status" });
      this.problem = element("p", { class: "worksheet-problem", role: "alert" });
      this.output = this.drawOutput();
      block.append(this.drawActions(), this.status, form, this.problem, this.output);
      this.restore();
      this.update();
      addEventListener("storage", ({ key }) => {
        if (key !== this.storageKey) return;
        this.restore(); // another tab changed the answers
        this.update();
      });
    }

    drawGroup({ title, help, summary, inputs }) {
      const fields = this.form.fields.filter(({ field }) => inputs.includes(field.name));
      const glance = element("span", { class: "worksheet-glance" });
      const fold = element(
        "details",
        { class: "worksheet-group" },
        element("summary", {}, title, " ", glance),
        help ? element("p", { class: "remark" }, ...linked(this.data, help)) : null,
        element("div", { class: "table-form" }, ...fields.map((field) => field.element)),
      );
      return { fold, glance, summary };
    }

    drawActions() {
      const picker = element("input", { type: "file", accept: ".json,.txt", hidden: "" });
      picker.addEventListener("change", async () => {
        if (picker.files.length) await this.load(picker.files[0]);
        picker.value = ""; // so that the same file, once mended, can be chosen again
      });
      return element(
        "p",
        { class: "calculator-actions" },
        button("Save to a file", () => this.save()),
        button("Load a file", () => picker.click()),
        button("Print the sheets", () => print()),
        button("Start again", () => this.replace({}, "The defaults are back.")),
        picker,
      );
    }

    drawOutput() {
      const { sheets } = this.worksheet;
      this.views = sheets.map(([name, title]) => new SheetView(this.data, name, title));
      this.manual = element("ol");
      const link = (id, text) => element("a", { href: `#${id}` }, text);
      const links = sheets.map(([name, title]) => link(`sheet-${name}`, title));
      const manual = element("div", { class: "sheet", id: "manual-steps" });
      manual.append(element("h2", {}, MANUAL), this.manual);
      const nav = element("nav", { "aria-label": "Sheets" }, ...links, link(manual.id, MANUAL));
      const drawn = this.views.map((view) => view.element);
      return element("div", { class: "worksheet-sheets" }, nav, ...drawn, manual);
    }

    /** Redraw. Gives every input's value, or null while the form has a fault. */
    update() {
      const { given, wrong } = this.form.read();
      let answer = null;
      let fault = wrong.length ? `Check: ${wrong.join("; ")}.` : "";
      try {
        if (!fault) answer = fillIn(this.data.tables, this.worksheet, given);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        fault = error.message;
      }
      if (this.problem.textContent !== fault) this.problem.textContent = fault;
      this.output.hidden = !answer;
      for (const { fold, glance, summary } of this.groups) {
        const faulty = fold.querySelector(".field:not([hidden]) [aria-invalid=true]");
        if (answer) glance.textContent = fill(summary, answer.values, this.table.kinds);
        else glance.textContent = faulty ? "Needs a correction" : "";
      }
      if (!answer) return null;
      answer.filled.sheets.forEach((sheet, index) => this.views[index].draw(sheet));
      this.manual.replaceChildren(...drawManual(this.data, answer.filled.manual));
      return answer.filled.inputs;
    }

    edited() {
      this.say("");
      this.update();
      try {
        localStorage.setItem(this.storageKey, savedText(this.form.read().given));
      } catch {
        this.refuse("This browser will not keep your answers. Save them to a file.");
      }
    }

    restore() {
      try {
        // On a host that redirects `x.html` to `x`, the first release kept them under the latter.
        const kept =
          localStorage.getItem(this.storageKey) ??
          localStorage.getItem(this.storageKey.replace(/\.html$/, ""));
        this.form.write(kept ? loadText(kept, this.table) : {});
      } catch (error) {
        this.refuse(`Your earlier answers could not be restored. ${error.message}`);
      }
    }

    /** Put other answers in the form, and offer the old ones back. */
    replace(inputs, message) {
      const before = this.form.read().given;
      this.form.write(inputs);
      this.edited();
      const undo = button("Undo", () => this.replace(before, "Undone."));
      if (!this.status.textContent) this.say(message, " ", undo);
    }

    async load(file) {
      try {
        const inputs = await loadFile(file, this.table);
        fillIn(this.data.tables, this.worksheet, inputs); // a table may refuse them together
        this.replace(inputs, `Loaded ${file.name}.`);
      } catch (error) {
        this.refuse(`${file.name} was not loaded, and nothing has changed. ${error.message}`);
      }
    }

    /** Defaults are saved too, so that the file means the same if a later edition changes them. */
    save() {
      const inputs = this.update();
      if (!inputs) return this.refuse(`Nothing was saved. ${this.problem.textContent}`);
      const href = `data:application/json,${encodeURIComponent(savedText(inputs))}`;
      const download = `${this.table.name}.json`;
      element("a", { href, download }).click();
      this.say(`Saved as ${download}.`);
    }

    say(...message) {
      this.status.classList.remove("worksheet-refusal");
      this.status.replaceChildren(...message.filter(Boolean));
    }

    refuse(message) {
      this.say(message);
      this.status.classList.add("worksheet-refusal");
    }
  }

  for (const block of document.querySelectorAll(".worksheet")) new WorksheetPage(block);
}
