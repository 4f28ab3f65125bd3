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
};

interface Edition {
  title: string;
  books: string[];
  /** A fingerprint of what each page says, by its file's name. */
  pages: Record<string, string>;
}

interface PackHeader {
  kind: "rulebook pack";
  format: number;
  /** The public site, as it was when the pack was made. */
  edition: Edition;
  /** In the order in which their bytes follow the header. */
  files: [name: string, size: number, integrity: string][];
  /** The scripts and styles that its pages were made for, with their integrity. */
  borrowed: Record<string, string>;
}

/** What is stored beside the files of a copy. */
interface CopyRecord {
  edition: Edition;
  /** The names of its files. */
  files: string[];
  added: string;
  otherVersion: boolean;
}
