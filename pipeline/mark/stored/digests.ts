// A stored result holds for as long as these digests stay the same. Stored runs rely on their exact form.
import { isTheExam } from '../../../assignment/resolve-course.ts';
import { EVERY_LETTER } from '../../../engine/letters.ts';
import type { Dictionary } from '../../../engine/solve/dictionary.ts';
import { wordsMadeOf } from '../../../engine/solve/trie.ts';
import type { Case } from '../../../marking/cases/case.ts';
import type { RunRecord } from '../../../marking/marks/run-record.ts';
import type { Work } from '../../../marking/marks/student-record.ts';
import { digestOf } from '../../digest.ts';

// Every case of a run has the same dictionary, which is large.
const digestsOfDictionaries = new WeakMap<Dictionary, string>();

function dictionaryDigest(dictionary: Dictionary): string {
  const digest =
    digestsOfDictionaries.get(dictionary) ?? digestOf([...wordsMadeOf(dictionary.trie, EVERY_LETTER)].join('\n'));
  digestsOfDictionaries.set(dictionary, digest);
  return digest;
}

export function caseDigest({ exercise: { course, dictionary }, board, words, report }: Case): string {
  const parts: unknown[] = [board, words, digestOf(report)];
  if (!isTheExam(course)) {
    parts.push(course.preset, course.task, course.game, course.report, dictionary && dictionaryDigest(dictionary));
  }
  return digestOf(JSON.stringify(parts));
}

export function buildDigest({ source }: Work, { runner, settings }: RunRecord): string {
  const parts: unknown[] = [source?.base64, runner, settings.flags, Object.entries(settings.limits).sort()];
  if (source?.headers?.length) parts.push(source.headers.map(({ file, base64 }) => [file, base64]));
  return digestOf(JSON.stringify(parts));
}
