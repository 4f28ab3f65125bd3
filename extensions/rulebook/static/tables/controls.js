// The control for each kind of input.
"use strict";
{
  const { element } = Site;
  const { show } = RulebookTables;
  const SORT_FROM = 13; // a longer list of choices is searched by name, not read in order

  /** @typedef {(kind: Tables.Kind, id: string) => Tables.Control} MakeControl */

  /**
   * A number is typed as text: a browser's own number field reads `7,5` as 75 and `1O` as 1.
   * @type {MakeControl}
   */
  function textControl(kind, id) {
    const isList = kind.type === "integers";
    const main = element("input", { id, type: "text", autocomplete: "off", spellcheck: "false" });
    if (isList) main.placeholder = "Separate with commas";
    // A phone's number pad has neither a minus nor a comma.
    if (!isList && (kind.min ?? -1) >= 0) main.inputMode = "numeric";
    main.addEventListener("input", () => {
      if (/^0[-−+]$/.test(main.value)) main.value = main.value.slice(1);
    });
    return {
      main,
      nodes: [element("label", { for: id }, kind.label), main],
      get: () => main.value.trim() || (isList ? [] : null),
      set(value) {
        main.value = String(value ?? "");
      },
    };
  }

  /** @param {Tables.Kind} kind */
  const optionsOf = (kind) => (kind.choices ?? []).map((choice) => [choice, show(choice, kind)]);

  /** @type {MakeControl} */
  function selectControl(kind, id) {
    const options = optionsOf(kind).map(([choice, label]) => new Option(label, choice));
    const areNames = options.every(({ text }) => /^\p{L}/u.test(text)); // and not odds, say
    if (areNames && options.length >= SORT_FROM)
      options.sort((a, b) => a.text.localeCompare(b.text));
    const main = element("select", { id }, new Option("Choose…", ""), ...options);
    return {
      main,
      nodes: [element("label", { for: id }, kind.label), main],
      get: () => main.value || null,
      set(value) {
        main.value = String(value ?? "");
      },
    };
  }

  /** @type {MakeControl} */
  function checkboxControl(kind, id) {
    const main = element("input", { id, type: "checkbox" });
    return {
      main,
      nodes: [element("label", { class: "field-option" }, main, kind.label)],
      get: () => main.checked,
      set(value) {
        main.checked = value === true;
      },
    };
  }

  /**
   * Checkboxes or radio buttons under one legend.
   * @param {Tables.Kind} kind
   * @param {string} id
   * @param {"checkbox" | "radio"} type
   * @param {string[][]} options Pairs of value and label.
   * @returns {Tables.Control}
   */
  function groupControl(kind, id, type, options) {
    const boxes = options.map(([value]) => element("input", { type, value, name: id }));
    const labels = options.map(([, label], index) =>
      element("label", { class: "field-option" }, boxes[index], label),
    );
    const main = element("fieldset", { id }, element("legend", {}, kind.label), ...labels);
    const ticked = () => boxes.filter((box) => box.checked).map((box) => box.value);
    return {
      main,
      nodes: [main],
      get: () => (type === "radio" ? ticked()[0] || null : ticked()),
      set(value) {
        const wanted = (Array.isArray(value) ? value : [value ?? ""]).map(String);
        for (const box of boxes) box.checked = wanted.includes(box.value);
      },
    };
  }

  /** @type {Tables.Parts["control"]} */
  function control(kind, id, isDie) {
    if (isDie) {
      const { min = 1, max = 6 } = kind;
      const faces = Array.from({ length: max - min + 1 }, (_, index) => min + index);
      const options = faces.map((face) => [String(face), show(face, kind)]);
      return groupControl(kind, id, "radio", [["", "Not yet"], ...options]);
    }
    if (kind.type === "list") return groupControl(kind, id, "checkbox", optionsOf(kind));
    if (kind.type === "boolean") return checkboxControl(kind, id);
    return (kind.type === "choice" ? selectControl : textControl)(kind, id);
  }

  Object.assign(RulebookTables, { control });
}
