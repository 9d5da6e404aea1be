// A stored result holds for as long as these digests stay the same. Stored runs rely on their exact form.
import { hasWordList } from '../../../assignment/course.ts';
import { isTheExam } from '../../../assignment/resolve-course.ts';
import { EVERY_LETTER } from '../../../engine/letters.ts';
import type { Dictionary } from '../../../engine/solve/dictionary.ts';
import { wordsMadeOf } from '../../../engine/solve/trie.ts';
import type { Case } from '../../../marking/cases/case.ts';
import type { RunRecord } from '../../../marking/marks/run-record.ts';
import type { Work } from '../../../marking/marks/student-record.ts';
import { providedInUse } from '../../../marking/provided-files.ts';
import { type RunnerSetup, setupOf } from '../../../marking/runner.ts';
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

/** All of a setup that changes a build or its input. Undefined for the exam with nothing to add to its builds. */
export function setupDigest(setup: RunnerSetup): string | undefined {
  const { course, dictionary } = setup;
  const provided = providedInUse(setup).map(({ file, source, base64 }) => [file, base64 ?? source]);
  if (isTheExam(course) && provided.length === 0) return undefined;
  const { language, file, main, input, boardFile, wordsFile, sizeLine } = course.program;
  const program = [language, file, main, input, boardFile, wordsFile, sizeLine, hasWordList(course)];
  return digestOf(JSON.stringify([program, provided, course.game.dictionary, dictionary]));
}

const digestsOfSetups = new WeakMap<RunRecord, string | undefined>();

/** A run of format 1 may list provided files, but was built without them. */
export function setupDigestOf(run: RunRecord): string | undefined {
  if (run.formatVersion === 1) return undefined;
  if (!digestsOfSetups.has(run)) digestsOfSetups.set(run, setupDigest(setupOf(run)));
  return digestsOfSetups.get(run);
}

export function buildDigest({ source }: Work, run: RunRecord): string {
  const { runner, settings } = run;
  const parts: unknown[] = [source?.base64, runner, settings.flags, Object.entries(settings.limits).sort()];
  if (source?.headers?.length) parts.push(source.headers.map(({ file, base64 }) => [file, base64]));
  const setup = setupDigestOf(run);
  if (setup !== undefined) parts.push(setup);
  return digestOf(JSON.stringify(parts));
}
