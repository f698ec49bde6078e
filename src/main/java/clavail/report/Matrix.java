package clavail.report;

import clavail.driver.FileResult;
import clavail.driver.Result;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The failing files against the families of processors, within {@link TextReport#WIDTH}. */
final class Matrix {
  private static final int MAX_ROWS = 40;
  private static final int MAX_NAME = 44;

  private record Column(String title, List<Integer> processors) {
    int width() {
      return Math.max(title.length(), 5) + 2;
    }
  }

  private final Result result;
  private final boolean colour;
  private final List<FileResult> failing = new ArrayList<>();
  private boolean fractions;
  private int nameWidth = "file".length();

  Matrix(Result result, boolean colour) {
    this.result = result;
    this.colour = colour;
    for (FileResult file : result.files()) {
      if (!file.failed().isEmpty()) {
        failing.add(file);
      }
    }
    for (FileResult file : shown()) {
      nameWidth = Math.max(nameWidth, Printable.width(name(file)));
    }
  }

  void appendTo(StringBuilder out) {
    List<Column> columns = new ArrayList<>();
    int width = nameWidth;
    for (Map.Entry<String, List<Integer>> family : result.processors().families().entrySet()) {
      Column column = new Column(family.getKey(), family.getValue());
      if (width + column.width() > TextReport.WIDTH && !columns.isEmpty()) {
        block(columns, out);
        columns.clear();
        width = nameWidth;
      }
      columns.add(column);
      width += column.width();
    }
    block(columns, out);
    out.append(fractions ? "(n/m: n of the family's m processors are ok)\n" : "");
    if (failing.size() > MAX_ROWS) {
      out.append("... and ").append(Wording.count(failing.size() - MAX_ROWS, "more failing file"));
      out.append("; --format html lists them all\n");
    }
  }

  private List<FileResult> shown() {
    return failing.subList(0, Math.min(MAX_ROWS, failing.size()));
  }

  private void block(List<Column> columns, StringBuilder out) {
    out.append("\nfile").repeat(' ', nameWidth - "file".length());
    for (Column column : columns) {
      out.repeat(' ', column.width() - column.title().length()).append(column.title());
    }
    out.append('\n');
    for (FileResult file : shown()) {
      String name = name(file);
      out.append(name).repeat(' ', nameWidth - Printable.width(name));
      for (Column column : columns) {
        cell(file, column, out);
      }
      out.append('\n');
    }
  }

  private void cell(FileResult file, Column column, StringBuilder out) {
    int ok = 0;
    int failed = 0;
    for (int processor : column.processors()) {
      ok += file.ok().contains(processor) ? 1 : 0;
      failed += file.failed().contains(processor) ? 1 : 0;
    }
    String text =
        ok + failed == 0 ? "-" : failed == 0 ? "ok" : ok == 0 ? "FAIL" : ok + "/" + (ok + failed);
    fractions |= ok > 0 && failed > 0;
    Style style = failed == 0 ? Style.GREEN : ok == 0 ? Style.RED : Style.YELLOW;
    out.repeat(' ', Math.max(1, column.width() - text.length())).append(style.paint(text, colour));
  }

  /** The end of a path tells files apart, so the start is what goes. */
  private static String name(FileResult file) {
    String name = Printable.of(file.file());
    if (Printable.width(name) <= MAX_NAME) {
      return name;
    }
    while (Printable.width(name) > MAX_NAME - 3) {
      name = name.substring(name.offsetByCodePoints(0, 1));
    }
    return "..." + name;
  }
}
