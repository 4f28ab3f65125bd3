// What pages and the service worker say to each other. The books on the shelf keep their
// scripts through an update of the site, so a field may be added here, but never changed.

/** What the service worker answers when a page sends it "report". */
interface OfflineReport {
  /** "off" if the project has switched the offline copy off. */
  state: "saved" | "saving" | "unsaved" | "off";
  /** Whether the page comes from an earlier build, or an earlier copy, than the present one. */
  outdated: boolean;
  /** The owner's own copy, or null if none is stored whole. */
  copy: CopyReport | null;
  /** The books of other games that are stored whole. The worker of an earlier release gives none. */
  shelf?: ShelvedBook[];
  /** The site's. */
  title?: string;
}

interface ShelvedBook {
  /** Its folder within the site. */
  place: string;
  url: string;
  title: string;
  added: string;
  otherVersion: boolean;
}

interface CopyReport {
  /** When it was added, in ISO 8601. */
  added: string;
  /** Whether the page that asked shows it. */
  shown: boolean;
  /** The pages that the site has changed, added or removed since the pack was made. */
  changed: string[];
  /** Whether its page format is not the site's. */
  otherVersion: boolean;
}

/** Sent with a port, on which the answer is "" or the reason for a refusal. Null removes the copy. */
interface CopyRequest {
  pack: Blob | null;
  /** Which book to remove from the shelf, in place of the owner's copy. */
  place?: string;
}

/** What the worker writes into a page that is not simply the site's, or simply the copy's. */
interface PageRole {
  /** "overlaid" is a page of the site with the owner's copy laid over it. */
  kind: "shelf" | "overlaid";
  /** Whether the pack's search index is one that this page's scripts cannot read. */
  isOtherFormat: boolean;
  /** The pages that differ between the site and the copy. */
  changed?: string[];
  /** The address of the site that keeps the pack. */
  site?: string;
}

/** What a pack holds that the site does not. A label is a book's short name and a number. */
interface OwnContents {
  pages: string[];
  /** The edition's rules on which the owner has private notes. */
  annotated: [id: string, page: string][];
  /** The page of each rule and clause, by its label. */
  entries: Record<string, string>;
  /** The owner's rules that have text of their own. */
  worded: [id: string, page: string][];
}

interface Graph {
  /** Each book's short name, by its key. */
  books: Record<string, string>;
  pages: string[];
  /** A rule that this edition does not hold has no page. */
  rules: [id: string, title: string, page: number | null][];
  /** Pairs of indexes in `rules`. */
  edges: Record<string, [from: number, to: number][]>;
}
