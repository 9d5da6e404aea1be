// Tells the instructor which of a student's source files and archives were not built, and why.
import type { HandedInFile } from '../download.ts';
import type { Wanted } from '../wanted.ts';
import type { FoundSource } from './find-source.ts';

const MOST_FILES_NAMED = 5;

export function leftOutNotes({ built, leftOut, includedInVain, message }: FoundSource, wanted: Wanted): string[] {
  const [program] = built;
  if (!program) return leftOut.length > 0 ? [`no program was marked. ${message}`] : [];

  const notes = includedInVain.map(
    ({ file, why }) => `${file.path} ${wanted.isProject ? 'is needed' : 'is included'}, but was not built. ${why}`,
  );
  const unexplained = leftOut.filter((file) => !includedInVain.some((each) => each.file === file));
  for (const file of built) {
    // Two uploads may have one name, which only the download's own names tell apart.
    const earlier = unexplained.filter(({ path }) => path === file.path).map(({ origin }) => origin.path);
    if (earlier.length > 0) notes.push(`marked ${file.origin.path}, and not ${listOf(earlier)}. It was uploaded last.`);
  }

  const hasNameOfBuilt = (file: HandedInFile): boolean => built.some(({ path }) => path === file.path);
  const others = unexplained.filter((file) => !hasNameOfBuilt(file)).map(({ path }) => path);
  if (others.length > 0) {
    const why = wanted.isProject
      ? 'One program is built, with the files that it names and the parts that lie beside it.'
      : 'Only one file is built, with what it includes from its folder.';
    notes.push(`marked ${program.path}, and not ${listOf(others)}. ${why}`);
  }
  return notes;
}

function listOf(names: readonly string[]): string {
  const shown = names.slice(0, MOST_FILES_NAMED).join(', ');
  return names.length > MOST_FILES_NAMED ? `${shown} or ${names.length - MOST_FILES_NAMED} more` : shown;
}

export const unopenedNotes = ({ unopened }: FoundSource): string[] =>
  unopened.map(({ path, why }) => `the archive ${path} was not opened. ${why}`);
