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

  /** What can be asked about a name. */
  public enum Topic {
    /** The answer is the macro's text, or null for a name that is no macro. */
    MEANING,
    /** Whether it is defined, as #ifdef asks. That counts as a use of the macro. */
    DEFINED,
    /** The same, as the library asks, which does not count. */
    PEEK,
    /** Nothing, because the passage itself has defined or undefined it. */
    NOTHING
  }

  public record Question(Name name, Topic topic, @Nullable Object answer) {}
}
