package clavail.defs;

import clavail.source.Name;

/** One BUILTIN or TARGET_BUILTIN row. It is target-specific unless it is from defs/generic. */
public record Builtin(
    Name name,
    String typeString,
    String attributes,
    FeatureExpression requirement,
    boolean targetSpecific) {

  /** Whether it has an attribute letter, such as 't' for custom type checking. */
  public boolean has(char attribute) {
    return attributes.indexOf(attribute) >= 0;
  }
}
