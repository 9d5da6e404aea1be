// A right answer to the exam, to put slips into.
export const right = String.raw`#include <stdio.h>
#include <string.h>
#include <ctype.h>
#include <stdlib.h>
#define SIZE 4

char board[SIZE][SIZE];
int points[] = {0, 0, 0, 1, 1, 2, 3, 5, 11};

int valid(char *word) {
    int used[SIZE * SIZE] = {0};
    int i, last = 0;
    for (i = 0; word[i]; i++) {
        char *found = memchr(board, word[i], 16);
        int cell;
        if (found == NULL) {
            return 0;
        }
        cell = found - board[0];
        if (used[cell]) return 0;
        if (i > 0 && (abs(cell / 4 - last / 4) > 1 || abs(cell % 4 - last % 4) > 1)) return 0;
        used[cell] = 1;
        last = cell;
    }
    return i >= 3;
}

int main(void) {
    FILE *in = fopen("board.txt", "r");
    char word[64], letter;
    int i, total = 0;
    printf("Boggle board:\n\n");
    for (i = 0; i < 16; i++) {
        fscanf(in, " %c", &letter);
        board[i / 4][i % 4] = toupper(letter);
        printf("%c%c", toupper(letter), i % 4 == 3 ? '\n' : ' ');
    }
    printf("\n");
    in = fopen("words.txt", "r");
    while (fscanf(in, "%s", word) == 1) {
        for (i = 0; word[i]; i++) word[i] = toupper(word[i]);
        if (valid(word)) {
            int score = points[strlen(word) < 8 ? strlen(word) : 8];
            printf("Valid word: %s, score: %d.\n", word, score);
            total += score;
        } else {
            printf("Invalid word: %s.\n", word);
        }
    }
    printf("\nTotal score: %d.\n", total);
    return 0;
}
`;

/** Takes pairs of a text and its replacement. */
export function withSlips(...changes: string[]) {
  let source = right;
  for (let index = 0; index < changes.length; index += 2) {
    if (!source.includes(changes[index])) throw new Error(`The program has no ${changes[index]}`);
    source = source.replace(changes[index], () => changes[index + 1]);
  }
  return source;
}

export const noSemicolon = ['total += score;', 'total += score'];
export const conio = ['#include <ctype.h>', '#include <conio.h>', '    return 0;\n}', '    getch();\n}'];
export const windowsPaths = ['"board.txt"', String.raw`"C:\\exam\\board.txt"`, '"words.txt"', '"D:/Words.TXT"'];
