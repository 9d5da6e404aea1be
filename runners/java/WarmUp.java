package bogglegrader;

import java.io.*;
import java.nio.file.*;
import java.util.*;
import java.util.stream.*;

/**
 * Does what students' programs commonly do. It is compiled and run once, and the library classes
 * that javac and the JVM load for it are archived. Every later JVM maps those, and so starts sooner.
 */
public final class WarmUp {
  private interface Scored<T> extends Comparable<T> {}

  private enum Verdict { VALID, INVALID }

  public static void main(String[] args) throws IOException {
    try (PrintWriter writer = new PrintWriter(new FileWriter("words.txt"))) {
      writer.printf("%s %d%n%c%n", "lap", 4, 'a');
    }
    List<String> words = new ArrayList<>(Files.readAllLines(Paths.get("words.txt")));
    try (Scanner scanner = new Scanner(new File("words.txt"))) {
      words.add(scanner.next().toUpperCase() + scanner.nextInt());
      while (scanner.hasNextLine()) words.addAll(Arrays.asList(scanner.nextLine().trim().split("\\s+|")));
    }
    try (BufferedReader reader = new BufferedReader(new FileReader("words.txt"))) {
      words.add(new StringTokenizer(reader.readLine()).nextToken().replaceAll("[^a-z]", ""));
    }
    words.add(new String(Files.readAllBytes(Paths.get("words.txt"))));
    new Scanner(System.in).hasNext();

    Map<String, Integer> counts = new TreeMap<>();
    for (String word : new TreeSet<>(new LinkedHashSet<>(new LinkedList<>(words)))) counts.merge(word, 1, Integer::sum);
    Collections.shuffle(words, new Random(1));
    words.sort(Comparator.comparing(String::length));
    new Stack<Verdict>().push(Verdict.VALID);
    switch (words.stream().filter(word -> !word.isEmpty()).map(String::trim).collect(Collectors.joining(" "))) {
      case "":
        throw new IllegalStateException();
      default:
        System.out.printf("%s%n", String.join(" ", counts.keySet()));
    }
  }
}
