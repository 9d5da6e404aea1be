import { plural, visible } from '../engine/wording.ts';
import { withSubject } from '../marking/diagnosis/diagnosis.ts';
import { violationText } from '../marking/marks/findings.ts';
import type { ChangedSetting, TriedSolution } from '../marking/solution/changed-settings.ts';

/** As it would be typed in assignment.yaml, where JSON is good too. */
export function settingText({ key, value }: ChangedSetting): string {
  if (value === null) return `no ${key}`;
  if (typeof value !== 'object') return `${key}: ${key.startsWith('report.') ? JSON.stringify(value) : value}`;
  const entries = Object.entries(value).map(([length, points]) => `${length}: ${points}`);
  return `${key}: { ${entries.join(', ')} }`;
}

const indented = (lines: readonly string[]): string[] => lines.map((line) => `  ${line}`);

function findingLines({ file, status, mark, passed, cases, message, log }: TriedSolution): string[] {
  if (status === 'compile-error') return [`${file} does not compile:`, ...indented(log.trimEnd().split('\n'))];
  if (status === 'error') return [`${file} could not be marked. ${message}`];
  return [`${file} gets ${mark}, and passes ${passed} of ${plural(cases, 'case')}.`];
}

/** What `audit --solution` says of the instructor's answer. */
export function solutionText(solution: TriedSolution): string {
  const { settings, diagnoses, violations } = solution;
  const lines = [...findingLines(solution), ...indented(violations.map(violationText))];
  if (violations.length > 0) lines.push('To allow that, leave the rule out of "rules" in assignment.yaml.');
  if (settings.length > 0) {
    lines.push('It passes every case with this in assignment.yaml:', ...indented(settings.map(settingText)));
  } else if (diagnoses.length > 0) {
    lines.push('No setting was found that explains all of that.');
    lines.push(...indented(diagnoses.map(({ message }) => withSubject(message, 'It'))));
  }
  return lines.map((line) => `${visible(line)}\n`).join('');
}
