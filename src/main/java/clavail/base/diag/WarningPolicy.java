package clavail.base.diag;

import clavail.base.source.Location;
import clavail.base.source.Spelling;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Gives each diagnostic its final severity, from -W flags and pragmas. Safe to share. */
public final class WarningPolicy {
  /** What a message is in an older compiler, where that differs. */
  public enum Former {
    ABSENT,
    WARNING,
    ERROR
  }

  private enum Change {
    ENABLE,
    DISABLE,
    ERROR,
    NO_ERROR
  }

  private record Flag(Change change, String prefix, String group) {}

  /** What has been said about one message so far. A null severity means that it is ignored. */
  private record Setting(@Nullable Severity severity, boolean chosen, boolean staysWarning) {}

  private final List<Flag> flags = new ArrayList<>();
  private final Map<String, Set<String>> enclosing = new ConcurrentHashMap<>();
  private final Map<Message, Boolean> turnedOn = new ConcurrentHashMap<>();
  private final List<String> arguments;
  private Map<String, Former> former = Map.of();
  private boolean silent;
  private boolean everything;
  private boolean warningsAreErrors;
  private boolean errorsAreFatal;
  private boolean systemHeaders;
  private @Nullable Severity extensions;

  private WarningPolicy(List<String> arguments) {
    this.arguments = List.copyOf(arguments);
  }

  /** Whether a command-line argument is one for {@link #of}. */
  public static boolean accepts(String argument) {
    boolean forAnotherTool = argument.length() > 3 && argument.charAt(3) == ',';
    return (argument.startsWith("-W") && !forAnotherTool)
        || argument.equals("-w")
        || argument.equals("-pedantic")
        || argument.equals("-pedantic-errors");
  }

  public static WarningPolicy of(List<String> arguments) {
    WarningPolicy policy = new WarningPolicy(arguments);
    for (String argument : arguments) {
      policy.add(argument);
    }
    return policy;
  }

  /** For an older compiler, given the messages that differ there, by their ids. */
  public static WarningPolicy of(List<String> arguments, Map<String, Former> former) {
    WarningPolicy policy = of(arguments);
    policy.former = former;
    return policy;
  }

  private @Nullable Former former(Message message) {
    return former.isEmpty() ? null : former.get(message.id());
  }

  private Level level(Message message) {
    Former was = former(message);
    return was == null ? message.spec().level() : was == Former.ERROR ? Level.ERROR : Level.WARNING;
  }

  private void add(String argument) {
    switch (argument) {
      case "-w" -> silent = true;
      case "-pedantic" -> extensions = extensions == null ? Severity.WARNING : extensions;
      case "-pedantic-errors" -> extensions = Severity.ERROR;
      case "-W" -> add("-Wextra");
      case "-Werror-implicit-function-declaration" -> add("-Werror=implicit-function-declaration");
      case "-Weverything" -> everything = true;
      case "-Werror", "-Wno-error" -> warningsAreErrors = isPositive(argument);
      case "-Wfatal-errors", "-Wno-fatal-errors" -> errorsAreFatal = isPositive(argument);
      case "-Wsystem-headers", "-Wno-system-headers" -> systemHeaders = isPositive(argument);
      default -> {
        if (!add(argument, "-Werror=", Change.ERROR)
            && !add(argument, "-Wno-error=", Change.NO_ERROR)
            && !add(argument, "-Wno-", Change.DISABLE)) {
          add(argument, "-W", Change.ENABLE);
        }
      }
    }
  }

  private boolean add(String argument, String prefix, Change change) {
    return argument.startsWith(prefix)
        && flags.add(new Flag(change, prefix, argument.substring(prefix.length())));
  }

  private static boolean isPositive(String argument) {
    return !argument.startsWith("-Wno-");
  }

  /** The flags that it was made from. */
  public List<String> arguments() {
    return arguments;
  }

  /** Whether any flag could turn on a warning that is off by default. */
  boolean asksForMore() {
    boolean asks = everything || extensions != null;
    for (Flag flag : flags) {
      asks |= flag.change() == Change.ENABLE || flag.change() == Change.ERROR;
    }
    return asks && !silent;
  }

  /** Whether the flags, before any pragma, turn on a warning that is off by default. */
  boolean turnsOn(Message message) {
    return everything
        || turnedOn.computeIfAbsent(message, each -> afterFlags(each).severity() != null);
  }

  /** The groups that flags name, and that are errors unless a later flag says otherwise. */
  Set<String> groupsThatMayBeErrors() {
    Set<String> named = new LinkedHashSet<>();
    for (Flag flag : flags) {
      if (flag.change() == Change.ERROR || (flag.change() == Change.ENABLE && warningsAreErrors)) {
        named.add(flag.group());
      }
    }
    if (everything && warningsAreErrors) {
      named.add(WarningGroups.EVERYTHING);
    }
    if (extensions == Severity.ERROR || (extensions != null && warningsAreErrors)) {
      named.add("pedantic");
    }
    return named;
  }

  /** Whether a plain -Werror is in force. */
  public boolean allAreErrors() {
    return warningsAreErrors && !silent;
  }

  /** Whether the flags make an error of a warning. */
  boolean makesError(Message message) {
    return severityAfter(afterFlags(message), message.spec().level()) == Severity.ERROR && !silent;
  }

  /** A warning's text for each flag that names no group, unless those are turned off. */
  public List<String> complaints() {
    List<String> complaints = new ArrayList<>();
    boolean wanted = !silent;
    for (Flag flag : flags) {
      if (flag.group().equals("unknown-warning-option")) {
        wanted = !silent && flag.change() != Change.DISABLE;
      } else if (!WarningGroups.exists(flag.group())) {
        String near = Spelling.nearest(flag.group(), WarningGroups.names());
        String hint = near == null ? "" : "; did you mean '" + flag.prefix() + near + "'?";
        complaints.add("unknown warning option '" + flag.prefix() + flag.group() + "'" + hint);
      }
    }
    return wanted ? complaints : List.of();
  }

  /** Null if the diagnostic is not shown, and then neither are its notes. */
  public @Nullable Severity severity(Diagnostic diagnostic, List<DiagnosticPragma> pragmas) {
    if (former(diagnostic.message()) == Former.ABSENT) {
      return null;
    }
    Level level = level(diagnostic.message());
    Severity severity =
        switch (level) {
          case NOTE -> Severity.NOTE;
          case ERROR -> Severity.ERROR;
          case FATAL -> Severity.FATAL;
          case UNSURE -> doubtSeverity(diagnostic, pragmas);
          default -> warningSeverity(diagnostic, level, pragmas);
        };
    return severity == Severity.ERROR && errorsAreFatal ? Severity.FATAL : severity;
  }

  /** What Clang prints in brackets after a message, such as "-Werror,-Wundef"; may be empty. */
  public String option(Message message, Severity severity) {
    Message.Spec spec = message.spec();
    boolean promoted = severity.isError() && level(message).compareTo(Level.DEFAULT_ERROR) < 0;
    if (spec.group().isEmpty() || former(message) == Former.ERROR) {
      return promoted ? "-Werror" : "";
    }
    return (promoted ? "-Werror,-W" : "-W") + spec.group();
  }

  /** A doubt stands wherever an error of its group would, in system headers too. */
  private @Nullable Severity doubtSeverity(Diagnostic diagnostic, List<DiagnosticPragma> pragmas) {
    if (diagnostic.message().spec().group().isEmpty()) {
      return Severity.UNSURE;
    }
    Severity asError =
        afterPragmas(afterFlags(diagnostic.message()), diagnostic, pragmas).severity();
    if (asError != null && asError.isError()) {
      return Severity.UNSURE;
    }
    return silent ? null : asError;
  }

  private @Nullable Severity warningSeverity(
      Diagnostic diagnostic, Level level, List<DiagnosticPragma> pragmas) {
    if (silent && level != Level.DEFAULT_ERROR) {
      return null;
    }
    Message message = diagnostic.message();
    if (!systemHeaders && !message.shownInSystemHeaders() && diagnostic.at().inSystemHeader()) {
      return null;
    }
    return severityAfter(afterPragmas(afterFlags(message), diagnostic, pragmas), level);
  }

  private @Nullable Severity severityAfter(Setting setting, Level level) {
    Severity severity = setting.severity();
    if (!setting.chosen()) {
      if (extensions != null && (level == Level.PEDANTIC || level == Level.EXTENSION)) {
        severity = extensions;
      } else if (severity == null && everything) {
        severity = Severity.WARNING;
      }
    }
    if (severity != Severity.WARNING) {
      return severity;
    }
    return silent ? null : warningsAreErrors && !setting.staysWarning() ? Severity.ERROR : severity;
  }

  private Setting afterFlags(Message message) {
    Message.Spec spec = message.spec();
    Severity severity =
        switch (level(message)) {
          case OFF, PEDANTIC -> null;
          case UNSURE, DEFAULT_ERROR -> Severity.ERROR;
          default -> Severity.WARNING;
        };
    boolean chosen = false;
    boolean staysWarning = message.survivesWerror();
    for (Flag flag : flags) {
      if (reaches(flag.group(), spec)) {
        chosen |= flag.change() != Change.NO_ERROR;
        staysWarning |= flag.change() == Change.NO_ERROR;
        severity =
            switch (flag.change()) {
              case ENABLE -> severity == null ? Severity.WARNING : severity;
              case DISABLE -> null;
              case ERROR -> Severity.ERROR;
              case NO_ERROR -> severity == null ? null : Severity.WARNING;
            };
      }
    }
    return new Setting(severity, chosen, staysWarning);
  }

  private Setting afterPragmas(
      Setting initial, Diagnostic diagnostic, List<DiagnosticPragma> pragmas) {
    Setting setting = initial;
    Deque<Setting> pushed = new ArrayDeque<>();
    for (DiagnosticPragma pragma : pragmas.subList(0, countBefore(diagnostic.at(), pragmas))) {
      if (pragma.action() == DiagnosticPragma.Action.PUSH) {
        pushed.push(setting);
      } else if (pragma.action() == DiagnosticPragma.Action.POP) {
        setting = pushed.pop();
      } else if (reaches(pragma.group(), diagnostic.message().spec())) {
        boolean ignored = pragma.action() == DiagnosticPragma.Action.IGNORED;
        setting =
            new Setting(ignored ? null : Severity.valueOf(pragma.action().name()), true, true);
      }
    }
    return setting;
  }

  private static int countBefore(Location at, List<DiagnosticPragma> pragmas) {
    int low = 0;
    int high = pragmas.size();
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (Location.compare(pragmas.get(middle).at(), at) <= 0) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }

  private boolean reaches(String group, Message.Spec spec) {
    if (group.equals(WarningGroups.EVERYTHING) || group.equals(spec.group())) {
      return true;
    }
    return !spec.group().isEmpty()
        && enclosing.computeIfAbsent(spec.group(), WarningGroups::enclosing).contains(group);
  }
}
