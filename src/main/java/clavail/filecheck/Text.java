package clavail.filecheck;

import java.nio.charset.StandardCharsets;

/** A named buffer: a check file, the input, or a pattern from the command line. */
final class Text {
  private static final int SHOWN_COLUMNS = 400;

  final String name;
  final String content;
  private int countedTo;
  private int countedLine = 1;

  Text(String name, String content) {
    this.name = name;
    this.content = content;
  }

  /** Drops the CR of each CRLF and, unless strict, makes each run of blanks one space. In place. */
  static Text canonical(String name, byte[] bytes, boolean strict) {
    int length = 0;
    byte last = 0;
    for (int i = 0; i < bytes.length; i++) {
      byte b = bytes[i];
      if (b == '\t' && !strict) {
        b = ' ';
      }
      if (b == '\r' && i + 1 < bytes.length && bytes[i + 1] == '\n') {
        continue;
      }
      if (b != ' ' || last != ' ' || strict) {
        bytes[length++] = b;
      }
      last = b;
    }
    return new Text(name, new String(bytes, 0, length, StandardCharsets.ISO_8859_1));
  }

  /** A Java string as the bytes of its UTF-8 form. */
  static String bytesOf(String text) {
    return new String(text.getBytes(StandardCharsets.UTF_8), StandardCharsets.ISO_8859_1);
  }

  /** Quick when successive offsets are near each other. */
  int line(int offset) {
    for (; countedTo < offset; countedTo++) {
      countedLine += content.charAt(countedTo) == '\n' ? 1 : 0;
    }
    for (; countedTo > offset; countedTo--) {
      countedLine -= content.charAt(countedTo - 1) == '\n' ? 1 : 0;
    }
    return countedLine;
  }

  int lineStart(int offset) {
    return content.lastIndexOf('\n', offset - 1) + 1;
  }

  int lineEnd(int offset) {
    int end = content.indexOf('\n', offset);
    return end < 0 ? content.length() : end;
  }

  /** A located message, with its line and a caret. A very long line is shown in part. */
  String report(int offset, int length, String severity, String message) {
    int start = lineStart(offset);
    int from = Math.max(start, offset - SHOWN_COLUMNS);
    int to = Math.min(lineEnd(offset), offset + SHOWN_COLUMNS);
    return name
        + ":"
        + line(offset)
        + ":"
        + (offset - start + 1)
        + ": "
        + severity
        + ": "
        + message
        + "\n"
        + content.substring(from, to)
        + "\n"
        + underline(from, offset, Math.min(offset + length, to), '^')
        + "\n";
  }

  /** A mark under the range, for a line that is shown from the given offset. */
  String underline(int shownFrom, int start, int end, char mark) {
    StringBuilder out = new StringBuilder();
    for (int i = shownFrom; i < start; i++) {
      char c = content.charAt(i);
      boolean continuesUtf8 = (c & 0xC0) == 0x80;
      out.append(c == '\t' ? "\t" : continuesUtf8 ? "" : " ");
    }
    return out.append(mark).repeat('~', Math.max(end - start - 1, 0)).toString();
  }
}
