import { type Case, theExam } from '../cases/case.ts';
import { prepareCase } from '../cases/prepared-case.ts';
import { outcomeOf } from '../output/compare-output.ts';
import type { Attempt } from '../output/ending.ts';
import { readerOf } from '../output/reader/report-reader.ts';
import type { Diagnosis } from './diagnosis.ts';
import { hasOneTotal, hasRightBoard, type Output, OutputReader } from './outputs.ts';
import { mostMistakes } from './search/explanations.ts';
import { diagnoseBoardSize, diagnosePlainQ } from './stages/board-read.ts';
import { type AttemptAtCase, diagnoseEndings } from './stages/endings.ts';
import { describeForm, diagnoseForm } from './stages/form.ts';
import { diagnoseKeptNewline, withoutKeptNewlines } from './stages/kept-newline.ts';
import { diagnoseLowerCase } from './stages/lower-case.ts';
import { diagnoseMissingParts } from './stages/missing-parts.ts';
import { diagnoseScores } from './stages/scores.ts';
import { diagnoseTotal } from './stages/total.ts';
import { diagnoseVerdicts } from './stages/verdicts.ts';
import { diagnoseWholeReport } from './stages/whole-report.ts';
import { diagnoseWordsRead } from './stages/words-read.ts';
import { mainDifference } from './wording/example.ts';
import { contrast, unexplained } from './wording/sentences.ts';

export type { Diagnosis, DiagnosisId, Example } from './diagnosis.ts';

const isWrong = ({ testCase, printed }: Output): boolean => outcomeOf(testCase, printed) === 'wrong';

const isNamed = ({ id }: Diagnosis): boolean => id !== 'unexplained';

/** Each stage explains one part of the report, from what the program itself printed for the parts before it. */
function diagnoseOutputs(outputs: readonly Output[]): Diagnosis[] {
  const differing = outputs.filter(({ matches }) => !matches);
  if (differing.length === 0) return [];
  const firstWrong = differing.find(isWrong);
  const ofWholeReport = firstWrong && diagnoseWholeReport(outputs, firstWrong);
  if (ofWholeReport) return [ofWholeReport];

  const { diagnoses, aligned } = diagnoseWordsRead(outputs.filter(({ testCase }) => testCase.modelled));
  // Verdicts on a board that was misread say nothing about tracing.
  const onRightBoard = aligned.filter((output) => output.board === '' || hasRightBoard(output));
  const keptNewline = diagnoseKeptNewline(onRightBoard);
  diagnoses.push(
    ...(keptNewline ? [keptNewline] : diagnoseVerdicts(onRightBoard)),
    ...diagnoseScores(aligned),
    ...diagnosePlainQ(aligned),
    ...diagnoseTotal(aligned),
    ...diagnoseMissingParts(aligned),
    ...diagnoseLowerCase(aligned),
  );

  // The form of a wrong output is judged only when all that is wrong with it is understood.
  const understood = diagnoses.every(isNamed) ? aligned : differing.filter((output) => !isWrong(output));
  diagnoses.push(...diagnoseForm(keptNewline ? understood.map(withoutKeptNewlines) : understood));

  // A case that the models cannot follow is reported only when nothing else accounts for a wrong output.
  if (diagnoses.every(({ id }) => id === 'format')) {
    const wrong = differing.find((output) => !output.testCase.modelled && isWrong(output));
    if (wrong) diagnoses.push(unexplained(mainDifference(wrong)));
  }
  return diagnoses.length > 0 ? diagnoses : describeForm(differing, ({ testCase }) => testCase.report);
}

function diagnoseBySize(outputs: readonly Output[]): Diagnosis[] {
  const { diagnoses, usable } = diagnoseBoardSize(outputs);
  return [...diagnoses, ...diagnoseOutputs(usable)];
}

/** A report that was cut short by a crash or a limit is no evidence of anything else. */
function isWhole(output: Output): boolean {
  const { hasTotal, isSilent } = readerOf(output.testCase);
  const showsItsEnd = hasTotal ? hasOneTotal(output) : output.matches || !isSilent;
  return output.clear && showsItsEnd && output.verdicts.length === output.testCase.result.words.length;
}

/** One diagnosis per id, and only a few names. What is left over is shown last, as unexplained. */
function shortList(diagnoses: readonly Diagnosis[]): Diagnosis[] {
  const distinct = diagnoses.filter((diagnosis) => diagnoses.find(({ id }) => id === diagnosis.id) === diagnosis);
  const named = distinct.filter(isNamed);
  // The form is seen and not inferred, so it is always named.
  const surplus = named.filter(({ id }) => id !== 'format').slice(mostMistakes);
  const shown = named.filter((diagnosis) => !surplus.includes(diagnosis));
  const unnamed = distinct.find((diagnosis) => !isNamed(diagnosis));
  if (unnamed) return [...shown, unnamed];
  const [oneTooMany] = surplus;
  if (!oneTooMany) return shown;
  const { example } = oneTooMany;
  return [...shown, unexplained(example, contrast(example), 'has more mistakes than are named here')];
}

/** Make one for a set of cases and use it for the whole class. It takes one attempt per case, in the cases' order. */
export function diagnoser(cases: readonly Case[]): (attempts: readonly Attempt[]) => Diagnosis[] {
  // The models of mistakes are made once for each exercise, so all the cases get the same one.
  const exercise = cases[0]?.exercise ?? theExam;
  // Each stage takes its example from the first case that shows the mistake.
  const smallestFirst = cases
    .map((testCase, index) => ({ index, testCase: prepareCase({ ...testCase, exercise }) }))
    .sort((a, b) => a.testCase.words.length - b.testCase.words.length);
  const reader = new OutputReader();
  const diagnosesByOutputs = new Map<string, Diagnosis[]>();

  return (attempts) => {
    const atCases = smallestFirst.map(({ index, testCase }): AttemptAtCase => {
      const attempt = attempts[index];
      if (!attempt) throw new Error(`There is no attempt at the case ${testCase.name}.`);
      return { ...attempt, testCase };
    });
    const outputs = atCases.flatMap(({ testCase, printed, ending }) => {
      if (ending.kind === 'output-limit') return [];
      const output = reader.read(testCase, printed);
      return ending.kind === 'exited' || isWhole(output) ? [output] : [];
    });

    const key = outputs.map(({ serialNumber }) => serialNumber).join();
    const diagnoses = diagnosesByOutputs.get(key) ?? diagnoseBySize(outputs);
    diagnosesByOutputs.set(key, diagnoses);
    return shortList([...diagnoseEndings(atCases), ...diagnoses]);
  };
}
