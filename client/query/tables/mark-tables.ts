import type {
  CaseResult,
  Diagnosis,
  Hint,
  MarkedCase,
  MarkedStudent,
  Review,
  Similar,
  SkillMark,
  Violation,
} from '../../../marking/marks/marked-run.ts';
import { overrideText } from '../../../marking/marks/overrides/override.ts';
import { OUTCOMES } from './pair-tables.ts';
import { type Column, flag, integer, real, type Table, text } from './table.ts';

/** One thing that is known about a student. */
export interface OfStudent<Fact> {
  readonly run: string;
  readonly student: string;
  readonly fact: Fact;
}

const whose: readonly Column<OfStudent<unknown>>[] = [
  text('run', "the run's name", ({ run }) => run),
  text('student', "the student's name in the run", ({ student }) => student),
];

/** Of a student whose record cannot be read, only the status and the message are known. */
export type Standing = Pick<MarkedStudent, 'status' | 'message'> & Partial<MarkedStudent>;

export const students: Table<OfStudent<Standing>> = {
  name: 'students',
  meaning: 'One row per student of a marked run, as the command "marks" prints them.',
  columns: [
    ...whose,
    text('status', 'marked, no-submission, compile-error, rule-violation or error', ({ fact }) => fact.status),
    real('mark', 'what counts, out of 100; NULL for error, unless an override sets it', ({ fact }) => fact.mark),
    real('earned', 'what the output alone deserves, out of 100; NULL for error', ({ fact }) => fact.earned),
    flag('late', '1 or 0; still 1 when the penalty is waived', ({ fact }) => fact.late),
    integer('passed', 'how many cases match exactly', ({ fact }) => fact.passed),
    integer('cases', 'how many cases there are', ({ fact }) => fact.cases),
    flag('mended', '1 if the mark is that of a mended program', ({ fact }) => fact.mended?.counts ?? false),
    text('overrides', 'the overrides that apply', ({ fact }) => fact.overrides?.map(overrideText).join(', ')),
    text('id', "the student's id in the learning system", ({ fact }) => fact.lms?.id),
    text('submitted_at', 'an ISO time, where the download gives one', ({ fact }) => fact.submittedAt),
    text('message', 'why the status is no-submission or error', ({ fact }) => fact.message),
  ],
};

export interface TrialOnCase {
  readonly testCase: MarkedCase;
  readonly result: CaseResult;
  /** The submission that holds the output. A mended program's is not stored. */
  readonly path: string | undefined;
  readonly printedTotal?: number | null;
}

export const PRINTED_TOTAL = 'printed_total';

export const trials: Table<OfStudent<TrialOnCase>> = {
  name: 'trials',
  meaning: 'One row per student and case, for each program that ran. Where a mended program counts, they are its own.',
  columns: [
    ...whose,
    text('case_name', "the case's folder", ({ fact }) => fact.testCase.name),
    text('outcome', OUTCOMES, ({ fact }) => fact.result.outcome),
    integer(PRINTED_TOTAL, 'the total score that the program printed, if any', ({ fact }) => fact.printedTotal),
    real('weight', "the case's weight", ({ fact }) => fact.testCase.weight),
    text('crash', 'how it crashed', ({ fact: { result } }) =>
      result.ending.kind === 'crash' ? result.ending.detail : null,
    ),
    text('path', 'its path in submissions and words; NULL for a mended program', ({ fact }) => fact.path),
  ],
};

export const skills: Table<OfStudent<SkillMark>> = {
  name: 'skills',
  meaning: 'One row per student and skill, in a run that is marked by skill.',
  columns: [
    ...whose,
    text('id', 'the skill, such as tracing', ({ fact }) => fact.id),
    real('earned', 'the points that it earned', ({ fact }) => fact.earned),
    real('out_of', 'the points that it is worth', ({ fact }) => fact.outOf),
    flag('assessed', '0 if it could not be seen, and so earned nothing', ({ fact }) => fact.assessed),
    text('reason', 'why points were lost', ({ fact }) => fact.reason),
  ],
};

export const diagnoses: Table<OfStudent<Diagnosis>> = {
  name: 'diagnoses',
  meaning: 'One row per student and mistake.',
  columns: [
    ...whose,
    text('id', 'the mistake, such as no-diagonals', ({ fact }) => fact.id),
    text('case_name', 'a case that shows it', ({ fact }) => fact.example.case),
    text('word', 'a word that shows it', ({ fact }) => fact.example.word),
    text('message', 'what the student is told', ({ fact }) => fact.message),
  ],
};

const place: readonly Column<OfStudent<Hint | Violation>>[] = [
  text('file', "the file, unless it is the program's main one", ({ fact }) => fact.file),
  integer('line', 'the line, if there is one', ({ fact }) => fact.line),
  text('message', 'what the student is told', ({ fact }) => fact.message),
];

export const hints: Table<OfStudent<Hint>> = {
  name: 'hints',
  meaning: 'One row per student and hint.',
  columns: [...whose, text('kind', 'such as fix, crash or unset-variable', ({ fact }) => fact.kind), ...place],
};

export const violations: Table<OfStudent<Violation>> = {
  name: 'violations',
  meaning: 'One row per student and breach of a rule, waived or not.',
  columns: [...whose, text('rule', 'such as struct or file-name', ({ fact }) => fact.rule), ...place],
};

export const reviews: Table<OfStudent<Review>> = {
  name: 'reviews',
  meaning: 'One row per student and reason for a person to look.',
  columns: [
    ...whose,
    text('reason', 'such as low, unexplained or similar', ({ fact }) => fact.reason),
    text('message', 'what to look for', ({ fact }) => fact.message),
  ],
};

export const similarities: Table<OfStudent<Similar>> = {
  name: 'similarities',
  meaning: 'One row per student and program that is much like theirs, up to ten per student.',
  columns: [
    ...whose,
    text('other', 'the other student', ({ fact }) => fact.student),
    real('similarity', 'from 0 to 1', ({ fact }) => fact.similarity),
  ],
};
