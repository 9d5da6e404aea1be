import { formatProblem, type Problem, type Result } from '../../../engine/index.ts';
import type { Row } from '../../../pipeline/row.ts';
import { clipped } from '../clipped.ts';
import type { ListedSubmission } from './listed-submission.ts';
import { listWord } from './listed-word.ts';

const MOST_PROBLEMS_SHOWN = 10;
const LONGEST_PROBLEM_SHOWN = 500;

export function listSubmission(row: Row, result: Result | undefined, mostWords: number): ListedSubmission {
  const { path, status, score, valid, invalid, output, bestScore, message } = row;
  const errors = listProblems(result?.errors) ?? (message ? [message] : undefined);
  const warnings = listProblems(result?.warnings);
  const listed = { path, status, score, valid, invalid, output, bestScore, errors, warnings };
  if (result?.status !== 'graded') return listed;

  const board = result.board.map((tiles) => tiles.join(' ')).join('/');
  const words = result.words.slice(0, mostWords).map((verdict) => listWord(verdict, result.board));
  return { ...listed, board, words };
}

/** Undefined when there are none, which takes no room in the page. */
function listProblems(problems: readonly Problem[] = []): string[] | undefined {
  if (problems.length === 0) return undefined;
  const shown = problems.slice(0, MOST_PROBLEMS_SHOWN);
  const lines = shown.map((problem) => clipped(formatProblem(problem), LONGEST_PROBLEM_SHOWN));
  if (problems.length > shown.length) lines.push(`And ${problems.length - shown.length} more.`);
  return lines;
}
