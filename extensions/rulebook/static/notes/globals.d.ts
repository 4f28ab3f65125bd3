// The types of a reader's own notes. Only the type checker reads this file.

declare var RulebookNotes: Notes.Parts;

interface SiteData {
  entries: Notes.Index;
}

declare namespace Notes {
  /** What a note needs to know of the book. sphinxext/site/own_notes.py writes it. */
  interface Index {
    title: string;
    /** Each book's short name, by its key. */
    books: Record<string, string>;
    /** The heading of each kind of note. */
    kinds: Record<string, string>;
    pages: string[];
    /** In reading order. */
    entries: Record<string, [title: string, page: number]>;
    moved: Moved["holders"];
  }

  /**
   * A rule as it was when a note was written. A number may pass from rule to rule, so `turn` says
   * how many had left it by then.
   */
  interface Stamp {
    id: string;
    title: string;
    turn: number;
  }

  /** As it is stored. A saved file adds `rules`, the ids alone. */
  interface Note {
    kind: string;
    source: string;
    date: string;
    question: string;
    text: string;
    written_for: Stamp[];
  }

  /** One of a note's rules, today. It has no `url` if the book no longer holds it. */
  interface Place {
    stamp: Stamp;
    label: string;
    title: string;
    url?: string;
    /** What the reader should know before trusting the note here. */
    caution: string;
  }

  interface Kept {
    notes: Note[];
    /** The latest first. */
    deleted: Note[];
  }

  interface Parts {
    /** Its message is for the reader. */
    Refusal: new (
      message: string,
    ) => Error;

    // places.js
    /** It is there from the time that `loadIndex` has answered. */
    index?: Index;
    loadIndex(): Promise<Index>;
    labelOf(id: string, index: Index): string;
    stampOf(id: string, index: Index): Stamp;
    placesOf(note: Note, index: Index): Place[];

    // file.js
    savedText(notes: Note[], index: Index): string;
    /** Refuses a file with any fault. */
    readFile(file: Blob, index: Index): Promise<Note[]>;

    // store.js. Each change is whole, or else it throws a `Refusal`.
    kept(): Kept;
    /** Gives how many were new. */
    add(notes: Note[], index: Index): number;
    replace(old: Note | null, note: Note, index: Index): void;
    remove(note: Note, index: Index): void;
    forgetDeleted(): void;
    /** Runs now, and whenever this tab or another has changed the notes. */
    watch(show: () => void): void;
    /** Runs some work, and tells the reader if it was refused. */
    attempt(work: (index: Index) => unknown, say?: (message: string) => void): Promise<void>;

    // editor.js
    /** Given an entry's id, it begins a new note. */
    edit(subject: Note | string): Promise<void>;

    // boxes.js
    headingOf(note: Note, index: Index): string;
    box(note: Note, index: Index, caution: string, buttons?: HTMLElement[]): HTMLElement;

    // search.js
    /** The results, with the reader's notes that match among them. */
    among(results: Search.Shown[], query: string, book: string): Search.Shown[];
  }
}
