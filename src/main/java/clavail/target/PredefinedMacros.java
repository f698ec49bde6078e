package clavail.target;

import clavail.base.source.Name;
import clavail.base.source.NameCache;
import clavail.database.RowKind;
import clavail.database.rows.LanguageRows.ConditionalText;
import clavail.database.rows.LanguageRows.Extension;
import clavail.target.profile.DeviceProfile;
import clavail.target.profile.StatedMacros;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The predefined macros of each processor of a target, worked out when first asked for. */
final class PredefinedMacros {
  private static final @Nullable String[] UNDEFINED = {null};
  private static final List<RowKind<ConditionalText>> KINDS =
      List.of(
          ConditionalText.PREDEFINE,
          ConditionalText.MACRO,
          ConditionalText.MACRO_FUNCTION,
          ConditionalText.RUNTIME_MACRO);

  private final Target target;
  private final NameCache<@Nullable String[]> known = new NameCache<>();

  /** The names about which some OpenCL device has its own say. */
  private final Set<String> stated = new HashSet<>();

  PredefinedMacros(Target target) {
    this.target = target;
    for (Subtarget device : target.processors()) {
      DeviceProfile profile = device.profile();
      if (profile != null) {
        stated.addAll(StatedMacros.names(profile));
      }
    }
  }

  /** A definition for each processor, or a single one that they all share. Do not modify. */
  @Nullable String[] definitions(Name name) {
    @Nullable String[] definitions = known.get(name);
    if (definitions == null) {
      definitions = compute(name);
      known.put(name, definitions);
    }
    return definitions;
  }

  private @Nullable String[] compute(Name name) {
    boolean listed =
        (target.language().isOpenCl() && target.database().has(Extension.KIND, name))
            || (!stated.isEmpty() && stated.contains(name.toString()));
    boolean varies = listed;
    for (RowKind<ConditionalText> kind : kinds()) {
      for (ConditionalText row : target.database().find(kind, name)) {
        listed = true;
        varies |= !row.condition().isEmpty();
      }
    }
    if (!listed && (!name.startsWith('_') || !target.isa().mayBeIdentityMacro(name.toString()))) {
      return UNDEFINED;
    }
    @Nullable String[] each = new String[listed && !varies ? 1 : target.processors().size()];
    boolean same = true;
    for (int i = 0; i < each.length; i++) {
      each[i] = target.conditions(i).macro(name);
      same &= Objects.equals(each[i], each[0]);
    }
    return same ? Arrays.copyOf(each, 1) : each;
  }

  private List<RowKind<ConditionalText>> kinds() {
    return target.language().isOpenCl() ? KINDS : KINDS.subList(0, 1);
  }

  /** Every name that may be defined for a processor. */
  Set<String> candidates(int processor) {
    Set<String> names = new TreeSet<>(target.conditions(processor).identityMacros().keySet());
    for (RowKind<ConditionalText> kind : kinds()) {
      names.addAll(target.database().keys(kind));
    }
    if (target.language().isOpenCl()) {
      names.addAll(target.database().keys(Extension.KIND));
    }
    names.addAll(stated);
    return names;
  }
}
