/** What the instructor chose when the zip was made. It travels in the zip, as source/autograder.json. */
export interface AutograderOptions {
  readonly points: number;
  readonly hideCases: boolean;
}

export const OPTIONS_FILE = 'autograder.json';
