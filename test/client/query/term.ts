// A small term's work, and the answers to the manual's ten questions, worked out from the rules.
import { cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect } from 'vitest';
import { type Client, openClient } from '../../../client/index.ts';
import { cases, program, right, rightThen } from '../../support/class.ts';
import { root, writeFiles } from '../../support/command.ts';
import { board, pair } from '../../support/exam.ts';

/** A folder that is removed after the file's last test. */
export function lastingFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'boggle-test-'));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

// On the exam's board, LAP and HAM score 1, ACTOR 2, MASHED 3 and TOECAPS 5. IS is too short, NON uses a cell twice,
// DOT has a gap, and there is no G for GAME.
export const weeks = {
  ...pair('week1/ann', 'lap\nactor\nis\n'),
  ...pair('week1/bob', 'toecaps\nis\nnon\n'),
  ...pair('week1/cy', 'game\n'),
  'week1/dee/board.txt': 'bs\n1234\n',
  'week1/dee/words.txt': 'lap\n',
  ...pair('week2/ann', 'mashed\nis\n'),
  ...pair('week2/bob', 'ham\nnon\ndot\n'),
  'week2/dee/board.txt': board,
  'week2/dee/words.txt': 'actor\n',
};

// The cases' totals are 6 for `diagonal`, 5 for `seven` and 5 for `straight`. Without diagonals, only `straight` is
// right. The wrong score is 4 for seven letters.
export const classes = {
  ...cases,
  'cases/diagonal/words.txt': 'lap\nbhe\nehb\nlac\ncal\nsad\n',
  'cases/straight/words.txt': 'ham\nnot\nis\nbir\nrib\nmah\n',
  'skill-cases/assignment.yaml': 'scheme: skills\n',
  'quiz/ann/boggle.c': program('no-diagonals'),
  'quiz/bob/boggle.c': right,
  'quiz/cy/boggle.c': right,
  'quiz/dee/boggle.c': right,
  'quiz/eve/boggle.c': program('no-diagonals'),
  'quiz/gil/boggle.c': program('wrong-score'),
  'cases/overrides.csv': 'student,mark,reason\ndee,20,Only the last line is wrong\n',
  'exam/ann/boggle.c': right,
  'exam/bob/boggle.c': program('no-diagonals'),
  'exam/cy/boggle.c': program('wrong-score'),
  'exam/dee/boggle.c': rightThen('fflush(stdout); abort();'),
  'exam/eve/boggle.c': program('trailing-spaces'),
  'exam/fay/boggle.c': 'This is not C.\n',
};

export async function markExam(client: Client, folder: string) {
  writeFiles(folder, classes);
  await client.mark(join(folder, 'exam'), { cases: join(folder, 'cases'), hints: false });
}

export async function openTerm() {
  const folder = lastingFolder();
  const data = join(folder, '.boggle-grader');
  const client = await openClient({ data });
  afterAll(() => client.close());
  writeFiles(folder, weeks);
  for (const week of ['week1', 'week2']) await client.grade(join(folder, week));
  await markExam(client, folder);
  cpSync(join(root, 'samples/class-cases'), join(folder, 'skill-cases'), { recursive: true });
  await client.mark(join(folder, 'quiz'), { cases: join(folder, 'skill-cases'), hints: false });
  return { folder, data, client };
}

export const manual = readFileSync(join(root, 'docs/queries.md'), 'utf8');

/** Each heading that is a question, with the SQL below it. */
export const questions = [...manual.matchAll(/^### (.*\?)\n[^#]*?```sql\n([^`]*)```/gm)].map(([, title, sql]) => [
  title,
  sql,
]);

export const answers = {
  'How did each run of pairs go?': [
    { run: 'week1', pairs: 4, graded: 3, mean: 2.7, best: 5 },
    { run: 'week2', pairs: 3, graded: 3, mean: 2, best: 3 },
  ],
  'Which pairs were not graded, and why?': [
    { run: 'week1', path: 'dee', status: 'rejected', message: expect.stringContaining('board.txt') },
  ],
  'Whose score changed from one run to the next?': [
    { path: 'bob', week1: 5, week2: 1 },
    { path: 'dee', week1: null, week2: 2 },
  ],
  'Which words are rejected most often?': [
    { word: 'IS', reason: 'too-short', times: 3 },
    { word: 'NON', reason: 'cell-reused', times: 2 },
    { word: 'DOT', reason: 'not-adjacent', times: 1 },
    { word: 'GAME', reason: 'letter-not-on-board', times: 1 },
  ],
  'Whose mark fell since the quiz?': [
    { student: 'dee', quiz: 100, exam: 20 },
    { student: 'bob', quiz: 100, exam: 33.33 },
    { student: 'cy', quiz: 100, exam: 66.67 },
  ],
  'Which cases are the hardest?': [
    { case_name: 'seven', programs: 5, answered: 2 },
    { case_name: 'diagonal', programs: 5, answered: 3 },
    { case_name: 'straight', programs: 5, answered: 4 },
  ],
  'Whose program crashes or hangs?': [{ student: 'dee', outcome: 'crash', cases: 3, first_case: 'diagonal' }],
  'Who printed a wrong total, and what was the right one?': [
    { student: 'bob', case_name: 'diagonal', printed_total: 0, right_total: 6 },
    { student: 'bob', case_name: 'seven', printed_total: 0, right_total: 5 },
    { student: 'cy', case_name: 'seven', printed_total: 4, right_total: 5 },
  ],
  'Which skills need teaching again?': [
    { skill: 'tracing', students_who_lost_points: 2 },
    { skill: 'scoring', students_who_lost_points: 1 },
  ],
  'Which mistakes are the commonest, over all runs?': [
    { mistake: 'no-diagonals', students: 3, runs: 2 },
    { mistake: 'scoring', students: 2, runs: 2 },
    { mistake: 'crash', students: 1, runs: 1 },
    { mistake: 'format', students: 1, runs: 1 },
  ],
};
