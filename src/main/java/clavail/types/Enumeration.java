package clavail.types;

import clavail.source.Name;
import org.jspecify.annotations.Nullable;

/** An enum type. Its underlying integer is settled when its body is closed. */
public final class Enumeration implements Shape {
  private final @Nullable Name tag;
  private @Nullable Name typedefName;
  private @Nullable Scalar underlying;

  public Enumeration(@Nullable Name tag) {
    this.tag = tag;
  }

  public @Nullable Name tag() {
    return tag;
  }

  /** The tag, or else the first typedef name, which stands for it in mangled names. */
  public @Nullable Name linkageName() {
    return tag != null ? tag : typedefName;
  }

  public void nameByTypedef(Name name) {
    typedefName = name;
  }

  /** Null while the type is incomplete. */
  public @Nullable Scalar underlying() {
    return underlying;
  }

  public void complete(Scalar integer) {
    underlying = integer;
  }
}
