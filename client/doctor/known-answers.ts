// What `doctor` gives a stack, and what must come back. The answers are worked out from the rules, not by the engine.

export const BOARD = 'ABCD\nEFGH\nIJKL\nMNOP\n';
const HEADING = 'Boggle board:\n\nA B C D\nE F G H\nI J K L\nM N O P\n\n';

/** Each letter of KNIFE touches the next, and five letters score 2. In MOP, M does not touch O. */
export const knife = { words: 'knife\n', report: `${HEADING}Valid word: KNIFE, score: 2.\n\nTotal score: 2.\n` };
const mop = { words: 'mop\n', report: `${HEADING}Invalid word: MOP.\n\nTotal score: 0.\n` };

export const caseFiles: Readonly<Record<string, string>> = {
  'assignment.yaml': 'rules: []\n',
  'knife/board.txt': BOARD,
  'knife/words.txt': knife.words,
  'mop/board.txt': BOARD,
  'mop/words.txt': mop.words,
};

const programThatPrints = (report: string): string => `#include <stdio.h>

int main(void) {
  FILE *words = fopen("words.txt", "r");
  if (!words) return 1;
  int first = fgetc(words);
  fclose(words);
  if (first == 'k') fputs(${JSON.stringify(knife.report)}, stdout);
  else fputs(${JSON.stringify(report)}, stdout);
  return 0;
}
`;

/** The two cases weigh the same, and a program that does not compile passes neither. */
export const students = {
  right: { program: programThatPrints(mop.report), mark: 100 },
  half: { program: programThatPrints(`${HEADING}Valid word: MOP, score: 1.\n\nTotal score: 1.\n`), mark: 50 },
  broken: { program: 'This is not C.\n', mark: 0 },
} as const;
