// The types that the search scripts share. Only the type checker reads this file.

declare var RulebookSearch: Search.Parts;
declare var EnglishStemmer: new () => { stemWord(word: string): string };

interface SiteData {
  /** The stems of ordinary words, each between two line breaks. */
  "search-english": string;
  "search-table": Search.WordTable;
  "search-vectors": Search.Vectors;
}

declare namespace Search {
  /** Each script adds its own. */
  interface Parts {
    data: Data;
    settings: Settings;
    cosine(product: number): number;
    words(text: string): string[];
    /** One letter or digit of a script that puts spaces between words, as a pattern. */
    LETTER: string;
    toMap<Value>(table: Record<string, Value>): Map<string, Value>;
    remembering<Key, Value>(work: (key: Key) => Value): (key: Key) => Value;
    sortedBy<Item>(items: Item[], key: (item: Item) => (number | string)[]): Item[];
    rounded(score: number): number;
    sum(numbers: number[]): number;
    weighted(weights: Record<string, number>, signals: Record<string, number | boolean>): number;
    isAlphabetic(word: string): boolean;
    Analyzer: new (data: Data) => Analyzer;
    Index: new (data: Data) => Index;
    Meaning: new (index: Index, table: WordTable, book: Vectors) => Meaning;
    Numbers: new (data: Data) => Numbers;
    Query: new (index: Index, meaning: Meaning | null, text: string) => Query;
    Searcher: new (data: Data) => Searcher;
    isInBook(index: Index, word: string): boolean;
    isEnglish(index: Index, word: string): boolean;
    completions(index: Index, start: string): string[];
    correct(index: Index, word: string): string[];
    bookOf(id: string): string;
    hasPhrase(text: string, phrase: string): boolean;
    passageText(passage: Passage): string;
    rank(query: Query, book: string, game: string): [held: Hit[], topics: Hit[]];
    missingTopic(query: Query, ranked: Hit[], topics: Hit[]): Item | undefined;
    bestPassage(query: Query, hit: Hit, game: string): Passage;
    snippet(query: Query, hit: Hit, passage: Passage): string;
    highlights(query: Query, text: string): Span[];
    /** The searcher, once it has all that it needs to answer as Python does. */
    load(): Promise<Answerer>;
    /** If no results have been shown yet, waits for the index, and briefly for the rest. */
    loadForEnter(): Promise<void>;
    connect(view: View): () => Promise<void>;
    resultParts(result: Shown): HTMLElement[];
    resultLink(result: Shown, attributes: Attributes, ...content: Node[]): HTMLAnchorElement;
    /** Has the result's words marked on its page, when that opens. */
    shareButton(form: HTMLFormElement): HTMLButtonElement;
    markOnArrival(result: Shown): void;
    open(): void;
  }

  /** What search/export.py writes. The Python types say what each field holds. */
  interface Data {
    words: string[];
    uses: number[];
    terms: string[];
    steps: number[][];
    scores: number[][];
    spellings: Record<string, string>;
    names: Record<string, string>;
    related: Record<string, string[]>;
    offers: [
      kind: string,
      title: string,
      url: string,
      names: string[],
      rule: string,
      isSubject: boolean,
    ][];
    numbers: Record<string, [string, string[], string[], string, string][]>;
    books: [key: string, short: string][];
    book_names: Record<string, string>;
    games: Record<string, { books: string[]; instead: Record<string, string[]> }>;
    gaps: string[];
    /** An older pack has none. */
    topic_names?: Record<string, string>;
    records: Item[];
    digest: string;
    has_vectors: boolean;
    typed_number: string;
  }

  interface Settings {
    vectors: { dimensions: number; length: number; zero: number };
    signals: Record<string, number>;
    passage_signals: Record<string, number>;
    limits: Record<string, number>;
    wording: Record<string, string>;
    stop_words: string[];
    irregular: Record<string, string>;
    plain_letters: Record<string, string>;
  }

  interface WordTable {
    stems: string;
    rows: string;
  }

  interface Vectors {
    counts: number[];
    vectors: string;
    digest: string;
  }

  /** Python's `Record`. */
  interface Item {
    kind: "rule" | "text" | "topic";
    id: string;
    title: string;
    page: string;
    above: string[];
    passages: Passage[];
    citers?: number;
    tables?: string;
  }

  interface Passage {
    id: string;
    title: string;
    text: string;
    box: string;
    not_in: string[];
  }

  interface Analyzer {
    stems: Map<string, string>;
    stopWords: Set<string>;
    stem(word: string): string;
    term(word: string): string;
    terms(text: string): string[];
  }

  interface Index {
    data: Data;
    analyzer: Analyzer;
    uses: Map<string, number>;
    related: Map<string, string[]>;
    /** Null until it has loaded. */
    english: string | null;
    terms(text: string): string[];
    postings(term: string): Map<number, number>;
    rarity(term: string): number;
    completions(start: string): string[];
    correct(word: string): string[];
  }

  interface Meaning {
    nearestTerms(term: string): [term: string, similarity: number][];
    products(emphases: Map<string, number>): Int16Array[];
  }

  interface Numbered {
    text: string;
    ids: string[];
    notices: string[];
    absent: string;
  }

  interface Numbers {
    /** `books` has each book's short name, the likeliest to be meant first. */
    read(text: string, chosenBook: string, books: Map<string, string>): Numbered;
  }

  interface QueryTerm {
    emphasis: number;
    weight: number;
    matches: Map<string, number>;
    akin: Map<string, number>;
  }

  interface Query {
    index: Index;
    meaning: Meaning | null;
    phrases: string[];
    asksForFigure: boolean;
    corrections: Map<string, string>;
    text: string;
    terms: Map<string, QueryTerm>;
    weight: number;
    strengths: Map<string, number>;
    products: Int16Array[];
    shareIn(terms: string[]): number;
  }

  interface Hit {
    position: number;
    record: Item;
    score: number;
    words: number;
    meaning: number;
    entry?: string;
  }

  type Span = [start: number, end: number];

  interface Offer {
    kind: string;
    title: string;
    url: string;
  }

  /** A rule or an unnumbered text, as the site lists it. */
  interface Shown {
    title: string;
    url: string;
    above: string[];
    snippet: string;
    highlights: Span[];
    label?: string;
    box?: string;
    applies?: boolean;
    instead?: string[];
  }

  type Result = Shown & { id: string };
  type Text = Offer & Shown & { position: number };

  interface Answer {
    results: Result[];
    total: number;
    also: (Offer | Text)[];
    absent: { topic: string } | null;
    notices: string[];
  }

  interface Searcher {
    index: Index;
    meaning: Meaning | null;
    /** Of the record that holds each entry. */
    positions: Map<string, number>;
    /** The key and short name of each book that has rules here. */
    books: [string, string][];
    label(id: string): string;
    url(id: string): string;
    search(text: string, limit?: number, book?: string, game?: string): Answer;
  }

  /** What the dialog and the page ask: a searcher, or with a pack, what site/own-search.js makes. */
  interface Answerer extends Pick<Searcher, "books" | "label" | "search"> {
    /** Loads what the first results can do without, and says whether all of it came. */
    loadTheRest(): Promise<boolean>;
  }
  type Opened = Searcher & Answerer;
  /** A searcher of this index. `load` gives the data that belongs with it. */
  type Open = (data: Data, load: typeof Site.load) => Opened;

  /** The dialog, or the search page. */
  interface View {
    form: HTMLFormElement;
    status: Element;
    also: Element;
    limit(): number;
    /** The book to start with. */
    book(): string;
    /** Whether the reader has moved among the results, which must then stay as they are. */
    isInUse(): boolean;
    draw(shown: Shown[], answer: Answer): void;
  }
}
