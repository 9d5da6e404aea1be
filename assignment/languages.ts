/** A language that students may answer in. */
export interface Language {
  readonly id: 'c';
  /** What the student's program must be called. */
  readonly mainFile: string;
}

export const languages = {
  c: { id: 'c', mainFile: 'boggle.c' },
} as const satisfies Record<string, Language>;
