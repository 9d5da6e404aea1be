/** Judges a search without the clock, by the strings that it looks up after no word could start that way. */
final class DriverDictionary extends Dictionary {
    /** A search that starts to prune only at four letters makes some 2,000. One that never does makes 12 million. */
    private static final int MOST_HOPELESS_LOOKUPS = 10_000;

    /** A search may take a step past a dead end before it asks, and another for good measure. */
    private static final int SPARE_STEPS = 2;

    private boolean isWatching;
    private int hopelessLookups;
    private String lastLookup = "";

    DriverDictionary(String file) throws Throwable {
        super(file);
    }

    /** While it watches, a look-up throws once there have been too many, which ends the search. */
    void watch(boolean isOn) {
        isWatching = isOn;
    }

    boolean sawTooMany() {
        return hopelessLookups > MOST_HOPELESS_LOOKUPS;
    }

    boolean isAskedInLowerCase() {
        return !lastLookup.equals(DriverFiles.upperCase(lastLookup));
    }

    @Override
    public boolean check(String word) {
        if (isWatching) count(word);
        return super.check(word);
    }

    @Override
    public boolean checkPrefix(String prefix) {
        if (isWatching) count(prefix);
        return super.checkPrefix(prefix);
    }

    private void count(String letters) {
        lastLookup = letters;
        int length = letters.length() - SPARE_STEPS;
        if (length > 0 && !super.checkPrefix(letters.substring(0, length))) hopelessLookups++;
        if (sawTooMany()) throw new Error("The search follows paths that start no word.");
    }
}
