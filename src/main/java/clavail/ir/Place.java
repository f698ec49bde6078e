package clavail.ir;

import clavail.types.Type;
import java.util.List;

/** Where an lvalue is. */
sealed interface Place {
  /** Whole bytes of memory. The pointer is in the address space where the object really lives. */
  record Address(Value pointer, int alignment, boolean isVolatile) implements Place {
    Address asVolatile(boolean also) {
      return also && !isVolatile ? new Address(pointer, alignment, true) : this;
    }
  }

  /** A bit-field that starts {@code shift} bits into the byte at the address. */
  record Bits(Address first, int shift, int width) implements Place {}

  /** Fixed lanes of a vector. */
  record Lanes(Place vector, Type vectorType, List<Integer> lanes) implements Place {}

  /** One lane of a vector, chosen at run time. */
  record Element(Place vector, Type vectorType, Value index) implements Place {}
}
