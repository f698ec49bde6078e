package clavail.sema;

import clavail.defs.Database;
import clavail.defs.Row;
import clavail.source.Name;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Expands the rows of defs/opencl, as text. A row is a template over sets of words: {@code
 * F<N>(F<N>)} stands for {@code float(float)}, {@code float2(float2)} and so on. Names are
 * templates too, and are matched rather than listed, so a family of a thousand costs one row.
 */
final class LibraryNotation {
  /** A word of a set, and the condition under which it belongs; empty for always. */
  private record Member(String word, String condition) {}

  /** One name of a row, and the text before its first variable. */
  private record Family(String prefix, String pattern, Row row) {}

  /** One reading of a row: its second argument filled in, and all that must hold for it. */
  record Instance(Row row, String text, List<String> conditions) {}

  /** The rows of one kind, by the names in their first argument. */
  final class Index {
    private final Map<String, List<Row>> exact = new HashMap<>();
    private final List<Family> families = new ArrayList<>();
    private final int conditionAt;

    private Index(List<Row> rows, int conditionAt) {
      this.conditionAt = conditionAt;
      for (Row row : rows) {
        for (String name : row.words(0)) {
          int variable = name.indexOf('<');
          if (variable >= 0) {
            families.add(new Family(name.substring(0, variable), name, row));
          } else {
            listAt(exact, name).add(row);
          }
        }
      }
    }

    List<Instance> instances(String name) {
      List<Instance> found = new ArrayList<>(0);
      for (Row row : exact.getOrDefault(name, List.of())) {
        fill(row, new LinkedHashMap<>(), found);
      }
      for (Family family : families) {
        if (name.startsWith(family.prefix())) {
          int from = family.prefix().length();
          match(family, from, name, from, new LinkedHashMap<>(), found);
        }
      }
      return found;
    }

    /** Every name that some reading of a row has. This is the slow way round. */
    List<String> names() {
      Set<String> names = new TreeSet<>(exact.keySet());
      for (Family family : families) {
        spell(family.pattern(), new HashMap<>(), names);
      }
      return List.copyOf(names);
    }

    private void spell(String pattern, Map<String, Member> bound, Set<String> names) {
      String set = firstUnbound(pattern, bound);
      if (set == null) {
        names.add(substitute(pattern, bound));
        checkSize(names.size());
        return;
      }
      for (Member member : members(set)) {
        bound.put(set, member);
        spell(pattern, bound, names);
      }
      bound.remove(set);
    }

    private void match(
        Family family,
        int inPattern,
        String name,
        int inName,
        Map<String, Member> bound,
        List<Instance> found) {
      String pattern = family.pattern();
      int open = pattern.indexOf('<', inPattern);
      int literal = (open < 0 ? pattern.length() : open) - inPattern;
      if (!name.regionMatches(inName, pattern, inPattern, literal)) {
        return;
      }
      int next = inName + literal;
      if (open < 0) {
        if (next == name.length()) {
          fill(family.row(), bound, found);
        }
        return;
      }
      int close = variableEnd(pattern, open + 1);
      String variable = pattern.substring(open + 1, close);
      String set = setOf(variable);
      Member earlier = bound.get(set);
      for (Member member : earlier == null ? members(set) : List.of(earlier)) {
        String word = value(variable, member);
        if (name.startsWith(word, next)) {
          bound.put(set, member);
          match(family, close + 1, name, next + word.length(), bound, found);
        }
      }
      if (earlier == null) {
        bound.remove(set);
      }
    }

    /** Binds the variables that the name left open, in every way. */
    private void fill(Row row, Map<String, Member> bound, List<Instance> found) {
      String set = firstUnbound(row.argument(1), bound);
      if (set != null) {
        for (Member member : members(set)) {
          bound.put(set, member);
          fill(row, bound, found);
        }
        bound.remove(set);
        return;
      }
      List<String> conditions = new ArrayList<>(2);
      if (row.size() > conditionAt) {
        conditions.add(substitute(row.argument(conditionAt), bound));
      }
      for (Member member : bound.values()) {
        if (!member.condition().isEmpty()) {
          conditions.add(member.condition());
        }
      }
      found.add(new Instance(row, substitute(row.argument(1), bound), conditions));
      checkSize(found.size());
    }
  }

  private static final int MOST_READINGS = 10_000;

  private final Database database;
  private final Map<String, List<Member>> sets = new ConcurrentHashMap<>();
  private final Map<String, Map<String, String>> maps = new ConcurrentHashMap<>();

  LibraryNotation(Database database) {
    this.database = database;
  }

  Index index(List<Row> rows, int conditionAt) {
    return new Index(rows, conditionAt);
  }

  private static void checkSize(int readings) {
    if (readings > MOST_READINGS) {
      throw new IllegalArgumentException("the row has more than " + MOST_READINGS + " readings");
    }
  }

  private List<Member> members(String set) {
    List<Member> members = sets.get(set);
    if (members == null) {
      members = new ArrayList<>();
      for (Row row : database.rows("OPENCL_SET", Name.of(set))) {
        for (String word : row.words(1)) {
          members.add(new Member(word, row.size() > 2 ? row.argument(2) : ""));
        }
      }
      if (members.isEmpty()) {
        throw new IllegalArgumentException("no OPENCL_SET is named '" + set + "'");
      }
      sets.put(set, members);
    }
    return members;
  }

  private String mapped(String map, String word) {
    Map<String, String> pairs = maps.get(map);
    if (pairs == null) {
      pairs = new HashMap<>();
      for (Row row : database.rows("OPENCL_MAP", Name.of(map))) {
        for (String pair : row.words(1)) {
          int colon = pair.indexOf(':');
          pairs.put(pair.substring(0, Math.max(colon, 0)), pair.substring(colon + 1));
        }
      }
      maps.put(map, pairs);
    }
    String result = pairs.get(word);
    if (result == null) {
      throw new IllegalArgumentException("no OPENCL_MAP '" + map + "' has '" + word + "'");
    }
    return result;
  }

  /** What {@code Set} or {@code Set.map} reads as when the set stands for this member. */
  private String value(String variable, Member member) {
    int dot = variable.indexOf('.');
    String word = dot < 0 ? member.word() : mapped(variable.substring(dot + 1), member.word());
    return word.equals("-") ? "" : word;
  }

  private String substitute(String template, Map<String, Member> bound) {
    StringBuilder out = new StringBuilder();
    for (int i = 0; i < template.length(); ) {
      char c = template.charAt(i);
      if (startsVariable(template, i)) {
        int end = variableEnd(template, i);
        String variable = template.substring(i, end);
        Member member = bound.get(setOf(variable));
        if (member == null) {
          throw new IllegalArgumentException("'" + variable + "' is only in the condition");
        }
        out.append(value(variable, member));
        i = end;
      } else {
        if (c != '<' && c != '>') {
          out.append(c);
        }
        i++;
      }
    }
    return out.toString();
  }

  private static @Nullable String firstUnbound(String template, Map<String, Member> bound) {
    for (int i = 0; i < template.length(); i++) {
      if (startsVariable(template, i)) {
        String set = setOf(template.substring(i, variableEnd(template, i)));
        if (!bound.containsKey(set)) {
          return set;
        }
      }
    }
    return null;
  }

  private static boolean startsVariable(String template, int i) {
    char c = template.charAt(i);
    return c >= 'A' && c <= 'Z' && (i == 0 || !inVariable(template.charAt(i - 1)));
  }

  private static int variableEnd(String template, int from) {
    int end = from;
    while (end < template.length() && inVariable(template.charAt(end))) {
      end++;
    }
    return end;
  }

  private static boolean inVariable(char c) {
    return c == '.' || c == '_' || Character.isLetterOrDigit(c);
  }

  private static String setOf(String variable) {
    int dot = variable.indexOf('.');
    return dot < 0 ? variable : variable.substring(0, dot);
  }

  private static <T> List<T> listAt(Map<String, List<T>> map, String key) {
    List<T> list = map.get(key);
    if (list == null) {
      list = new ArrayList<>(2);
      map.put(key, list);
    }
    return list;
  }

  static List<String> words(String text) {
    return split(text, ' ');
  }

  /** The parts between separators, stripped, without the empty ones. */
  static List<String> split(String text, char separator) {
    List<String> parts = new ArrayList<>();
    for (int from = 0; from < text.length(); ) {
      int end = text.indexOf(separator, from);
      end = end < 0 ? text.length() : end;
      String part = text.substring(from, end).strip();
      if (!part.isEmpty()) {
        parts.add(part);
      }
      from = end + 1;
    }
    return parts;
  }
}
