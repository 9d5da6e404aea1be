import java.io.*;
import java.util.*;

public class Board
{
    private String[] cubes = new String[16];
    private char[] tops = new char[16];
    private boolean[] busy = new boolean[16];
    private int[][] around = new int[16][];
    private Dictionary lexicon;

    public Board(String diceFilename, Dictionary dict) throws IOException
    {
        lexicon = dict;
        Scanner file = new Scanner(new File(diceFilename));
        for (int a = 0; a < 16; a++)
        {
            cubes[a] = file.next();
            tops[a] = cubes[a].charAt(0);
            int[] near = new int[8];
            int count = 0;
            for (int b = 0; b < 16; b++)
                if (Math.max(Math.abs(a / 4 - b / 4), Math.abs(a % 4 - b % 4)) == 1)
                    near[count++] = b;
            around[a] = Arrays.copyOf(near, count);
        }
        file.close();
    }

    public char pieceAt(int x, int y) { return tops[x * 4 + y]; }

    public void shuffle()
    {
        Collections.shuffle(Arrays.asList(cubes));
        for (int a = 0; a < 16; a++)
            tops[a] = cubes[a].charAt((int) (Math.random() * 6));
    }

    private boolean spells(String rest, int a)
    {
        if (busy[a] || tops[a] != rest.charAt(0))
            return false;
        boolean done = rest.length() == 1;
        busy[a] = true;
        for (int b : around[a])
            done = done || spells(rest.substring(1), b);
        busy[a] = false;
        return done;
    }

    public boolean validGuess(String guess)
    {
        if (guess.length() > 2 && lexicon.check(guess))
            for (int a = 0; a < 16; a++)
                if (spells(guess.toUpperCase(), a))
                    return true;
        return false;
    }

    private int worth(String w)
    {
        switch (w.length())
        {
            case 3: case 4: return 1;
            case 5: return 2;
            case 6: return 3;
            case 7: return 5;
            default: return 11;
        }
    }

    public int playerMove(String input, Set<String> moves)
    {
        int sum = 0;
        Scanner lines = new Scanner(input.toUpperCase());
        while (lines.hasNext())
        {
            String w = lines.next();
            if (validGuess(w) && moves.add(w))
                sum += worth(w);
        }
        return sum;
    }

    private int wander(char[] path, int depth, int a, Set<String> theirs, Set<String> mine)
    {
        path[depth++] = tops[a];
        String w = new String(path, 0, depth);
        int sum = depth > 2 && lexicon.check(w) && !theirs.contains(w) && mine.add(w) ? worth(w) : 0;
        busy[a] = true;
        for (int b : around[a])
            if (!busy[b])
                sum += wander(path, depth, b, theirs, mine);
        busy[a] = false;
        return sum;
    }

    public int computerMove(Set<String> playerMove, Set<String> computerMove)
    {
        int sum = 0;
        for (int a = 0; a < 16; a++)
            sum += wander(new char[16], 0, a, playerMove, computerMove);
        return sum;
    }
}
