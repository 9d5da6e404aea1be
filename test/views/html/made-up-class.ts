// A marked run written out by hand, with every status. Names and programs are artificial.
import type { CaseResult, MarkedRun, MarkedStudent } from '../../../marking/marks/marked-run.ts';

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

export function studentOf(student: string, rest: Partial<MarkedStudent> = {}): MarkedStudent {
  const results = rest.results ?? cases.map(() => match);
  const earned = (100 * results.reduce((sum, { credit }) => sum + credit, 0)) / cases.length;
  const passed = results.filter(({ outcome }) => outcome === 'match').length;
  return {
    student,
    status: 'marked',
    late: false,
    passed,
    cases: cases.length,
    mark: earned,
    earned,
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

export const runOf = (students: MarkedStudent[], settings = {}): MarkedRun => ({
  run: 'midterm',
  runner: 'native',
  settings: {
    formDeduction: 10,
    rules: ['file-name', 'struct', 'dynamic-allocation'],
    deadline: '2026-03-02T12:00:00-05:00',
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
  }),
  studentOf('student-005', {
    status: 'error',
    results: [],
    mark: null,
    earned: null,
    message: 'The disk filled up during long-list.',
  }),
  twoMistakes,
  everything,
]);
