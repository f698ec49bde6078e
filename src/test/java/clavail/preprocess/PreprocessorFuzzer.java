package clavail.preprocess;

import clavail.diag.Diagnostics;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;

/** A Jazzer target: no input may make the preprocessor, -E or the literal decoders throw. */
public final class PreprocessorFuzzer {
  private static final Path NOWHERE = Path.of("no-such-folder");

  private PreprocessorFuzzer() {}

  public static void fuzzerTestOneInput(byte[] text) {
    // A path that starts at the root or climbs could name any file on the machine.
    String plain = new String(text, StandardCharsets.ISO_8859_1);
    if (plain.contains("\"/") || plain.contains("</") || plain.contains("../")) {
      return;
    }
    Diagnostics diagnostics = new Diagnostics();
    for (Token token : Preprocessed.of(NOWHERE, text).tokens()) {
      switch (token.kind()) {
        case NUMBER -> Literals.number(token, token.spelling(), diagnostics);
        case STRING, CHARACTER -> Literals.text(token, token.spelling(), diagnostics);
        default -> {}
      }
    }
    Preprocessed.printed(NOWHERE, text, new PreprocessedOutput.Options(true, true, true, true));
  }
}
