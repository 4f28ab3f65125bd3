// The types of games.js. Only the type checker reads this file.

interface SiteParts {
  /** The key of the game in force, or "". The document gets a `gamechange` event when it changes. */
  game(): string;
  /** Saves the reader's own choice. It exists only in a project that lists games. */
  chooseGame(key: string): void;
}

interface SiteData {
  /** The games of each entry that belongs to fewer than its book does, by its id. */
  games: Record<string, string[]>;
}

interface GameChoice {
  title: string;
  books: string[];
  boxes: string[];
  mentions: string[];
}
