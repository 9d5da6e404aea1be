import java.io.File;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Scanner;
import java.util.Set;

public class Board {
    Map<String, char[]> places = new HashMap<>();
    Dictionary words;

    public Board(String diceFilename, Dictionary dict) throws IOException {
        this.words = dict;
        int k = 0;
        for (Scanner sc = new Scanner(new File(diceFilename)); sc.hasNextLine(); k++)
            places.put(name(k / 4, k % 4), sc.nextLine().toCharArray());
    }

    static String name(int x, int y) {
        return "<" + x + "," + y + ">";
    }

    public char pieceAt(int x, int y) {
        return places.getOrDefault(name(x, y), new char[] {'#'})[0];
    }

    static int below(int limit) {
        return (int) Math.floor(limit * Math.random());
    }

    public void shuffle() {
        for (Map.Entry<String, char[]> place : places.entrySet()) {
            place.setValue(places.put(name(below(4), below(4)), place.getValue()));
        }
        places.values().forEach(die -> {
            int side = below(6);
            char was = die[0];
            die[0] = die[side];
            die[side] = was;
        });
    }

    boolean follow(String guess, int at, int x, int y, String route) {
        if (at == guess.length()) return true;
        if (route.contains(name(x, y)) || pieceAt(x, y) != guess.charAt(at)) return false;
        route += name(x, y);
        at++;
        return follow(guess, at, x + 1, y, route) || follow(guess, at, x - 1, y, route)
            || follow(guess, at, x, y + 1, route) || follow(guess, at, x, y - 1, route)
            || follow(guess, at, x + 1, y + 1, route) || follow(guess, at, x - 1, y - 1, route)
            || follow(guess, at, x + 1, y - 1, route) || follow(guess, at, x - 1, y + 1, route);
    }

    public boolean validGuess(String guess) {
        int k = 0;
        while (k < 16 && !follow(guess.toUpperCase(), 0, k / 4, k % 4, "")) k++;
        System.out.println(guess + " starts at " + k);
        return k < 16 && guess.length() >= 3 && words.check(guess);
    }

    public int playerMove(String input, Set<String> moves) {
        if (input.isEmpty()) return 0;
        String[] parts = (input + "\n").split("\n", 2);
        String first = parts[0].toUpperCase();
        int gain = 0;
        if (validGuess(first) && moves.add(first))
            gain = new int[] {1, 1, 2, 3, 5, 11}[Math.min(first.length() - 3, 5)];
        return gain + playerMove(parts[1].trim(), moves);
    }

    public int computerMove(Set<String> playerMove, Set<String> computerMove) {
        // TODO: ran out of time
        return 0;
    }
}
