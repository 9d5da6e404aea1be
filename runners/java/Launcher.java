package bogglegrader;

import java.io.FileDescriptor;
import java.io.FileNotFoundException;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;

/**
 * Starts the class that its first argument names. The JVM's exit status cannot tell an uncaught exception from
 * System.exit(1), or from a JVM that never started, so this says which on standard error.
 */
public final class Launcher {
  private static final FileOutputStream grader = new FileOutputStream(FileDescriptor.err);

  /** Given up to make room for the report, when the program has filled the heap. G1 frees only whole regions. */
  private static byte[] reserve = new byte[1536 * 1024];

  public static void main(String[] args) throws IOException {
    tell("started");
    System.setErr(new PrintStream(new Nowhere()));
    try {
      start(Class.forName(args[0]), Arrays.copyOfRange(args, 1, args.length));
      System.out.flush();
    } catch (Throwable thrown) {
      reserve = null;
      System.out.flush();
      tell("uncaught".concat(classesOf(causeOf(thrown))));
      try {
        tellWhere(firstCauseOf(thrown));
      } finally {
        Runtime.getRuntime().halt(1);
      }
    }
  }

  private static String classesOf(Throwable thrown) {
    StringBuilder names = new StringBuilder();
    for (Class<?> kind = thrown.getClass(); kind != Object.class; kind = kind.getSuperclass()) {
      if (isJavas(kind)) names.append(' ').append(kind.getSimpleName());
    }
    return names.append(" Throwable").toString();
  }

  /** The methods of any other exception could run the student's code. */
  private static boolean isJavas(Class<?> kind) {
    return kind.getName().startsWith("java.");
  }

  /** Editors write "throw new RuntimeException(e)" for a student, and the mistake is where e was thrown. */
  private static Throwable firstCauseOf(Throwable thrown) {
    Throwable cause = thrown;
    // Causes can form a ring.
    for (int depth = 0; depth < 20 && isJavas(cause.getClass()) && cause.getCause() != null; depth++) {
      cause = cause.getCause();
    }
    return cause;
  }

  /** For a hint. It must not push the lines before it out of the 4 KiB that are kept. */
  private static void tellWhere(Throwable thrown) throws IOException {
    tell("cause".concat(classesOf(thrown)));
    if (isJavas(thrown.getClass())) tell("message ".concat(messageOf(thrown)));
    int bytesLeft = 2000;
    for (StackTraceElement frame : thrown.getStackTrace()) {
      // The builder moves every class into the unnamed package, or into this one.
      boolean isProgram = frame.getClassName().indexOf('.') < 0 || frame.getClassName().startsWith("program.");
      if (!isProgram || frame.getFileName() == null || frame.getLineNumber() < 1) continue;
      StringBuilder line = new StringBuilder("at ").append(frame.getLineNumber()).append(' ');
      bytesLeft -= tell(line.append(frame.getFileName()).toString());
      if (bytesLeft < 0) return;
    }
  }

  /** One short line. For a missing file, its name without the reason after it, or the folder, which varies. */
  private static String messageOf(Throwable thrown) {
    String message = thrown.getMessage();
    if (message == null) return "";
    if (thrown instanceof FileNotFoundException) {
      int reason = message.lastIndexOf(" (");
      if (reason < 0) return "";
      message = message.substring(0, reason);
    }
    String start = message.substring(0, Math.min(message.length(), 1000));
    StringBuilder line = new StringBuilder();
    for (char each : start.replace(System.getProperty("user.dir").concat("/"), "").toCharArray()) {
      boolean mayEndLine = Character.isISOControl(each) || Character.isWhitespace(each);
      if (line.length() < 150) line.append(mayEndLine ? ' ' : each);
    }
    return line.toString();
  }

  /** Takes any main that Java 25 does: it need not be public or static, or have a parameter. */
  private static void start(Class<?> program, String[] args) throws ReflectiveOperationException {
    Method main = findMain(program, String[].class);
    if (main == null) main = findMain(program);
    if (main == null) throw new NoSuchMethodError();
    main.setAccessible(true);
    Object instance = null;
    if (!Modifier.isStatic(main.getModifiers())) {
      Constructor<?> constructor = program.getDeclaredConstructor();
      constructor.setAccessible(true);
      instance = constructor.newInstance();
    }
    main.invoke(instance, main.getParameterCount() == 0 ? new Object[0] : new Object[] {args});
  }

  private static Method findMain(Class<?> program, Class<?>... parameters) {
    for (Class<?> owner = program; owner != null; owner = owner.getSuperclass()) {
      for (Method method : owner.getDeclaredMethods()) {
        if (method.getName().equals("main") && Arrays.equals(method.getParameterTypes(), parameters)) return method;
      }
    }
    return null;
  }

  private static Throwable causeOf(Throwable thrown) {
    boolean wraps = thrown instanceof InvocationTargetException || thrown instanceof ExceptionInInitializerError;
    return wraps && thrown.getCause() != null ? causeOf(thrown.getCause()) : thrown;
  }

  /** Gives the number of bytes written. */
  private static int tell(String line) throws IOException {
    byte[] bytes = "\nboggle-grader: ".concat(line).concat("\n").getBytes();
    grader.write(bytes);
    return bytes.length;
  }

  private static final class Nowhere extends OutputStream {
    @Override
    public void write(int oneByte) {}

    @Override
    public void write(byte[] bytes, int offset, int length) {}
  }
}
