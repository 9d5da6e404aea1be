package bogglegrader;

import java.io.FileDescriptor;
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
      StringBuilder line = new StringBuilder("uncaught");
      for (Class<?> kind = causeOf(thrown).getClass(); kind != Object.class; kind = kind.getSuperclass()) {
        if (kind.getName().startsWith("java.")) line.append(' ').append(kind.getSimpleName());
      }
      tell(line.append(" Throwable").toString());
      Runtime.getRuntime().halt(1);
    }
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

  private static void tell(String line) throws IOException {
    grader.write("\nboggle-grader: ".concat(line).concat("\n").getBytes());
  }

  private static final class Nowhere extends OutputStream {
    @Override
    public void write(int oneByte) {}

    @Override
    public void write(byte[] bytes, int offset, int length) {}
  }
}
