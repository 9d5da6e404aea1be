// A stored result holds for as long as these digests stay the same. Stored runs rely on their exact form.
import type { Case } from '../../../marking/cases/case.ts';
import type { RunRecord } from '../../../marking/marks/run-record.ts';
import type { Work } from '../../../marking/marks/student-record.ts';
import { digestOf } from '../../digest.ts';

export const caseDigest = ({ board, words, report }: Case): string =>
  digestOf(JSON.stringify([board, words, digestOf(report)]));

export function buildDigest({ source }: Work, { runner, settings }: RunRecord): string {
  const parts: unknown[] = [source?.base64, runner, settings.flags, Object.entries(settings.limits).sort()];
  if (source?.headers?.length) parts.push(source.headers.map(({ file, base64 }) => [file, base64]));
  return digestOf(JSON.stringify(parts));
}
