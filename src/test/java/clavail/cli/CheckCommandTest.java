package clavail.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a lit test cannot set up: terminals, broken streams, and files in odd encodings. */
class CheckCommandTest {
  private static final String DOT =
      "kernel void k(global int *p) {\n\t*p = __builtin_amdgcn_sdot4(*p, *p, 0, false);\n}\n";

  private final Path folder;

  CheckCommandTest(@TempDir Path folder) throws IOException {
    this.folder = folder;
    Files.writeString(folder.resolve("dot.cl"), DOT);
    Files.writeString(folder.resolve("fine.cl"), "kernel void k(void) {}\n");
  }

  private JsonObject json(String... more) {
    String[] arguments = new String[more.length + 2];
    arguments[0] = "check";
    arguments[1] = "--format=json";
    System.arraycopy(more, 0, arguments, 2, more.length);
    Invocation run = Invocation.in(folder, arguments);
    assertEquals("", run.err());
    return JsonParser.parseString(run.out()).getAsJsonObject();
  }

  private static String row(JsonObject result, int index, String field) {
    return result.getAsJsonArray("files").get(index).getAsJsonObject().get(field).toString();
  }

  @Test
  void colourIsForTerminalsThatWantIt() {
    assertFalse(Invocation.in(folder, "check", "dot.cl").err().contains("\u001b"));
    assertTrue(
        Invocation.in(folder, Map.of(), true, "check", "dot.cl").err().contains("\u001b[1;31m"));
    String plain = Invocation.in(folder, Map.of("NO_COLOR", "1"), true, "check", "dot.cl").err();
    assertFalse(plain.contains("\u001b[1"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"text", "json", "sarif", "html"})
  void failedWriteIsNeverSuccess(String format) {
    OutputStream full =
        new OutputStream() {
          @Override
          public void write(int b) throws IOException {
            throw new IOException("No space left on device");
          }
        };
    assertEquals(2, Invocation.status(folder, full, full, "check", "fine.cl", "--format", format));
  }

  @Test
  void outputFileIsWholeOrUntouched() throws IOException {
    Path file = Files.writeString(Files.createDirectory(folder.resolve("out")).resolve("r"), "old");
    OutputFile.Content broken =
        out -> {
          out.write(new byte[1 << 20]);
          throw new IOException("No space left on device");
        };
    assertThrows(IOException.class, () -> OutputFile.write(file, broken));
    assertEquals("old", Files.readString(file));
    assertEquals(List.of("r"), List.of(folder.resolve("out").toFile().list()));
  }

  @ParameterizedTest
  @ValueSource(strings = {"text", "json", "sarif", "html"})
  void controlCharactersNeverComeOut(String format) throws IOException {
    String controls = "\u001b[2J\u0007\u009b\u202e";
    String source = "#error <b>" + controls + "\nint x = y; // " + controls + "\n";
    Files.writeString(folder.resolve("a\u001b[2J.cl"), source);
    Invocation run = Invocation.in(folder, "check", ".", "missing\u001b.cl", "--format", format);
    String all = run.out() + run.err();
    assertTrue(all.contains("[2J"), all);
    assertTrue(
        all.chars().noneMatch(c -> (Character.isISOControl(c) && c != '\n') || c == 0x202e), all);
  }

  @Test
  void sourcesAsPeopleSaveThemGiveTheSameResult() throws IOException {
    JsonObject clean = json("dot.cl");
    assertEquals(1, clean.getAsJsonArray("diagnostics").size());
    for (String text : List.of(DOT.replace("\n", "\r\n"), "\uFEFF" + DOT, DOT.strip())) {
      Files.writeString(folder.resolve("dot.cl"), text);
      assertEquals(clean, json("dot.cl"));
    }
    Files.writeString(folder.resolve("dot.cl"), DOT + "// caf\u00e9", StandardCharsets.ISO_8859_1);
    assertEquals(clean, json("dot.cl"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "\"arguments\": [\"cc\", \"-DTEXT=\\\"a b\\\"\", \"-I\", \"d \u00e9\", \"-c\", \"-o\", \"k.o\", \"k.cl\"]",
        "\"command\": \"ccache cc -DTEXT=\\\"\\\\\\\"a b\\\\\\\"\\\" -I'd \u00e9' -MD -MF k.d -c -ok.o k.cl\""
      })
  void bothFormsOfDatabaseAreReadHoweverSaved(String command) throws IOException {
    Path include = Files.createDirectories(folder.resolve("src/d \u00e9"));
    Files.writeString(include.resolve("h.h"), "_Static_assert(sizeof(TEXT) == 4, \"\");\n");
    Files.writeString(folder.resolve("src/k.cl"), "#include <h.h>\n" + DOT);
    String text = "[\n{\"directory\": \"src\", \"file\": \"k.cl\",\n\t" + command + "}\n]\n";
    for (String saved : List.of(text, text.replace("\n", "\r\n"), "\uFEFF" + text, text.strip())) {
      Files.writeString(folder.resolve("compile_commands.json"), saved);
      JsonObject result = json("-p", ".", "--cpu", "gfx900,gfx906");
      assertEquals("[\"gfx906\"]", row(result, 0, "ok"));
      assertEquals("[\"gfx900\"]", row(result, 0, "failed"));
    }
    Files.writeString(folder.resolve("compile_commands.json"), text, StandardCharsets.UTF_16);
    Invocation run = Invocation.in(folder, "check", "-p", ".");
    assertEquals(2, run.status());
    assertTrue(run.err().contains("UTF-16"), run.err());
  }

  @Test
  void entriesKeepTheirOwnProcessorsUnlessTheCommandLineNamesSome() throws IOException {
    Files.writeString(
        folder.resolve("compile_commands.json"),
        """
        [{"directory": ".", "file": "fine.cl", "command": "clang -mcpu=gfx900 fine.cl"},
         {"directory": ".", "file": "dot.cl", "command": "clang -mcpu=gfx906 -mcpu=gfx1100 dot.cl"}]
        """);
    JsonObject own = json("-p", ".");
    assertEquals("[\"gfx900\",\"gfx906\",\"gfx1100\"]", own.get("processors").toString());
    assertEquals("[\"gfx900\"]", row(own, 0, "ok"));
    assertEquals("[\"gfx906\"]", row(own, 1, "ok"));
    assertEquals("[\"gfx1100\"]", row(own, 1, "failed"));
    assertEquals("[\"tonga\"]", row(json("-p", ".", "--cpu", "tonga", "dot.cl"), 0, "failed"));
  }

  @Test
  void matrixFitsHundredColumns() throws IOException {
    Files.writeString(folder.resolve("long-name-".repeat(12) + ".cl"), DOT);
    String text = Invocation.in(folder, "check", ".").err();
    List<String> summary = text.substring(text.indexOf("\ncompiles on ")).lines().toList();
    assertTrue(
        summary.stream().anyMatch(line -> line.startsWith("...") && line.contains("FAIL")), text);
    assertTrue(summary.stream().allMatch(line -> line.length() <= 100), text);
  }

  @ParameterizedTest
  @EnumSource(Commands.class)
  void everyCommandHasHelpWithExamples(Commands command) {
    Invocation run = Invocation.in(folder, command.word, "--help");
    assertEquals(0, run.status());
    assertTrue(run.out().contains("Examples:"), run.out());
    assertTrue(Invocation.in(folder, "--help").out().contains("  " + command.word + " "));
  }
}
