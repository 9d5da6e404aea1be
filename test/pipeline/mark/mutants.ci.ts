import { expect, it } from 'vitest';
import { mutantOf } from '../../support/mutant.ts';
import { play } from './simulation.ts';

const conditional = 'bucket.replace(studentKey({ run, folder: record.folder }), toJsonBytes(record), seen)';
const unconditional = 'bucket.put(studentKey({ run, folder: record.folder }), toJsonBytes(record)).then(() => true)';

it.each([
  ['writes a record without a condition', 'stored/records.ts', conditional, unconditional, /was lost/],
  ['keeps the results of a changed case', 'what-holds.ts', 'trial?.caseDigest !== digest', '!trial', /earned|no mark/],
  ['leaves files in a deleted run', 'mark-student.ts', 'if (written.size === 0) return;', 'return;', /outlived/],
  [
    "takes its own leftovers for a user's",
    'stored/trial-files.ts',
    'found.origin === ORIGIN',
    'false',
    /put there|files/,
  ],
  [
    'does not notice that its files were replaced',
    'what-holds.ts',
    'version === trial.inputs[name]',
    'true',
    /no mark|error/,
  ],
  ['stores namesakes at the same time', 'enrol.ts', 'folded(safeName(record.name))', 'record.folder', /twice/],
])('the schedules catch marking that %s', async (_, file, from, to, complaint) => {
  const mutant = await mutantOf('test/pipeline/mark/marking.ts', `pipeline/mark/${file}`, from, to);
  // None of these faults is in the step that keeps marks, and schedules without it are shorter.
  const { broken } = await play(mutant, 2000, { keepsMarks: false });
  expect(broken?.broken.join('\n')).toMatch(complaint);
});

it("the schedules catch marking that leaves an earlier course's files in the run", async () => {
  const from = 'else await bucket.delete(key);';
  const mutant = await mutantOf(
    'test/pipeline/mark/marking.ts',
    'pipeline/mark/stored/run-files.ts',
    from,
    'else continue;',
  );
  const { broken } = await play(mutant, 200, { keepsMarks: false, hasOtherCourses: true });
  expect(broken?.broken.join('\n')).toMatch(/no mark|error|own files/);
});
