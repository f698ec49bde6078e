package clavail.ast;

import clavail.source.Location;
import java.util.List;

/** Declaration specifiers in the order written. Sema checks that they go together. */
public record Specifiers(Location at, List<Specifier> list) {}
