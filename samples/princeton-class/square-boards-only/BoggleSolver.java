import java.util.ArrayList;

public class BoggleSolver {
	static int[] dx = { 1, 1, 0, -1, -1, -1, 0, 1 };
	static int[] dy = { 0, 1, 1, 1, 0, -1, -1, -1 };

	// a ternary search tree
	class Node {
		char key;
		Node less, same, more;
		boolean end;
		int stamp;
	}

	Node top;
	int game, n;
	BoggleBoard b;
	int[] taken;
	ArrayList<String> list;

	public BoggleSolver(String[] dictionary) {
		for (String s : dictionary) top = put(top, s, 0);
	}

	Node put(Node t, String s, int d) {
		if (t == null) {
			t = new Node();
			t.key = s.charAt(d);
		}
		if (s.charAt(d) < t.key) t.less = put(t.less, s, d);
		else if (s.charAt(d) > t.key) t.more = put(t.more, s, d);
		else if (d + 1 < s.length()) t.same = put(t.same, s, d + 1);
		else t.end = true;
		return t;
	}

	Node get(String s) {
		Node t = top;
		int d = 0;
		while (t != null) {
			if (s.charAt(d) != t.key) t = s.charAt(d) < t.key ? t.less : t.more;
			else if (++d == s.length()) break;
			else t = t.same;
		}
		return t;
	}

	public Iterable<String> getAllValidWords(BoggleBoard board) {
		b = board;
		n = Math.min(b.rows(), b.cols());
		game++;
		taken = new int[n];
		list = new ArrayList<String>();
		for (int k = 0; k < n * n; k++) dfs(k % n, k / n, "");
		return list;
	}

	void dfs(int x, int y, String s) {
		s = b.getLetter(y, x) == 'Q' ? s + "QU" : s + b.getLetter(y, x);
		Node t = get(s);
		if (t != null) {
			if (t.end && t.stamp != game && s.length() > 2) list.add(s);
			t.stamp = game;
			taken[y] ^= 1 << x;
			for (int k = 0; k < 8; k++) {
				int u = x + dx[k], v = y + dy[k];
				if (0 <= u && u < n && 0 <= v && v < n && (taken[v] >> u & 1) == 0) dfs(u, v, s);
			}
			taken[y] ^= 1 << x;
		}
	}

	public int scoreOf(String word) {
		Node t = get(word);
		int points = 0;
		if (t != null && t.end) {
			if (word.length() > 2) points++;
			if (word.length() > 4) points++;
			if (word.length() > 5) points++;
			if (word.length() > 6) points += 2;
			if (word.length() > 7) points += 6;
		}
		return points;
	}
}
