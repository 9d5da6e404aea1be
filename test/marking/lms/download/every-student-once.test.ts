// Downloads are made from a known class, so the right reading is known without reading them.
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { archiveOf, read, under } from './read.ts';

const NAMES = [
  'ann',
  'bo',
  'zoë',
  'van_der_berg',
  'ann_lee',
  "o'neil",
  'mary-jo',
  'late',
  'anon',
  '李明',
  's1004',
  'question',
];

const classes = fc.uniqueArray(fc.constantFrom(...NAMES), { minLength: 2, maxLength: 6 }).chain((names) =>
  fc.tuple(
    ...names.map((name, index) =>
      fc.record({
        name: fc.constant(name),
        id: fc.constant(1001 + index),
        // Somebody hands in only once. Otherwise `ann_1` and `ann_2` cannot be told from `team_1` and `team_2`.
        attempts: index === 0 ? fc.constant(1) : fc.constantFrom(1, 1, 2, 3, 11),
      }),
    ),
  ),
);

const two = (value: number) => String(value).padStart(2, '0');
/** Attempts come an hour apart, through noon. */
const hourOf = (n: number) => 8 + n;
const clockOf = (n: number) => `${hourOf(n) % 12 || 12}05 ${hourOf(n) < 12 ? 'AM' : 'PM'}`;
const uploadOf = (s, n: number) => s.id * 100 + n;

/** Each gives the path of a student's file on their nth attempt. */
const knownLayouts = {
  canvas: (s, n, file) => `${s.name}_${s.id}_${uploadOf(s, n)}_${file}`,
  'canvas quiz': (s, n, file) => `${s.name.replace(/\d/g, '')}${s.id}_question_7_${uploadOf(s, n)}_${file}`,
  blackboard: (s, n, file) => `Exam 1_${s.name}_attempt_2027-01-15-${two(hourOf(n))}-05-00_${file}`,
  brightspace: (s, n, file) => `${s.id}-55 - ${s.name} - Jan 15, 2027 ${clockOf(n)}/${file}`,
  'flat brightspace': (s, n, file) => `${s.id}-55 - ${s.name} - Jan 15, 2027 ${clockOf(n)} - ${file}`,
  autolab: (s, n, file) => `${s.name}@example.edu_${n}_${file}`,
  submitty: (s, n, file) => `${s.name}/${n}/${file}`,
  // These hold only the latest attempt.
  moodle: (s, n, file) => n === s.attempts && `${s.name}_${s.id}_assignsubmission_file/${file}`,
  gradescope: (s, n, file) => n === s.attempts && `submission_${s.id}/${file}`,
  'by hand': (s, n, file) => n === s.attempts && `${s.name}/${file}`,
};

const systemFiles = {
  brightspace: () => ({ 'index.html': '' }),
  submitty: (students) =>
    Object.fromEntries(
      students.map((s) => [`${s.name}/user_assignment_settings.json`, `{"active_version":${s.attempts}}`]),
    ),
  gradescope: (students) => ({
    'submission_metadata.yml': students
      .map((s) => `submission_${s.id}:\n  :submitters:\n  - :name: ${s.name}\n    :sid: ${s.id}\n`)
      .join(''),
  }),
};

const programOf = (s, n: number) => `int main() {} // ${s.id}, attempt ${n}`;

function downloadOf(students, pathOf, packed: boolean) {
  const files = {};
  for (const student of students) {
    for (let n = 1; n <= student.attempts; n++) {
      const path = pathOf(student, n, packed ? 'work.zip' : 'boggle.c');
      const program = programOf(student, n);
      if (path) files[path] = packed ? archiveOf({ 'boggle.c': program }) : program;
    }
  }
  // As a folder is listed.
  return Object.fromEntries(Object.entries(files).sort(([a], [b]) => (a < b ? -1 : 1)));
}

function expectEachOnce(works, students) {
  const programs = works.map(({ source }) => `${source?.file}: ${atob(source?.base64 ?? '')}`);
  expect(programs.sort()).toEqual(students.map((s) => `boggle.c: ${programOf(s, s.attempts)}`).sort());
  for (const { name, lms, source } of works) {
    const student = students.find((s) => atob(source.base64).includes(`${s.id},`));
    expect(name.includes(student.name) || lms.id.includes(String(student.id)) || student.name.endsWith(name)).toBe(
      true,
    );
  }
}

const wrappers = fc.constantFrom('', 'download/', 'exam 2027/all_files/');
const options = { seed: 11, numRuns: 600 };

it('in a known layout, each student comes out once with their own latest file', async () => {
  const layouts = fc.constantFrom(...Object.keys(knownLayouts));
  const property = fc.asyncProperty(
    classes,
    layouts,
    wrappers,
    fc.boolean(),
    async (students, layout, wrapper, packed) => {
      const files = { ...downloadOf(students, knownLayouts[layout], packed), ...systemFiles[layout]?.(students) };
      const { works, tally } = await read(under(wrapper, files));
      expectEachOnce(works, students);
      expect(tally.fates.filter((fate) => fate === 'built')).toHaveLength(students.length);
      expect(tally.fates).not.toContain('nobodys');
    },
  );
  await fc.assert(property, options);
});

const attemptStyles = {
  number: (n) => String(n),
  version: (n) => `v${n}`,
  word: (n) => `attempt${n}`,
  time: (n) => `2027-01-15-${two(hourOf(n))}-05`,
  'time with underscores': (n) => `2027_01_15_${two(hourOf(n))}_05`,
};

/** The parts in any order, joined by anything. `course` is the same for everyone. */
const inventedLayouts = fc.record({
  parts: fc.subarray(['id', 'course']).chain((more) => {
    const parts = ['student', 'attempt', ...more];
    return fc.shuffledSubarray(parts, { minLength: parts.length });
  }),
  joints: fc.array(fc.constantFrom('_', '_', '-', ' - ', '.', '/'), { minLength: 4, maxLength: 4 }),
  style: fc.constantFrom(...Object.keys(attemptStyles)),
});

const written = ({ parts, joints }, values, file: string) =>
  parts.map((part, index) => values[part] + joints[index]).join('') + file;

const pathsBy = (layout) => (s, n, file) =>
  written(layout, { student: s.name, attempt: attemptStyles[layout.style](n), id: s.id, course: 'cs101' }, file);

const isRefusal = (error) => error?.code === 'bad-input' && /--pattern|Leave in only/.test(error.message);

it('in an invented layout, each student comes out once with their own latest file, or the download is refused', async () => {
  const outcomes = { read: 0, refused: 0 };
  const property = fc.asyncProperty(
    classes,
    inventedLayouts,
    wrappers,
    fc.boolean(),
    async (students, layout, wrapper, packed) => {
      const download = await read(under(wrapper, downloadOf(students, pathsBy(layout), packed))).catch(
        (error) => error,
      );
      outcomes[isRefusal(download) ? 'refused' : 'read']++;
      if (!isRefusal(download)) expectEachOnce(download.works, students);
    },
  );
  await fc.assert(property, options);
  expect(Math.min(outcomes.read, outcomes.refused)).toBeGreaterThan(options.numRuns / 20);
});

it('with the pattern of an invented layout, each student comes out once with their own latest file', async () => {
  let refused = 0;
  const property = fc.asyncProperty(
    classes,
    inventedLayouts,
    wrappers,
    fc.boolean(),
    async (students, layout, wrapper, packed) => {
      const pattern = written(
        layout,
        { student: '{student}', attempt: '{attempt}', id: '*', course: 'cs101' },
        '{file}',
      );
      const files = under(wrapper, downloadOf(students, pathsBy(layout), packed));
      const download = await read(files, { pattern }).catch((error) => error);
      if (isRefusal(download)) refused++;
      else expectEachOnce(download.works, students);
    },
  );
  await fc.assert(property, options);
  // Only a name that fits the pattern in two ways is refused.
  expect(refused).toBeLessThan(options.numRuns / 4);
});
