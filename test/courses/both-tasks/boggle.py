# Model-written.
import sys

DIAGONALS = False
POINTS = [0, 0, 0, 1, 1, 2, 3, 5, 11]

board, guesses, dictionary = (open(path).read().upper().split() for path in sys.argv[1:4])
words = set(dictionary)
starts = {word[:end] for word in words for end in range(1, len(word) + 1)}
steps = [(1, 0), (-1, 0), (0, 1), (0, -1)]
if DIAGONALS:
    steps += [(1, 1), (1, -1), (-1, 1), (-1, -1)]
unclaimed = set()


def search(row, column, text, used):
    if not (0 <= row < 4 and 0 <= column < 4) or (row, column) in used:
        return
    text += board[row][column]
    if text not in starts:
        return
    if len(text) >= 3 and text in words:
        unclaimed.add(text)
    for down, right in steps:
        search(row + down, column + right, text, used | {(row, column)})


def score(word):
    return POINTS[min(len(word), 8)]


for cell in range(16):
    search(cell // 4, cell % 4, "", frozenset())

total = 0
for guess in guesses:
    if guess in unclaimed:
        unclaimed.remove(guess)
        total += score(guess)
        print(f"{guess} is accepted: {score(guess)}")
    else:
        print(f"{guess} is rejected")
print(f"You scored {total}")
for word in unclaimed:
    print(f"You missed {word}: {score(word)}")
print(f"I scored {sum(map(score, unclaimed))}")
