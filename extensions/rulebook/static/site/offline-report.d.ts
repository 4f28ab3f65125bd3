// What pages and the service worker say to each other. The pages of an owner's copy keep their
// scripts through an update of the site, so a field may be added here, but never changed.

/** What the service worker answers when a page sends it "report". */
interface OfflineReport {
  /** "off" if the project has switched the offline copy off. */
  state: "saved" | "saving" | "unsaved" | "off";
  /** Whether the page comes from an earlier build, or an earlier copy, than the present one. */
  outdated: boolean;
  /** The owner's own copy, or null if none is stored whole. */
  copy: CopyReport | null;
}

interface CopyReport {
  /** When it was added, in ISO 8601. */
  added: string;
  /** Whether the page that asked comes from it. */
  shown: boolean;
  /** The pages that the site has changed, added or removed since the pack was made. */
  changed: string[];
  /** Whether it was made for other scripts than the site had when it was added. */
  otherVersion: boolean;
}

/** Sent with a port, on which the answer is "" or the reason for a refusal. Null removes the copy. */
interface CopyRequest {
  pack: Blob | null;
}
