package bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Where the checkout and the downloads are, and whether inputs are tiny. */
record Setup(Path root, Path cache, boolean quick) {
  String clavail() {
    return root.resolve("bin/clavail").toString();
  }

  int size(int full, int tiny) {
    return quick ? tiny : full;
  }

  /** Writes a generated input into the cache. */
  Path write(String name, CharSequence text) throws IOException {
    Path file = cache.resolve("generated").resolve(name);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }
}
