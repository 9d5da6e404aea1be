import java.util.List;

/** Calls a student's Board on one case, and prints the report of the preset computer-boggle. */
public final class BoggleDriver {
    private final DriverReport report;
    private final DriverDictionary dictionary = new DriverDictionary("dictionary.txt");
    private final List<String> words = DriverFiles.words("words.txt");
    private final DriverDice dice = DriverDice.understoodBy(dictionary, DriverFiles.words("dictionary.txt"));
    private final DriverPlayer player = new DriverPlayer(dice, DriverFiles.board());

    private BoggleDriver(DriverReport report) throws Throwable {
        this.report = report;
    }

    public static void main(String[] arguments) throws Throwable {
        try (DriverReport report = new DriverReport()) {
            new BoggleDriver(report).run();
        }
    }

    /** An exception in either move is a crash, but only once the rest has been tried. */
    private void run() throws Throwable {
        printBoard();
        Throwable crash = null;
        try {
            player.play(words, report);
        } catch (Throwable exception) {
            crash = exception;
        }

        DriverComputer computer = new DriverComputer(player, dictionary);
        computer.rehearse(words, report);
        // Whichever is more likely to run out of time comes last.
        boolean isSlow = dictionary.sawTooMany();
        if (isSlow) new DriverShuffle(dice).answerIn(report);
        try {
            computer.play(report);
        } catch (Throwable exception) {
            if (crash == null) crash = exception;
        }
        if (!isSlow) new DriverShuffle(dice).answerIn(report);
        if (crash != null) throw crash;
    }

    private void printBoard() throws Throwable {
        String faces = DriverDice.facesOf(player.newBoard());
        StringBuilder text = new StringBuilder("Boggle board:\n\n");
        for (int die = 0; die < DriverDice.COUNT; die++) {
            text.append(faces.charAt(die)).append((die + 1) % DriverDice.SIDE == 0 ? '\n' : ' ');
        }
        report.print(text.append('\n'));
    }
}
