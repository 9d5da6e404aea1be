import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Plays the computer's move on a student's Board. */
final class DriverComputer {
    private final DriverPlayer player;
    private final DriverDictionary dictionary;
    private final Set<String> taken = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);

    DriverComputer(DriverPlayer player, DriverDictionary dictionary) {
        this.player = player;
        this.dictionary = dictionary;
    }

    /**
     * A move with no words taken shows whether the search prunes. The listed words that it finds, as it spells them,
     * are then the player's. So neither letter case nor a fault in validGuess counts against computerMove.
     */
    void rehearse(List<String> words, DriverReport report) {
        Set<String> found = new HashSet<>();
        boolean isWhole = false;
        try {
            Board board = player.newBoard();
            dictionary.watch(true);
            board.computerMove(new HashSet<String>(), found);
            isWhole = !dictionary.sawTooMany();
        } catch (Throwable exception) {
            // If it is the class's own, the real move meets it too.
        }
        dictionary.watch(false);
        String prunes = isWhole ? DriverReport.YES : DriverReport.NOTHING_TO_JUDGE;
        if (dictionary.sawTooMany()) prunes = "no, it went on with thousands of strings that are the start of no word";
        report.answer("computerMove gives up paths that start no word", prunes);

        Set<String> listed = new HashSet<>(words);
        found.remove(null);
        for (String word : found) {
            if (listed.contains(DriverFiles.upperCase(word))) taken.add(word);
        }
        if (isWhole) return;
        for (String word : player.accepted) {
            taken.add(dictionary.isAskedInLowerCase() ? word.toLowerCase(Locale.ROOT) : word);
        }
    }

    void play(DriverReport report) throws Throwable {
        Set<String> found = new HashSet<>();
        int total = player.afterMove().computerMove(copyOfTaken(), found);

        Map<Integer, Integer> scores = scoresByLength(found);
        List<String> lines = new ArrayList<>();
        for (String word : found) {
            String shown = DriverReport.shown(word);
            lines.add("Missed word: " + shown + ", score: " + scores.getOrDefault(shown.length(), 0) + ".\n");
        }
        Collections.sort(lines);
        report.print(String.join("", lines) + "\nMissed score: " + total + ".\n");
    }

    /** computerMove gives only a total. A length's score is playerMove's or, failing that, what one word adds to it. */
    private Map<Integer, Integer> scoresByLength(Set<String> found) {
        Set<String> words = new TreeSet<>();
        for (String word : found) {
            if (word != null) words.add(word);
        }
        Map<Integer, Integer> scores = new HashMap<>();
        for (String word : words) {
            int score = scores.containsKey(word.length()) ? 0 : playersScoreOf(word);
            if (score != 0) scores.put(word.length(), score);
        }
        if (dictionary.sawTooMany()) return scores;
        for (String word : words) {
            if (!scores.containsKey(word.length())) scores.put(word.length(), computersScoreOf(word, words));
        }
        return scores;
    }

    private int playersScoreOf(String word) {
        try {
            return player.scoreOf(DriverFiles.upperCase(word));
        } catch (Throwable exception) {
            return 0;
        }
    }

    private int computersScoreOf(String word, Set<String> found) {
        Set<String> allOthers = copyOfTaken();
        allOthers.addAll(found);
        allOthers.remove(word);
        try {
            return player.newBoard().computerMove(allOthers, new HashSet<String>());
        } catch (Throwable exception) {
            return 0;
        }
    }

    private Set<String> copyOfTaken() {
        Set<String> copy = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        copy.addAll(taken);
        return copy;
    }
}
