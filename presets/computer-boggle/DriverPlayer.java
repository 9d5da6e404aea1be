import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Plays the list of words on a student's Board. It asks sparingly, since some take a second to check one guess. */
final class DriverPlayer {
    private static final int MOST_ILLEGAL_GUESSES = 3;

    /** By validGuess, so far. */
    final Set<String> accepted = new LinkedHashSet<>();

    private final DriverDice dice;
    private final char[][] letters;
    private final Map<Integer, Integer> scoresByLength = new HashMap<>();
    private Board afterMove;

    DriverPlayer(DriverDice dice, char[][] letters) {
        this.dice = dice;
        this.letters = letters;
    }

    Board newBoard() throws Throwable {
        return dice.boardShowing(letters);
    }

    /** The Board on which the computer moves next, as in a game. */
    Board afterMove() throws Throwable {
        return afterMove == null ? newBoard() : afterMove;
    }

    /** What playerMove gives for this word, or gave for another of its length. */
    int scoreOf(String word) throws Throwable {
        int score = scoresByLength.getOrDefault(word.length(), 0);
        if (score == 0) score = newBoard().playerMove(dice.typed(word), new HashSet<String>());
        scoresByLength.put(word.length(), score);
        return score;
    }

    /** Each playerMove is on a new Board, since a game has only one. */
    void play(List<String> words, DriverReport report) throws Throwable {
        Board board = newBoard();
        Set<String> guesses = new LinkedHashSet<>();
        for (String word : words) {
            if (!accepted.contains(word) && board.validGuess(dice.typed(word))) {
                accepted.add(word);
                guesses.add(word);
                report.print("Valid word: " + word + ", score: " + scoreOf(word) + ".\n");
            } else {
                if (guesses.size() - accepted.size() < MOST_ILLEGAL_GUESSES) guesses.add(word);
                report.print("Invalid word: " + word + ".\n");
            }
        }

        Set<String> moves = new HashSet<>();
        board = newBoard();
        int total = board.playerMove(dice.typed(String.join("\n", guesses)), moves);
        afterMove = board;
        report.print("\nTotal score: " + total + ".\n");
        report.answer("playerMove fills its set with the legal guesses", holdsJustTheAccepted(moves));
        report.answer("playerMove scores a repeated guess once", scoresRepeatsOnce());
    }

    /** By the class's own validGuess, so that a fault in that is not counted here again. */
    private String holdsJustTheAccepted(Set<String> moves) {
        if (accepted.isEmpty()) return DriverReport.NOTHING_TO_JUDGE;
        List<String> held = new ArrayList<>();
        for (String move : moves) held.add(DriverReport.shown(move));
        for (String word : accepted) {
            if (!held.remove(word)) return "no, it left out " + word + ", which its validGuess accepts";
        }
        return held.isEmpty() ? DriverReport.YES : "no, it put in " + held.get(0) + ", which does not belong there";
    }

    private String scoresRepeatsOnce() {
        if (accepted.isEmpty()) return DriverReport.NOTHING_TO_JUDGE;
        String word = accepted.iterator().next();
        try {
            int twice = newBoard().playerMove(dice.typed(word + "\n" + word), new HashSet<String>());
            if (twice <= scoreOf(word)) return DriverReport.YES;
            return "no, it gave " + scoreOf(word) + " for " + word + ", and " + twice + " when that was typed twice";
        } catch (Throwable exception) {
            return "no, it " + DriverReport.thrown(exception);
        }
    }
}
