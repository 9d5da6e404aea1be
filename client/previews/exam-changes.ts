import { isDeepStrictEqual } from 'node:util';
import { allOf, plural } from '../../engine/wording.ts';
import type { Exam } from '../../marking/exam.ts';
import { type RunRecord, updatedRunRecord } from '../../marking/marks/run-record.ts';
import { runRecordOf } from '../../pipeline/mark/stored/exams.ts';
import { asStored } from '../../pipeline/stored-json.ts';
import { someNames } from '../../views/some-names.ts';

/** How the cases and settings differ from those that the run was marked with, a sentence for each way. */
export function examChanges(before: RunRecord | undefined, exam: Exam): string[] {
  if (!before) return [];
  const after = asStored(updatedRunRecord(before, runRecordOf(exam, before.runner))) as RunRecord;
  const digestsBefore = new Map(before.cases.map(({ name, digest }) => [name, digest]));
  const digestsAfter = new Map(after.cases.map(({ name, digest }) => [name, digest]));
  const names = [...new Set([...digestsBefore.keys(), ...digestsAfter.keys()])];
  const differing = names.filter((name) => digestsBefore.get(name) !== digestsAfter.get(name));
  const cases = {
    added: differing.filter((name) => !digestsBefore.has(name)),
    changed: differing.filter((name) => digestsBefore.has(name) && digestsAfter.has(name)),
    removed: differing.filter((name) => !digestsAfter.has(name)),
  };

  const changes = Object.entries(cases)
    .filter(([, which]) => which.length > 0)
    .map(([how, which]) => `${plural(which.length, 'case')} ${how}: ${someNames(which)}.`);
  const settings = differingKeys(before.settings, after.settings);
  if (settings.length > 0) changes.push(`Settings changed: ${allOf(settings)}.`);
  if (!isDeepStrictEqual(before.provided ?? [], after.provided ?? [])) changes.push('The files in provided/ changed.');
  if (before.dictionary !== after.dictionary) changes.push('The dictionary changed.');
  return changes;
}

function differingKeys(before: Record<string, unknown>, after: Record<string, unknown>): string[] {
  return Object.keys({ ...before, ...after }).filter((key) => !isDeepStrictEqual(before[key], after[key]));
}
