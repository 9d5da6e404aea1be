// Other courses, end to end: a short file, generated cases, and model-written answers that share no code with the engine.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { canRunLanguage } from '../runners/languages/each-language.ts';
import { boggleGrader, folderOf, root } from '../support/command.ts';

const EXAM_POINTS = 'POINTS[Math.min(word.length(), 8)]';

/** `right` and `exam` are edits that make the answer follow the course, and the exam's rules. */
const courses = [
  {
    name: 'usf',
    language: 'java',
    answer: 'samples/computer-boggle-class/right-answer',
    exam: [[' && dict.check(word)', '']],
    diagnoses: ['ignores-dictionary'],
  },
  {
    name: 'usf-other-term',
    language: 'java',
    answer: 'samples/computer-boggle-class/right-answer',
    right: [[EXAM_POINTS, 'word.length() - 2']],
    exam: [],
    diagnoses: ['scoring'],
  },
  {
    name: 'princeton',
    language: 'java',
    answer: 'samples/princeton-class/right-answer',
    exam: [['"QU"', '"Q"']],
    diagnoses: ['qu-tile'],
  },
  {
    name: 'stanford',
    language: 'cpp',
    exam: [
      ['SHORTEST = 4', 'SHORTEST = 3'],
      ['length - 3', 'length < 5 ? 1 : length < 7 ? length - 3 : length == 7 ? 5 : 11'],
    ],
    diagnoses: ['min-length', 'scoring'],
  },
  {
    name: 'tmu',
    language: 'python',
    exam: [['1, 2, 4, 6, 9, 12, 16, 20', 'None, None, 1, 1, 2, 3, 5, 11']],
    diagnoses: ['min-length', 'scoring'],
  },
  {
    name: 'cal-poly-103',
    language: 'java',
    exam: [
      ['SHORTEST = 2', 'SHORTEST = 3'],
      ['{-1, 0}', '{-1, 0}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}'],
    ],
    diagnoses: ['min-length', 'takes-diagonals'],
  },
  { name: 'cal-poly-301', language: 'c', exam: [['COME_BACK 1', 'COME_BACK 0']], diagnoses: ['refuses-reuse'] },
  {
    name: 'both-tasks',
    language: 'python',
    exam: [['DIAGONALS = False', 'DIAGONALS = True']],
    diagnoses: ['takes-diagonals'],
  },
  { name: 'duke', language: 'c', exam: [['LINE "%s\\n"', 'LINE "Valid word: %s, score: 1.\\n"']] },
];

function filesOf(student, folder, edits = []) {
  const names = readdirSync(folder).filter((name) => name !== 'assignment.yaml');
  const edited = (name) =>
    edits.reduce((text, [from, to]) => text.replace(from, to), readFileSync(join(folder, name), 'utf8'));
  return Object.fromEntries(names.map((name) => [`class/${student}/${name}`, edited(name)]));
}

describe.each(courses)('$name', ({ name, language, answer = `test/courses/${name}`, right, exam, diagnoses }) => {
  it.runIf(canRunLanguage(language))("gives 100 to a right answer, and less to one by the exam's rules", async () => {
    const assignment = readFileSync(join(root, 'test/courses', name, 'assignment.yaml'), 'utf8');
    expect(assignment.split('\n').length).toBeLessThan(20);
    const cwd = folderOf({
      'cases/assignment.yaml': assignment,
      ...filesOf('exam', join(root, answer), exam),
      ...filesOf('right', join(root, answer), right),
    });
    const seed = process.env.BOGGLE_GRADER_SEEDS?.split(',')[0] ?? '13';
    expect(await boggleGrader(['generate', 'cases', '--seed', seed], { cwd })).toMatchObject({ code: 0 });
    const { code, stdout } = await boggleGrader(['mark', 'class', '--cases', 'cases', '--format', 'json'], { cwd });
    const [byTheExam, byTheCourse] = JSON.parse(stdout);

    expect(code).toBe(0);
    expect(byTheCourse).toMatchObject({ student: 'right', mark: 100, passed: byTheCourse.cases, diagnoses: [] });
    expect(byTheExam.status).toBe('marked');
    expect(byTheExam.mark).toBeLessThan(100);
    if (diagnoses) expect(byTheExam.diagnoses.map(({ id }) => id).sort()).toEqual(diagnoses);
  });
});
