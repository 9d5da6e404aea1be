import java.util.*;

public class BoggleSolver
{
    private TreeSet<String> lexicon;
    private List<String> results = new LinkedList<>();
    private Set<String> seen = new HashSet<>();
    private String[][] grid;

    public BoggleSolver(String[] dictionary)
    {
        lexicon = new TreeSet<>(Arrays.asList(dictionary));
    }

    public int scoreOf(String word)
    {
        if (!lexicon.contains(word))
            return 0;
        switch (word.length())
        {
            case 1: case 2: return 0;
            case 3: case 4: return 1;
            case 5: return 2;
            case 6: return 3;
            case 7: return 5;
            default: return 11;
        }
    }

    public Iterable<String> getAllValidWords(BoggleBoard board)
    {
        // A border of nulls saves checking the edges.
        grid = new String[board.rows() + 2][board.cols() + 2];
        for (int y = 1; y <= board.rows(); y++)
            for (int x = 1; x <= board.cols(); x++)
                grid[y][x] = ("" + board.getLetter(y - 1, x - 1)).replace("Q", "QU");
        for (int y = 0; y < grid.length; y++)
            for (int x = 0; x < grid[y].length; x++)
                grow("", y, x);
        return results;
    }

    private void grow(String sofar, int y, int x)
    {
        String tile = grid[y][x];
        if (tile == null)
            return;
        sofar += tile;
        String next = lexicon.ceiling(sofar);
        if (next == null || !next.startsWith(sofar))
            return;
        if (next.equals(sofar) && sofar.length() > 2 && seen.add(sofar))
        {
            System.out.println("found " + sofar);
            results.add(sofar);
        }
        grid[y][x] = null;
        grow(sofar, y - 1, x - 1); grow(sofar, y - 1, x); grow(sofar, y - 1, x + 1);
        grow(sofar, y, x - 1); grow(sofar, y, x + 1);
        grow(sofar, y + 1, x - 1); grow(sofar, y + 1, x); grow(sofar, y + 1, x + 1);
        grid[y][x] = tile;
    }
}
