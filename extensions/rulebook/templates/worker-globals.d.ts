// What the build puts at the top of sw.js, and the header of a pack.

declare const BUILD: string;
/** Each file of the site, with its integrity. */
declare const FILES: Record<string, string>;
declare const SITE: {
  edition: Edition;
  /** The integrity of each script that stands within one of its pages. */
  inlineScripts: string[];
  /** The pattern of a script that only hands over the JSON in its group. */
  dataScript: string;
  /** The version of what pages and data expect of the scripts. */
  pageFormat: number;
  /** The pattern of a tag that loads a style or a script, with the file's name in its group. */
  assetTag: string;
  /** Those that every page loads. */
  assets: [name: string, tag: string][];
};

interface Edition {
  title: string;
  books: string[];
  /** Only a book that `open` made has one, since many games' files have the same name. */
  mark?: string;
  /** A fingerprint of what each page says, by its file's name. */
  pages: Record<string, string>;
}

interface PackHeader {
  kind: "rulebook pack";
  format: number;
  /** A pack of format 1 does not say, and has page format 1. */
  page_format?: number;
  /** The public site, as it was when the pack was made. */
  edition: Edition;
  /** In the order in which their bytes follow the header. */
  files: [name: string, size: number, integrity: string][];
}

/** What is stored beside the files of a copy. */
interface CopyRecord {
  /** Its folder within the site: "" for the owner's copy, or else "shelf/KEY/". */
  place: string;
  pageFormat: number;
  edition: Edition;
  /** The names of its files. */
  files: string[];
  added: string;
  /** Whether the site had another page format when it was added. */
  otherVersion: boolean;
}

interface Copy extends CopyRecord {
  cacheName: string;
}

/** What is noted of an open page: the caches that it came from. */
interface Source {
  build: string;
  copy?: string;
  place?: string;
  /** Whether the site's files go before the copy's. */
  isOverlaid?: boolean;
}
