import java.util.Random;

/** One cube, with a face that is up. */
public class Die {
    private final String faces;
    private int up;

    public Die(String faces) {
        this.faces = faces;
    }

    public char letter() {
        return faces.charAt(up);
    }

    public void roll(Random random) {
        up = random.nextInt(faces.length());
    }
}
