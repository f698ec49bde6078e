package clavail.target;

import clavail.base.source.Name;
import clavail.database.Builtin;
import clavail.database.FeatureExpression;
import clavail.database.rows.LanguageRows.ConditionalText;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Asks once for a class of processors. Each question is answered for the first processor that
 * remains, and those that would answer otherwise are dropped, to be run again. Not thread-safe.
 */
public final class TargetQuery {
  private final Target target;
  private final BitSet remaining;
  private final int first;

  /** Extensions and conditions on which all that remain are known to agree, with the answer. */
  private final Map<Object, Boolean> settled = new HashMap<>();

  /** The bits are indexes into {@link Target#processors}; at least one is set. */
  public TargetQuery(Target target, BitSet processors) {
    this.target = target;
    this.remaining = (BitSet) processors.clone();
    this.first = processors.nextSetBit(0);
  }

  /** For all of a target's processors. */
  public static TargetQuery of(Target target) {
    BitSet all = new BitSet();
    all.set(0, target.processors().size());
    return new TargetQuery(target, all);
  }

  public Target target() {
    return target;
  }

  /** The processors that have given the same answers so far. */
  public BitSet remaining() {
    return (BitSet) remaining.clone();
  }

  /** Whether asking about a macro could drop a processor. This drops none. */
  public boolean differOn(Name macro) {
    @Nullable String[] each = target.macros().definitions(macro);
    for (int i = next(first); each.length > 1 && i >= 0; i = next(i)) {
      if (!Objects.equals(each[i], each[first])) {
        return true;
      }
    }
    return false;
  }

  /** What would follow the name in a #define, " body" or "(x) body"; null if undefined. */
  public @Nullable String macro(Name name) {
    return definition(name, true);
  }

  /** Keeps the processors that define a macro, whatever its body. */
  public boolean isDefined(Name name) {
    return definition(name, false) != null;
  }

  private @Nullable String definition(Name name, boolean bodyMatters) {
    @Nullable String[] each = target.macros().definitions(name);
    if (each.length == 1) {
      return each[0];
    }
    String answer = each[first];
    for (int i = next(first); i >= 0; i = next(i)) {
      keepIf(
          i, bodyMatters ? Objects.equals(each[i], answer) : (each[i] == null) == (answer == null));
    }
    return answer;
  }

  /** Every predefined macro, in order of spelling. */
  public List<Name> macroNames() {
    List<Name> names = new ArrayList<>();
    for (String candidate : target.macros().candidates(first)) {
      if (isDefined(Name.of(candidate))) {
        names.add(Name.of(candidate));
      }
    }
    return names;
  }

  /** The builtin of that name in this language, whether or not the processor has its features. */
  public @Nullable Builtin builtin(Name name) {
    Builtin builtin = target.database().builtin(name);
    if (builtin == null) {
      return null;
    }
    boolean answer = target.conditions(first).declares(builtin);
    boolean mayDiffer =
        !builtin.languages().isEmpty()
            || (target.hasProfiles() && Releases.added(target.database(), name) > 0);
    for (int i = mayDiffer ? next(first) : -1; i >= 0; i = next(i)) {
      keepIf(i, target.conditions(i).declares(builtin) == answer);
    }
    return answer ? builtin : null;
  }

  /** As __has_builtin answers: from the command line's features. */
  public boolean hasBuiltin(Name name) {
    Builtin builtin = builtin(name);
    if (builtin == null) {
      return false;
    }
    for (FeatureExpression condition :
        target.database().find(ConditionalText.HAS_BUILTIN_IF, name)) {
      if (!holds(condition)) {
        return false;
      }
    }
    return holds(builtin.requirement());
  }

  /** Whether an OpenCL extension or optional feature is there. Those of 2.0's core always are. */
  public boolean supports(String extension) {
    Boolean known = settled.get(extension);
    if (known != null) {
      return known;
    }
    String atom = "supports=" + extension;
    return settle(extension, conditions -> conditions.test(atom));
  }

  /** Whether the devices' runtime has one of the traits in docs/devices.md. No processor has. */
  public boolean runtimeDoes(String trait) {
    if (!target.hasProfiles()) {
      return false;
    }
    String atom = "trait=" + trait;
    Boolean known = settled.get(atom);
    return known != null ? known : settle(atom, conditions -> conditions.test(atom));
  }

  /** Judges a row's condition. docs/database.md lists the atoms. */
  public boolean holds(FeatureExpression condition) {
    if (condition.isEmpty()) {
      return true;
    }
    Boolean known = settled.get(condition);
    return known != null ? known : settle(condition, condition::holds);
  }

  private boolean settle(Object question, Predicate<Conditions> test) {
    boolean answer = test.test(target.conditions(first));
    for (int i = next(first); i >= 0; i = next(i)) {
      keepIf(i, test.test(target.conditions(i)) == answer);
    }
    settled.put(question, answer);
    return answer;
  }

  /** Any other question. Answers are compared with equals. */
  public <T> T ask(Function<Subtarget, T> question) {
    T answer = question.apply(target.processors().get(first));
    for (int i = next(first); i >= 0; i = next(i)) {
      keepIf(i, answer.equals(question.apply(target.processors().get(i))));
    }
    return answer;
  }

  private int next(int processor) {
    return remaining.nextSetBit(processor + 1);
  }

  private void keepIf(int processor, boolean agrees) {
    if (!agrees) {
      remaining.clear(processor);
    }
  }
}
