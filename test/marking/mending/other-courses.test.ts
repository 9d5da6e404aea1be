import { expect, it } from 'vitest';
import { resolveCourse } from '../../../assignment/resolve-course.ts';
import { workOutMark } from '../../../marking/marks/work-out-marks.ts';
import { cMender } from '../../../runners/c/mend/c-mender.ts';
import { build, recordOf, runOf } from '../marks/records.ts';

const source = 'int main() { fopen("C:/board.txt", "r"); fopen("C:/grid.in", "r"); getchar(); }';

const editsUnder = (program) =>
  cMender(resolveCourse({ program }), [])
    .forInput({ files: { 'boggle.c': Buffer.from(source) } })
    .map(({ edits }) => edits.at(-1)!.message);

it("cuts paths to the course's own names of files", () => {
  expect(editsUnder({ boardFile: 'grid.in', wordsFile: 'list.in' })).toEqual([
    'Changed `"C:/grid.in"` to `"grid.in"`.',
    'Fed `list.in` to standard input, which the program reads.',
  ]);
});

it.each(['stdin', 'arguments'])('leaves the input alone where the course gives it by %s', (input) => {
  expect(editsUnder({ input })).toEqual([]);
});

it('lists a program that only the wasm runner refuses for review', () => {
  const log = 'boggle.c:5:24: error: function definition is not allowed here\n';
  const record = recordOf('ann', [], { build: { ...build, compiled: false, log } });
  expect(workOutMark('ann', record, { ...runOf(1), runner: 'wasm' }).review).toContainEqual({
    reason: 'unstable',
    message: expect.stringContaining('--runner native'),
  });
});
