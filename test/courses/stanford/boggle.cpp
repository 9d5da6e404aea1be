// Model-written.
#include <fstream>
#include <iostream>
#include <set>
#include <string>
#include <vector>
using namespace std;

const size_t SHORTEST = 4;
int points(int length) { return length - 3; }

vector<string> grid;
set<string> lexicon, found;

void search(int row, int column, string soFar) {
    if (row < 0 || row > 3 || column < 0 || column > 3 || grid[row][column] == '*') return;
    char letter = grid[row][column];
    soFar += letter;
    auto next = lexicon.lower_bound(soFar);
    if (next == lexicon.end() || next->compare(0, soFar.size(), soFar) != 0) return;
    if (*next == soFar && soFar.size() >= SHORTEST) found.insert(soFar);
    grid[row][column] = '*';
    for (int down = -1; down <= 1; down++)
        for (int right = -1; right <= 1; right++) search(row + down, column + right, soFar);
    grid[row][column] = letter;
}

int main(int, char **paths) {
    ifstream board(paths[1]), dictionary(paths[2]);
    for (string line; board >> line;) grid.push_back(line);
    for (string word; dictionary >> word;) lexicon.insert(word);
    cout << "Boggle board:\n\n";
    for (auto &row : grid) cout << row[0] << ' ' << row[1] << ' ' << row[2] << ' ' << row[3] << '\n';
    cout << '\n';
    for (int cell = 0; cell < 16; cell++) search(cell / 4, cell % 4, "");
    int total = 0;
    for (auto word = found.rbegin(); word != found.rend(); ++word) {
        total += points(word->size());
        cout << "Valid word: " << *word << ", score: " << points(word->size()) << ".\n";
    }
    cout << "\nTotal score: " << total << ".\n";
}
