package clavail.testing.lit;

import java.util.StringJoiner;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** A substitution as lit.cfg.py writes one: a regular expression, and text with \\1 for a group. */
record Rewrite(Pattern pattern, String replacement) {
  private static final Pattern GROUP = Pattern.compile("\\\\(?:([1-9])|g<(\\d)>|\\\\)");

  static Rewrite of(String pattern, String replacement) throws MalformedException {
    try {
      // Python takes a brace that starts no count as itself.
      return new Rewrite(
          Pattern.compile(pattern.replaceAll("(?<!\\\\)\\{(?!\\d)", "\\\\{")), replacement);
    } catch (PatternSyntaxException e) {
      throw new MalformedException(
          "cannot use the substitution '" + pattern + "': " + e.getDescription());
    }
  }

  /** Of one whole name for text that means itself. */
  static Rewrite plain(String name, String text) {
    return new Rewrite(Pattern.compile(Pattern.quote(name) + "\\b"), text.replace("\\", "\\\\"));
  }

  /** A %% is a percent sign, and so the start of no name. */
  String apply(String text) {
    StringJoiner rewritten = new StringJoiner("%%");
    for (String part : text.split("%%", -1)) {
      rewritten.add(pattern.matcher(part).replaceAll(this::filled));
    }
    return rewritten.toString();
  }

  private String filled(MatchResult match) {
    return Matcher.quoteReplacement(
        GROUP.matcher(replacement).replaceAll(use -> Matcher.quoteReplacement(group(use, match))));
  }

  private static String group(MatchResult use, MatchResult match) {
    String number = use.group(1) != null ? use.group(1) : use.group(2);
    if (number == null || Integer.parseInt(number) > match.groupCount()) {
      return number == null ? "\\" : use.group();
    }
    String text = match.group(Integer.parseInt(number));
    return text == null ? "" : text;
  }
}
