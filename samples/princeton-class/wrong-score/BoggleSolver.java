import java.util.HashMap;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

public class BoggleSolver {

    // true for a word, false for what only begins one
    private final Map<String, Boolean> known = new HashMap<>();

    public BoggleSolver(String[] dictionary) {
        Stream.of(dictionary).forEach(entry -> {
            IntStream.range(1, entry.length()).forEach(k -> known.putIfAbsent(entry.substring(0, k), false));
            known.put(entry, true);
        });
    }

    public Iterable<String> getAllValidWords(BoggleBoard board) {
        return IntStream.range(0, board.rows() * board.cols())
                .boxed()
                .flatMap(k -> from(board, k / board.cols(), k % board.cols(), "", ""))
                .filter(text -> text.length() >= 3 && known.get(text))
                .collect(Collectors.toSet());
    }

    private Stream<String> from(BoggleBoard b, int i, int j, String head, String route) {
        String stop = "(" + i + "," + j + ")";
        if (Math.min(i, j) == -1 || i == b.rows() || j == b.cols() || route.contains(stop)) {
            return Stream.empty();
        }
        String text = head + b.getLetter(i, j) + (b.getLetter(i, j) == 'Q' ? "U" : "");
        if (!known.containsKey(text)) {
            return Stream.empty();
        }
        Stream<String> rest = Stream.of(i - 1, i, i + 1)
                .flatMap(p -> Stream.of(j - 1, j, j + 1).flatMap(q -> from(b, p, q, text, route + stop)));
        return Stream.concat(Stream.of(text), rest);
    }

    public int scoreOf(String word) {
        if (!known.getOrDefault(word, false) || word.length() < 3) {
            return 0;
        }
        if (word.length() >= 8) {
            return 11;
        }
        return Math.max(1, word.length() - 3);
    }
}
