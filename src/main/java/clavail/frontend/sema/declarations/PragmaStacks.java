package clavail.frontend.sema.declarations;

import clavail.base.diag.AttributeMessage;
import clavail.base.diag.SuspicionMessage;
import clavail.base.diag.TypeMessage;
import clavail.base.source.Location;
import clavail.base.source.Name;
import clavail.frontend.sema.FileState;
import clavail.frontend.syntax.Attribute;
import clavail.frontend.syntax.Declaration;
import clavail.target.types.KnownAttributes;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The stacks of #pragma clang attribute and #pragma pack. */
public final class PragmaStacks {
  private record Group(
      Location at, @Nullable Name namespace, List<Declaration.AttributePragma> added) {}

  /** A push, and the alignment that it saves. */
  private record Pushed(Location at, @Nullable Name label, int pack) {}

  private final FileState file;
  private final List<Group> groups;
  private final List<Pushed> packs;

  /** The places of the attribute pragmas that have met no declaration yet. */
  private final List<Location> idle;

  private int pack;
  private int visibilities;

  public PragmaStacks(FileState file, @Nullable PragmaStacks snapshot) {
    this.file = file;
    this.groups = new ArrayList<>(snapshot == null ? List.of() : snapshot.groups);
    this.packs = new ArrayList<>(snapshot == null ? List.of() : snapshot.packs);
    this.idle = new ArrayList<>(snapshot == null ? List.of() : snapshot.idle);
    this.pack = snapshot == null ? 0 : snapshot.pack;
    this.visibilities = snapshot == null ? 0 : snapshot.visibilities;
  }

  void apply(Declaration.AttributePragma pragma) {
    file.effects.reachesFar = true;
    if (pragma.pop()) {
      pop(pragma);
      return;
    }
    if (pragma.push()) {
      groups.add(new Group(pragma.at(), pragma.namespace(), List.of()));
    }
    if (groups.isEmpty()) {
      file.report(pragma.at(), TypeMessage.ATTRIBUTE_WITHOUT_PUSH);
      return;
    }
    for (Attribute attribute : pragma.attributes()) {
      pragma.subjects().forEach(subject -> checkSubject(attribute, subject));
    }
    if (!pragma.attributes().isEmpty()) {
      idle.add(pragma.at());
    }
    Group last = groups.removeLast();
    List<Declaration.AttributePragma> added = new ArrayList<>(last.added());
    added.add(pragma);
    groups.add(new Group(last.at(), last.namespace(), added));
  }

  void apply(Declaration.VisibilityPragma pragma) {
    if (!pragma.push() && visibilities == 0) {
      file.report(pragma.at(), AttributeMessage.VISIBILITY_POP_WITHOUT_PUSH);
    } else {
      visibilities += pragma.push() ? 1 : -1;
    }
  }

  private void pop(Declaration.AttributePragma pragma) {
    for (int i = groups.size() - 1; i >= 0; i--) {
      if (groups.get(i).namespace() == pragma.namespace()) {
        groups.remove(i);
        return;
      }
    }
    file.report(
        pragma.at(),
        TypeMessage.POP_WITHOUT_PUSH,
        pragma.namespace() == null ? "" : pragma.namespace() + ".");
  }

  private static String subject(KnownAttributes.Place place) {
    return switch (place) {
      case GLOBAL, LOCAL, PARAMETER -> "variable";
      case TYPEDEF -> "type_alias";
      case STRUCT -> "record";
      case ENUMERATOR -> "enum_constant";
      case FUNCTION, FIELD, ENUM, LABEL -> place.name().toLowerCase(Locale.ROOT);
    };
  }

  private void checkSubject(Attribute attribute, String subject) {
    KnownAttributes.Form form = KnownAttributes.form(attribute.name());
    List<KnownAttributes.Place> places =
        Arrays.stream(KnownAttributes.Place.values())
            .filter(place -> subject(place).equals(subject))
            .toList();
    if (form != null && !places.isEmpty() && places.stream().noneMatch(form.subject()::includes)) {
      file.report(attribute.at(), AttributeMessage.BAD_PRAGMA_SUBJECT, attribute.name(), subject);
    }
  }

  /** The written attributes, then those that pragmas apply to this kind of declaration. */
  List<Attribute> extend(List<Attribute> written, KnownAttributes.Place place) {
    if (groups.isEmpty()) {
      return written;
    }
    String subject = subject(place);
    List<Attribute> all = new ArrayList<>(written);
    for (Group group : groups) {
      for (Declaration.AttributePragma pragma : group.added()) {
        if (pragma.subjects().contains(subject)) {
          all.addAll(pragma.attributes());
          idle.remove(pragma.at());
        }
      }
    }
    return all;
  }

  /** {@code given} is the value of the pragma's alignment, if it has a valid one. */
  void apply(Declaration.PackPragma pragma, @Nullable BigInteger given) {
    file.effects.reachesFar = true;
    if (given != null && (given.bitCount() > 1 || given.bitLength() > 5)) {
      file.report(pragma.at(), TypeMessage.BAD_PACK);
      return;
    }
    if (pragma.push()) {
      packs.add(new Pushed(pragma.at(), pragma.label(), pack));
    } else if (pragma.pop() && packs.isEmpty()) {
      file.report(pragma.at(), TypeMessage.PACK_STACK_EMPTY);
    } else if (pragma.pop()) {
      popPack(pragma.label());
    } else {
      pack = 0;
    }
    pack = given == null ? pack : given.intValue();
  }

  /** Pops one entry, or all up to the latest with this label. */
  private void popPack(@Nullable Name label) {
    for (int i = packs.size() - 1; i >= 0; i--) {
      if (label == null || packs.get(i).label() == label) {
        pack = packs.get(i).pack();
        packs.subList(i, packs.size()).clear();
        return;
      }
    }
  }

  /** The largest alignment of a field in bytes; 0 for no limit. */
  int pack() {
    return pack;
  }

  public void finish() {
    idle.forEach(at -> file.mayWarn(at, "an attribute that applies to nothing"));
    for (Pushed pushed : packs.reversed()) {
      file.report(pushed.at(), SuspicionMessage.PACK_UNTERMINATED);
    }
    if (!groups.isEmpty()) {
      file.report(groups.getLast().at(), TypeMessage.UNTERMINATED_PUSH);
    }
  }
}
