import { defaultSettings } from '../../../assignment/settings.ts';
import type { RunRecord } from '../../../marking/marks/run-record.ts';
import type { StudentRecord, Work } from '../../../marking/marks/student-record.ts';
import type { Outcome } from '../../../marking/output/compare-output.ts';

export const sourceOf = (text: string, file = 'boggle.c') => ({ file, base64: btoa(text) });

export const workOf = (name: string, fields: Partial<Work> = {}): Work => ({
  name,
  lms: { system: 'folders', id: name },
  flaggedLate: false,
  files: ['boggle.c'],
  source: sourceOf('int main() {}'),
  message: '',
  ...fields,
});

export const build = { digest: 'd', compiler: 'cc', compiled: true, log: '', violations: [] };

/** A student whose program had these outcomes on the cases c0, c1 and so on. */
export const recordOf = (
  name: string,
  outcomes: Outcome[] = [],
  fields: Partial<StudentRecord> = {},
): StudentRecord => ({
  formatVersion: 1,
  ...workOf(name),
  folder: name,
  overrides: [],
  build,
  trials: outcomes.map((outcome, index) => ({
    case: `c${index}`,
    caseDigest: 'd',
    ending: { kind: 'exited', code: 0 },
    outcome,
    differences: [],
    inputs: {},
  })),
  diagnoses: [],
  ...fields,
});

export const runOf = (cases: number, settings: Partial<RunRecord['settings']> = {}): RunRecord => ({
  formatVersion: 1,
  runner: 'native',
  settings: { ...defaultSettings, ...settings },
  cases: Array.from({ length: cases }, (_, index) => ({
    name: `c${index}`,
    digest: 'd',
    board: '',
    words: '',
    report: '',
  })),
});
