import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;

public class Board {
    private static final int[] POINTS = {0, 0, 0, 1, 1, 2, 3, 5, 11};

    private final List<Die> dice = new ArrayList<>();
    private final Random random = new Random();
    private final Dictionary dict;

    public Board(String diceFilename, Dictionary dict) throws IOException {
        this.dict = dict;
        for (String line : Files.readAllLines(Paths.get(diceFilename))) dice.add(new Die(line));
    }

    public char pieceAt(int x, int y) {
        return dice.get(4 * x + y).letter();
    }

    public void shuffle() {
        Collections.shuffle(dice, random);
        for (Die die : dice) die.roll(random);
    }

    public boolean validGuess(String guess) {
        return everyWord().contains(guess.toLowerCase());
    }

    public int playerMove(String input, Set<String> moves) {
        for (String guess : input.toLowerCase().split("\n"))
            if (validGuess(guess)) moves.add(guess);
        return scoreOf(moves);
    }

    public int computerMove(Set<String> playerMove, Set<String> computerMove) {
        computerMove.addAll(everyWord());
        computerMove.removeAll(playerMove);
        return scoreOf(computerMove);
    }

    private static int scoreOf(Set<String> words) {
        int score = 0;
        for (String word : words) score += POINTS[Math.min(word.length(), 8)];
        return score;
    }

    private Set<String> everyWord() {
        Set<String> words = new HashSet<>();
        for (int cell = 0; cell < 16; cell++) collect(cell / 4, cell % 4, "", 0, words);
        return words;
    }

    private void collect(int x, int y, String before, int used, Set<String> words) {
        int bit = 1 << (4 * x + y);
        if (x < 0 || x > 3 || y < 0 || y > 3 || (used & bit) != 0) return;
        String word = before + Character.toLowerCase(pieceAt(x, y));
        if (!dict.checkPrefix(word)) return;
        if (word.length() >= 3 && dict.check(word)) words.add(word);
        for (int step = 0; step < 9; step++) collect(x + step / 3 - 1, y + step % 3 - 1, word, used | bit, words);
    }
}
