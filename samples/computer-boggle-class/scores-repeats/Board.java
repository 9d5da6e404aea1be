import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Random;
import java.util.Set;
import java.util.Stack;
import java.util.function.Consumer;

public class Board {

    private static final Random LUCK = new Random();

    private class Cell {
        byte[] sides = new byte[6];
        int facing;
        int row, column;

        boolean touches(Cell other) {
            return Math.hypot(row - other.row, column - other.column) < 1.5;
        }
    }

    private final Cell[] cells = new Cell[16];
    private final Dictionary english;

    public Board(String diceFilename, Dictionary dict) throws IOException {
        english = dict;
        InputStream bytes = new FileInputStream(diceFilename);
        for (int n = 0; n != cells.length; ++n) {
            Cell cell = cells[n] = new Cell();
            bytes.read(cell.sides);
            bytes.skip(1);
            cell.row = n / 4;
            cell.column = n % 4;
        }
        bytes.close();
    }

    public char pieceAt(int x, int y) {
        Cell cell = cells[x * 4 + y];
        return (char) cell.sides[cell.facing];
    }

    public void shuffle() {
        for (Cell cell : cells) {
            Cell partner = cells[LUCK.nextInt(cells.length)];
            byte[] held = partner.sides;
            partner.sides = cell.sides;
            cell.sides = held;
            cell.facing = LUCK.nextInt(held.length);
        }
    }

    // Tells the listener of every word that goes on from this chain of cells.
    private void extend(Stack<Cell> chain, String letters, Consumer<String> listener) {
        if (english.check(letters) && chain.size() >= 3) {
            listener.accept(letters.toLowerCase());
        }
        if (chain.empty() || english.checkPrefix(letters)) {
            for (Cell next : cells) {
                if (chain.empty() || chain.peek().touches(next) && chain.search(next) < 0) {
                    chain.push(next);
                    extend(chain, letters + pieceAt(next.row, next.column), listener);
                    chain.pop();
                }
            }
        }
    }

    public boolean validGuess(String guess) {
        boolean[] heard = { false };
        extend(new Stack<>(), "", word -> heard[0] |= word.equalsIgnoreCase(guess));
        return heard[0];
    }

    private int pointsFor(int letters) {
        if (letters <= 4) return 1;
        else if (letters <= 6) return letters - 3;
        else if (letters == 7) return 5;
        else return 11;
    }

    public int playerMove(String input, Set<String> moves) {
        int result = 0;
        for (String line : input.split("\\R")) {
            if (!validGuess(line)) continue;
            moves.add(line.toLowerCase());
            result = result + pointsFor(line.length());
        }
        return result;
    }

    public int computerMove(Set<String> playerMove, Set<String> computerMove) {
        int[] result = { 0 };
        extend(new Stack<>(), "", word -> {
            if (playerMove.contains(word) || computerMove.contains(word)) return;
            computerMove.add(word);
            result[0] += pointsFor(word.length());
        });
        return result[0];
    }
}
