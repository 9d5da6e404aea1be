import { reportText, wordingOf } from '../../diagnosis/wording/report-lines.ts';
import type { Behaviour } from '../../mistakes/model/behaviour.ts';
import { predict, wordsReadBy } from '../../mistakes/model/predict.ts';
import { printedText } from '../../output/printed-text.ts';
import type { PreparedCase } from '../prepared-case.ts';

function rowsPrintedBy(behaviour: Behaviour, { input, result }: PreparedCase): string[] {
  const asTyped = behaviour.printsLowerCase?.(input.letters, []) ?? false;
  const rows = result.board.map((tiles, row) =>
    tiles.map((tile, column) => (asTyped ? input.letters.charAt(row * input.columns + column) + tile.slice(1) : tile)),
  );
  return rows.map((tiles) => tiles.join(' '));
}

/** What a program with this behaviour would print. A case that the models cannot follow is taken to be passed. */
export function modelReport(behaviour: Behaviour, testCase: PreparedCase): string {
  const { input, modelled, report } = testCase;
  if (!modelled) return printedText(report);

  const { verdicts, total, printsLowerCase } = predict(behaviour, input);
  const typed = wordsReadBy(behaviour, input.words);
  const lines = verdicts.map((verdict, index) => {
    const word = typed[index] ?? '';
    return printsLowerCase && behaviour.printsLowerCase?.('', [word]) ? { ...verdict, word } : verdict;
  });
  return reportText(rowsPrintedBy(behaviour, testCase), lines, total, wordingOf(testCase));
}
