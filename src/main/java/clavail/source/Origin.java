package clavail.source;

import org.jspecify.annotations.Nullable;

/** How a piece of text came to be read: from a file, or from the body of a macro. */
public sealed interface Origin {
  /** The file that offsets refer to. */
  SourceFile file();

  /** One reading of a file. The main file has no includer. */
  record Inclusion(SourceFile file, @Nullable Location includer, boolean system)
      implements Origin {}

  /** One use of a macro. Offsets refer to the macro's definition. */
  record Expansion(Name macro, Location use, Inclusion definition) implements Origin {
    @Override
    public SourceFile file() {
      return definition.file();
    }
  }
}
