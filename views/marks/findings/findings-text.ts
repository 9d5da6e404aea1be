// One student's mark and the evidence for it, for a terminal.
import { visible } from '../../../engine/wording.ts';
import { withSubject } from '../../../marking/diagnosis/diagnosis.ts';
import {
  endingLines,
  exampleLines,
  latenessLines,
  ruleWordsOf,
  violationText,
} from '../../../marking/marks/findings.ts';
import type { MarkedRun, MarkedStudent } from '../../../marking/marks/marked-run.ts';
import { isMarkedAsMended, mendingLines } from '../../../marking/marks/mending-text.ts';
import { overrideText } from '../../../marking/marks/overrides/override.ts';
import { isWaived } from '../../../marking/marks/overrides/waivers.ts';
import { sourceNoteLines } from '../../../marking/marks/source-notes.ts';
import { isLate } from '../../../marking/marks/sum/lateness.ts';
import { partText } from '../../../marking/marks/sum/part.ts';
import { sourceLines } from '../../../marking/similar/source-lines.ts';
import { percent } from '../../../marking/similar/with-similar-programs.ts';
import { failedCases } from './failed-cases.ts';
import { numberedLines } from './numbered-lines.ts';

export const readers = ['instructor', 'student'] as const;
export type Reader = (typeof readers)[number];

/** Only the instructor gets the review, the similar programs and the source. */
export function findingsText(run: MarkedRun, student: MarkedStudent, reader: Reader): string {
  const subject = reader === 'student' ? 'Your program' : 'The program';
  const diagnoses = student.diagnoses.flatMap((each) => [
    withSubject(each.message, subject),
    ...exampleLines(run, each),
  ]);
  const sections = [
    [headline(student), ...standing(run, student, subject), ...mendingLines(student, reader), ...handIn(run, student)],
    section('The sum', student.parts.map(partText)),
    section('Overrides', overrides(student)),
    ...(reader === 'instructor' ? forReview(student) : []),
    section(ruleWordsOf(run).heading, violations(student)),
    section('In the source', sourceNoteLines(student)),
    section('What went wrong', [...diagnoses, ...endingLines(student)]),
    ...failedCases(run, student).map(({ title, lines }) => section(title, lines)),
    section('What the compiler said', sourceLines(student.program?.log.trim() ?? '')),
    ...(reader === 'instructor' ? sources(student) : []),
  ];
  const texts = sections.filter((lines) => lines.length > 0).map((lines) => lines.map(harmless).join('\n'));
  return `${texts.join('\n\n')}\n`;
}

/** Tabs stay, so that code keeps its shape. */
const harmless = (line: string): string =>
  line
    .split('\t')
    .map((piece) => visible(piece))
    .join('\t')
    .trimEnd();

function section(title: string, lines: readonly string[]): string[] {
  return lines.length === 0 ? [] : [`${title}:`, ...lines.map((line) => `  ${line}`)];
}

function headline({ student, lms, mark }: MarkedStudent): string {
  const name = lms.id === '' || student.includes(lms.id) ? student : `${student} (${lms.id})`;
  return `${name}: ${mark === null ? 'no mark' : `${mark} out of 100`}`;
}

function standing(run: MarkedRun, student: MarkedStudent, subject: string): string[] {
  const { status, message, earned, passed, cases } = student;
  switch (status) {
    case 'marked':
      return passed === cases && !isMarkedAsMended(student)
        ? [`${subject} printed the right report on every case.`]
        : [];
    case 'rule-violation':
      return [
        `${subject} breaks ${ruleWordsOf(run).one}, which earns no credit. Its output alone would have earned ${earned}.`,
      ];
    case 'compile-error':
      return [`${subject} did not compile${student.mended ? ' as it was handed in' : ''}.`];
    case 'no-submission':
      return [`No program was found. ${message}`];
    case 'error':
      return sourceLines(`Marking did not finish. ${message}`);
  }
}

function handIn({ settings }: MarkedRun, student: MarkedStudent): string[] {
  const { submittedAt, deadline } = student;
  const lines = latenessLines(student);
  if (student.late && isWaived(student, 'late')) lines.push('The late penalty is waived.');
  if (submittedAt !== undefined) {
    lines.push(`It came at ${submittedAt}.${deadline === undefined ? '' : ` The deadline was ${deadline}.`}`);
  }
  const isLateByTime = isLate({ flaggedLate: false, submittedAt }, deadline, settings.deadline ?? deadline);
  if (student.late && !isLateByTime) lines.push('The learning system or the instructor flagged it as late.');
  if (student.replacedByHand) lines.push('This file was put in by hand, in place of what was handed in.');
  return lines;
}

function overrides(student: MarkedStudent): string[] {
  return student.overrides.map((each) => (each.reason ? `${overrideText(each)}: ${each.reason}` : overrideText(each)));
}

function violations(student: MarkedStudent): string[] {
  return student.violations.map((each) => violationText(each) + (isWaived(student, each.rule) ? ' (waived)' : ''));
}

function forReview({ review, similar }: MarkedStudent): string[][] {
  const reasons = review.map(({ reason, message }) => `${reason}: ${message}`);
  const likenesses = similar.map(({ student, similarity }) => `${student}: ${percent(similarity)} alike`);
  return [section('For review', reasons), section('Similar programs, for a person to judge', likenesses)];
}

function sources({ program }: MarkedStudent): string[][] {
  if (!program) return [];
  return [program, ...(program.headers ?? [])].map(({ file, source }) =>
    section(file, source === '' ? ['(empty)'] : numberedLines(source)),
  );
}
