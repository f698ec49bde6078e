package clavail.codeobject;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;

/** The smallest files of each kind, laid out from the formats' descriptions. */
final class Samples {
  static final int GFX90A = 0x3f;
  static final int GFX1030 = 0x36;
  static final int GFX9_GENERIC = 0x01000051;

  private Samples() {}

  static byte[] codeObject(int version, int flags) {
    ByteBuffer file = elf(224, ".text", new byte[4]);
    return bytes(file.put(7, (byte) 64).put(8, (byte) (version - 2)).putInt(48, flags));
  }

  static byte[] host(String section, byte[] content) {
    return bytes(elf(62, section, content));
  }

  /** A header, three section headers (null, names, the one given), the names and the content. */
  private static ByteBuffer elf(int machine, String section, byte[] content) {
    byte[] names = ascii("\0" + section + "\0");
    ByteBuffer file = buffer(256 + names.length + content.length).put(ascii("\177ELF\2\1\1"));
    file.putChar(18, (char) machine)
        .putLong(40, 64)
        .putChar(58, (char) 64)
        .putChar(60, (char) 3)
        .putChar(62, (char) 1);
    file.putInt(128 + 4, 3).putLong(128 + 24, 256).putLong(128 + 32, names.length);
    file.putInt(192, 1)
        .putInt(192 + 4, 1)
        .putLong(192 + 24, 256L + names.length)
        .putLong(192 + 32, content.length);
    return file.put(256, names).put(256 + names.length, content);
  }

  /** Each entry is named by its target ID. */
  static byte[] bundle(List<Map.Entry<String, byte[]>> entries) {
    int offset = 512;
    ByteBuffer file =
        buffer(offset + entries.stream().mapToInt(entry -> entry.getValue().length).sum());
    file.put(ascii("__CLANG_OFFLOAD_BUNDLE__")).putLong(entries.size());
    for (Map.Entry<String, byte[]> entry : entries) {
      byte[] id = ascii("hipv4-amdgcn-amd-amdhsa--" + entry.getKey());
      file.putLong(offset)
          .putLong(entry.getValue().length)
          .putLong(id.length)
          .put(id)
          .put(offset, entry.getValue());
      offset += entry.getValue().length;
    }
    return bytes(file);
  }

  /** A host binary from two source files, of which only the second was built for gfx1030. */
  static byte[] program() {
    Map.Entry<String, byte[]> cdna = Map.entry("gfx90a:xnack+", codeObject(5, GFX90A | 0x700));
    byte[] second = bundle(List.of(cdna, Map.entry("gfx1030", codeObject(5, GFX1030))));
    ByteBuffer section = buffer(1024 + second.length + 1).put(bundle(List.of(cdna)));
    return host(".hip_fatbin", bytes(section.put(1024, second)));
  }

  static byte[] ascii(String text) {
    return text.getBytes(StandardCharsets.ISO_8859_1);
  }

  private static byte[] bytes(ByteBuffer buffer) {
    byte[] bytes = new byte[buffer.capacity()];
    buffer.get(0, bytes);
    return bytes;
  }

  private static ByteBuffer buffer(int size) {
    return ByteBuffer.allocate(size).order(ByteOrder.LITTLE_ENDIAN);
  }
}
