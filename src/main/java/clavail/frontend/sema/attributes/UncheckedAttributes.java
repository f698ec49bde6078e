package clavail.frontend.sema.attributes;

import clavail.base.diag.AttributeMessage;
import clavail.base.diag.Diagnostics;
import clavail.base.diag.TypeMessage;
import clavail.base.source.Location;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.Set;

/** Attributes that Clang knows and may refuse, so that a use makes the verdict unsure. */
public final class UncheckedAttributes {
  private static final Set<String> NAMES = load();

  private UncheckedAttributes() {}

  static boolean has(String name) {
    return NAMES.contains(name);
  }

  /** Reports an attribute that clavail does not know. */
  static void reportUnknown(Diagnostics diagnostics, Location at, String name) {
    if (has(name)) {
      diagnostics.report(at, AttributeMessage.UNCHECKED_CODE, "the '" + name + "' attribute");
    } else {
      diagnostics.report(at, TypeMessage.UNKNOWN_ATTRIBUTE, name);
    }
  }

  private static Set<String> load() {
    try (InputStream in =
        UncheckedAttributes.class.getResourceAsStream("unchecked-attributes.txt")) {
      String text = new String(Objects.requireNonNull(in).readAllBytes(), StandardCharsets.UTF_8);
      return Set.of(text.replaceAll(";.*", "").strip().split("\\s+", -1));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
