// The types that the site's scripts share. Only the type checker reads this file.

/** What later scripts add to `Site`. Another folder's globals.d.ts may add to it in turn. */
interface SiteParts {
  /** What a citation or a term leads to. Rejects if the page's data cannot be had. */
  excerpt(link: Element): Promise<Excerpt>;
  /** The place for a section's buttons, made on first use. */
  toolsOf(section: Element): Element;
  /** The page's chapter, sections and rules. */
  rules: HTMLElement[];
  /** Listens to what the service worker says is stored. */
  onOfflineReport(listener: (report: OfflineReport) => void): void;
  /** What part the service worker has given the page, if any. */
  role: PageRole | null;
  /** The place and title of each book that was on the shelf, and that the browser has cleared. */
  clearedBooks(shelf: ShelvedBook[]): [place: string, title: string][];
  /** The reader has removed what was at this place, so it is not to be missed. */
  forgetCopy(place: string): void;
  /** Only where a copy is laid over the site: the id that each of its entries has there now. */
  presentIds?: Promise<(id: string) => string>;
  /** Only on a page whose own index cannot answer alone. */
  searcherWithCopy?: (open: Search.Open) => Promise<Search.Answerer>;
}

interface Window {
  /** What single.js offers in the book as one file. */
  RulebookBundle?: {
    /** Where `rules/x.html#1.1` now is. */
    hashOf(path: string): string;
    /** An address that loads this file of the site. */
    scriptAt(name: string): string;
    pageHolding(anchor: string): SiteData["pages/"];
  };
}

/** The files of `_data/`, by name. */
interface SiteData {
  graph: Graph;
  "own-contents": OwnContents;
  moved: Moved;
  abbreviations: [name: string, expansion: string, url: string][];
  [page: `pages/${string}`]: {
    /** The key, title and short name of the chapter's book. */
    key: string;
    book: string;
    short: string;
    html: string;
    /** Each entry as Markdown, by its number. */
    quotes: Record<string, string>;
  };
}

interface Moved {
  /** For an id, what became of each entry that left it, in turn: its id now, or "" if it is gone. */
  holders: Record<string, string[]>;
  /** For a page, the address to which each number leads that has left it. Numbers are in lower case. */
  anchors: Record<string, Record<string, string>>;
}

interface GraphRule {
  id: string;
  book: string;
  number: string;
  label: string;
  title: string;
  href?: string;
}

interface Excerpt {
  /** The book, and the title of the parent. */
  context: string;
  label: string;
  title: string;
  content: Node[];
  /** The link at the foot. A rule that this edition does not hold has none. */
  go?: { href: string; text: string };
}

type Attributes = Record<string, string | number | boolean | URL | ((event: never) => unknown)>;

type Tags = HTMLElementTagNameMap;

/** The HTML element that a selector names at its start, as `input` in `input.year`. */
type Named<Selector> = {
  [Tag in keyof Tags]: Selector extends Tag | `${Tag}${"." | "#" | "[" | ":"}${string}`
    ? Tags[Tag]
    : never;
}[keyof Tags];

/** The element that a tag or a selector stands for; any element if the selector has several parts. */
type ElementOf<Selector extends string> = Selector extends `svg:${string}`
  ? SVGElement
  : Selector extends `${string} ${string}`
    ? HTMLElement
    : [Named<Selector>] extends [never]
      ? HTMLElement
      : Named<Selector>;
