import { expect, it } from 'vitest';
import { crashes } from '../../../runners/crashes.ts';
import {
  cases,
  crash,
  everything,
  madeUpClass,
  missesDiagonals,
  runOf,
  skilledClass,
  studentOf,
  twoMistakes,
  unexplained,
  wrong,
  wrongFormOnly,
} from './made-up-class.ts';
import { feedbackPage } from './pages.ts';
import { textOf } from './text-of.ts';

const feedback = (student = everything, hideCases = false) => feedbackPage(madeUpClass, student, { hideCases });

it('is the same page whoever else is in the class, and has no script', () => {
  expect(feedback(twoMistakes)).toBe(feedbackPage(runOf([twoMistakes]), twoMistakes));
  expect(feedback()).not.toMatch(/<script|<img/);
});

it('explains the mark: rule, lateness, override, compiler, diagnosis and cases', () => {
  const text = textOf(feedback());
  for (const part of [
    'Your mark 40 / 100 cases 61.25 of 100 passes 4 of 8 cases rule -61.25 breaks the rule on struct override +40 Appeal',
    'Line 2: Structures are not allowed. struct cell { int row, column; };',
    'Handed in late, at 2026-03-02 17:04:00 UTC. The deadline was 2026-03-02 12:00:00 UTC-05:00. The late penalty is 20%.',
    'The instructor set the mark to 40, in place of the one worked out here. Reason: Appeal upheld',
    'boggle.c:3:1: warning:',
    'it accepted RIM',
    'cell-reuse Wrong form 11.25 / 12.5',
    'Expected B S P L Printed B S P L·\\r',
    'Extra line an empty line',
    'segmentation fault',
  ]) {
    expect(text).toContain(part);
  }
});

it('says which rule and which lateness were waived', () => {
  const overrides = [
    { waive: 'struct', reason: 'Taught early' },
    { waive: 'late', reason: 'Ill' },
  ] as const;
  const text = textOf(feedback({ ...everything, status: 'marked', latePenalty: 0, overrides }));
  expect(text).toContain('waived the rule against structures. Reason: Taught early');
  expect(text).toContain('waived the late penalty. Reason: Ill');
  expect(text).toContain('Structures are not allowed. Waived');
  expect(text).not.toContain('earns no credit');
});

it.each([...madeUpClass.students, ...skilledClass.students])(
  'gives nothing of the cases away with hideCases: $status',
  (student) => {
    const run = student.skills ? skilledClass : madeUpClass;
    const body = feedbackPage(run, student, { hideCases: true }).split('<body>')[1]!;
    for (const { name } of cases) expect(body).not.toMatch(new RegExp(`(?<!around the )${name}`));
    expect(body).not.toMatch(/bsPL|B S|laP|mashed|toecaps|RIM|Total score|Boggle board|<svg/i);
    for (const { summary } of student.diagnoses) expect(body).toContain(summary);
  },
);

it("shows no mark, and takes the blame, when the fault is the grader's", () => {
  const text = textOf(feedback(studentOf('a', { status: 'error', results: [], mark: null, earned: null })));
  expect(text).toContain('not yours');
  expect(text).not.toContain('/ 100');
});

it('stays small for a case of 500,000 words', () => {
  const run = { ...madeUpClass, cases: cases.map((each) => ({ ...each, words: 'lap\n'.repeat(500_000) })) };
  const page = feedbackPage(run, twoMistakes);
  expect(textOf(page)).toContain('the first 300 of 500,000');
  expect(page.length).toBeLessThan(50_000);
});

it("shows a program's headers beside its source, and quotes the header's line for a rule broken there", () => {
  const headers = [{ file: '<b>.h', source: '#pragma once\r\nstruct pair { int a; };' }];
  const program = { file: 'boggle.c', source: 'int main() {}\nint second;', compiler: 'cc', log: '', headers };
  const violations = [{ rule: 'struct', file: '<b>.h', line: 2, message: 'uses a structure' }] as const;
  const page = feedback({ ...everything, program, violations });
  expect(page).not.toContain('<b>.h');
  expect(textOf(page)).toContain('Line 2: uses a structure struct pair { int a; };');
  expect(textOf(page)).toMatch(/Source: boggle\.c int main.* second ?; Source: \S+\.h # ?pragma once struct pair/);
});

const bySkill = (student = unexplained, hideCases = false) =>
  textOf(feedbackPage(skilledClass, student, { hideCases }));

it('puts the sum right under the mark, with why each point was lost', () => {
  expect(bySkill(missesDiagonals)).toMatch(
    /Your mark 85 \/ 100 board 10 of 10 .* tracing 25 of 40 never moves diagonally .* mark 85 of 100 What to look at/,
  );
});

it('gives cases no points of their own when marks are by skill', () => {
  const text = bySkill(wrongFormOnly);
  expect(text).toContain('form -10 prints a space at the end of a line mark 90 of 100');
  expect(text).toContain('exactly right on 0 of 8 cases. Cases carry no marks of their own');
  expect(text).toContain('cell-reuse Wrong form The verdicts');
  expect(text).not.toMatch(/12\.5|of a case’s marks|Cases passed/);
});

it('shows the skills, the kind of crash and the kind of form fault while the cases are hidden', () => {
  const text = bySkill(unexplained, true);
  expect(text).toContain('tracing 20 of 40 rejects some words that can be traced');
  expect(text).toContain('total 0 of 10 not assessed: no total was printed');
  expect(text.match(/segmentation fault/g)).toHaveLength(1);
  expect(bySkill(wrongFormOnly, true)).toContain('prints a space at the end of a line');
});

it.each(Object.values(crashes))('names the crash "$detail" while the cases are hidden', (ending) => {
  expect(textOf(feedback(studentOf('a', { results: [{ ...crash, ending }] }), true))).toContain(ending.detail);
});

it('keeps back a signal that the program chose while the cases are hidden', () => {
  const ending = { kind: 'crash', detail: 'ended by signal 47' } as const;
  const text = textOf(feedback(studentOf('a', { results: [{ ...crash, ending }] }), true));
  expect(text).toContain('ended by a signal');
  expect(text).not.toContain('47');
});

it.each([false, true])('is the same page whatever is listed for review or as similar (hideCases: %s)', (hideCases) => {
  const unlisted = { ...unexplained, review: [], similar: [] };
  const page = feedbackPage(skilledClass, unexplained, { hideCases });
  expect(page).toBe(feedbackPage({ ...skilledClass, students: [] }, unlisted, { hideCases }));
  expect(page).not.toContain('student-011');
});

it('tells a student who sent a PDF what was wanted', () => {
  expect(textOf(feedback(madeUpClass.students[2]))).toMatch(
    /What was wanted is a C source file called boggle\.c ?\. Files received: essay\.pdf/,
  );
});

it('words a line that one side lacks as a missing line or an extra line', () => {
  const differences = [
    { line: 8, expected: 'Valid word: LAP, score: 1.', printed: null },
    { line: 9, expected: null, printed: 'checking' },
  ];
  expect(textOf(feedback(studentOf('a', { results: [{ ...wrong, differences }] })))).toContain(
    'Line 8 Missing line Valid word: LAP, score: 1. Line 9 Extra line checking',
  );
});

it("holds a late student to their own deadline, and not to the run's", () => {
  const deadline = '2026-03-04T09:00:00Z';
  const text = textOf(feedback(studentOf('a', { late: true, deadline, overrides: [{ deadline, reason: 'Ill' }] })));
  expect(text).toContain('The individual deadline was 2026-03-04 09:00:00 UTC.');
  expect(text).toContain('set an individual deadline of 2026-03-04 09:00:00 UTC. Reason: Ill');
  expect(text).not.toMatch(/2026-03-02|Adjusted/);
});

it('does not show a time before the deadline as the reason for lateness', () => {
  const text = textOf(feedback(studentOf('a', { late: true, submittedAt: '2026-03-02T16:59:00Z' })));
  expect(text).toContain('Flagged as late, by the learning system or the instructor.');
  expect(text).not.toContain('2026');
});

it.each([
  [-20, 'took 20 points off the mark'],
  [1, 'added 1 point to the mark'],
])('says what an adjustment of %d did', (adjust, words) => {
  expect(textOf(feedback(studentOf('a', { overrides: [{ adjust, reason: 'Appeal' }] })))).toContain(words);
});

it('says that a file was replaced by hand only when it was', () => {
  expect(feedback(studentOf('a', { replacedByHand: true }))).toContain('The file was replaced by hand.');
  expect(feedback(studentOf('a'))).not.toMatch(/by hand/i);
});

it('says which of two attempts counts only where two were weighed', () => {
  const message = 'A late attempt would get 40, so this one counts.';
  expect(textOf(feedback(studentOf('a', { message })))).toContain(`There were two attempts. ${message}`);
  expect(feedback(studentOf('a'))).not.toContain('two attempts');
});
