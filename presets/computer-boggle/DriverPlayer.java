import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Plays the list of words on a student's Board, in a letter case that the class understands. */
final class DriverPlayer {
    final DriverDice dice;

    private final char[][] letters;
    private final List<String> words;
    private final boolean typesLowerCase;

    private DriverPlayer(DriverDice dice, char[][] letters, List<String> words, boolean typesLowerCase) {
        this.dice = dice;
        this.letters = letters;
        this.words = words;
        this.typesLowerCase = typesLowerCase;
    }

    /** Terms of the course differ in the case of the dice and of the guesses, so each of the four ways is tried. */
    static DriverPlayer understoodBest(Dictionary dictionary, char[][] letters, List<String> words) {
        DriverPlayer best = null;
        int bestRank = -1;
        for (int way = 0; way < 4; way++) {
            DriverPlayer player = new DriverPlayer(new DriverDice(dictionary, way >= 2), letters, words, way % 2 == 1);
            int rank = 0;
            try {
                if (player.isUnderstood()) return player;
                rank = 1;
            } catch (Throwable exception) {
                // Any way in which nothing is thrown is better.
            }
            if (rank > bestRank) {
                best = player;
                bestRank = rank;
            }
        }
        return best;
    }

    private boolean isUnderstood() throws Throwable {
        Board board = newBoard();
        for (String word : words) {
            if (board.validGuess(typed(word))) return true;
        }
        return false;
    }

    Board newBoard() throws Throwable {
        return dice.boardShowing(letters);
    }

    /** Each word of the list once. */
    String guesses() {
        return typed(String.join("\n", new LinkedHashSet<>(words)));
    }

    private String typed(String text) {
        return typesLowerCase ? text.toLowerCase(Locale.ROOT) : text;
    }

    /** Each playerMove is on a new Board, since a game has only one. */
    int scoreOf(String guess) throws Throwable {
        return newBoard().playerMove(typed(guess), new HashSet<String>());
    }

    /** Adds to `accepted` as it goes. */
    void play(DriverReport report, Set<String> accepted) throws Throwable {
        Board board = newBoard();
        for (String word : words) {
            if (accepted.contains(word) || !board.validGuess(typed(word))) {
                report.print("Invalid word: " + word + ".\n");
                continue;
            }
            accepted.add(word);
            report.print("Valid word: " + word + ", score: " + scoreOf(word) + ".\n");
        }

        Set<String> moves = new HashSet<>();
        int total = newBoard().playerMove(guesses(), moves);
        report.print("\nTotal score: " + total + ".\n");
        String fills = accepted.isEmpty() ? DriverReport.NOTHING_TO_JUDGE : holdsJust(accepted, moves);
        report.answer("playerMove fills its set with the legal guesses", fills);
        String once = accepted.isEmpty() ? DriverReport.NOTHING_TO_JUDGE : scoresRepeatsOnce(total);
        report.answer("playerMove scores a repeated guess once", once);
    }

    /** By the class's own validGuess, so that a fault in that is not counted here again. */
    private static String holdsJust(Set<String> accepted, Set<String> moves) {
        List<String> held = new ArrayList<>();
        for (String move : moves) held.add(DriverFiles.upperCase(DriverReport.shown(move)));
        for (String word : accepted) {
            if (!held.remove(word)) return "no, it left out " + word + ", which its validGuess accepts";
        }
        return held.isEmpty() ? DriverReport.YES : "no, it put in " + held.get(0) + ", which does not belong there";
    }

    private String scoresRepeatsOnce(int total) {
        try {
            int twice = newBoard().playerMove(guesses() + "\n" + guesses(), new HashSet<String>());
            if (twice == total) return DriverReport.YES;
            return "no, a list scored " + total + ", and " + twice + " with each guess typed twice";
        } catch (Throwable exception) {
            return "no, it " + DriverReport.thrown(exception);
        }
    }
}
