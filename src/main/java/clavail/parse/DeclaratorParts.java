package clavail.parse;

import clavail.ast.Attribute;
import clavail.ast.Declarator;
import clavail.source.Location;
import clavail.source.Name;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A declarator while it is being read. */
final class DeclaratorParts {
  final List<Declarator.Derivation> derivations = new ArrayList<>(0);
  final List<Attribute> attributes = new ArrayList<>(0);
  private @Nullable Location at;
  private @Nullable Name name;

  void name(Location where, @Nullable Name declared) {
    at = where;
    name = declared;
  }

  Declarator build() {
    return new Declarator(Objects.requireNonNull(at), name, derivations, attributes);
  }
}
