// A student's hints and mending edits as one list, for whatever shows them beside the source.
import { visible } from '../../engine/wording.ts';
import type { HintKind } from '../hints/hint.ts';
import type { MendingEdit } from '../mending/mended.ts';
import { sourceLines } from '../similar/source-lines.ts';
import type { Hint, MarkedStudent } from './marked-run.ts';

const LONGEST_LINE_QUOTED = 160;

export interface SourceNote extends Omit<Hint, 'kind' | 'summary'> {
  readonly kind: HintKind | 'mending';
}

export const noteLabels: Readonly<Record<SourceNote['kind'], string>> = {
  mending: 'Mending',
  fix: 'Fix',
  crash: 'Crash',
  hang: 'Hang',
  warning: 'Warning',
  'unset-variable': 'Unset variable',
  'missing-file': 'Missing file',
  'reads-stdin': 'Waits for input',
};

type Place = Pick<Hint, 'line' | 'file'>;

const isSamePlace = (a: Place, b: Place): boolean => a.line === b.line && a.file === b.file;

export const givesEdit = (hint: Hint, edit: MendingEdit): boolean =>
  hint.kind === 'fix' && isSamePlace(hint, edit) && hint.message.includes(edit.message);

/** Each edit comes once: as its hint, or by itself where it has none, as after `--no-hints`. */
export function sourceNotes({ hints, mended }: MarkedStudent): SourceNote[] {
  const edits = mended?.edits ?? [];
  const withoutHint = edits.filter((edit) => !hints.some((hint) => givesEdit(hint, edit)));
  const notes = [
    ...withoutHint.map((edit): SourceNote => ({ ...edit, kind: 'mending' })),
    ...hints.map(
      (hint): SourceNote => (edits.some((edit) => givesEdit(hint, edit)) ? { ...hint, kind: 'mending' } : hint),
    ),
  ];
  // Two edits of one line read the same once they are hidden.
  return notes.filter(
    (note, index) => index === notes.findIndex((each) => isSamePlace(each, note) && each.message === note.message),
  );
}

/** `line 12`, or `line 12 of grid.h`. */
export function placeOf({ line, file }: Place): string | undefined {
  if (line === null) return undefined;
  return file === undefined ? `line ${line}` : `line ${line} of ${file}`;
}

/** The text of the student's file that `file` names, or of the program's own. */
export function sourceOf({ program }: MarkedStudent, file: string | undefined): string | undefined {
  return file === undefined ? program?.source : program?.headers?.find((each) => each.file === file)?.source;
}

/** The notes in plain text, with the source line quoted below each. */
export function sourceNoteLines(student: MarkedStudent): string[] {
  const lines = sourceNotes(student).flatMap((note) => [
    `${noteLabels[note.kind]}: ${note.message}`,
    ...quotedLine(student, note),
  ]);
  return lines.map((line) => visible(line.replaceAll('\t', ' ')));
}

function quotedLine(student: MarkedStudent, { line, file }: Place): string[] {
  if (line === null) return [];
  const text = sourceLines(sourceOf(student, file) ?? '')[line - 1]?.trim();
  if (!text) return [];
  const shown = text.length > LONGEST_LINE_QUOTED ? `${text.slice(0, LONGEST_LINE_QUOTED)}…` : text;
  return [`    ${file === undefined ? line : `${file}:${line}`} | ${shown}`];
}
