// A model-written answer to the exam, which searches from every cell.
#include <fstream>
#include <iostream>
#include <string>
#include <vector>

static bool traces(std::vector<std::string> &grid, const std::string &word, size_t done, int row, int column) {
  if (done == word.size()) return true;
  if (row < 0 || row > 3 || column < 0 || column > 3 || grid[row][column] != word[done]) return false;
  grid[row][column] = '*';
  bool found = false;
  for (int step = 0; step < 9 && !found; step++) {
    found = traces(grid, word, done + 1, row + step / 3 - 1, column + step % 3 - 1);
  }
  grid[row][column] = word[done];
  return found;
}

int main() {
  std::ifstream board("board.txt"), words("words.txt");
  std::vector<std::string> grid(4);
  std::cout << "Boggle board:\n\n";
  for (std::string &line : grid) {
    board >> line;
    for (int k = 0; k < 4; k++) std::cout << (line[k] = toupper(line[k])) << (k < 3 ? " " : "\n");
  }
  std::cout << std::endl;
  const int points[] = {0, 0, 0, 1, 1, 2, 3, 5};
  int total = 0;
  std::string word;
  while (words >> word) {
    for (char &letter : word) letter = toupper(letter);
    bool valid = false;
    for (int cell = 0; cell < 16; cell++) valid = valid || traces(grid, word, 0, cell / 4, cell % 4);
    int score = word.size() > 7 ? 11 : points[word.size()];
    if (valid && score > 0) {
      total += score;
      std::cout << "Valid word: " << word << ", score: " << score << ".\n";
    } else {
      std::cout << "Invalid word: " << word << ".\n";
    }
  }
  std::cout << "\nTotal score: " << total << ".\n";
}
