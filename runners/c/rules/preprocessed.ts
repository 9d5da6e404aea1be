import { posix } from 'node:path';
import type { SourceTexts } from '../main-file.ts';

/** One line of the preprocessor's output. */
export interface ExpandedLine {
  readonly code: string;
  /** The student's file, and the line of it, at which this starts. */
  readonly file: string;
  readonly line: number;
}

/** What a C preprocessor printed, with `-dD`, sorted into the student's part and the system's. */
export interface Preprocessed {
  /** The code of the student's files, without directives or blank lines. */
  readonly lines: readonly ExpandedLine[];
  /** What each macro from a system header stands for. */
  readonly systemMacros: ReadonlyMap<string, string>;
}

/** As in `# 12 "boggle.c" 2`. The flags say whether an included file is entered or left, and if it is the system's. */
const lineMarker = /^# (\d+) "(.*)"((?: \d)*) *$/;
const markerFlag = { enters: '1', leaves: '2', isSystem: '3' } as const;

const holdsCode = /^\s*[^#\s]/;
const macroDefinition = /^#define (\w+)(.*)/;

export function readPreprocessed(text: string, ownFiles: SourceTexts, mainFile: string): Preprocessed {
  const lines: ExpandedLine[] = [];
  const systemMacros = new Map<string, string>();
  // The files that are being included, outermost first. Undefined stands for one of the system's.
  const included: (string | undefined)[] = [];
  let line = 1;
  for (const code of text.split(/\r?\n/)) {
    const marker = lineMarker.exec(code);
    if (marker) {
      const [, number, path = '', flags = ''] = marker;
      if (flags.includes(markerFlag.enters)) included.push(ownFileAt(path, flags, ownFiles, mainFile));
      if (flags.includes(markerFlag.leaves)) included.pop();
      line = Number(number);
      continue;
    }
    const file = included.length === 0 ? mainFile : included.at(-1);
    if (file !== undefined) {
      if (holdsCode.test(code)) lines.push({ code, file, line });
    } else {
      const [, name, body = ''] = macroDefinition.exec(code) ?? [];
      if (name !== undefined) systemMacros.set(name, body);
    }
    line++;
  }
  return { lines, systemMacros };
}

/** A student's header may share its name with one of the system's, which is always given by its whole path. */
function ownFileAt(quotedPath: string, flags: string, ownFiles: SourceTexts, mainFile: string): string | undefined {
  // clang reads the instructor's flags as a file. Their macros are expanded like the student's own.
  if (quotedPath === '<command line>') return mainFile;
  const path = unquoted(quotedPath);
  const name = posix.basename(path);
  const isSystemHeader = posix.isAbsolute(path) && flags.includes(markerFlag.isSystem) && name !== mainFile;
  return ownFiles.has(name) && !isSystemHeader ? name : undefined;
}

const letterEscapes: Readonly<Record<string, string>> = { n: '\n', t: '\t' };

/** clang writes each byte of a letter such as é in octal. */
function unquoted(path: string): string {
  const bytes = Buffer.from(path)
    .toString('latin1')
    .replace(/\\(?:([0-7]{3})|(.))/g, (_, octal: string | undefined, character: string) =>
      octal === undefined ? (letterEscapes[character] ?? character) : String.fromCharCode(Number.parseInt(octal, 8)),
    );
  return Buffer.from(bytes, 'latin1').toString();
}
