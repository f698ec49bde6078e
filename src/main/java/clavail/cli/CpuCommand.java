package clavail.cli;

import clavail.driver.BadInputException;
import clavail.report.CpuLookup;
import clavail.target.Glob;
import clavail.target.Processors;
import clavail.target.Subtarget;
import clavail.target.Target;
import java.io.IOException;
import java.util.List;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;

/** Looks processors up in the database, or compares two. */
final class CpuCommand implements Command {
  @Override
  public void declare(CommandSpec spec) {
    Command.operands(
        spec,
        "PATTERN",
        "1..2",
        "A name, alias, glob, target ID or all. Two processors are compared.");
    LookupOptions.declare(spec);
    Command.examples(
        spec,
        "clavail cpu gfx90a",
        "clavail cpu --format json 'gfx11*'",
        "clavail cpu gfx90a gfx942");
  }

  @Override
  public int run(ParseResult options, Console console) throws IOException {
    LookupOptions lookup = new LookupOptions(options, console);
    boolean json = lookup.json();
    List<String> words = Command.operands(options);
    for (String word : words) {
      if (word.isEmpty() || (words.size() == 2 && (Glob.isPattern(word) || word.equals("all")))) {
        throw new BadInputException("'" + word + "' does not name one processor");
      }
    }
    Target target = lookup.target(triple(lookup, words.getFirst()), words.toArray(new String[0]));
    if (target.allProcessors().isEmpty()) {
      throw new BadInputException("target '" + target.triple() + "' has no processors");
    }
    CpuLookup report = new CpuLookup(target);
    if (words.size() == 1) {
      return lookup.write(json ? report.json() : report.text());
    }
    Subtarget first = target.processors().getFirst();
    Subtarget second = target.processors().getLast();
    return lookup.write(
        json ? report.differenceJson(first, second) : report.differenceText(first, second));
  }

  /** The first that has a match; with none, the first of all, which then says what is wrong. */
  private static String triple(LookupOptions lookup, String word) {
    String pattern = word.equals("all") ? "*" : word.split(":", -1)[0];
    for (String triple : lookup.triples()) {
      if (!new Processors(lookup.target(triple).database()).matching(pattern).isEmpty()) {
        return triple;
      }
    }
    return lookup.triples().getFirst();
  }
}
