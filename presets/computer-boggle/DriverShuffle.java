import java.util.Arrays;

/**
 * Judges shuffle(). Each test shuffles until it has seen what it looks for, so that its answer does not depend on luck.
 * A fair shuffle fails to show one of the 96 faces with a chance of 96 * (5/6)^300, which is under 1e-21.
 */
final class DriverShuffle {
    private static final int MOST_SHUFFLES = 300;

    /** After so many, a pause comes before each. A shuffle may be seeded from the clock. */
    private static final int QUICK_SHUFFLES = 100;

    /** A shuffle that draws dice, and can draw one twice, keeps all 16 about once in a million times. */
    private static final int LEAST_SHUFFLES = 20;

    private static final String NAMES = "ABCDEFGHIJKLMNOP";
    private static final String FACES = "ABCDEF";

    private final DriverDice dice;
    private String keeps = DriverReport.NOTHING_TO_JUDGE;
    private String moves = DriverReport.NOTHING_TO_JUDGE;
    private String turns = DriverReport.NOTHING_TO_JUDGE;

    DriverShuffle(DriverDice dice) {
        this.dice = dice;
    }

    void answerIn(DriverReport report) {
        try {
            judge();
        } catch (Throwable exception) {
            // The constructor or pieceAt failed, which the rest of the report shows.
        }
        report.answer("shuffle keeps each die once", keeps);
        report.answer("shuffle moves each die", moves);
        report.answer("shuffle turns each die", turns);
    }

    /** Here all the faces of a die have one letter, which names it. */
    private void judge() throws Throwable {
        String[] named = new String[DriverDice.COUNT];
        for (int die = 0; die < named.length; die++) named[die] = FACES.replaceAll(".", NAMES.substring(die, die + 1));
        Board board = dice.boardOf(named);
        String start = DriverDice.facesOf(board);
        if (!hasEachDie(start)) return;

        try {
            judgeMoves(board, start);
            if (keeps.equals(DriverReport.YES)) turns = everyDieTurns();
        } catch (Throwable exception) {
            keeps = "no, it " + DriverReport.thrown(exception);
            moves = DriverReport.NOTHING_TO_JUDGE;
        }
    }

    private void judgeMoves(Board board, String start) throws Throwable {
        String unmoved = start;
        for (int round = 0; round < LEAST_SHUFFLES || (round < MOST_SHUFFLES && !unmoved.isEmpty()); round++) {
            String faces = shuffled(board, round);
            if (!hasEachDie(faces)) {
                keeps = "no, some die was on the board twice or not at all";
                return;
            }
            for (int cell = 0; cell < faces.length(); cell++) {
                String die = faces.substring(cell, cell + 1);
                if (!start.startsWith(die, cell)) unmoved = unmoved.replace(die, "");
            }
        }
        keeps = DriverReport.YES;
        moves = unmoved.isEmpty() ? DriverReport.YES : "no, some die never moved in " + MOST_SHUFFLES + " shuffles";
    }

    /** One die at a time has six letters, and the others have only X. */
    private String everyDieTurns() throws Throwable {
        for (int die = 0; die < DriverDice.COUNT; die++) {
            String[] all = new String[DriverDice.COUNT];
            Arrays.fill(all, "XXXXXX");
            all[die] = FACES;
            Board board = dice.boardOf(all);
            String unseen = FACES;
            for (int round = 0; round < MOST_SHUFFLES && !unseen.isEmpty(); round++) {
                unseen = unseen.replace(shuffled(board, round).replace("X", ""), "");
            }
            if (!unseen.isEmpty()) return "no, some face never came up in " + MOST_SHUFFLES + " shuffles";
        }
        return DriverReport.YES;
    }

    private static String shuffled(Board board, int round) throws Throwable {
        if (round >= QUICK_SHUFFLES) Thread.sleep(1);
        board.shuffle();
        return DriverDice.facesOf(board);
    }

    private static boolean hasEachDie(String faces) {
        char[] sorted = faces.toCharArray();
        Arrays.sort(sorted);
        return NAMES.equals(new String(sorted));
    }
}
