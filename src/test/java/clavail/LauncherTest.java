package clavail;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LauncherTest {
  /** The shell spells the file's name, so this JVM's own locale plays no part. */
  @Test
  void runsThroughALinkOnANonAsciiPathUnderTheCLocale(@TempDir Path folder) throws Exception {
    Files.createSymbolicLink(folder.resolve("link"), Path.of("bin/clavail").toAbsolutePath());
    String script =
        """
        name=$(printf 'caf\\303\\251 noir.cl')
        echo 'int f(void) { return 1 }' > "$name"
        LC_ALL=C ./link check --cpu gfx900 "$name"
        """;
    Process shell =
        new ProcessBuilder("sh", "-c", script)
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .start();
    String output = new String(shell.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    assertEquals(1, shell.waitFor(), output);
    assertTrue(
        output.contains("café noir.cl:1:23: error: expected ';' after return statement"), output);
  }
}
