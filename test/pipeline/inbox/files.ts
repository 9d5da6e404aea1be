// What an instructor drops in an inbox, for programs of the fake runner.
import { board } from '../../support/exam.ts';
import { zipOfFiles } from '../../support/zip-of-files.ts';
import { DEADLINE } from './world.ts';

/** One case for each word. A late attempt loses `latePenalty` percent. */
export function casesZip(words = ['LAP', 'ACTOR'], latePenalty = 20, more: Record<string, string> = {}) {
  const cases = words.flatMap((word) => [
    [`${word}/board.txt`, board],
    [`${word}/words.txt`, `${word}\n`],
  ]);
  const settings = `deadline: ${DEADLINE}\nlatePenalty: ${latePenalty}\n`;
  return zipOfFiles({ ...Object.fromEntries(cases), 'assignment.yaml': settings, ...more });
}

export const downloadOf = (programs: Record<string, string>) =>
  zipOfFiles(Object.fromEntries(Object.entries(programs).map(([name, program]) => [`${name}/boggle.c`, program])));

export const appeals = (...lines: string[]) => ['student,mark,waive,deadline,reason', ...lines].join('\n');
