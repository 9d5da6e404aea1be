import java.io.FileOutputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** Makes a student's Board from dice of the driver's choosing, in a letter case that the class understands. */
final class DriverDice {
    static final int SIDE = 4;
    static final int COUNT = SIDE * SIDE;

    private static final String FILE = "driver-dice.txt";

    private final Dictionary dictionary;
    private final boolean inLowerCase;
    private final boolean typesLowerCase;

    private DriverDice(Dictionary dictionary, int way) {
        this.dictionary = dictionary;
        this.inLowerCase = way >= 2;
        this.typesLowerCase = way % 2 == 1;
    }

    /** Tries each letter case of the dice and of a guess, until the class accepts a word that lies along the rows. */
    static DriverDice understoodBy(Dictionary dictionary, List<String> knownWords) {
        for (int length : new int[] {SIDE, 2 * SIDE}) {
            String word = null;
            for (int at = 0; at < knownWords.size() && word == null; at++) {
                if (isPlain(knownWords.get(at), length)) word = knownWords.get(at);
            }
            for (int way = 0; way < 4 && word != null; way++) {
                DriverDice dice = new DriverDice(dictionary, way);
                if (dice.accepts(word)) return dice;
            }
        }
        return new DriverDice(dictionary, 0);
    }

    /** With no letter twice and no Q, even a faulty search is likely to find it. */
    private static boolean isPlain(String word, int length) {
        if (word.length() != length) return false;
        for (int at = 0; at < length; at++) {
            char letter = word.charAt(at);
            if (letter < 'A' || letter >= 'Z' || letter == 'Q' || word.indexOf(letter) < at) return false;
        }
        return true;
    }

    private boolean accepts(String word) {
        char[][] letters = new char[SIDE][SIDE];
        for (char[] row : letters) Arrays.fill(row, 'Z');
        for (int at = 0; at < word.length(); at++) {
            letters[at / SIDE][at < SIDE ? at : 2 * SIDE - 1 - at] = word.charAt(at);
        }
        try {
            return boardShowing(letters).validGuess(typed(word));
        } catch (Throwable exception) {
            return false;
        }
    }

    /** Guesses as the class is given them. */
    String typed(String text) {
        return typesLowerCase ? text.toLowerCase(Locale.ROOT) : text;
    }

    /** Each die is six letters, with the first one up. */
    Board boardOf(String[] dice) throws Throwable {
        String text = String.join("\n", dice) + "\n";
        try (OutputStream file = new FileOutputStream(FILE)) {
            file.write((inLowerCase ? text.toLowerCase(Locale.ROOT) : text).getBytes(StandardCharsets.UTF_8));
        }
        return new Board(FILE, dictionary);
    }

    /** The other faces are the next letters of the alphabet, so that a die that is turned shows. */
    Board boardShowing(char[][] letters) throws Throwable {
        String[] dice = new String[COUNT];
        for (int die = 0; die < COUNT; die++) {
            char[] faces = new char[6];
            int up = letters[die / SIDE][die % SIDE] - 'A';
            for (int face = 0; face < faces.length; face++) faces[face] = (char) ('A' + (up + face) % 26);
            dice[die] = new String(faces);
        }
        return boardOf(dice);
    }

    /** The letters that are up, row by row, in upper case. */
    static String facesOf(Board board) throws Throwable {
        char[] faces = new char[COUNT];
        for (int die = 0; die < COUNT; die++) faces[die] = board.pieceAt(die / SIDE, die % SIDE);
        return DriverReport.shown(new String(faces));
    }
}
