import java.util.Arrays;
import java.util.LinkedHashSet;

/** Looks words up in a sorted array. */
public final class BoggleSolver {
  private final String[] sorted;

  public BoggleSolver(String[] dictionary) {
    sorted = dictionary.clone();
    Arrays.sort(sorted);
  }

  private final class Search {
    final LinkedHashSet<String> hits = new LinkedHashSet<>();
    final LinkedHashSet<Integer> trail = new LinkedHashSet<>();
    final StringBuilder spelling = new StringBuilder();
    BoggleBoard board;

    void within(int top, int bottom, int left, int right) {
      for (int r = Math.max(top, 0); r <= Math.min(bottom, board.rows() - 1); r++) {
        for (int c = Math.max(left, 0); c <= Math.min(right, board.cols() - 1); c++) {
          if (trail.add(r * 1000 + c)) {
            int mark = spelling.length();
            spelling.append(board.getLetter(r, c));
            if (spelling.charAt(mark) == 'Q') {
              spelling.append('U');
            }
            if (record(spelling.toString())) {
              within(r - 1, r + 1, c - 1, c + 1);
            }
            spelling.setLength(mark);
            trail.remove(r * 1000 + c);
          }
        }
      }
    }

    /** Returns whether it is worth going on. */
    boolean record(String s) {
      int place = Arrays.binarySearch(sorted, s);
      if (place < 0) {
        return ~place < sorted.length && sorted[~place].startsWith(s);
      }
      if (s.length() > 2) {
        hits.add(s);
      }
      return true;
    }
  }

  public Iterable<String> getAllValidWords(BoggleBoard board) {
    Search search = new Search();
    search.board = board;
    search.within(0, board.rows(), 0, board.cols());
    return search.hits;
  }

  public int scoreOf(String word) {
    return word.length() > 7 ? 11 : "00011235".charAt(word.length()) - '0';
  }
}
