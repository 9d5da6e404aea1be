// What the parts of the reader pass to each other, and what it gives to the rest.
import type { Statement } from '../read-line.ts';
import type { LineMatch } from './match-line.ts';

export interface ReportReader {
  /** False where no verdict could be told from another, so that only the exact report is right. */
  readonly canRead: boolean;
  readonly hasBoard: boolean;
  readonly hasTotal: boolean;
  /** An invalid word has no line. */
  readonly isSilent: boolean;
  /** What an output says, a line at a time, without its remarks. */
  statementsIn(text: string): Iterable<Statement>;
  /** One line by itself. Undefined for a title, a prompt or any other remark. */
  readLine(line: string): Statement | undefined;
  /** The word, and any score, that will be seen where a word of the list with punctuation in it is printed rightly. */
  wordAsRead(caseWord: string): { word: string; score?: number };
}

/** One way to take a line. `number` is the score, where one was printed. */
export interface VerdictMatch extends LineMatch {
  readonly word: string;
  readonly valid: boolean;
}

/** What the case tells of a printed word. */
export interface CaseWords {
  /** In any letter case. */
  isListed(word: string): boolean;
  /** Whether the rules would give it no points, if it were valid. */
  mayScoreNothing(word: string): boolean;
}

export type VerdictReading = VerdictMatch | 'unclear' | undefined;
