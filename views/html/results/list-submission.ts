import { formatProblem, type Problem, type Result } from '../../../engine/index.ts';
import type { Row } from '../../../pipeline/row.ts';
import { type ListedSubmission, type ListedWord, reasonNames } from './listed-submission.ts';

const reasons = Object.keys(reasonNames);
const problemsShown = 10;
const clipped = (text: string, length: number): string => (text.length > length ? `${text.slice(0, length)}…` : text);

function listProblems(problems: readonly Problem[] = []): string[] | undefined {
  const lines = problems.slice(0, problemsShown).map((problem) => clipped(formatProblem(problem), 500));
  if (problems.length > problemsShown) lines.push(`And ${problems.length - problemsShown} more.`);
  return lines.length > 0 ? lines : undefined;
}

export function listSubmission(row: Row, result: Result | undefined, mostWords: number): ListedSubmission {
  const { path, status, score, valid, invalid, output, bestScore, message } = row;
  const errors = listProblems(result?.errors) ?? (message ? [message] : undefined);
  const listed = {
    path,
    status,
    score,
    valid,
    invalid,
    output,
    bestScore,
    errors,
    warnings: listProblems(result?.warnings),
  };
  if (result?.status !== 'graded') return listed;

  const columns = result.board[0]?.length ?? 0;
  const words = result.words.slice(0, mostWords).map((verdict) => {
    const word = clipped(verdict.word, 70);
    if (!verdict.valid) return [word, reasons.indexOf(verdict.reason)];
    return [word, verdict.score, ...verdict.cells.map(([row, column]) => row * columns + column)];
  });
  return { ...listed, board: result.board.map((tiles) => tiles.join(' ')).join('/'), words: words as ListedWord[] };
}
