// Seeded: whatever is entered in the form is what the command line then reads, and prints.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { courseOf } from '../../../assignment/course.ts';
import { skillIds } from '../../../assignment/skills.ts';
import { starterAssignment } from '../../../assignment/starter-file.ts';
import { draftOf, saveDraft } from '../../../client/assignments/edit-settings.ts';
import { sampleReport } from '../../../client/assignments/sample-report.ts';
import { readAssignment } from '../../../client/cases/read-assignment.ts';
import { checkPair, pairIn } from '../../../client/game.ts';
import { localGame } from '../../../client/local-game.ts';
import { reporterFor } from '../../../client/reporter.ts';
import { boggleGrader, folderOf, writeFiles } from '../../support/command.ts';

const unheard = reporterFor({});
const FLAGS = 'flags: [ -std=c99 ]   # not in the form';

const files = fc.constantFrom(
  `${starterAssignment([])}${FLAGS}\n`,
  `# bare\n${FLAGS}`,
  `task: both # t\n${FLAGS}\ngame: {minLength: 4, board: {square: true, rows: [4, 5]}}\nskills: {tracing: 60, scoring: 40}\n`,
  `game:\n    points: # p\n        3: 1 # q\n        4: 2\n    wrap: true\nreport:\n    total: |\n        Sum {total}\nrules:\n- struct # r\n${FLAGS}\nlatePenalty: 5 # l\n`,
);

const sizes = fc.oneof(fc.constant('any' as const), fc.subarray([2, 3, 4, 5], { minLength: 1 }));
const prose = fc.string({ unit: fc.constantFrom(...'ab  :#"\'\\\t-&*<é李😀\u00a0\u2028'), maxLength: 5 });
const wordLine = (mark: string) => fc.tuple(prose, prose).map(([a, b]) => `${a}${mark}{word} {score}${b}\n`);
const part = (name: string) =>
  fc.oneof(
    fc.constant(''),
    fc.array(fc.oneof(prose, fc.constantFrom('\n', `{${name}}`))).map((all) => all.join('')),
  );
const percentage = fc.constantFrom(0, 1, 12.5, 100);

const entries = fc.record({
  task: fc.constantFrom('check', 'solve', 'both'),
  board: fc.record({ rows: sizes, columns: sizes, square: fc.boolean(), repeatedLetters: fc.boolean() }),
  game: fc.record({
    minLength: fc.integer({ min: 1, max: 6 }),
    points: fc.constantFrom<string | Record<number, number>>('length - 3', 'length', { 3: 1, 4: 2 }, { 1: 0, 5: 70 }),
    diagonals: fc.boolean(),
    wrap: fc.boolean(),
    reuseCells: fc.boolean(),
    qIsQu: fc.boolean(),
    lowerCase: fc.boolean(),
    dictionary: fc.constantFrom('dictionary.txt', 'my words.txt'),
  }),
  report: fc.record({ board: part('board'), valid: wordLine('+'), total: part('total') }),
  invalid: wordLine('!'),
  program: fc.constantFrom(
    { language: 'c', file: 'main.c', input: 'files', sizeLine: false },
    { language: 'java', file: 'Boggle.java', input: 'arguments', sizeLine: false },
    { language: 'python', file: 'my boggle.py', input: 'stdin', sizeLine: true },
  ),
  skills: fc.record(Object.fromEntries(skillIds.map((id) => [id, fc.constantFrom(0, 5, 10, 20, 40)]))),
  marks: fc.record({ formDeduction: percentage, crashDeduction: percentage, latePenalty: percentage }),
  rules: fc.subarray(['file-name']),
  deadline: fc.constantFrom('2027-01-15T17:00:00-05:00', '2028-02-29T00:00:30Z', '2027-06-01T09:05:00+05:30'),
});
type Entries = typeof entries extends fc.Arbitrary<infer Value> ? Value : never;

/** As a person would put it in a field. */
function typing(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'yes' : '';
  if (Array.isArray(value)) return value.join(', ');
  return typeof value === 'object' ? JSON.stringify(value).replace(/["{}]/g, '') : String(value);
}

function formOf({ task, board, game, report, invalid, program, skills, marks, rules, deadline }: Entries) {
  const under = (prefix: string, group: object) =>
    Object.entries(group).map(([key, value]): [string, string] => [prefix + key, typing(value)]);
  return new Map([
    ...under('', {
      task,
      scheme: 'skills',
      rules,
      ...marks,
      deadline: deadline.replace(/(:00)?(Z|[+-][\d:]+)$/, ' $2'),
    }),
    ...under('game.board.', board),
    ...under('game.', game),
    ...under('report.', { ...report, invalid }),
    ...under('program.', program),
    ...under('skills.', skills),
  ]);
}

const DICTIONARY = 'is\nteam\nactor\nmashed\ntoecaps\nrim\ndead\nquote\nham\nhis\nsib\n';

/** Saves the form, and puts the sample's pair beside the file. */
async function save(folder: string, file: string, entered: Entries) {
  writeFiles(folder, { 'assignment.yaml': file, 'dictionary.txt': DICTIONARY, 'my words.txt': `${DICTIONARY}ash\n` });
  const draft = draftOf(folder, formOf(entered));
  fc.pre(!draft.faults.some(({ cause }) => /no board can be square|fits on a board|every skill/.test(cause)));
  const sample = sampleReport(folder, draft.settings);
  await saveDraft(draft, draft.saved.version);
  writeFiles(folder, { 'pair/board.txt': sample.board, 'pair/words.txt': sample.words });
  return sample;
}

it('gives the command line the settings that were entered, and the sample is its report', async () => {
  const folder = folderOf();
  const property = fc.asyncProperty(files, entries, async (file, entered) => {
    const sample = await save(folder, file, entered);
    const { task, board, game, report, invalid, program, skills, marks, rules, deadline } = entered;
    const { settings } = readAssignment(folder, unheard);
    expect(courseOf(settings)).toMatchObject({ task, game: { ...game, board }, report, program });
    expect(courseOf(settings).game.points).toEqual(game.points);
    if (task !== 'solve') expect(courseOf(settings).report.invalid).toBe(invalid);
    expect(settings).toMatchObject({ scheme: 'skills', ...marks, rules, deadline });
    expect(skills).toMatchObject({ ...settings.skills });

    const text = readFileSync(join(folder, 'assignment.yaml'), 'utf8');
    expect(text).toContain(FLAGS);
    for (const comment of file.match(/#.*/g) ?? []) expect(text).toContain(comment);
    expect(draftOf(folder, formOf(entered)).text).toBe(text);

    const pair = join(folder, 'pair');
    const checked = checkPair(pairIn(pair), await localGame({}, pair, unheard), unheard);
    expect(checked.status === 'graded' && Buffer.from(checked.report()).toString()).toBe(sample.report);
  });
  await fc.assert(property, { seed: 17, numRuns: 50 });
});

it('has the report that the built command prints', async () => {
  const cwd = folderOf();
  const property = fc.asyncProperty(files, entries, async (file, entered) => {
    const { report } = await save(cwd, file, entered);
    expect((await boggleGrader(['check', 'pair'], { cwd })).stdout).toBe(report);
  });
  await fc.assert(property, { seed: 18, numRuns: 4, endOnFailure: true });
});

it.each(['princeton', 'computer-boggle'] as const)(
  'has the report of the preset %s, with no dictionary yet',
  async (preset) => {
    const cwd = folderOf({ 'assignment.yaml': starterAssignment([], preset) });
    const { board, words, report, lacksDictionary } = sampleReport(cwd, draftOf(cwd).settings);
    writeFiles(cwd, { 'pair/board.txt': board, 'pair/words.txt': words });
    expect(lacksDictionary).toBe(true);
    expect((await boggleGrader(['check', 'pair'], { cwd })).stdout).toBe(report);
  },
);
