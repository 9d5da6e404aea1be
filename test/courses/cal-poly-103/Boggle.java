// Model-written.
import java.nio.file.Files;
import java.nio.file.Path;

public class Boggle {
    static final int SHORTEST = 2;
    static final int[][] MOVES = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
    static final int[] POINTS = {0, 0, 0, 1, 1, 2, 3, 5, 11};
    static String[] grid;

    static boolean traces(String rest, int row, int column, boolean[][] used) {
        if (row < 0 || column < 0 || row >= grid.length || column >= grid.length) return false;
        if (used[row][column] || grid[row].charAt(column) != rest.charAt(0)) return false;
        boolean done = rest.length() == 1;
        used[row][column] = true;
        for (int[] move : MOVES) done = done || traces(rest.substring(1), row + move[0], column + move[1], used);
        used[row][column] = false;
        return done;
    }

    static String[] read(String file) throws Exception {
        return Files.readString(Path.of(file)).toUpperCase().trim().split("\\s+");
    }

    public static void main(String[] arguments) throws Exception {
        grid = read("board.txt");
        int side = grid.length;
        System.out.println("Boggle board:\n");
        for (String row : grid) System.out.println(String.join(" ", row.split("")));
        System.out.println();
        int total = 0;
        for (String word : read("words.txt")) {
            boolean valid = false;
            for (int cell = 0; cell < side * side; cell++) valid |= traces(word, cell / side, cell % side, new boolean[side][side]);
            if (valid && word.length() >= SHORTEST) {
                int score = POINTS[Math.min(word.length(), 8)];
                total += score;
                System.out.println("Accepted " + word + " for " + score);
            } else {
                System.out.println("Rejected " + word);
            }
        }
        System.out.println("\nTotal score: " + total + ".");
    }
}
