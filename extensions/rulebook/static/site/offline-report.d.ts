/** What the service worker answers when a page sends it "report". */
interface OfflineReport {
  /** "off" if the project has switched the offline copy off. */
  state: "saved" | "saving" | "unsaved" | "off";
  /** Whether the page comes from an earlier build than the worker. */
  outdated: boolean;
}
