package clavail.ir;

import clavail.cli.Console;
import clavail.cli.Main;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Runs clavail in process, and LLVM's programs outside it. */
final class Tools {
  /** Standard output and standard error together. */
  record Result(boolean ok, String text) {
    String orFail() {
      if (!ok) {
        throw new AssertionError(text);
      }
      return text;
    }

    String firstError() {
      return text.lines()
          .filter(line -> line.contains("rror") || line.contains("ERROR"))
          .findFirst()
          .orElse(text.strip());
    }
  }

  private Tools() {}

  static boolean installed(String... programs) {
    List<String> folders =
        Arrays.asList(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator, -1));
    return Arrays.stream(programs)
        .allMatch(name -> folders.stream().anyMatch(f -> Files.isExecutable(Path.of(f, name))));
  }

  static boolean canRunX86() {
    return installed("clang-22", "llc-22", "opt-22", "ld")
        && System.getProperty("os.arch").equals("amd64")
        && System.getProperty("os.name").equals("Linux");
  }

  /** The lines that a program made of these objects prints. */
  static List<String> linkAndRun(Path folder, String objects) {
    run(folder, words("clang-22 -no-pie -o program " + objects + " -lm")).orFail();
    return run(folder, List.of(folder.resolve("program").toString())).orFail().lines().toList();
  }

  /** The words of a string, then other arguments whole. */
  static List<String> words(String text, Object... more) {
    List<String> words = new ArrayList<>(Arrays.asList(text.split(" ", -1)));
    for (Object argument : more) {
      if (argument instanceof List<?> list) {
        list.forEach(word -> words.add(word.toString()));
      } else {
        words.add(argument.toString());
      }
    }
    return words;
  }

  static Result clavail(Path directory, List<String> arguments) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    int status =
        Main.run(
            arguments,
            new Console(
                InputStream.nullInputStream(), out, out, directory, System.getenv(), false));
    return new Result(status == 0, out.toString(StandardCharsets.UTF_8));
  }

  static Result run(Path directory, List<String> command) {
    try {
      Path log = Files.createTempFile("clavail", ".log");
      try {
        Process process =
            new ProcessBuilder(command)
                .directory(directory.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        boolean ended = process.waitFor(10, TimeUnit.MINUTES);
        process.destroyForcibly();
        String text = Files.readString(log, StandardCharsets.ISO_8859_1);
        return ended
            ? new Result(process.exitValue() == 0, text)
            : new Result(false, "error: timed out");
      } finally {
        Files.delete(log);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (InterruptedException e) {
      throw new IllegalStateException(e);
    }
  }
}
