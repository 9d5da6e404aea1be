import java.util.Set;
import java.util.TreeSet;

public class BoggleSolver {
    private static final int[] POINTS = {0, 0, 0, 1, 1, 2, 3, 5, 11};

    private final LetterTree root = new LetterTree();

    public BoggleSolver(String[] dictionary) {
        for (String word : dictionary) root.add(word);
    }

    public Iterable<String> getAllValidWords(BoggleBoard board) {
        Set<String> found = new TreeSet<>();
        boolean[][] used = new boolean[board.rows()][board.cols()];
        for (int row = 0; row < board.rows(); row++)
            for (int col = 0; col < board.cols(); col++)
                explore(board, row, col, root, used, found);
        return found;
    }

    private void explore(BoggleBoard board, int row, int col, LetterTree before, boolean[][] used, Set<String> found) {
        if (row < 0 || col < 0 || row >= board.rows() || col >= board.cols() || used[row][col]) return;
        char letter = board.getLetter(row, col);
        LetterTree here = before.below(letter == 'Q' ? "QU" : String.valueOf(letter));
        if (here == null) return;
        if (here.word != null && here.word.length() >= 3) found.add(here.word);

        used[row][col] = true;
        for (int step = 0; step < 9; step++)
            explore(board, row + step / 3 - 1, col + step % 3 - 1, here, used, found);
        used[row][col] = false;
    }

    public int scoreOf(String word) {
        LetterTree end = root.below(word);
        if (end == null || end.word == null) return 0;
        return POINTS[Math.min(word.length(), 8)];
    }

    public static void main(String[] args) {
        BoggleBoard board = args.length > 0 ? new BoggleBoard(args[0]) : new BoggleBoard();
        System.out.println(board);
        System.out.println(new BoggleSolver(new String[] {"TEA", "QUIET"}).getAllValidWords(board));
    }
}
