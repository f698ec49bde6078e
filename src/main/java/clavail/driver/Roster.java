package clavail.driver;

import clavail.target.Subtarget;
import clavail.target.Target;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * The processors of a run, numbered in the order in which they were met. Entries of a compilation
 * database may each name their own, so a target's numbers need not be the run's.
 */
final class Roster {
  private final Target first;
  private final List<Subtarget> processors = new ArrayList<>();
  private final Map<String, Integer> numbers = new HashMap<>();
  private final Map<Target, int[]> numbering = new HashMap<>();

  Roster(Target first) {
    this.first = first;
    add(first);
  }

  /** Only before the roster is shared. */
  void add(Target target) {
    if (numbering.containsKey(target)) {
      return;
    }
    if (target.triple().architecture() != first.triple().architecture()) {
      throw new BadInputException(
          "its target is " + target.triple() + ", not " + first.triple() + "; check it on its own");
    }
    int[] run = new int[target.processors().size()];
    for (int i = 0; i < run.length; i++) {
      Subtarget processor = target.processors().get(i);
      Integer known = numbers.putIfAbsent(processor.name(), processors.size());
      run[i] = known == null ? processors.size() : known;
      if (known == null) {
        processors.add(processor);
      }
    }
    numbering.put(target, run);
  }

  Target target() {
    return first;
  }

  Subtarget get(int number) {
    return processors.get(number);
  }

  ProcessorSet all() {
    return new ProcessorSet(this, firstBits(processors.size()));
  }

  static BitSet firstBits(int count) {
    BitSet bits = new BitSet();
    bits.set(0, count);
    return bits;
  }

  /** From a target's numbers to the run's. */
  BitSet from(Target target, BitSet own) {
    int[] run = Objects.requireNonNull(numbering.get(target));
    BitSet bits = new BitSet();
    for (int i = own.nextSetBit(0); i >= 0; i = own.nextSetBit(i + 1)) {
      bits.set(run[i]);
    }
    return bits;
  }

  /** From the run's numbers to a target's, leaving out the processors that it lacks. */
  BitSet to(Target target, BitSet bits) {
    int[] run = Objects.requireNonNull(numbering.get(target));
    BitSet own = new BitSet();
    for (int i = 0; i < run.length; i++) {
      own.set(i, bits.get(run[i]));
    }
    return own;
  }
}
