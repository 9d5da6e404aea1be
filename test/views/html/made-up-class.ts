// A marked run written out by hand, with every status. Names and programs are artificial.
import { defaultSkillWeights, examSkillIds, type SkillId } from '../../../assignment/skills.ts';
import type {
  CaseResult,
  MarkedRun,
  MarkedStudent,
  Part,
  Scheme,
  SkillMark,
} from '../../../marking/marks/marked-run.ts';

export const tiles = ['BSPL', 'IHAM', 'RCED', 'NOTF'].map((row) => [...row]);
export const nasty = `</script><img src=x onerror="document.title='broken'"><!-- a+b&amp;c Zoë`;

export const cases = [
  'straight-steps',
  'diagonal-steps',
  'cell-reuse',
  'edges',
  'word-lengths',
  'mixed-case',
  'single-word',
  'long-list',
].map((name) => ({
  name,
  weight: 1,
  board: 'bsPL\nIhAm\nrceD\nnOTf\n',
  words: 'laP\nMaShEd\ntoeCaps\n',
  report: `Boggle board:\n\n${tiles.map((row) => `${row.join(' ')}\n`).join('')}\nValid word: LAP, score: 1.\nValid word: MASHED, score: 3.\nValid word: TOECAPS, score: 5.\n\nTotal score: 9.\n`,
}));

const exited = { kind: 'exited', code: 0 } as const;
export const match: CaseResult = { outcome: 'match', credit: 1, ending: exited, differences: [] };
export const wrong: CaseResult = {
  outcome: 'wrong',
  credit: 0,
  ending: exited,
  differences: [
    { line: 9, expected: 'Valid word: MASHED, score: 3.', printed: 'Invalid word: MASHED.' },
    { line: 12, expected: 'Total score: 9.', printed: 'Total score: 6.' },
  ],
};
export const form: CaseResult = {
  outcome: 'form',
  credit: 0.9,
  ending: exited,
  differences: [
    { line: 3, expected: 'B S P L', printed: 'B S  P L·\\r' },
    { line: 13, expected: null, printed: '' },
  ],
};
export const crash: CaseResult = {
  ...wrong,
  outcome: 'crash',
  ending: { kind: 'crash', detail: 'segmentation fault' },
};

export const noDiagonals = {
  id: 'no-diagonals',
  message: 'Your program never moves diagonally: it rejected MASHED, where A and S touch at a corner.',
  summary: 'Your program never moves diagonally.',
  example: {
    case: 'diagonal-steps',
    board: tiles,
    word: 'MASHED',
    cells: [
      [1, 3],
      [1, 2],
      [0, 1],
      [1, 1],
      [2, 2],
      [2, 3],
    ],
    ...wrong.differences[0]!,
  },
} as const;
export const wrapsAround = {
  id: 'wraps-around',
  message: 'Your program wraps around the edges: it accepted RIM, but I and M are on opposite sides of the board.',
  summary: 'Your program wraps around the edges.',
  example: {
    case: 'edges',
    board: tiles,
    word: 'RIM',
    cells: [
      [2, 0],
      [1, 0],
      [1, 3],
    ],
    expected: 'Invalid word: RIM.',
    printed: 'Valid word: RIM, score: 1.',
  },
} as const;

export const program = {
  file: 'boggle.c',
  source: '#include <stdio.h>\r\nstruct cell { int row, column; };\r\nint main(void) {}\r\n',
  compiler: 'gcc 12.2.0',
  log: '',
};

const deadline = '2026-03-02T12:00:00-05:00';

/** A student under `scheme: cases`. */
export function studentOf(student: string, rest: Partial<MarkedStudent> = {}): MarkedStudent {
  const results = rest.results ?? cases.map(() => match);
  const earned = (100 * results.reduce((sum, { credit }) => sum + credit, 0)) / cases.length;
  const passed = results.filter(({ outcome }) => outcome === 'match').length;
  const reason = passed === cases.length ? '' : `passes ${passed} of ${cases.length} cases`;
  return {
    student,
    status: 'marked',
    late: false,
    passed,
    cases: cases.length,
    mark: earned,
    earned,
    parts: [{ id: 'cases', points: earned, outOf: 100, reason }],
    review: [],
    similar: [],
    replacedByHand: false,
    hints: [],
    deadline,
    violations: [],
    diagnoses: [],
    lms: { system: 'folders', id: student },
    message: '',
    files: ['boggle.c'],
    latePenalty: 0,
    overrides: [],
    program,
    results,
    ...rest,
  };
}

export const twoMistakes = studentOf('student-042', {
  results: [match, wrong, match, wrong, match, match, match, match],
  diagnoses: [noDiagonals, wrapsAround],
});

export const everything = studentOf(nasty, {
  status: 'rule-violation',
  mark: 40,
  parts: [
    { id: 'cases', points: 61.25, outOf: 100, reason: 'passes 4 of 8 cases' },
    { id: 'rule', points: -61.25, reason: 'breaks the rule on struct' },
    { id: 'override', points: 40, reason: `Appeal upheld ${nasty}` },
  ],
  review: [{ reason: 'stale-override', message: `The override is older than the program. ${nasty}` }],
  late: true,
  latePenalty: 20,
  submittedAt: '2026-03-02T17:04:00Z',
  results: [
    match,
    wrong,
    form,
    crash,
    match,
    match,
    match,
    { ...wrong, differences: [{ line: 1, expected: 'Boggle board:', printed: nasty }] },
  ],
  diagnoses: [wrapsAround],
  violations: [{ rule: 'struct', line: 2, message: 'Structures are not allowed.' }],
  overrides: [{ mark: 40, reason: `Appeal upheld ${nasty}` }],
  program: { ...program, log: `boggle.c:3:1: warning: ${nasty}\n    3 | int main(void) {}\n      | ^~~` },
});

export const runOf = (students: MarkedStudent[], settings: Partial<Scheme> = {}): MarkedRun => ({
  run: 'midterm',
  runner: 'native',
  settings: {
    scheme: 'cases',
    formDeduction: 10,
    rules: ['file-name', 'struct', 'dynamic-allocation'],
    deadline,
    ...settings,
  },
  cases,
  students,
});

export const madeUpClass = runOf([
  studentOf('student-001'),
  studentOf('student-002', { late: true }),
  studentOf('student-003', {
    status: 'no-submission',
    results: [],
    program: undefined,
    files: ['essay.pdf'],
    message: 'There is no C file.',
  }),
  studentOf('student-004', {
    status: 'compile-error',
    results: [],
    program: { ...program, log: 'boggle.c:3:1: error: expected ";"' },
    review: [{ reason: 'low', message: 'A program was handed in, and it gets 0.' }],
  }),
  studentOf('student-005', {
    status: 'error',
    results: [],
    mark: null,
    earned: null,
    parts: [],
    message: 'The disk filled up during long-list.',
  }),
  twoMistakes,
  everything,
]);

type Losses = Partial<Record<SkillId, Pick<SkillMark, 'earned' | 'reason'>>>;

/** A student under `scheme: skills`, with full credit for every skill that `losses` leaves out. */
export function skilledStudentOf(
  student: string,
  losses: Losses = {},
  deductions: readonly Part[] = [],
  rest: Partial<MarkedStudent> = {},
): MarkedStudent {
  const skills = examSkillIds.map((id): SkillMark => {
    const outOf = defaultSkillWeights[id];
    const { earned, reason } = losses[id] ?? { earned: outOf, reason: '' };
    return { id, earned, outOf, assessed: !reason.startsWith('not assessed'), reason };
  });
  const parts = [
    ...skills.map(({ id, earned, outOf, reason }) => ({ id, points: earned, outOf, reason })),
    ...deductions,
  ];
  const mark = parts.reduce((sum, { points }) => sum + points, 0);
  return studentOf(student, { skills, parts, mark, earned: mark, ...rest });
}

export const missesDiagonals = skilledStudentOf(
  'student-011',
  { tracing: { earned: 25, reason: 'never moves diagonally' } },
  [],
  { results: [match, wrong, match, wrong, match, match, match, match], diagnoses: [noDiagonals] },
);

export const wrongFormOnly = skilledStudentOf(
  'student-012',
  {},
  [{ id: 'form', points: -10, reason: 'prints a space at the end of a line' }],
  { results: cases.map(() => form) },
);

export const unexplained = skilledStudentOf(
  'student-013',
  {
    tracing: { earned: 20, reason: 'rejects some words that can be traced' },
    total: { earned: 0, reason: 'not assessed: no total was printed' },
  },
  [{ id: 'crash', points: -5, reason: 'crashes' }],
  {
    results: [wrong, crash, crash, wrong, wrong, wrong, wrong, wrong],
    diagnoses: [
      {
        ...noDiagonals,
        id: 'unexplained',
        message: 'Your program goes wrong in a way that the grader could not put a name to: it rejected MASHED.',
        summary: 'Your program goes wrong in a way that the grader could not put a name to.',
      },
    ],
    review: [
      { reason: 'unexplained', message: 'No known mistake explains the output.' },
      { reason: 'similar', message: 'The program is much like that of student-011.' },
    ],
    similar: [{ student: 'student-011', similarity: 0.93 }],
  },
);

export const skilledClass = runOf(
  [
    skilledStudentOf('student-010', {}, [], { replacedByHand: true }),
    { ...missesDiagonals, similar: [{ student: 'student-013', similarity: 0.93 }] },
    wrongFormOnly,
    unexplained,
  ],
  { scheme: 'skills' },
);
