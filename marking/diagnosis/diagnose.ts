import type { Case } from '../cases/case.ts';
import { sheetOf } from '../mistakes/sheet.ts';
import { compareOutput } from '../output/compare-output.ts';
import type { Attempt } from '../output/ending.ts';
import { answerer, type Numbered } from './answerer.ts';
import type { Diagnosis } from './diagnosis.ts';
import { diagnoseEndings, type Run } from './endings.ts';
import { mostMistakes } from './fewest.ts';
import { type Answer, contrast, finding, firstDifference, unexplained } from './findings.ts';
import { boardIsRight, diagnoseForm, diagnoseLowerCase, diagnoseMissingParts } from './form.ts';
import { diagnoseKeptNewline, withoutKeptNewlines } from './kept-newline.ts';
import { diagnoseScores, diagnoseTotal } from './scores.ts';
import { diagnoseVerdicts } from './verdicts.ts';
import { diagnoseWordsRead } from './words-read.ts';

export type { Diagnosis, DiagnosisId, Example } from './diagnosis.ts';

/** Each part of the report is explained from what the program itself printed for the parts before it. */
function diagnoseAnswers(answers: readonly Answer[]): Diagnosis[] {
  const { diagnoses, aligned } = diagnoseWordsRead(answers.filter(({ sheet }) => sheet.modelled));
  // Verdicts on a board that was misread say nothing about tracing.
  const traced = aligned.filter((answer) => answer.reading.board === '' || boardIsRight(answer));
  const keptNewline = diagnoseKeptNewline(traced);
  diagnoses.push(
    ...(keptNewline ? [keptNewline] : diagnoseVerdicts(traced)),
    ...diagnoseScores(aligned),
    ...diagnoseTotal(aligned),
    ...diagnoseMissingParts(aligned),
    ...diagnoseLowerCase(aligned),
  );

  const differing = answers.filter(({ sheet, reading }) => reading !== sheet.right);
  const outcome = ({ sheet, printed }: Answer): string => compareOutput(sheet, printed).outcome;
  const understood = diagnoses.every(({ id }) => id !== 'unexplained');
  const formed = understood ? aligned : differing.filter((answer) => outcome(answer) === 'form');
  diagnoses.push(...diagnoseForm(keptNewline ? formed.map(withoutKeptNewlines) : formed));

  // A case that the models cannot follow is reported only when nothing else accounts for a wrong answer.
  const unnamed =
    diagnoses.every(({ id }) => id === 'format') &&
    differing.find((answer) => !answer.sheet.modelled && outcome(answer) === 'wrong');
  if (unnamed) diagnoses.push(unexplained(firstDifference(unnamed.sheet, unnamed.printed)));
  if (diagnoses.length > 0 || !differing[0]) return diagnoses;
  const example = firstDifference(differing[0].sheet, differing[0].printed);
  return [finding('format', undefined, contrast(example), example)];
}

/** One diagnosis an id and three names at most. What is left over is shown last, as unexplained. */
function shortList(diagnoses: readonly Diagnosis[]): Diagnosis[] {
  const distinct = diagnoses.filter(({ id }, index) => diagnoses.findIndex((other) => other.id === id) === index);
  const named = distinct.filter(({ id }) => id !== 'unexplained');
  const extra = named[mostMistakes];
  const rest = distinct.find(({ id }) => id === 'unexplained') ?? (extra && unexplained(extra.example));
  return [...named.slice(0, mostMistakes), ...(rest ? [rest] : [])];
}

/** Make one for a set of cases and use it for the whole class. It takes one attempt a case, in the cases' order. */
export function diagnoser(cases: readonly Case[]): (attempts: readonly Attempt[]) => Diagnosis[] {
  const answerOn = answerer();
  const prepared = cases
    .map((testCase, index) => ({ index, sheet: sheetOf(testCase) }))
    .sort((a, b) => a.sheet.words.length - b.sheet.words.length);

  const known = new Map<string, Diagnosis[]>();

  return (attempts) => {
    const runs: Run[] = [];
    const answers: Numbered[] = [];
    for (const { index, sheet } of prepared) {
      const attempt = attempts[index];
      if (!attempt) throw new Error(`There is no attempt at the case ${sheet.name}.`);
      runs.push({ ...attempt, sheet });
      // Output that was cut short by a crash or a limit is no evidence of anything else.
      if (attempt.ending.kind === 'exited') answers.push(answerOn(sheet, attempt.printed));
    }
    const key = answers.map(({ serial }) => serial).join();
    const right = answers.every(({ sheet, reading }) => reading === sheet.right);
    const diagnoses = right ? [] : (known.get(key) ?? diagnoseAnswers(answers));
    known.set(key, diagnoses);
    return shortList([...diagnoseEndings(runs), ...diagnoses]);
  };
}
