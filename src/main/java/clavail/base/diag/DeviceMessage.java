package clavail.base.diag;

/** What a device's runtime refuses, beyond what Clang does, and why a device lacks a name. */
public enum DeviceMessage implements Message {
  LANGUAGE_REFUSED(Level.ERROR, "", "the device does not support OpenCL C %0"),
  LANGUAGE_UNSTATED(
      Level.UNSURE,
      "unstated-version",
      "the device does not state what it supports of OpenCL C %0, though its runtime may compile"
          + " it; use a -cl-std that 'clavail device' lists for it"),
  OPTION_REFUSED(
      Level.DEFAULT_ERROR, "runtime-option", "the device's runtime refuses the build option '%0'"),
  OPTION_UNKNOWN(
      Level.WARNING,
      "runtime-option",
      "it is not known whether the device's runtime takes the build option '%0'"),
  UNKNOWN_WARNING_OPTION(Level.WARNING, "unknown-warning-option", "%0"),
  OFAST_DEPRECATED(
      Level.WARNING,
      "deprecated-ofast",
      "argument '%0' is deprecated; use '-O3 -ffast-math' for the same behavior, or '-O3' to enable only conforming optimizations"),
  O4_DEPRECATED(Level.WARNING, "deprecated", "%0 is equivalent to -O3"),
  OPTION_MAY_BE_UNUSED(
      Level.UNSURE,
      "unused-command-line-argument",
      "Clang warns if it has no use for '%0', and that warning is an error; pass -Wno-unused-command-line-argument"),
  SUB_GROUP_SIZE(Level.DEFAULT_ERROR, "backend-limit", "the device has no sub-groups of size %0"),
  VENDOR_ASM(
      Level.UNSURE,
      "backend-limit",
      "only the vendor's compiler can check this assembly; guard it with #if, or build it there"),
  RETIRED_MACRO(Level.WARNING, "retired-macro", "'%0' counts as 0 here: it %1"),

  // Notes that Clang does not give.
  CAUSE(Level.NOTE, "", "%0"),
  GUARD(Level.NOTE, "", "guard it with #if %0"),
  DOUBLE_LITERAL(Level.NOTE, "", "this literal is a double; write %0f for a float");

  @SuppressWarnings("ImmutableEnumChecker") // A record of strings and an enum.
  private final Spec spec;

  DeviceMessage(Level level, String group, String text) {
    this.spec = new Spec(level, group, text);
  }

  @Override
  public Spec spec() {
    return spec;
  }
}
