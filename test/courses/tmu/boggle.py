# Model-written.
import sys

POINTS = [None, 1, 2, 4, 6, 9, 12, 16, 20]

grid = sys.stdin.read().split()
words = set(open("dictionary.txt").read().split())
starts = {word[:length] for word in words for length in range(len(word) + 1)}
found = {}


def search(path, spelt):
    if spelt not in starts:
        return
    score = POINTS[min(len(spelt), 8)]
    if spelt in words and score is not None:
        found[spelt] = score
    row, column = path[-1]
    for r in range(max(row - 1, 0), min(row + 2, len(grid))):
        for c in range(max(column - 1, 0), min(column + 2, len(grid))):
            if (r, c) not in path:
                search(path + [(r, c)], spelt + grid[r][c])


for r, letters in enumerate(grid):
    for c, letter in enumerate(letters):
        search([(r, c)], letter)
for word, score in found.items():
    print(word, score)
print("Score:", sum(found.values()))
