// What the build puts at the top of sw.js.

declare const BUILD: string;
declare const FILES: Record<string, string>;
