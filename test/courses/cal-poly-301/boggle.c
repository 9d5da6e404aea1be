/* Model-written. */
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MAY_COME_BACK 1

static char letters[17];

static int traces(const char *word) {
    int used[16] = {0}, before = -1;
    for (; *word; word++) {
        const char *place = strchr(letters, *word);
        if (!place) return 0;
        int cell = place - letters;
        if (before >= 0 && (cell == before || abs(cell / 4 - before / 4) > 1 || abs(cell % 4 - before % 4) > 1)) return 0;
        if (used[cell] && !MAY_COME_BACK) return 0;
        used[cell] = 1;
        before = cell;
    }
    return 1;
}

int main(void) {
    static const int points[] = {0, 0, 0, 1, 1, 2, 3, 5, 11};
    FILE *board = fopen("board.txt", "r"), *words = fopen("words.txt", "r");
    char word[21];
    int total = 0;
    printf("Boggle board:\n\n");
    for (int cell = 0; cell < 16 && fscanf(board, " %c", &letters[cell]) == 1; cell++) {
        letters[cell] = toupper(letters[cell]);
        printf("%c%c", letters[cell], cell % 4 == 3 ? '\n' : ' ');
    }
    printf("\n");
    while (fscanf(words, "%20s", word) == 1) {
        int length = strlen(word), score = points[length > 8 ? 8 : length];
        for (int at = 0; at < length; at++) word[at] = toupper(word[at]);
        if (length >= 3 && traces(word)) {
            printf("Valid word: %s, score: %d.\n", word, score);
            total += score;
        } else {
            printf("Invalid word: %s.\n", word);
        }
    }
    printf("\nTotal score: %d.\n", total);
    return 0;
}
