package clavail.frontend.preprocess;

import clavail.base.source.Name;
import clavail.frontend.preprocess.lex.LexedFile;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What it took to read a stretch of a header. Whoever gives the same answers from the same {@link
 * Start} would get the same tokens, and so may jump to the end.
 *
 * @param questions about macros, in the order asked. Every identifier in the stretch is among them
 * @param definitions the index of each #define and #undef, which must be run even so
 * @param end the index of the token after the stretch
 * @param work what its macros count towards the limit on expansion
 */
public record Passage(List<Question> questions, List<Integer> definitions, int end, long work) {
  /** A token of a header, by its index. */
  public record Start(LexedFile file, int index, boolean system) {}

  /**
   * What was asked about a name.
   *
   * @param answer a Boolean where only "is it defined?" was asked; else the macro's text, or null
   *     for a name that is no macro
   */
  public record Question(Name name, @Nullable Object answer) {}
}
