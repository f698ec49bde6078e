package clavail.driver.inputs;

import clavail.base.source.Documents;
import clavail.base.source.SourceFile;
import clavail.driver.flags.FlagTable;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One program to check.
 *
 * @param name its path, relative to the directory; or its name, if it is joined from fragments
 * @param flags its own flags, which come before those of the whole run
 * @param text its contents, or null to read them from the file
 */
public record Input(
    Path directory, String name, List<String> flags, @Nullable SourceFile text, Recipe recipe) {

  public Input(Path directory, String name, List<String> flags, @Nullable SourceFile text) {
    this(directory, name, flags, text, Recipe.NONE);
  }

  /** The last -x among its own flags. */
  public String language(String otherwise) {
    String language = otherwise;
    for (Iterator<String> words = flags.iterator(); words.hasNext(); ) {
      String word = words.next();
      String value = FlagTable.takesValue(word) && words.hasNext() ? words.next() : "";
      language = word.startsWith("-x") ? word.substring(2) + value : language;
    }
    return language;
  }

  /** Whether its own flags are what a host gives clBuildProgram, and not a compiler's. */
  public boolean hasHostOptions() {
    return !recipe.fragments().isEmpty() || InterceptDump.isSource(name);
  }

  /** Its file, or the last of its fragments. */
  public Path path() {
    return directory.resolve(sources().getLast()).normalize();
  }

  /** Its sources, each the same for every spelling of its path. */
  public List<Path> identities() {
    return sources().stream().map(file -> Documents.identity(directory.resolve(file))).toList();
  }

  /** The files that hold its text, in order. */
  public List<String> sources() {
    return recipe.fragments().isEmpty() ? List.of(name) : recipe.fragments();
  }
}
