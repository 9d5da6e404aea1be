import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashSet;

// Breadth first, with a queue of partial paths.
public class BoggleSolver {
    private final HashSet<String> whole = new HashSet<String>();
    private final HashSet<String> starts = new HashSet<String>();

    private static class Path {
        String text;
        int last;
        BitSet cells;
    }

    public BoggleSolver(String[] dictionary) {
        for (int i = 0; i < dictionary.length; i++) {
            whole.add(dictionary[i]);
            for (int end = 1; end <= dictionary[i].length(); end++) {
                starts.add(dictionary[i].substring(0, end));
            }
        }
    }

    public Iterable<String> getAllValidWords(BoggleBoard board) {
        int width = board.cols();
        int size = board.rows() * width;
        HashSet<String> answer = new HashSet<String>();
        Deque<Path> queue = new ArrayDeque<Path>();
        Path empty = new Path();
        empty.text = "";
        empty.last = -1;
        empty.cells = new BitSet();
        queue.add(empty);
        while (!queue.isEmpty()) {
            Path path = queue.remove();
            if (scoreOf(path.text) > 0) {
                answer.add(path.text);
            }
            for (int cell = 0; cell < size; cell++) {
                boolean near = Math.abs(cell / width - path.last / width) <= 1
                        && Math.abs(cell % width - path.last % width) <= 1;
                if (path.cells.get(cell) || (path.last >= 0 && !near)) {
                    continue;
                }
                Path longer = new Path();
                longer.text = path.text + board.getLetter(cell / width, cell % width);
                if (starts.contains(longer.text)) {
                    longer.last = cell;
                    longer.cells = (BitSet) path.cells.clone();
                    longer.cells.set(cell);
                    queue.add(longer);
                }
            }
        }
        return answer;
    }

    public int scoreOf(String word) {
        int n = whole.contains(word) ? word.length() : 0;
        return n < 3 ? 0 : n < 5 ? 1 : n < 7 ? n - 3 : n == 7 ? 5 : 11;
    }
}
