import { differenceLines, outcomeLines } from '../../../marking/marks/findings.ts';
import type { MarkedRun, MarkedStudent } from '../../../marking/marks/marked-run.ts';
import { sourceLines } from '../../../marking/similar/source-lines.ts';

const MOST_CASES_SHOWN = 3;
const MOST_DIFFERENCES_SHOWN = 3;

/** The first differences of a few cases. Those with the wrong answer come before those in the wrong form. */
export function failedCases(run: MarkedRun, { results }: MarkedStudent): { title: string; lines: string[] }[] {
  const failed = run.cases.flatMap((markedCase, index) => {
    const result = results[index];
    return result && result.differences.length > 0 ? { markedCase, result } : [];
  });
  const wrong = failed.filter(({ result }) => result.outcome !== 'form');
  // A fault of form looks the same on every case.
  const inWrongForm = failed.find(({ result }) => result.outcome === 'form') ?? [];

  return wrong
    .concat(inWrongForm)
    .slice(0, MOST_CASES_SHOWN)
    .map(({ markedCase, result }) => ({
      title: `The case ${markedCase.name}`,
      lines: [
        ...outcomeLines(result),
        `Board: ${sourceLines(markedCase.board.trim()).join(' / ')}`,
        ...result.differences.slice(0, MOST_DIFFERENCES_SHOWN).flatMap(differenceLines),
      ],
    }));
}
