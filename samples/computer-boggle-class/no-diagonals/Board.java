import java.io.IOException;
import java.io.RandomAccessFile;
import java.util.LinkedList;
import java.util.Set;
import java.util.StringTokenizer;
import java.util.concurrent.ThreadLocalRandom;

/** Breadth first: a path is a string of cell numbers. */
public final class Board {
  private final Dictionary dictionary;
  private LinkedList<String> tray = new LinkedList<>();

  public Board(String diceFilename, Dictionary dict) throws IOException {
    RandomAccessFile source = new RandomAccessFile(diceFilename, "r");
    while (tray.size() < 16) {
      tray.add(source.readLine().toUpperCase());
    }
    source.close();
    dictionary = dict;
  }

  public void shuffle() {
    LinkedList<String> bag = tray;
    tray = new LinkedList<>();
    do {
      String cube = bag.remove(ThreadLocalRandom.current().nextInt(bag.size()));
      int turn = ThreadLocalRandom.current().nextInt(6);
      tray.add(cube.substring(turn).concat(cube.substring(0, turn)));
    } while (!bag.isEmpty());
  }

  public char pieceAt(int x, int y) {
    return tray.get(y + 4 * x).charAt(0);
  }

  private LinkedList<String> search() {
    LinkedList<String> hits = new LinkedList<>();
    LinkedList<String[]> open = new LinkedList<>();
    open.add(new String[] {"", ""});
    for (String[] state = open.poll(); state != null; state = open.poll()) {
      String path = state[0];
      if (path.length() >= 3 && dictionary.check(state[1])) {
        hits.add(state[1]);
      }
      for (char to = 0; to < 16; to++) {
        String text = state[1] + pieceAt(to >> 2, to & 3);
        if (path.indexOf(to) == -1 && reaches(path, to) && dictionary.checkPrefix(text)) {
          open.add(new String[] {path + to, text});
        }
      }
    }
    return hits;
  }

  private static boolean reaches(String path, int to) {
    if (path.isEmpty()) {
      return true;
    }
    int from = path.charAt(path.length() - 1);
    return Math.abs((from >> 2) - (to >> 2)) + Math.abs((from & 3) - (to & 3)) == 1;
  }

  public boolean validGuess(String guess) {
    return search().indexOf(guess.trim().toUpperCase()) >= 0;
  }

  private static int value(String word) {
    return word.length() > 7 ? 11 : "00011235".charAt(word.length()) - '0';
  }

  public int playerMove(String input, Set<String> moves) {
    StringTokenizer typed = new StringTokenizer(input.toUpperCase());
    while (typed.hasMoreTokens()) {
      moves.add(typed.nextToken());
    }
    moves.retainAll(search());
    return moves.stream().mapToInt(Board::value).sum();
  }

  public int computerMove(Set<String> playerMove, Set<String> computerMove) {
    search().stream().filter(word -> !playerMove.contains(word)).forEach(computerMove::add);
    return computerMove.stream().mapToInt(Board::value).sum();
  }
}
