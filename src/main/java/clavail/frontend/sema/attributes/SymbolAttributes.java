package clavail.frontend.sema.attributes;

import clavail.base.diag.AttributeMessage;
import clavail.base.diag.DeclarationMessage;
import clavail.base.diag.TypeMessage;
import clavail.base.source.Location;
import clavail.base.source.Name;
import clavail.frontend.sema.FileState;
import clavail.frontend.tree.Attributes;
import clavail.frontend.tree.Symbol;
import clavail.target.types.KnownAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/**
 * What the attributes of a function or variable ask of its linkage, and of its other declarations.
 */
public final class SymbolAttributes {
  private SymbolAttributes() {}

  /** How a symbol is declared. It is external if other files can name it. */
  public record Declared(Name name, Location at, boolean external, boolean defining) {}

  public static void check(FileState file, Declared symbol, Attributes attributes) {
    for (Attributes.Entry entry : attributes.entries()) {
      Location at = Objects.requireNonNullElse(entry.at(), symbol.at());
      switch (entry.name()) {
        case "weak" -> {
          if (!symbol.external() || attributes.has("internal_linkage")) {
            file.report(at, AttributeMessage.WEAK_WITHOUT_LINKAGE);
          }
        }
        case "weakref" -> {
          if (file.scopes.depth() > 0) {
            file.report(at, AttributeMessage.BAD_WEAKREF, symbol.name(), "be in a global context");
          } else if (entry.texts().isEmpty() && !attributes.has("alias")) {
            file.report(
                at, AttributeMessage.BAD_WEAKREF, symbol.name(), "also have an alias attribute");
          } else if (symbol.external()) {
            file.report(at, AttributeMessage.WEAKREF_NOT_STATIC);
          } else if (symbol.defining() && !entry.texts().isEmpty()) {
            file.report(at, AttributeMessage.ALIAS_IS_DEFINITION, symbol.name());
          }
        }
        case "alias" -> {
          if (symbol.defining()) {
            file.report(at, AttributeMessage.ALIAS_IS_DEFINITION, symbol.name());
          }
        }
        case "no_builtin" -> {
          if (!symbol.defining()) {
            file.report(
                at, TypeMessage.ATTRIBUTE_ARITY, entry.name(), "is permitted on definitions only");
          }
        }
        case "tls_model" -> {
          if (!attributes.has("thread_local")) {
            file.report(at, TypeMessage.WRONG_SUBJECT, entry.name(), "thread-local variables");
          }
        }
        default -> {}
      }
    }
  }

  /**
   * The attributes of a symbol that is declared again. After a definition, new ones are ignored.
   */
  public static Attributes merge(
      FileState file, Symbol earlier, Attributes old, Attributes added, boolean defined) {
    List<Attributes.Entry> kept = new ArrayList<>();
    for (Attributes.Entry entry : added.entries()) {
      String name = entry.name();
      Attributes.Entry same = old.get(name);
      Location at = Objects.requireNonNull(entry.at());
      if (same != null && defined && name.equals("visibility")) {
        checkVisibility(file, same, entry);
      }
      if (same != null && name.equals("target") && !same.texts().equals(entry.texts())) {
        AttributeValues.checkVersioning(file, at);
      }
      if (same != null && name.equals("asm") && !same.texts().equals(entry.texts())) {
        FileState.noteAt(
            file.report(at, AttributeMessage.CONFLICTING_ASM_LABEL),
            earlier,
            DeclarationMessage.PREVIOUS_DECLARATION);
      } else if (same == null && Set.of("error", "warning", "internal_linkage").contains(name)) {
        FileState.noteAt(
            file.report(at, AttributeMessage.ATTRIBUTE_NOT_ON_FIRST, name),
            earlier,
            DeclarationMessage.PREVIOUS_DECLARATION);
      } else if (same == null && defined && !name.equals("asm")) {
        FileState.noteAt(
            file.report(at, AttributeMessage.ATTRIBUTE_AFTER_DEFINITION),
            earlier,
            DeclarationMessage.PREVIOUS_DEFINITION);
      } else if (same == null || !defined) {
        kept.add(entry);
      }
    }
    Attributes both = old.plus(new Attributes(kept));
    if (!kept.isEmpty() && !old.entries().isEmpty()) {
      checkConflicts(file, both);
    }
    return both;
  }

  public static void checkConflicts(FileState file, Attributes attributes) {
    for (Attributes.Entry entry : attributes.entries()) {
      if (entry.name().endsWith("_hint") || entry.name().endsWith("_group_size")) {
        Attributes.Entry last = Objects.requireNonNull(attributes.get(entry.name()));
        if (!last.texts().equals(entry.texts()) || !last.numbers().equals(entry.numbers())) {
          file.report(
              Objects.requireNonNull(last.at()), AttributeMessage.ATTRIBUTE_REPEATED, entry.name());
        }
      }
      if (entry.name().equals("visibility")) {
        checkVisibility(file, entry, Objects.requireNonNull(attributes.get("visibility")));
      }
      Attributes.Entry other = attributes.get(KnownAttributes.opposite(entry.name()));
      if (other != null) {
        file.report(
                Objects.requireNonNull(entry.at()),
                AttributeMessage.ATTRIBUTES_CONFLICT,
                entry.name(),
                other.name())
            .note(Objects.requireNonNull(other.at()), AttributeMessage.CONFLICTING_ATTRIBUTE);
      }
    }
  }

  /** "internal" means "hidden", and any other word is ignored. */
  private static void checkVisibility(
      FileState file, Attributes.Entry earlier, Attributes.Entry later) {
    String a = earlier.texts().getFirst().replace("internal", "hidden");
    String b = later.texts().getFirst().replace("internal", "hidden");
    if (!a.equals(b) && Set.of("default", "hidden", "protected").containsAll(List.of(a, b))) {
      file.report(Objects.requireNonNull(later.at()), AttributeMessage.VISIBILITY_DIFFERS);
    }
  }
}
