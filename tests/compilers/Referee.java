import java.lang.reflect.InvocationTargetException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import javax.tools.*;

/**
 * Compiles and runs each class that is named on standard input, all in one process, since starting javac is slow.
 * "P7 run" writes P7.result, whose first line is "ok", "crash 12" or "error 3:compiler.err.expected ...".
 */
public class Referee {
  public static void main(String[] args) throws Exception {
    Path folder = Path.of(args[0]);
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    StandardJavaFileManager files = compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8);
    List<String> options = List.of("-g", "-proc:none", "-XDstringConcat=inline", "-cp", args[0], "-d", args[0]);
    for (String order : new String(System.in.readAllBytes()).split("\n")) {
      String name = order.split(" ")[0];
      DiagnosticCollector<JavaFileObject> found = new DiagnosticCollector<>();
      var source = files.getJavaFileObjects(folder.resolve(name + ".java"));
      boolean compiles = compiler.getTask(null, files, found, options, null, source).call();
      String errors = found.getDiagnostics().stream()
          .filter(one -> one.getKind() == Diagnostic.Kind.ERROR)
          .map(one -> one.getLineNumber() + ":" + one.getCode())
          .collect(Collectors.joining(" "));
      String result = !compiles ? "error " + errors + "\n" : order.endsWith("run") ? run(folder, name) : "ok\n";
      Files.write(folder.resolve(name + ".result"), result.getBytes(StandardCharsets.UTF_8));
    }
  }

  static String run(Path folder, String name) throws Exception {
    Sketch.OUTPUT.setLength(0);
    try (URLClassLoader loader = new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
      ((Sketch) loader.loadClass(name).getConstructor().newInstance()).setup();
      return "ok\n" + Sketch.OUTPUT;
    } catch (InvocationTargetException | RuntimeException | ExceptionInInitializerError thrown) {
      Throwable cause = thrown.getCause() == null ? thrown : thrown.getCause();
      for (StackTraceElement frame : cause.getStackTrace())
        if (frame.getClassName().equals(name)) return "crash " + frame.getLineNumber() + "\n" + Sketch.OUTPUT;
      throw thrown;
    }
  }
}
