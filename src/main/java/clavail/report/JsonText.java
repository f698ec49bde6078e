package clavail.report;

import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.List;

/** Collects a JSON document, escaping the control characters that JSON itself lets through. */
public final class JsonText extends Writer {
  /** Writes one value. */
  public interface Content {
    void writeTo(JsonWriter json) throws IOException;
  }

  private final StringBuilder text = new StringBuilder();

  private JsonText() {}

  /** Indented, and ending in a newline. */
  public static String document(Content content) {
    return write(content, "  ").append('\n').toString();
  }

  /** An array of strings on one line, for {@link JsonWriter#jsonValue}. */
  public static String array(List<String> strings) {
    Content content =
        json -> {
          json.beginArray();
          for (String string : strings) {
            json.value(string);
          }
          json.endArray();
        };
    return write(content, "").toString();
  }

  private static StringBuilder write(Content content, String indent) {
    JsonText out = new JsonText();
    try (JsonWriter json = new JsonWriter(out)) {
      json.setIndent(indent);
      content.writeTo(json);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return out.text;
  }

  @Override
  public void write(int c) {
    text.append((char) c);
  }

  @Override
  public void write(char[] characters, int offset, int length) {
    write(new String(characters, offset, length), 0, length);
  }

  @Override
  public void write(String string, int offset, int length) {
    int from = offset;
    for (int i = offset; i < offset + length; i++) {
      char c = string.charAt(i);
      if (c > '~' && Printable.isInvisible(c)) {
        text.append(string, from, i).append("\\u");
        text.append(Integer.toHexString(0x10000 | c), 1, 5);
        from = i + 1;
      }
    }
    text.append(string, from, offset + length);
  }

  @Override
  public void flush() {}

  @Override
  public void close() {}
}
