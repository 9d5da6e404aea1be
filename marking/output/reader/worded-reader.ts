// The reader for any wording but the exam's. The case's own words and board settle what a line alone could not.
import type { Course } from '../../../assignment/course.ts';
import { upperCase } from '../../../engine/read/lines.ts';
import { examWording, fillIn } from '../../../engine/report-wording.ts';
import { pointsFor } from '../../../engine/rules.ts';
import type { Expected } from '../expected.ts';
import { readExamVerdict, readRow, replacementCharacter, type Statement, unclear, wordAsRead } from '../read-line.ts';
import { Frame, headingReader } from './frame-lines.ts';
import { longestLine, squeezed } from './match-line.ts';
import { examLinesIn, runOnSplitter, wordedLinesIn } from './printed-lines.ts';
import type { CaseWords, ReportReader, VerdictReading } from './reading.ts';
import { rewordedVerdictReader } from './reworded-verdict.ts';
import { wordedVerdictReader } from './worded-verdict.ts';

/** How a course's lines about words are read. */
interface VerdictLines {
  /** By the wording's own lines. */
  worded(line: string, words: CaseWords): Statement | undefined;
  reworded(line: string, words: CaseWords): Statement | undefined;
  linesIn: typeof wordedLinesIn;
  wordAsRead: ReportReader['wordAsRead'];
}

const examVerdictLines: VerdictLines = {
  worded: () => undefined,
  reworded: (line) => readExamVerdict(line, squeezed(line)),
  linesIn: examLinesIn,
  wordAsRead,
};

const anyWords: CaseWords = { isListed: () => true, mayScoreNothing: () => true };

function verdictLinesOf({ report, game }: Course): VerdictLines {
  if (report.valid === examWording.valid && report.invalid === examWording.invalid) return examVerdictLines;
  const readWorded = wordedVerdictReader(report);
  const readReworded = rewordedVerdictReader(report);

  function statementOf(line: string, reading: VerdictReading): Statement | undefined {
    if (reading === undefined) return undefined;
    if (reading === 'unclear') return unclear;
    const { word, valid, number } = reading;
    if (!valid) return { kind: 'verdict', line, word, valid, score: number ?? 0 };
    // A line with no place for a score cannot get it wrong.
    const score = report.valid.includes('{score}') ? (number ?? Number.NaN) : pointsFor(word.length, game);
    return { kind: 'verdict', line, word, valid, score };
  }

  return {
    worded: (line, words) => statementOf(line, readWorded(line, words)),
    reworded: (line, words) => statementOf(line, readReworded(line, words)),
    linesIn: wordedLinesIn,
    wordAsRead(word) {
      const reading = /^[A-Z]+$/.test(word) || readWorded(fillIn(report.invalid, { word, score: 0 }), anyWords);
      return { word: typeof reading === 'object' ? reading.word : word };
    },
  };
}

/** An endless loop prints a few lines over and over, and each is read once. */
const mostLinesRemembered = 500;

/** Gives the reader of each case under this course. */
export function wordedReaders(course: Course): (expected: Expected) => ReportReader {
  const { report, game } = course;
  const verdicts = verdictLinesOf(course);
  const frame = new Frame(report);
  const splitRunOn = runOnSplitter(report);

  return ({ result }) => {
    const listed = new Set(result.words.map(({ word }) => verdicts.wordAsRead(word).word));
    const words: CaseWords = {
      isListed: (word) => listed.has(upperCase(word)),
      mayScoreNothing: ({ length }) => length >= game.minLength && pointsFor(length, game) === 0,
    };

    /** `TOTAL 2` may be the total or a verdict on TOTAL. At the end of the report, it is the total. */
    function readLine(line: string, isAtEnd = false): Statement | undefined {
      if (line.length > longestLine) return unclear;
      const verdict = verdicts.worded(line, words);
      const framed = frame.read(line);
      if (framed) {
        const word = verdict?.kind === 'verdict' && !isAtEnd ? verdict.word : '';
        const isVerdict = words.isListed(word) && (framed.fit !== 'exact' || word === upperCase(word));
        return isVerdict ? verdict : framed.statement;
      }
      const said = verdict ?? verdicts.reworded(line, words);
      return said ?? (line.includes(replacementCharacter) ? unclear : frame.guess(line));
    }

    const isOnListedWord = (statement: Statement | undefined): boolean =>
      statement?.kind === 'verdict' && words.isListed(statement.word);

    function statementsOn(line: string, isAtEnd: boolean): Statement[] {
      const statement = readLine(line, isAtEnd);
      const mayRunOn = !isOnListedWord(statement) && readRow(squeezed(line)) === undefined;
      const inPieces = (mayRunOn ? splitRunOn(line) : []).flatMap((piece) => readLine(piece) ?? []);
      if (inPieces.length > 1 && inPieces.slice(0, 2).every(isOnListedWord)) return inPieces;
      return statement ? [statement] : [];
    }

    // A board that ends with no newline has the first verdict on its last line.
    const heading = fillIn(report.board, { board: result.board.map((row) => row.join(' ')).join('\n') });
    const withHeadingApart = (text: string): string =>
      text.startsWith(heading) ? `${heading}\n${text.slice(heading.length)}` : text;

    function* statementsIn(printed: string): Generator<Statement> {
      const text = withHeadingApart(printed);
      const ending = frame.endingIn(text);
      const readHeading = headingReader(report, result.board);
      const seen = new Map<string, Statement[]>();
      let isInHeading = true;
      for (const { line, start } of verdicts.linesIn(text, report)) {
        const ofHeading = isInHeading ? readHeading(line) : undefined;
        if (ofHeading?.statement) yield ofHeading.statement;
        if (ofHeading) continue;
        const isAtEnd = start >= ending.start;
        const statements = (isAtEnd ? undefined : seen.get(line)) ?? statementsOn(line, isAtEnd);
        if (seen.size < mostLinesRemembered) seen.set(line, statements);
        for (const statement of statements) {
          if (statement.kind === 'verdict') isInHeading = false;
          // Beside a total in the wording's own form, any other is a debugging line.
          const isRemark = statement.kind === 'total' && statement.isGuess && ending.hasTotal;
          if (!isRemark) yield statement;
        }
      }
    }

    const { hasBoard, hasTotal } = frame;
    const isSilent = report.invalid === '';
    return { canRead: true, hasBoard, hasTotal, isSilent, statementsIn, readLine, wordAsRead: verdicts.wordAsRead };
  };
}
