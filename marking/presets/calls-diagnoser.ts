import type { Case } from '../cases/case.ts';
import type { Diagnosis } from '../diagnosis/diagnosis.ts';
import { exampleOn, speltOut } from '../diagnosis/wording/example.ts';
import { diagnosisOf, unexplained } from '../diagnosis/wording/sentences.ts';
import type { Attempt } from '../output/ending.ts';
import type { Evidence, Fault } from './answered-call.ts';
import { linesOf } from './compare-calls.ts';
import { evidenceIn } from './evidence.ts';
import { readCalls } from './read-calls.ts';

/** Make one for a set of cases and use it for the whole class. A crash or a timeout is for the report to name. */
export function callsDiagnoser(cases: readonly Case[]): (attempts: readonly Attempt[]) => Diagnosis[] {
  return (attempts) => {
    const shortestFirst = evidenceIn(cases, attempts).sort((a, b) => (a.word?.length ?? 0) - (b.word?.length ?? 0));
    const diagnoses = new Map<string, Diagnosis>();
    for (const evidence of shortestFirst) {
      const { fault } = evidence;
      if (fault && !diagnoses.has(fault.id)) diagnoses.set(fault.id, diagnosisFrom(evidence, fault));
    }
    return [...diagnoses.values(), ...diagnoseEarlyExit(cases, attempts)];
  };
}

function diagnosisFrom({ call, word }: Evidence, fault: Fault): Diagnosis {
  const { expected, printed } = linesOf(call);
  const example = { ...exampleOn(call.testCase, expected, printed), ...(word === undefined ? {} : { word }) };
  const answer = speltOut(call.answer);
  const gives = answer.startsWith('throws') ? answer : `gives ${answer}`;
  const instance =
    word === undefined ? answer.replace(/^no, /, '') : `scoreOf("${word}") ${gives}, and should give ${call.due}`;
  return diagnosisOf({ ...fault, instance, example });
}

function diagnoseEarlyExit(cases: readonly Case[], attempts: readonly Attempt[]): Diagnosis[] {
  for (const [index, testCase] of cases.entries()) {
    const attempt = attempts[index];
    if (attempt?.ending.kind !== 'exited') continue;
    const missing = readCalls(testCase, attempt.printed).find(({ answer }) => answer === undefined);
    if (!missing) continue;
    const example = exampleOn(testCase, linesOf(missing).expected, null);
    return [unexplained(example, undefined, 'ends the whole run from inside a method, as System.exit does')];
  }
  return [];
}
