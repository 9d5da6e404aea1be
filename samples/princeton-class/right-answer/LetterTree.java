/** A trie over the letters A to Z. */
class LetterTree {
    private final LetterTree[] children = new LetterTree[26];
    String word;

    void add(String newWord) {
        LetterTree node = this;
        for (char letter : newWord.toCharArray()) {
            if (node.children[letter - 'A'] == null) node.children[letter - 'A'] = new LetterTree();
            node = node.children[letter - 'A'];
        }
        node.word = newWord;
    }

    /** Null if no word goes on with these letters. */
    LetterTree below(String letters) {
        LetterTree node = this;
        for (int i = 0; node != null && i < letters.length(); i++) node = node.children[letters.charAt(i) - 'A'];
        return node;
    }
}
