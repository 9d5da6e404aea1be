/** A student's files, by name. They lie in one folder, and one of them is the language's `mainFile`. */
export type SourceFiles = Readonly<Record<string, Uint8Array>>;

/** What standard input holds, for a program that reads it where the course gives files. */
export const stdinFeeds = ['board-and-words', 'board', 'words', 'file-names'] as const;

export type StdinFeed = (typeof stdinFeeds)[number];

/** A student's program as it is built and run: as it was handed in, or mended. Mending moves no line. */
export interface ProgramVersion {
  readonly files: SourceFiles;
  /** They come before the instructor's. */
  readonly flags?: readonly string[];
  readonly stdin?: StdinFeed;
}
