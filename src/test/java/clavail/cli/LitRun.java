package clavail.cli;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** One run of clavail lit in this process, with both of its streams as one text. */
record LitRun(int status, String output) {
  /** The folders that failed tests leave go into the directory. */
  static LitRun in(Path directory, String... arguments) {
    Map<String, String> environment = new HashMap<>(System.getenv());
    environment.put("TMPDIR", directory.toString());
    return in(directory, environment, arguments);
  }

  static LitRun in(Path directory, Map<String, String> environment, String... arguments) {
    List<String> words = new ArrayList<>(List.of("lit"));
    words.addAll(List.of(arguments));
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    Console console =
        new Console(InputStream.nullInputStream(), out, out, directory, environment, false);
    return new LitRun(Main.run(words, console), out.toString(StandardCharsets.UTF_8));
  }

  /** The word that starts the first result line, such as PASS. */
  String verdict() {
    return output.lines().skip(1).findFirst().orElse(output).split(":", 2)[0];
  }
}
