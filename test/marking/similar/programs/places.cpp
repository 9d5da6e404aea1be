// A model-written answer to the exam, which looks up the place of each letter.
#include <algorithm>
#include <cstdio>
#include <fstream>
#include <map>
#include <set>
#include <string>
using namespace std;

class Game {
 public:
  void place(char tile) {
    int next = places.size();
    places[tile] = make_pair(next / 4, next % 4);
    printf("%c%c", tile, next % 4 == 3 ? '\n' : ' ');
  }

  int worth(const string &guess) const {
    if (guess.length() < 3 || set<char>(guess.begin(), guess.end()).size() != guess.length()) return 0;
    for (size_t at = 0; at < guess.length(); ++at) {
      if (places.count(guess.at(at)) == 0) return 0;
      if (at == 0) continue;
      pair<int, int> here = places.at(guess.at(at)), before = places.at(guess.at(at - 1));
      if (max(abs(here.first - before.first), abs(here.second - before.second)) != 1) return 0;
    }
    map<size_t, int> table = {{3, 1}, {4, 1}, {5, 2}, {6, 3}, {7, 5}};
    return table.count(guess.length()) ? table[guess.length()] : 11;
  }

 private:
  map<char, pair<int, int>> places;
};

int main() {
  Game game;
  ifstream in("board.txt");
  puts("Boggle board:\n");
  for (char tile; in >> tile;) game.place(toupper(tile));
  puts("");
  in = ifstream("words.txt");
  int sum = 0;
  for (string guess; in >> guess; sum += game.worth(guess)) {
    transform(guess.begin(), guess.end(), guess.begin(), ::toupper);
    if (game.worth(guess)) printf("Valid word: %s, score: %d.\n", guess.c_str(), game.worth(guess));
    else printf("Invalid word: %s.\n", guess.c_str());
  }
  printf("\nTotal score: %d.\n", sum);
}
