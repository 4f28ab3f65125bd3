// The types of the table scripts. tables/schema.py explains the compiled table, field by field.

declare namespace Tables {
  interface Fraction {
    top: bigint;
    bottom: bigint;
    plus(other: Fraction): Fraction;
    minus(other: Fraction): Fraction;
    times(other: Fraction): Fraction;
    over(other: Fraction): Fraction;
    negated(): Fraction;
    abs(): Fraction;
    floor(): Fraction;
    ceil(): Fraction;
    sign(): number;
  }

  type Value = number | Fraction | boolean | string | Value[];
  type Values = Record<string, Value>;
  /** What a user gave, by name, before it is checked. */
  type Given = Record<string, unknown>;
  /** `["value", 3]`, `["name", "roll"]`, or an operation and its operands, which are trees. */
  type Tree = [operation: string, ...operands: unknown[]];

  interface Match {
    among?: Value[];
    min?: number;
    max?: number;
  }

  interface Kind extends Match {
    type: "integer" | "fraction" | "boolean" | "choice" | "list" | "integers" | "text";
    label: string;
    choices?: string[];
    labels?: Record<string, string>;
    signed?: boolean;
  }

  interface Input {
    name: string;
    default: Value | null;
    by_game: Values;
    when: Tree | null;
    help: string;
    remember: string;
  }

  interface Remark {
    text: string;
    when: Tree | null;
  }

  interface Verdict extends Remark {
    moot: boolean;
    rule: string;
  }

  /** What a case, a modifier and a row have in common. */
  interface Recorded {
    says: string;
    rule: string;
    mark: string;
    text: string;
  }

  interface StepLine extends Recorded {
    when: Tree | null;
    value: Tree;
    times: Tree | null;
    limited: Remark[];
  }

  interface LookupRow extends Recorded {
    match: Match[];
    values: Record<string, Tree>;
    footnotes: string[];
  }

  /** Each sort of step has only the fields that it uses. */
  interface Step {
    do: "cases" | "modifiers" | "lookup" | "call" | "refuse";
    label: string;
    text: string;
    rule: string;
    when: Tree | null;
    skipped: Record<string, Tree>;
    quiet: boolean;
    ruling: boolean;
    says: string;
    lines: StepLine[];
    keys: string[];
    rows: LookupRow[];
    accumulate: boolean;
    table: string;
    given: Record<string, Tree>;
    take: Record<string, string>;
    repeat?: { input: string; times: Tree; sums: Record<string, Tree> };
  }

  interface Die {
    input: string;
    outputs: string[];
    verdict: string;
  }

  interface Table {
    name: string;
    title: string;
    rule: string;
    games: Record<string, { title: string; applies: boolean }>;
    varies_by_game: boolean;
    kinds: Record<string, Kind>;
    inputs: Input[];
    steps: Step[];
    outputs: { name: string; source: string; label: string; when: Tree | null }[];
    tallies: Record<string, { thing: string; count: Tree }[]>;
    verdicts: Verdict[];
    rulings: Remark[];
    notices: Remark[];
    assumptions: Remark[];
    notes: Remark[];
    die: Die | null;
  }

  type Library = Record<string, Table>;

  interface Chance {
    text: string;
    outputs: Values;
    rolls: number[];
    chance: string;
    percent: number;
  }

  /** The steps of an answer, and what it rests on. */
  interface Work {
    trace: { rule: string; text: string }[];
    assumptions: string[];
    notes: string[];
  }

  interface Result extends Work {
    verdict: string;
    moot: boolean;
    game: { key: string; title: string } | null;
    notices: string[];
    assumed: { name: string; label: string; text: string }[];
    unused: string[];
    outputs: Values;
    trace: { rule: string; text: string; table: string; mark: string }[];
    shown: { name: string; label: string; text: string }[];
    rulings: string[];
    marks: string[];
    odds?: Chance[];
  }

  /** What a page embeds: its tables, and the rules that their answers cite. */
  interface Data {
    tables: Library;
    rules: Record<string, { label: string; href: string | null }>;
    /** The id of each rule number that their texts hold. */
    written: Record<string, string>;
  }

  interface Control {
    /** The element that has the label and is marked invalid. */
    main: HTMLElement;
    nodes: Node[];
    /** What is typed or ticked, or null if nothing is. */
    get(): Value | null;
    /** Shows a value, or text that is no value if it can. */
    set(value: Value | null): void;
  }

  /** Where a field's value came from. A link's inputs count as entered. */
  type Source = "none" | "entered" | "game" | "remembered" | "assumed";

  interface Field {
    field: Input;
    kind: Kind;
    element: HTMLElement;
    isDie: boolean;
    canBeEmpty: boolean;
    source: Source;
    refused: string | null;
    usual: Value | null;
    write(typed: unknown, source: Source): void;
    read(): { typed: Value | null; value: Value | null };
  }

  interface FormState {
    /** The sound values, but for those that are only assumed. */
    given: Values;
    /** What a link must hold: the player's own entries, even if they are wrong or blank. */
    typed: Record<string, string>;
    missing: Field[];
    /** The fields that show a value, if the player has entered nothing at all. */
    untouched: Field[];
    /** Labels. */
    wrong: string[];
    /** Labels, each with its value. */
    remembered: string[];
  }

  interface Form {
    fields: Field[];
    element: HTMLElement;
    game: string;
    isLinked: boolean;
    write(given: Given): void;
    read(): FormState;
    setGame(game: string): void;
    refresh(): void;
    forget(): void;
  }

  interface Query {
    given: Record<string, string>;
    game: string | null;
    /** The pairs that cannot be used, each with the reason. */
    strays: { name: string; value: string; fault: string }[];
  }

  interface Calculator {
    block: HTMLElement;
    fold: HTMLDetailsElement;
    name: string;
    /** The lines of each table that the answer used. */
    marks: Map<string, string[]>;
    open(query?: string): void;
    query(): string;
    address(): string;
    followGame(): void;
    followFigures(): void;
    reveal(): void;
  }

  /** What the scripts share. Another folder's globals.d.ts may add to it. */
  interface Parts {
    ArithmeticError: new (message: string) => Error;
    Fraction: { new (top: bigint, bottom?: bigint): Fraction; of(value: Value): Fraction };

    compute(tree: Tree, values: Values): Value;
    holds(condition: Tree | null, values: Values): boolean;
    matches(match: Match, value: Value): boolean;

    parse(typed: unknown, kind: Kind): Value | null;
    takes(kind: Kind): string;
    show(value: Value, kind: Kind): string;
    fill(template: string, values: Values, kinds: Record<string, Kind>): string;
    series(items: string[]): string;
    counted(count: Value, thing: string): string;

    InputError: new (message: string) => Error;
    NO_GAME: string;
    takesGame(table: Table): boolean;
    readGame(table: Table, given: Given): string;
    readInputs(table: Table, given: Given): Values;
    unusedInputs(table: Table, given: Given, values: Values): string[];
    assumedInputs(table: Table, given: Given, values: Values): Result["assumed"];
    defaultIn(game: string, field: Input): Value | null;
    standIn(kind: Kind): Value;

    plain(value: Value): Value;
    run(tables: Library, name: string, given: Given): Result;
    runTable(tables: Library, table: Table, given: Given): Result;
    evaluate(tables: Library, name: string, given: Given): Result;
    beforeRolling(tables: Library, name: string, given: Given): Result;

    control(kind: Kind, id: string, isDie: boolean): Control;
    Field: new (table: Table, field: Input, id: string) => Field;
    Form: new (table: Table, id: string) => Form;

    ruleLink(data: Data, id: string, text?: string): HTMLElement;
    linked(data: Data, text: string): (string | HTMLElement)[];
    drawOutputs(data: Data, result: Result, remembered: string[]): HTMLElement[];
    drawOdds(odds: Chance[], roll?: Value): HTMLElement[];
    drawGlance(result: Result, odds: Chance[]): HTMLElement[];
    drawWork(data: Data, work: Work): HTMLElement[];

    readQuery(table: Table, query: string): Query;
    writeQuery(pairs: string[][]): string;
    replaceAddress(address: string): void;
    Calculator: new (block: HTMLElement, onUpdate: (edited: boolean) => void) => Calculator;
  }
}

declare var RulebookTables: Tables.Parts;
