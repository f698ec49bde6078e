package clavail.frontend.sema.attributes;

import clavail.base.diag.AttributeMessage;
import clavail.frontend.sema.FileState;
import clavail.frontend.tree.Attributes;
import clavail.frontend.tree.Symbol;
import clavail.frontend.tree.Variable;
import clavail.target.types.AddressSpace;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A named section holds code, constants or variables, but no two of them. */
public final class Sections {
  private enum Contents {
    CODE,
    CONSTANTS,
    VARIABLES
  }

  private record First(Symbol symbol, Contents contents) {}

  private final FileState file;
  private final Map<String, First> sections;

  public Sections(FileState file, @Nullable Sections snapshot) {
    this.file = file;
    this.sections = new HashMap<>(snapshot == null ? Map.of() : snapshot.sections);
  }

  /** Takes a function's declaration or a variable's definition. */
  public void place(Symbol symbol, Attributes attributes) {
    Attributes.Entry section = attributes.get("section");
    if (section == null) {
      return;
    }
    file.effects.reachesFar = true;
    Contents contents =
        !(symbol instanceof Variable variable)
            ? Contents.CODE
            : variable.type().isConst() || variable.type().space() == AddressSpace.CONSTANT
                ? Contents.CONSTANTS
                : Contents.VARIABLES;
    First first = sections.putIfAbsent(section.texts().getFirst(), new First(symbol, contents));
    if (first != null && first.contents() != contents) {
      file.report(
          Objects.requireNonNull(symbol.declaredAt()),
          AttributeMessage.SECTION_CONFLICT,
          symbol.name(),
          first.symbol().name());
    }
  }
}
