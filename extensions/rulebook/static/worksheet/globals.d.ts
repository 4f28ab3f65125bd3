// The types of the worksheet's scripts. tables/worksheet/sheets.py explains the compiled worksheet.

declare namespace Worksheet {
  /** One game. An input that it does not name is still to enter. */
  interface Answers {
    /** In the form and in the browser's storage, a wrong entry is kept as it was typed. */
    inputs: Tables.Values;
    /** The inputs whose answers are the sample's, and not the player's. */
    sample: string[];
  }

  interface Template {
    text: string;
    uses: string[];
  }

  interface Statement extends Template {
    rule: string;
    when: Tables.Tree | null;
    until?: string;
  }

  interface Group {
    title: string;
    help: string;
    summary: Template;
    inputs: string[];
  }

  interface Source {
    rule: string;
    marks: Record<string, string>;
  }

  interface Part {
    sheet: string;
    section: string;
    label: string;
    show: Record<string, Source>;
    remarks: boolean;
  }

  interface Compiled {
    table: Tables.Table;
    form: Group[];
    optional: string[];
    sheets: [name: string, title: string][];
    parts: Part[];
    totals: [name: string, sum: Tables.Tree][];
    warnings: Statement[];
    manual: Statement[];
  }

  interface Data extends Tables.Data {
    worksheet: Compiled;
  }

  /** An input as a reader is told of it. */
  interface Question {
    name: string;
    group: string;
    label: string;
  }

  interface Cited {
    rule: string;
    text: string;
  }

  /** A warning or an error, with the inputs to look at. An error cites no rule. */
  interface Problem {
    rule?: string;
    text: string;
    inputs: Question[];
  }

  interface Figure {
    name: string;
    label: string;
    text: string;
    value: Tables.Value;
    rules: string[];
  }

  interface Section {
    title: string;
    parts: { label: string; figures: Figure[]; trace: Cited[] }[];
    waiting: string[];
  }

  interface Remark {
    kind: "assumption" | "note";
    subjects: string[];
    text: string;
  }

  interface Sheet {
    name: string;
    title: string;
    sections: Section[];
    remarks: Remark[];
    assumptions: string[];
    notes: string[];
  }

  /** What `rulebook worksheet --json` prints. */
  interface Filled {
    inputs: Tables.Values;
    missing: Question[];
    sample: Question[];
    warnings: Problem[];
    sheets: Sheet[];
    manual: Cited[];
    manual_waiting: string[];
  }

  interface Outcome {
    filled: Filled;
    /** Each entry that does not fit, and each refusal by a table. */
    errors: Problem[];
    /** The inputs that apply to this game. */
    asked: Map<string, Question>;
    /** The inputs, and what has been worked out from them. */
    values: Tables.Values;
  }

  interface Earlier {
    /** When it was set aside, in ISO 8601. */
    time: string;
    answers: Answers;
  }

  interface Storage {
    key: string;
    read(): Answers;
    write(answers: Answers): boolean;
    earlier(): Earlier[];
    setAside(answers: Answers): boolean;
  }

  interface Questions {
    element: HTMLElement;
    answers: Answers;
    write(answers: Answers): void;
    show(outcome: Outcome): void;
    link(question: Question): HTMLElement;
  }

  interface Sheets {
    element: HTMLElement;
    draw(outcome: Outcome): void;
  }
}

declare namespace Tables {
  interface Parts {
    fillIn(
      tables: Library,
      worksheet: Worksheet.Compiled,
      answers: Worksheet.Answers,
    ): Worksheet.Outcome;

    savedText(answers: Worksheet.Answers): string;
    loadFile(file: Blob, table: Table): Promise<Worksheet.Answers>;
    loadText(text: string, table: Table): Worksheet.Answers;
    withSample(inputs: Values, table: Table): Worksheet.Answers;

    ownAnswers(answers: Worksheet.Answers): number;
    GameStorage: new (table: Table) => Worksheet.Storage;

    Questions: new (data: Worksheet.Data, id: string, onEdit: () => void) => Worksheet.Questions;

    drawProblems(data: Data, form: Worksheet.Questions, outcome: Worksheet.Outcome): HTMLElement[];
    Sheets: new (data: Worksheet.Data, form: Worksheet.Questions) => Worksheet.Sheets;
  }
}
