import java.io.BufferedReader;
import java.io.FileReader;
import java.io.IOException;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;

public class Board {
	char[][] grid = new char[6][6]; // the border stays empty
	Dictionary d;
	TreeSet<String> all;

	public Board(String diceFilename, Dictionary dict) throws IOException {
		d = dict;
		try (BufferedReader reader = new BufferedReader(new FileReader(diceFilename))) {
			for (int r = 1; r < 5; r++) {
				for (int c = 1; c < 5; c++) {
					grid[r][c] = reader.readLine().charAt(0);
				}
			}
		}
	}

	public char pieceAt(int x, int y) {
		return grid[x + 1][y + 1];
	}

	public void shuffle() {
		Random rng = new Random();
		for (int swaps = 0; swaps < 100; swaps++) {
			char[] one = grid[1 + rng.nextInt(4)], two = grid[1 + rng.nextInt(4)];
			int i = 1 + rng.nextInt(4), j = 1 + rng.nextInt(4);
			char spare = one[i];
			one[i] = two[j];
			two[j] = spare;
		}
		all = null;
	}

	void look(int top, int left, int side, String s) {
		for (int r = top; r < top + side; r++) {
			for (int c = left; c < left + side; c++) {
				char ch = grid[r][c];
				if (ch != 0 && d.checkPrefix(s + ch)) {
					if (s.length() > 1 && d.check(s + ch)) {
						all.add(s + ch);
					}
					grid[r][c] = 0;
					look(r - 1, c - 1, 3, s + ch);
					grid[r][c] = ch;
				}
			}
		}
	}

	TreeSet<String> solution() {
		if (all == null) {
			all = new TreeSet<String>(String.CASE_INSENSITIVE_ORDER);
			look(1, 1, 4, "");
		}
		return all;
	}

	public boolean validGuess(String guess) {
		return solution().contains(guess);
	}

	int tally(String[] candidates, Set<String> barred, Set<String> kept) {
		int points = 0;
		for (int k = 0; k < candidates.length; k++) {
			int n = candidates[k].length();
			if (validGuess(candidates[k]) && !barred.contains(candidates[k])) {
				kept.add(candidates[k]);
				points += n < 5 ? 1 : n < 7 ? n - 3 : n == 7 ? 5 : 11;
			}
		}
		return points;
	}

	public int playerMove(String input, Set<String> moves) {
		return tally(input.toUpperCase().split("\\s+"), moves, moves);
	}

	public int computerMove(Set<String> playerMove, Set<String> computerMove) {
		return tally(solution().toArray(new String[0]), playerMove, computerMove);
	}
}
