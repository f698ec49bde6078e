package clavail.report;

import clavail.driver.BadInputException;
import java.util.Collection;

/** A rule in Make's syntax, which Ninja reads too, naming the files that a result depends on. */
public final class DependencyFile {
  private DependencyFile() {}

  /**
   * The text of the file.
   *
   * @param target already quoted
   * @param phony whether to add an empty rule for each file, so that deleting one breaks no build
   */
  public static String of(String target, Collection<String> files, boolean phony) {
    StringBuilder rule = new StringBuilder(target).append(':');
    StringBuilder empty = new StringBuilder();
    for (String file : files) {
      rule.append(" \\\n  ").append(quote(file));
      empty.append(quote(file)).append(":\n");
    }
    return rule.append('\n').append(phony ? empty : "").toString();
  }

  public static String quote(String file) {
    if (file.indexOf('\n') >= 0 || file.indexOf('\r') >= 0) {
      throw new BadInputException("a dependency file cannot name '" + file + "'");
    }
    return file.replace("$", "$$").replace("#", "\\#").replace(" ", "\\ ").replace(":", "\\:");
  }
}
