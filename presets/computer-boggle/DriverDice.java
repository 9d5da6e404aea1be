import java.io.FileOutputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Locale;

/** Makes a student's Board from dice of the driver's choosing. */
final class DriverDice {
    static final int SIDE = 4;
    static final int COUNT = SIDE * SIDE;

    private static final String FILE = "driver-dice.txt";

    private final Dictionary dictionary;
    private final boolean inLowerCase;

    DriverDice(Dictionary dictionary, boolean inLowerCase) {
        this.dictionary = dictionary;
        this.inLowerCase = inLowerCase;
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
        return DriverFiles.upperCase(DriverReport.shown(new String(faces)));
    }
}
