import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Calls a student's BoggleSolver on one case, and prints the report of the preset princeton. */
public final class BoggleDriver {
    /** A larger square board is not searched three more times, which would count against a slow solver. */
    private static final int MOST_ROWS_TO_CUT = 4;

    private final DriverReport report;
    private final char[][] letters = DriverFiles.board();
    private final String[] dictionary = inOrderOnce(DriverFiles.words("dictionary.txt"));
    private BoggleSolver solver;

    private BoggleDriver(DriverReport report) throws Throwable {
        this.report = report;
        useNewSolver(dictionary);
    }

    public static void main(String[] arguments) throws Throwable {
        try (DriverReport report = new DriverReport()) {
            new BoggleDriver(report).run();
        }
    }

    private void run() throws Throwable {
        // These come first, so that a search that is slow or that crashes does not hide them.
        Map<String, String> scores = new LinkedHashMap<>();
        for (String word : DriverFiles.words("words.txt")) {
            if (!isLetters(word) || scores.containsKey(word)) continue;
            scores.put(word, scoreOf(word));
            report.answer("scoreOf(" + word + ")", scores.get(word));
        }

        List<String> words = wordsOn(letters);
        StringBuilder lines = new StringBuilder();
        for (String word : words) lines.append(word).append('\n');
        report.print(lines);

        report.answer("solving leaves the scores as they were", scoresStay(scores));
        report.answer("each board is solved afresh", startsAfresh(words));
        report.answer("a small dictionary will do", takesASmallDictionary(words));
    }

    private void useNewSolver(String[] words) throws Throwable {
        solver = null; // Two may not fit in the memory.
        solver = new BoggleSolver(words.clone());
    }

    private String scoreOf(String word) {
        try {
            return String.valueOf(solver.scoreOf(word));
        } catch (Throwable exception) {
            return DriverReport.thrown(exception);
        }
    }

    /** A copy, in alphabetical order, with any repeats. */
    private List<String> wordsOn(char[][] board) throws Throwable {
        char[][] copy = new char[board.length][];
        for (int row = 0; row < board.length; row++) copy[row] = board[row].clone();
        Iterable<String> found = solver.getAllValidWords(new BoggleBoard(copy));
        List<String> words = new ArrayList<>();
        if (found == null) return words;
        for (String word : found) words.add(DriverReport.shown(word));
        Collections.sort(words);
        return words;
    }

    private String scoresStay(Map<String, String> scores) {
        for (Map.Entry<String, String> before : scores.entrySet()) {
            String after = scoreOf(before.getKey());
            if (after.equals(before.getValue())) continue;
            return "no, scoreOf(\"" + before.getKey() + "\") changed from " + before.getValue() + " to " + after;
        }
        return DriverReport.YES;
    }

    /** Compares the solver only with itself, so that a fault in its search is not counted here again. */
    private String startsAfresh(List<String> words) throws Throwable {
        if (words.isEmpty()) return DriverReport.NOTHING_TO_JUDGE;
        List<String> onBlank;
        try {
            onBlank = wordsOn(blank());
        } catch (Throwable exception) {
            String outcome = DriverReport.thrown(exception);
            if (outcome.equals(outcomeOfNewSolverOn(blank()))) return DriverReport.NOTHING_TO_JUDGE;
            return "no, it " + outcome + " on the next board, and a new solver does not";
        }
        for (String word : onBlank) {
            if (word.replace("X", "").isEmpty() || Collections.binarySearch(words, word) < 0) continue;
            // A solver that never looks at the board repeats its words too, and has kept nothing.
            if (!areOfThisBoard(words)) return DriverReport.NOTHING_TO_JUDGE;
            return "no, it listed " + word + " again for the next board, which has only the letter X";
        }
        if (!outcomeOn(letters).equals(words.toString())) return "no, it gave other words when it met the board again";
        if (!keepsItsSize(words)) return DriverReport.YES;
        return "no, it went wrong on a later board of another size, where a new solver did not";
    }

    /** No later board has more cells than the first. A new solver is slow to make, so it only settles a doubt. */
    private boolean keepsItsSize(List<String> words) throws Throwable {
        if (letters.length != letters[0].length) {
            String outcome = outcomeOn(transposed(letters));
            return !outcome.equals(words.toString()) && !outcome.equals(outcomeOfNewSolverOn(transposed(letters)));
        }
        if (letters.length == 1 || letters.length > MOST_ROWS_TO_CUT) return false;

        // Two boards with the same words, each met straight after the square one.
        char[][] wide = Arrays.copyOf(letters, letters.length - 1);
        char[][] tall = transposed(wide);
        String onWide = outcomeOn(wide);
        outcomeOn(letters);
        String onTall = outcomeOn(tall);
        if (onWide.equals(onTall) && !onWide.startsWith("throws")) return false;
        return !onWide.equals(outcomeOfNewSolverOn(wide)) || !onTall.equals(outcomeOfNewSolverOn(tall));
    }

    /** Most letters then start no word. Only an exception counts, since a static dictionary may keep its old words. */
    private String takesASmallDictionary(List<String> words) {
        if (words.isEmpty()) return DriverReport.NOTHING_TO_JUDGE;
        String word = words.get(0);
        if (Arrays.binarySearch(dictionary, word) < 0) return DriverReport.NOTHING_TO_JUDGE;
        // In the second, a word starts with Q, and yet the Qu tile may start none.
        for (List<String> small : Arrays.asList(Arrays.asList(word), Arrays.asList(word, "QAT"))) {
            try {
                useNewSolver(inOrderOnce(small));
                wordsOn(letters);
            } catch (Throwable exception) {
                return "no, it " + DriverReport.thrown(exception) + " when the dictionary is " + small;
            }
        }
        return DriverReport.YES;
    }

    private String outcomeOfNewSolverOn(char[][] board) throws Throwable {
        useNewSolver(dictionary);
        return outcomeOn(board);
    }

    private String outcomeOn(char[][] board) {
        try {
            return wordsOn(board).toString();
        } catch (Throwable exception) {
            return DriverReport.thrown(exception);
        }
    }

    private boolean areOfThisBoard(List<String> words) {
        String tiles = Arrays.deepToString(letters) + "U";
        for (char letter : String.join("", words).toCharArray()) {
            if (tiles.indexOf(letter) < 0) return false;
        }
        return true;
    }

    private char[][] blank() {
        char[][] board = new char[letters.length][letters[0].length];
        for (char[] row : board) Arrays.fill(row, 'X');
        return board;
    }

    private static char[][] transposed(char[][] original) {
        char[][] board = new char[original[0].length][original.length];
        for (int row = 0; row < board.length; row++) {
            for (int column = 0; column < board[0].length; column++) board[row][column] = original[column][row];
        }
        return board;
    }

    /** As the course's dictionaries are. */
    private static String[] inOrderOnce(List<String> entries) {
        Collections.sort(entries);
        List<String> words = new ArrayList<>();
        String last = "";
        for (String entry : entries) {
            if (isLetters(entry) && !entry.equals(last)) words.add(entry);
            last = entry;
        }
        return words.toArray(new String[0]);
    }

    private static boolean isLetters(String word) {
        for (int at = 0; at < word.length(); at++) {
            if (word.charAt(at) < 'A' || word.charAt(at) > 'Z') return false;
        }
        return true;
    }
}
