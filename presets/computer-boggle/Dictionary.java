import java.io.IOException;

/** The words of a file, one on each line, with the methods of the course's own class. Letter case does not matter. */
public class Dictionary {
    /** A node of a trie. A look-up builds no string, since a search that never prunes makes 12 million of them. */
    private static final class Node {
        char letter;
        boolean endsWord;
        Node firstChild;
        Node nextSibling;

        Node child(char wanted) {
            Node child = firstChild;
            while (child != null && child.letter != wanted) child = child.nextSibling;
            return child;
        }
    }

    private final Node root = new Node();

    public Dictionary(String file) {
        try {
            for (String word : DriverFiles.words(file)) add(word);
        } catch (IOException exception) {
            throw new IllegalArgumentException("The dictionary " + file + " cannot be read.", exception);
        }
    }

    /** Whether this is a word. */
    public boolean check(String word) {
        Node node = find(word);
        return node != null && node.endsWord;
    }

    /** Whether some word starts with these letters, or is them. */
    public boolean checkPrefix(String prefix) {
        return find(prefix) != null;
    }

    private void add(String word) {
        Node node = root;
        for (char letter : word.toCharArray()) {
            Node child = node.child(letter);
            if (child == null) {
                child = new Node();
                child.letter = letter;
                child.nextSibling = node.firstChild;
                node.firstChild = child;
            }
            node = child;
        }
        node.endsWord = true;
    }

    private Node find(String letters) {
        Node node = root;
        for (int at = 0; at < letters.length() && node != null; at++) {
            char letter = letters.charAt(at);
            node = node.child(letter >= 'a' && letter <= 'z' ? (char) (letter + 'A' - 'a') : letter);
        }
        return node;
    }
}
