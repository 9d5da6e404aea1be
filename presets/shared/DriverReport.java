import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;

/** The driver's output. While it is open, what a student's class prints goes nowhere. */
final class DriverReport implements AutoCloseable {
    static final String YES = "yes";
    static final String NOTHING_TO_JUDGE = "nothing to judge";

    private static final int MOST_LETTERS_SHOWN = 1000;

    private final PrintStream out = System.out;
    private final PrintStream err = System.err;

    DriverReport() {
        System.setOut(new Silence());
        System.setErr(new Silence());
    }

    /** It is written at once, so that it outlasts a crash or a timeout. */
    void print(CharSequence text) {
        byte[] bytes = text.toString().getBytes(StandardCharsets.UTF_8);
        out.write(bytes, 0, bytes.length);
        out.flush();
    }

    /** The questions are those of marking/presets/questions.ts. */
    void answer(String question, String answer) {
        print("> " + question + ": " + answer + "\n");
    }

    /** A string from a student's class as one upper-case word, which cannot pass for another line of the report. */
    static String shown(String word) {
        if (word == null || word.isEmpty()) return "?";
        char[] letters = word.substring(0, Math.min(word.length(), MOST_LETTERS_SHOWN)).toCharArray();
        for (int at = 0; at < letters.length; at++) {
            boolean isLetter = letters[at] <= 'z' && Character.isLetter(letters[at]);
            letters[at] = isLetter ? Character.toUpperCase(letters[at]) : '?';
        }
        return new String(letters);
    }

    static String thrown(Throwable exception) {
        return "throws " + exception.getClass().getSimpleName();
    }

    /** The sandbox names a crash from what Java then prints. */
    @Override
    public void close() {
        System.setOut(out);
        System.setErr(err);
    }

    /** Drops text before it is formatted or encoded, so that printing takes no time. */
    private static final class Silence extends PrintStream {
        Silence() {
            super(new OutputStream() {
                @Override public void write(int oneByte) {}
                @Override public void write(byte[] bytes, int start, int length) {}
            });
        }

        @Override public void print(String text) {}
        @Override public void print(char letter) {}
        @Override public void println() {}
        @Override public void println(String text) {}
        @Override public void println(Object value) {}
        @Override public PrintStream format(String format, Object... values) { return this; }
    }
}
