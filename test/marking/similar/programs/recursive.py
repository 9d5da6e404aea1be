"""A model-written answer to the exam, which searches from every cell."""
POINTS = [0, 0, 0, 1, 1, 2, 3, 5, 11]


def traces(grid, word, row, column, seen):
    if not (0 <= row < len(grid) and 0 <= column < len(grid[row])):
        return False
    if (row, column) in seen or grid[row][column] != word[0]:
        return False
    if len(word) == 1:
        return True
    for down in (-1, 0, 1):
        for across in (-1, 0, 1):
            if traces(grid, word[1:], row + down, column + across, seen | {(row, column)}):
                return True
    return False


def main():
    with open("board.txt") as board_file:
        grid = [line.upper() for line in board_file.read().split()]
    print("Boggle board:\n")
    for line in grid:
        print(" ".join(line))
    print()
    total = 0
    for word in open("words.txt").read().upper().split():
        if len(word) >= 3 and any(traces(grid, word, r, k, set()) for r in range(4) for k in range(4)):
            score = POINTS[min(len(word), 8)]
            total += score
            print(f"Valid word: {word}, score: {score}.")
        else:
            print(f"Invalid word: {word}.")
    print(f"\nTotal score: {total}.")


if __name__ == "__main__":
    main()
