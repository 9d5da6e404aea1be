import { expect, it } from 'vitest';
import { cases, everything, madeUpClass, runOf, studentOf, twoMistakes } from './made-up-class.ts';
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
    'Your mark 40 / 100',
    'Output alone 61.25 / 100',
    'Cases passed 4 / 8',
    'Line 2: Structures are not allowed. struct cell { int row, column; };',
    'Handed in late, at 2026-03-02 17:04:00 UTC. The deadline was 2026-03-02 12:00:00 UTC-05:00. The late penalty is 20%.',
    'The instructor set the mark to 40, in place of the one worked out here. Reason: Appeal upheld',
    'boggle.c:3:1: warning:',
    'it accepted RIM',
    'cell-reuse Wrong form 11.25 / 12.5',
    'Expected B S P L Printed B S P L·\\r',
    'Expected no such line Printed an empty line',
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

it.each(madeUpClass.students)('gives nothing of the cases away with hideCases: $status', (student) => {
  const body = feedback(student, true).split('<body>')[1]!;
  for (const { name } of cases) expect(body).not.toMatch(new RegExp(`(?<!around the )${name}`));
  expect(body).not.toMatch(/bsPL|B S|laP|mashed|toecaps|RIM|Total score|Boggle board|segmentation|<svg/i);
  for (const { summary } of student.diagnoses) expect(body).toContain(summary);
});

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
  expect(textOf(page)).toMatch(/Your files boggle\.c int main\(\) \{\} int second; \S+\.h #pragma once struct pair/);
});
