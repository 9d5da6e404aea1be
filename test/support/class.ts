import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { boggleGrader, root } from './command.ts';
import { needs } from './needs.ts';

const works = (command: string, ...args: string[]) => spawnSync(command, args).status === 0;
export const canMark = needs(
  'gcc and bubblewrap',
  works('gcc', '--version') && works('bwrap', '--unshare-all', '--ro-bind', '/', '/', 'true'),
);

export const sampleClass = join(root, 'samples/class');
export const program = (name: string) => readFileSync(join(sampleClass, name, 'boggle.c'), 'utf8');
export const right = program('right-answer');

/** The right answer, with a statement just before it returns. */
export const rightThen = (statement: string) => right.replace(/return 0;\s*}\s*$/, `${statement}\nreturn 0;\n}\n`);

export const board = 'bsPL\nIhAm\nrceD\nnOTf\n';

// HAM and NOT run along rows, LAP starts with a diagonal step, and TOECAPS has diagonals and seven letters.
export const cases = {
  'cases/diagonal/board.txt': board,
  'cases/diagonal/words.txt': 'laP\n',
  'cases/seven/board.txt': board,
  'cases/seven/words.txt': 'toeCaps\nnoN\n',
  'cases/straight/board.txt': board,
  'cases/straight/words.txt': 'ham\nNOT\nis\n',
};

/** Runs a command that prints marks as JSON, and gives each student's mark by name. */
export async function marksOf(cwd: string, args: string[], env?: NodeJS.ProcessEnv) {
  const ended = await boggleGrader([...args, '--format', 'json'], { cwd, env });
  const rows = ended.stdout === '' ? [] : JSON.parse(ended.stdout);
  return { ...ended, rows, marks: Object.fromEntries(rows.map(({ student, mark }) => [student, mark])) };
}

export const mark = (cwd: string, students = 'class', ...more: string[]) =>
  marksOf(cwd, ['mark', students, '--cases', 'cases', '--run', 'exam', ...more]);

export const marks = (cwd: string) => marksOf(cwd, ['marks', 'exam']);
