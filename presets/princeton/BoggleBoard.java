import java.io.File;
import java.io.FileNotFoundException;
import java.util.Locale;
import java.util.Random;
import java.util.Scanner;

/** A board that never changes, with the constructors and methods of the course's own. 'Q' is the Qu tile. */
public class BoggleBoard {
    /** Random boards draw on this, in which common letters come more often. */
    private static final String LETTER_POOL = "AAAAABCCDDEEEEEEEFGHHIIIIJKLLLMMNNNNOOOOPPQRRRRSSSSTTTTTUUVWXYZ";

    private final char[][] letters;

    /** A random board of 4 by 4. */
    public BoggleBoard() {
        this(4, 4);
    }

    /** A random board. */
    public BoggleBoard(int rows, int columns) {
        this(randomLetters(rows, columns));
    }

    /** The file has the numbers of rows and columns, and then the tiles, with spaces between them. */
    public BoggleBoard(String filename) {
        this(lettersIn(filename));
    }

    public BoggleBoard(char[][] rows) {
        if (rows.length == 0 || rows[0].length == 0) throw new IllegalArgumentException("A board needs a tile.");
        letters = new char[rows.length][];
        for (int row = 0; row < rows.length; row++) {
            if (rows[row].length != rows[0].length) throw new IllegalArgumentException("The rows differ in length.");
            for (char letter : rows[row]) {
                if (letter < 'A' || letter > 'Z') throw new IllegalArgumentException(letter + " is not a tile.");
            }
            letters[row] = rows[row].clone();
        }
    }

    public int rows() {
        return letters.length;
    }

    public int cols() {
        return letters[0].length;
    }

    public char getLetter(int row, int column) {
        return letters[row][column];
    }

    /** In the form of a board's file. */
    @Override
    public String toString() {
        StringBuilder text = new StringBuilder().append(rows()).append(' ').append(cols());
        for (char[] row : letters) {
            text.append('\n');
            for (char letter : row) text.append(letter).append(letter == 'Q' ? "u " : "  ");
        }
        return text.toString().trim();
    }

    private static char[][] randomLetters(int rows, int columns) {
        if (rows < 1 || columns < 1) throw new IllegalArgumentException("A board needs a tile.");
        Random random = new Random();
        char[][] letters = new char[rows][columns];
        for (char[] row : letters) {
            for (int at = 0; at < columns; at++) row[at] = LETTER_POOL.charAt(random.nextInt(LETTER_POOL.length()));
        }
        return letters;
    }

    private static char[][] lettersIn(String filename) {
        try (Scanner in = new Scanner(new File(filename), "UTF-8")) {
            char[][] letters = new char[in.nextInt()][in.nextInt()];
            for (char[] row : letters) {
                for (int at = 0; at < row.length; at++) row[at] = in.next().toUpperCase(Locale.ROOT).charAt(0);
            }
            return letters;
        } catch (FileNotFoundException missing) {
            throw new IllegalArgumentException("There is no file " + filename + ".", missing);
        }
    }
}
