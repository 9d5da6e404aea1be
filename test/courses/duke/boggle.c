/* Model-written. It looks for each word of the dictionary in turn. */
#include <stdio.h>
#include <string.h>

#define LINE "%s\n"

static char grid[4][5];

static int spells(const char *rest, int row, int column) {
    if (row < 0 || row > 3 || column < 0 || column > 3 || grid[row][column] != *rest) return 0;
    int done = rest[1] == '\0';
    grid[row][column] = '.';
    for (int step = 0; step < 9 && !done; step++) done = spells(rest + 1, row + step / 3 - 1, column + step % 3 - 1);
    grid[row][column] = *rest;
    return done;
}

int main(void) {
    FILE *board = fopen("board.txt", "r"), *dictionary = fopen("dictionary.txt", "r");
    char word[100];
    for (int row = 0; row < 4 && fscanf(board, "%4s", grid[row]) == 1; row++)
        printf("%c %c %c %c\n", grid[row][0], grid[row][1], grid[row][2], grid[row][3]);
    while (fscanf(dictionary, "%99s", word) == 1) {
        int found = 0;
        for (int cell = 0; cell < 16; cell++) found |= spells(word, cell / 4, cell % 4);
        if (found && strlen(word) >= 3) printf(LINE, word);
    }
    return 0;
}
