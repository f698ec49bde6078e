package clavail.database.rows;

import clavail.base.diag.WarningPolicy.Former;
import clavail.database.FeatureExpression;
import clavail.database.Row;
import clavail.database.RowKind;
import java.util.List;
import java.util.Locale;

/** Features, processors and the rest of an architecture. docs/database.md describes these. */
public interface TargetRows {
  /** It comes by itself where {@code automatic} holds, unless that is empty. */
  record Feature(String name, List<String> implied, FeatureExpression automatic, String version) {
    public static final RowKind<Feature> KIND =
        new RowKind<>(
            "FEATURE",
            row -> new Feature(row.key(), row.words(1), row.condition(2), row.argument(3)));
  }

  /** The features stay as text, since most runs ask about few of the processors. */
  record ProcessorRow(
      String name,
      String family,
      List<String> aliases,
      List<String> traits,
      String features,
      boolean shipped) {
    public static final RowKind<ProcessorRow> KIND = new RowKind<>("PROCESSOR", ProcessorRow::new);

    private ProcessorRow(Row row) {
      this(
          row.key(), row.argument(1), row.words(2), row.words(3), row.argument(4), row.isShipped());
    }
  }

  /** A row that gives a name one piece of text, or only lists it. */
  record Named(String name, String text) {
    public static final RowKind<Named> NO_PROCESSOR = kind("NO_PROCESSOR");
    public static final RowKind<Named> PROFILE = kind("PROFILE");
    public static final RowKind<Named> RENAMED = kind("RENAMED");
    public static final RowKind<Named> RETIRED_MACRO = kind("RETIRED_MACRO");
    public static final RowKind<Named> ROCM = kind("ROCM");
    public static final RowKind<Named> SETTING = kind("SETTING");
    public static final RowKind<Named> READ_ONLY = kind("READ_ONLY");
    public static final RowKind<Named> DRIVER_FEATURE = kind("DRIVER_FEATURE");
    public static final RowKind<Named> UNSUPPORTED_PRAGMA = kind("UNSUPPORTED_PRAGMA");

    private static RowKind<Named> kind(String name) {
      return new RowKind<>(name, row -> new Named(row.key(), row.argument(1)));
    }
  }

  /** What a message was in the releases up to one. */
  record Formerly(List<String> messageIds, int lastRelease, Former was) {
    public static final RowKind<Formerly> KIND =
        new RowKind<>(
            "FORMERLY",
            row ->
                new Formerly(
                    row.words(0),
                    row.integer(1),
                    Former.valueOf(row.argument(2).toUpperCase(Locale.ROOT))));
  }

  /** The first release that has a generic builtin. */
  record Added(int release) {
    public static final RowKind<Added> KIND =
        new RowKind<>("ADDED", row -> new Added(row.integer(1)));
  }

  record Conflict(FeatureExpression features, String error) {
    public static final RowKind<Conflict> KIND =
        new RowKind<>("CONFLICT", row -> new Conflict(row.condition(1), row.argument(2)));
  }

  /** {@code code} is what stands for it in a type string. */
  record OpaqueType(String name, int size, int alignment, String code) {
    public static final RowKind<OpaqueType> KIND =
        new RowKind<>(
            "TYPE_NAME",
            row -> new OpaqueType(row.key(), row.integer(1), row.integer(2), row.argument(3)));
  }

  /** With a count of 0 its keys are whole names; otherwise a number follows them. */
  record Registers(int count) {
    public static final RowKind<Registers> KIND =
        new RowKind<>("REGISTER", row -> new Registers(row.size() > 1 ? row.integer(1) : 0));
  }

  record ConstraintRow(List<String> patterns, String admits) {
    public static final RowKind<ConstraintRow> KIND =
        new RowKind<>("ASM_CONSTRAINT", row -> new ConstraintRow(row.words(0), row.argument(1)));
  }

  record Covers(String generic, List<String> processors) {
    public static final RowKind<Covers> KIND =
        new RowKind<>("COVERS", row -> new Covers(row.key(), row.words(1)));
  }

  record ElfMachine(String processor, long number) {
    public static final RowKind<ElfMachine> KIND =
        new RowKind<>("ELF_MACHINE", row -> new ElfMachine(row.key(), row.number(1)));
  }

  /** A setting's bits of e_flags: in code object version 3, and in later ones. */
  record ElfSetting(String name, int oldMask, int mask) {
    public static final RowKind<ElfSetting> KIND =
        new RowKind<>(
            "ELF_SETTING", row -> new ElfSetting(row.key(), row.integer(1), row.integer(2)));
  }
}
