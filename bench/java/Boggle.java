// A plain answer to the exam, model-written. It reads board.txt and words.txt from its working folder.
import java.io.File;
import java.io.FileNotFoundException;
import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class Boggle {
    private static final int SIDE = 4;
    private static final int[] SCORES = {0, 0, 0, 1, 1, 2, 3, 5, 11};

    private final char[][] letters = new char[SIDE][];
    private final boolean[][] used = new boolean[SIDE][SIDE];

    Boggle(List<String> rows) {
        for (int row = 0; row < SIDE; row++) letters[row] = rows.get(row).toCharArray();
    }

    static List<String> read(String file) throws FileNotFoundException {
        List<String> lines = new ArrayList<>();
        try (Scanner scanner = new Scanner(new File(file))) {
            while (scanner.hasNext()) lines.add(scanner.next().toUpperCase());
        }
        return lines;
    }

    boolean isValid(String word) {
        if (word.length() < 3) return false;
        for (int cell = 0; cell < SIDE * SIDE; cell++) {
            if (traces(word, 0, cell / SIDE, cell % SIDE)) return true;
        }
        return false;
    }

    private boolean traces(String word, int at, int row, int column) {
        if (row < 0 || row >= SIDE || column < 0 || column >= SIDE) return false;
        if (used[row][column] || letters[row][column] != word.charAt(at)) return false;
        if (at == word.length() - 1) return true;
        used[row][column] = true;
        boolean found = false;
        for (int step = 0; step < 9 && !found; step++) {
            found = traces(word, at + 1, row + step / 3 - 1, column + step % 3 - 1);
        }
        used[row][column] = false;
        return found;
    }

    public static void main(String[] args) throws FileNotFoundException {
        List<String> rows = read("board.txt");
        Boggle game = new Boggle(rows);
        System.out.println("Boggle board:\n");
        for (String row : rows) System.out.println(String.join(" ", row.split("")));
        System.out.println();

        int total = 0;
        for (String word : read("words.txt")) {
            if (game.isValid(word)) {
                int score = SCORES[Math.min(word.length(), SCORES.length - 1)];
                System.out.printf("Valid word: %s, score: %d.%n", word, score);
                total += score;
            } else {
                System.out.println("Invalid word: " + word + ".");
            }
        }
        System.out.println("\nTotal score: " + total + ".");
    }
}
