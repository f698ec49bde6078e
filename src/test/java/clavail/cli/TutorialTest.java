package clavail.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Follows docs/extending.md: writes the files that it shows, and runs its commands. */
class TutorialTest {
  private static final Pattern FILE =
      Pattern.compile("`([\\w/.]+)`:\n\n```c\n(.*?)```", Pattern.DOTALL);
  private static final Pattern COMMAND =
      Pattern.compile("```console\n\\$ clavail (.*?)\n(.*?)```", Pattern.DOTALL);

  @Test
  void worksAsWritten(@TempDir Path folder) throws IOException {
    String page = Files.readString(Path.of("docs/extending.md"));
    int files = 0;
    for (Matcher file = FILE.matcher(page); file.find(); files++) {
      Path path = folder.resolve(file.group(1));
      Files.createDirectories(Objects.requireNonNull(path.getParent()));
      Files.writeString(path, file.group(2));
    }
    assertEquals(3, files);
    int commands = 0;
    for (Matcher command = COMMAND.matcher(page); command.find(); commands++) {
      ByteArrayOutputStream out = new ByteArrayOutputStream();
      Console console =
          new Console(InputStream.nullInputStream(), out, out, folder, System.getenv(), false);
      int status = Main.run(List.of(command.group(1).split(" ")), console);
      String printed = out.toString(StandardCharsets.UTF_8);
      String shown = command.group(2);
      assertTrue(shown.isEmpty() ? printed.isEmpty() : printed.contains(shown), printed);
      assertEquals(shown.contains("error:") ? Command.FINDINGS : Command.CLEAN, status, printed);
    }
    assertEquals(3, commands);
  }
}
