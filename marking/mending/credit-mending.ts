import type { Violation } from '../marks/marked-run.ts';
import { isWaived } from '../marks/overrides/waivers.ts';
import type { RunRecord } from '../marks/run-record.ts';
import type { StudentRecord } from '../marks/student-record.ts';
import { type JudgedOutput, judgeOutput } from '../marks/sum/judged-output.ts';
import { toHundredths } from '../marks/sum/rounding.ts';
import type { Mended } from './mended.ts';

/** What the record's mended program earns, and whether that takes the place of what the student's `own` does. */
export function creditMending(
  record: StudentRecord,
  run: RunRecord,
  own: JudgedOutput,
  violations: readonly Violation[],
): { mended: Mended; output: JudgedOutput } | undefined {
  const found = record.mending?.found;
  if (!found) return undefined;
  const output = judgeOutput(found, run);
  const { points } = output.earned;
  if (record.build?.compiled && points <= own.earned.points) return undefined;

  const credit = run.settings.mendedCredit ?? 0;
  const broken = [...new Set(violations.map(({ rule }) => rule))].filter((rule) => !isWaived(record, rule));
  const counts = broken.length === 0 && (points * credit) / 100 > own.earned.points;
  const mended = { edits: found.edits, earned: toHundredths(points), credit, counts };
  return { mended: broken.length > 0 ? { ...mended, brokenRules: broken } : mended, output };
}
