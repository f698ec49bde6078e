package clavail.target;

import clavail.base.source.Name;
import clavail.database.Builtin;
import clavail.database.FeatureExpression;
import clavail.database.RowKind;
import clavail.database.rows.DeviceRows.DeviceMacro;
import clavail.database.rows.LanguageRows.ConditionalText;
import clavail.database.rows.LanguageRows.Tie;
import clavail.target.profile.DeviceProfile;
import clavail.target.profile.StatedMacros;
import clavail.target.types.Language;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The conditions of rows, judged for one subtarget. docs/database.md lists the atoms. */
public final class Conditions implements Predicate<String> {
  /** Judging one atom may ask about another; a chain this long is a cycle. */
  private static final int MAX_DEPTH = 16;

  private final Subtarget subtarget;
  private final @Nullable DeviceProfile profile;
  private final Target target;
  private final Language language;
  private final int release;
  private final Map<String, Boolean> atoms = new ConcurrentHashMap<>();
  private volatile @Nullable Map<String, String> identityMacros;
  private int depth;

  Conditions(Subtarget subtarget) {
    this.subtarget = subtarget;
    this.profile = subtarget.profile();
    this.target = subtarget.target();
    this.language = target.language();
    this.release = Releases.of(subtarget);
  }

  /** The text of the first row of that name whose condition holds. */
  private @Nullable String first(RowKind<ConditionalText> kind, Name name) {
    for (ConditionalText row : target.database().find(kind, name)) {
      if (row.condition().holds(this)) {
        return row.text();
      }
    }
    return null;
  }

  @Override
  public boolean test(String atom) {
    Boolean known = atoms.get(atom);
    if (known == null) {
      known = judgeUnlessCyclic(atom);
      atoms.put(atom, known);
    }
    return known;
  }

  private synchronized boolean judgeUnlessCyclic(String atom) {
    depth++;
    boolean holds = depth < MAX_DEPTH && judge(atom);
    depth--;
    return holds;
  }

  private boolean judge(String atom) {
    if (atom.charAt(0) == '-') {
      return atom.equals("-fno-signed-char") ? hasUnsignedChar() : language.has(atom);
    }
    int equals = atom.indexOf('=');
    if (equals > 0) {
      return compare(atom, equals);
    }
    if (isVersion(atom)) {
      return language.openCl() >= (atom.charAt(2) - '0') * 100 + (atom.charAt(4) - '0') * 10;
    }
    return switch (atom) {
      case "opencl" -> language.isOpenCl();
      case "device" -> profile != null;
      case "library" -> language.library();
      case "gnu" -> language.gnu();
      case "optimize" -> language.optimization() > 0;
      case "pointer64" -> property("address-size").equals("8");
      case "c99" -> language.c() >= 1999;
      case "c11" -> language.c() >= 2011;
      case "c17" -> language.c() >= 2017;
      case "c23" -> language.c() >= 2023;
      default -> isMacro(atom) ? macro(Name.of(atom)) != null : subtarget.has(atom);
    };
  }

  /** Whether an atom is something other than a feature's name. */
  public static boolean isSpecial(String atom) {
    return atom.startsWith("-")
        || atom.indexOf('=') > 0
        || isVersion(atom)
        || isMacro(atom)
        || List.of(
                "opencl",
                "device",
                "library",
                "gnu",
                "optimize",
                "pointer64",
                "c99",
                "c11",
                "c17",
                "c23")
            .contains(atom);
  }

  private static boolean isVersion(String atom) {
    return atom.length() == 5 && atom.startsWith("cl") && atom.charAt(3) == '.';
  }

  private static boolean isMacro(String atom) {
    return atom.startsWith("_") || atom.startsWith("cl_") || atom.startsWith("cles_");
  }

  private boolean compare(String atom, int equals) {
    String value = atom.substring(equals + 1);
    return switch (atom.substring(0, equals)) {
      case "cpu", "family" -> subtarget.processor().is(atom);
      case "trait" -> profile == null ? subtarget.processor().is(atom) : profile.does(value);
      case "arch" -> target.triple().architecture().toString().equals(value);
      case "os" -> target.triple().os().startsWith(value);
      case "environment" -> target.triple().environment().equals(value);
      case "abi" -> Glob.matches(value, subtarget.abi());
      case "supports" -> supports(value);
      default -> false;
    };
  }

  /** The value of the first PROPERTY row of that name whose condition holds; otherwise empty. */
  String property(String name) {
    return Objects.requireNonNullElse(first(ConditionalText.PROPERTY, Name.of(name)), "");
  }

  /** Only Clang's driver knows that an ABI's char is unsigned. */
  private boolean hasUnsignedChar() {
    return !language.isOpenCl()
        && !language.has("-fsigned-char")
        && (language.has("-fno-signed-char")
            || language.has("-funsigned-char")
            || (target.options().driver() && property("char").equals("unsigned")));
  }

  /** Throws {@link TargetException} if -cl-ext has pulled apart what belongs together. */
  void checkExtensions() {
    for (Tie row : target.database().all(Tie.NEEDS)) {
      if (supports(row.extension()) && !supports(row.other())) {
        throw new TargetException(
            "feature " + row.extension() + " requires support of " + row.other() + " feature");
      }
    }
    for (Tie row : target.database().all(Tie.SAME)) {
      if (supports(row.extension()) != supports(row.other())) {
        throw new TargetException(
            "options " + row.extension() + " and " + row.other() + " are set to different values");
      }
    }
  }

  /** Whether the target has an OpenCL extension or optional feature in this version. */
  boolean supports(String name) {
    OpenClExtension extension = target.extension(name);
    return extension != null
        && !(profile != null && profile.does("2.0-without-" + name) && !profile.has(name))
        && (isAdvertised(extension) || (extension.core() && name.startsWith("__opencl_c_")));
  }

  private boolean isAdvertised(OpenClExtension extension) {
    // A runtime offers its extensions in every version, even those that Clang ties to 2.0.
    boolean always = profile != null && extension.name().startsWith("cl");
    if (language.openCl() < extension.since() && !always) {
      return false;
    }
    for (Tie row : target.database().find(Tie.PART, Name.of(extension.name()))) {
      if (!test("supports=" + row.other())) {
        return false;
      }
    }
    for (String signed : target.options().openClExtensions().reversed()) {
      boolean hasSign = signed.startsWith("+") || signed.startsWith("-");
      String name = signed.substring(hasSign ? 1 : 0);
      if (name.equals("all") || name.equals(extension.name())) {
        return !signed.startsWith("-");
      }
    }
    if (profile != null) {
      // Runtimes define the macros of the features that are part of 2.0.
      return profile.has(extension.name())
          || (extension.core() && extension.name().startsWith("__opencl_c_"));
    }
    for (FeatureExpression condition :
        target.database().find(ConditionalText.SUPPORTS, Name.of(extension.name()))) {
      if (condition.holds(this)) {
        return true;
      }
    }
    return false;
  }

  /** What follows a macro's name in its #define, or null if it is not defined. */
  @Nullable String macro(Name name) {
    String stated = profile == null ? null : StatedMacros.body(profile, name.toString(), this);
    if (stated != null && !isSwitchedOff(name.toString())) {
      return stated.equals(DeviceMacro.UNDEFINED) ? null : " " + stated;
    }
    String definition = first(ConditionalText.PREDEFINE, name);
    if (definition == null && language.library() && language.isOpenCl()) {
      definition = first(ConditionalText.MACRO, name);
      definition = definition == null ? first(ConditionalText.MACRO_FUNCTION, name) : definition;
    }
    if (definition == null && target.hasRuntime()) {
      definition = first(ConditionalText.RUNTIME_MACRO, name);
    }
    if (definition != null) {
      return definition;
    }
    String text = name.toString();
    OpenClExtension extension = target.extension(text);
    if (extension != null) {
      return isAdvertised(extension) ? " 1" : null;
    }
    String body = target.isa().mayBeIdentityMacro(text) ? identityMacros().get(text) : null;
    return body == null ? null : " " + body;
  }

  /** Whether -cl-ext has taken an extension from a device. */
  private boolean isSwitchedOff(String name) {
    return !target.options().openClExtensions().isEmpty()
        && target.extension(name) != null
        && !supports(name);
  }

  Map<String, String> identityMacros() {
    Map<String, String> macros = identityMacros;
    if (macros == null) {
      macros = target.isa().identityMacros(subtarget);
      identityMacros = macros;
    }
    return macros;
  }

  /** Whether the language being compiled has a builtin. Features are a separate question. */
  boolean declares(Builtin builtin) {
    if (release < Releases.NEWEST && release < Releases.added(target.database(), builtin.name())) {
      return false;
    }
    if (builtin.has('f')
        && (language.isOpenCl()
            || language.has("-fno-builtin")
            || language.has("-ffreestanding")
            || language.has("-fno-builtin-" + builtin.name()))) {
      return false;
    }
    return switch (builtin.languages()) {
      case "ALL_OCL_LANGUAGES" -> language.isOpenCl();
      case "OCL_PIPE" -> supports("__opencl_c_pipes");
      case "OCL_DSE" -> supports("__opencl_c_device_enqueue");
      case "OCL_GAS" -> supports("__opencl_c_generic_address_space");
      case "ALL_GNU_LANGUAGES" -> language.gnu();
      case "C23_LANG" -> language.c() >= 2023;
      default -> true;
    };
  }
}
