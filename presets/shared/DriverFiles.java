import java.io.BufferedReader;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;

/** Reads the files of a case, with the letters a to z in upper case. */
final class DriverFiles {
    private DriverFiles() {}

    /** The lines that are not empty. */
    static List<String> words(String file) throws IOException {
        List<String> words = new ArrayList<>();
        for (String line : lines(file)) words.add(upperCase(line));
        return words;
    }

    /** The rows of board.txt. A Qu tile is a Q. */
    static char[][] board() throws IOException {
        List<String> rows = lines("board.txt");
        if (Character.isDigit(rows.get(0).charAt(0))) rows.remove(0);
        char[][] board = new char[rows.size()][];
        for (int row = 0; row < board.length; row++) board[row] = tiles(rows.get(row));
        return board;
    }

    private static char[] tiles(String row) {
        if (row.indexOf(' ') < 0) return upperCase(row.replace("Qu", "Q")).toCharArray();
        StringBuilder letters = new StringBuilder();
        for (StringTokenizer tiles = new StringTokenizer(row); tiles.hasMoreTokens(); ) {
            letters.append(tiles.nextToken().charAt(0));
        }
        return upperCase(letters.toString()).toCharArray();
    }

    private static List<String> lines(String file) throws IOException {
        List<String> lines = new ArrayList<>();
        try (BufferedReader in =
                new BufferedReader(new InputStreamReader(new FileInputStream(file), StandardCharsets.UTF_8))) {
            for (String line = in.readLine(); line != null; line = in.readLine()) {
                if (!line.isEmpty()) lines.add(line);
            }
        }
        return lines;
    }

    /** As the grader does it: any other letter stays as it is. */
    static String upperCase(String text) {
        char[] letters = text.toCharArray();
        for (int at = 0; at < letters.length; at++) {
            if (letters[at] >= 'a' && letters[at] <= 'z') letters[at] += 'A' - 'a';
        }
        return new String(letters);
    }
}
