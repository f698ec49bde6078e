package clavail.cli;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** What one run of clavail, in process, printed and returned. */
record Invocation(int status, String out, String err) {
  static Invocation in(Path folder, String... arguments) {
    return in(folder, Map.of(), false, arguments);
  }

  static Invocation in(
      Path folder, Map<String, String> environment, boolean terminal, String... arguments) {
    var out = new ByteArrayOutputStream();
    var err = new ByteArrayOutputStream();
    var console =
        new Console(InputStream.nullInputStream(), out, err, folder, environment, terminal);
    int status = Main.run(List.of(arguments), console);
    return new Invocation(
        status, out.toString(StandardCharsets.UTF_8), err.toString(StandardCharsets.UTF_8));
  }

  static int status(Path folder, OutputStream out, OutputStream err, String... arguments) {
    return Main.run(
        List.of(arguments),
        new Console(InputStream.nullInputStream(), out, err, folder, Map.of(), false));
  }
}
