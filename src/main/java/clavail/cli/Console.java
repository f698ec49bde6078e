package clavail.cli;

import clavail.driver.BadInputException;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * All that a command knows of the world, so that many can run in one process. The streams are
 * unbuffered and throw when a write fails; a command never closes them.
 *
 * @param directory what relative paths are relative to
 * @param interactive whether a person is watching, so that colour and progress may be shown
 */
public record Console(
    InputStream in,
    OutputStream out,
    OutputStream err,
    Path directory,
    Map<String, String> environment,
    boolean interactive) {

  static Console ofProcess() {
    return new Console(
        new FileInputStream(FileDescriptor.in),
        new FileOutputStream(FileDescriptor.out),
        new FileOutputStream(FileDescriptor.err),
        Path.of("").toAbsolutePath(),
        System.getenv(),
        // The launcher looks: Java can only ask about standard output, and slowly.
        Boolean.getBoolean("clavail.terminal") && !"dumb".equals(System.getenv("TERM")));
  }

  public Path resolve(String path) {
    return directory.resolve(path);
  }

  public boolean colour() {
    return interactive && environment.getOrDefault("NO_COLOR", "").isEmpty();
  }

  public void print(CharSequence text) throws IOException {
    out.write(text.toString().getBytes(StandardCharsets.UTF_8));
  }

  public void printError(CharSequence text) throws IOException {
    err.write(text.toString().getBytes(StandardCharsets.UTF_8));
  }

  public void write(@Nullable String file, String text) throws IOException {
    write(file, out -> out.write(text.getBytes(StandardCharsets.UTF_8)));
  }

  /** Writes to the file that -o named, whole or not at all; null and "-" mean standard output. */
  public void write(@Nullable String file, OutputFile.Content content) throws IOException {
    String path = "-".equals(file) ? null : file;
    try {
      if (path == null) {
        OutputFile.write(out, content);
      } else {
        OutputFile.write(resolve(path), content);
      }
    } catch (IOException e) {
      String name = path == null ? "standard output" : "'" + path + "'";
      throw new IOException("cannot write " + name + ": " + BadInputException.reason(e), e);
    }
  }
}
