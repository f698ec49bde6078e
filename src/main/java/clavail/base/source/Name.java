package clavail.base.source;

import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/**
 * An interned spelling. Equal text gives the same object, whose id indexes a {@link NameMap}. A
 * name lives only as long as something holds it, so dropping a workspace drops its files' names.
 */
public final class Name {
  private final byte[] bytes;
  private final int id;
  private final long serial;

  /** Made when first asked for. Threads that race make equal ones. */
  private @Nullable String text;

  Name(byte[] bytes, int id, long serial) {
    this.bytes = bytes;
    this.id = id;
    this.serial = serial;
  }

  public static Name of(String text) {
    byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
    return of(bytes, 0, bytes.length);
  }

  public static Name of(byte[] text, int from, int to) {
    return NameTable.intern(text, from, to);
  }

  /** Depends on the order in which threads met names, so it must never order output. */
  int id() {
    return id;
  }

  /** Unlike the id, it is never given to another name. */
  long serial() {
    return serial;
  }

  /** The spelling as it stood in the file, which need not be valid UTF-8. Do not modify. */
  public byte[] bytes() {
    return bytes;
  }

  /** False for the empty name, which a row of the database can hold. */
  public boolean startsWith(char first) {
    return bytes.length > 0 && bytes[0] == first;
  }

  @Override
  public String toString() {
    String known = text;
    if (known == null) {
      known = new String(bytes, StandardCharsets.UTF_8);
      text = known;
    }
    return known;
  }
}
