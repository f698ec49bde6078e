package clavail.target.types;

import clavail.base.source.Name;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An enum type. Its underlying integer is settled when its body is closed. */
public final class Enumeration implements Shape {
  public record Member(Name name, long value) {}

  private final @Nullable Name tag;
  private List<Member> members = List.of();
  private @Nullable Name typedefName;
  private @Nullable Scalar underlying;
  private long flagBits;
  private boolean flags;
  private boolean open;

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

  public void list(List<Member> declared) {
    members = declared;
  }

  /** Follows the attributes flag_enum and enum_extensibility(open), once the members are listed. */
  public void extend(boolean isFlags, boolean isOpen) {
    flags = isFlags;
    open = isOpen;
    for (Member member : members) {
      flagBits |= Long.bitCount(member.value()) == 1 ? member.value() : 0;
    }
  }

  /** Whether a value belongs to the type even if no member has it. */
  public boolean admits(long value) {
    return open || (flags && (value & ~flagBits) == 0);
  }

  public List<Member> members() {
    return members;
  }
}
