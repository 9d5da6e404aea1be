import { mainFile } from '../main-file.ts';

/** One line of the preprocessor's output. */
export interface ExpandedLine {
  readonly code: string;
  /** The line of the main file at which it starts. */
  readonly line: number;
}

/** What a C preprocessor printed, with `-dD`, sorted into the main file's part and the headers'. */
export interface Preprocessed {
  /** The main file's code, without directives or blank lines. */
  readonly lines: readonly ExpandedLine[];
  /** What each macro from a header stands for. */
  readonly headerMacros: ReadonlyMap<string, string>;
}

/** As in `# 12 "boggle.c" 2`. The first flag says whether an included file is entered or left. */
const lineMarker = /^# (\d+) "(.*)"(?: ([12]))?[ \d]*$/;
const markerFlag = { enters: '1', leaves: '2' } as const;

const holdsCode = /^\s*[^#\s]/;
const macroDefinition = /^#define (\w+)(.*)/;

export function readPreprocessed(text: string): Preprocessed {
  const lines: ExpandedLine[] = [];
  const headerMacros = new Map<string, string>();
  let line = 1;
  let includeDepth = 0;
  let isInMainFile = true;
  for (const code of text.split(/\r?\n/)) {
    const marker = lineMarker.exec(code);
    if (marker) {
      const [, number, path = '', flag] = marker;
      if (flag === markerFlag.enters) includeDepth++;
      if (flag === markerFlag.leaves) includeDepth--;
      // The main file may include itself.
      isInMainFile = includeDepth <= 0 || path.split('/').at(-1) === mainFile;
      line = Number(number);
      continue;
    }
    if (isInMainFile) {
      if (holdsCode.test(code)) lines.push({ code, line });
    } else {
      const [, name, body = ''] = macroDefinition.exec(code) ?? [];
      if (name !== undefined) headerMacros.set(name, body);
    }
    line++;
  }
  return { lines, headerMacros };
}
