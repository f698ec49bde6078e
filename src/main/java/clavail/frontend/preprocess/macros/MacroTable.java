package clavail.frontend.preprocess.macros;

import clavail.base.diag.PreprocessorMessage;
import clavail.base.source.Location;
import clavail.base.source.Name;
import clavail.base.source.NameMap;
import clavail.base.source.Origin;
import clavail.base.source.SourceFile;
import clavail.database.rows.LanguageRows.ConditionalText;
import clavail.frontend.preprocess.Passage;
import clavail.frontend.preprocess.Preprocessor;
import clavail.frontend.preprocess.lex.Lexer;
import clavail.frontend.preprocess.lex.Token;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * What each name means to the preprocessor: a {@link Macro}, a {@link BuiltinMacro} or nothing. The
 * target is asked about a name only when the name is first met, because each question may split the
 * processors into more classes.
 */
public final class MacroTable {
  /** The meaning of a name that is known not to be a macro. */
  private static final Object NONE = new Object();

  /** What push_macro saved, which is null if the target had not been asked yet. */
  private record Saved(@Nullable Object meaning, @Nullable Saved earlier) {}

  private final Preprocessor pp;
  private final NameMap<Object> meanings;
  private final NameMap<Saved> saved;

  /** The main file's macros that nothing has used yet. */
  private final Set<Macro> unused = new LinkedHashSet<>();

  public MacroTable(Preprocessor pp) {
    this.pp = pp;
    meanings = new NameMap<>();
    saved = new NameMap<>();
    BuiltinMacro absent =
        pp.foreign == null ? BuiltinMacro.HAS_CPP_ATTRIBUTE : BuiltinMacro.HAS_C_ATTRIBUTE;
    for (BuiltinMacro builtin : BuiltinMacro.values()) {
      if (builtin != absent) {
        meanings.put(Name.of(builtin.spelling()), builtin);
      }
    }
  }

  public MacroTable(Preprocessor pp, MacroTable original) {
    this.pp = pp;
    meanings = original.meanings.copy();
    saved = original.saved.copy();
    unused.addAll(original.unused);
  }

  /** The {@link Macro} or {@link BuiltinMacro} that a name stands for; null if neither. */
  @SuppressWarnings("ReferenceEquality") // NONE is a sentinel.
  public @Nullable Object meaning(Name name) {
    Object known = meanings.get(name);
    Object meaning = known != null ? known : ask(name);
    meaning = meaning == NONE ? null : meaning;
    pp.passages.met(name, meaning);
    return meaning;
  }

  private Object ask(Name name) {
    if (pp.varied.has(name) || isLeftOut(name)) {
      SourceFile source = pp.varied.has(name) ? pp.varied.definition(name) : null;
      Object meaning =
          Objects.requireNonNullElse(source == null ? null : parse(source, false), NONE);
      meanings.put(name, meaning);
      return meaning;
    }
    String text = pp.foreign == null ? pp.query.macro(name) : pp.foreign.macro(name);
    Object meaning = text == null ? NONE : predefined("#define " + name + text + "\n");
    if (pp.foreign == null || !pp.foreign.varies(name)) {
      meanings.put(name, meaning);
    }
    return meaning;
  }

  /** Under -undef, only the macros of the language's standard are predefined. */
  private boolean isLeftOut(Name name) {
    return pp.options.undef()
        && pp.foreign == null
        && switch (name.toString()) {
          case "__OPENCL_C_VERSION__", "__ENDIAN_LITTLE__", "__FAST_RELAXED_MATH__" -> false;
          case String word -> !word.startsWith("__STDC_") && !word.startsWith("CL_VERSION_");
        };
  }

  /** The macro of a text that is one #define. */
  private @Nullable Macro parse(SourceFile source, boolean system) {
    Origin.Inclusion origin = new Origin.Inclusion(source, null, system);
    return new MacroParser(pp, Lexer.lex(source, pp.dialect), origin, 2).parse();
  }

  private Object predefined(String definition) {
    String key = pp.dialect.key() + definition;
    Macro macro = pp.files.predefined().get(key);
    if (macro == null) {
      SourceFile source =
          new SourceFile(SourceFile.BUILT_IN, definition.getBytes(StandardCharsets.UTF_8));
      macro = parse(source, true);
      if (macro == null) {
        return NONE;
      }
      pp.files.predefined().put(key, macro);
    }
    return macro;
  }

  /** Does not ask for a value, which may differ among processors that all define the name. */
  public boolean isDefined(Name name) {
    if (meanings.get(name) instanceof Macro macro) {
      markUsed(macro);
    }
    return test(name, Passage.Topic.DEFINED);
  }

  /** Like {@link #isDefined}, but does not count as a use for the unused-macro warning. */
  public boolean peekDefined(Name name) {
    return test(name, Passage.Topic.PEEK);
  }

  @SuppressWarnings("ReferenceEquality") // NONE is a sentinel.
  private boolean test(Name name, Passage.Topic topic) {
    Object known = meanings.get(name);
    boolean defined = known != null ? known != NONE : askDefined(name);
    pp.passages.tested(name, topic, defined);
    return defined;
  }

  private boolean askDefined(Name name) {
    if (pp.varied.has(name) || isLeftOut(name)) {
      return pp.varied.has(name) && pp.varied.isDefined(name);
    }
    return pp.foreign == null ? pp.query.isDefined(name) : pp.foreign.isDefined(name);
  }

  void markUsed(Macro macro) {
    if (macro.origin.includer() == null) {
      unused.remove(macro);
    }
  }

  public void define(Macro macro) {
    Location at = macro.location();
    Object old = overridesRuntime(macro) ? null : meaning(macro.name);
    if (old instanceof BuiltinMacro || (old instanceof Macro previous && isStandard(previous))) {
      pp.report(at, PreprocessorMessage.BUILTIN_MACRO_CHANGED, "redefining");
    } else if (old instanceof Macro previous && !previous.isSameAs(macro) && !wasPushed(previous)) {
      pp.report(at, PreprocessorMessage.MACRO_REDEFINED, macro.name)
          .note(previous.location(), PreprocessorMessage.PREVIOUS_MACRO);
    }
    retire(old);
    meanings.put(macro.name, macro);
    pp.passages.changed(macro.name);
    if (pp.wantsOptional() && hidesKeyword(macro)) {
      pp.report(at, PreprocessorMessage.KEYWORD_HIDDEN);
    }
    if (pp.isInMainFile(at) && at.presumedIncluder() == null) {
      unused.add(macro);
    }
    pp.observer().defined(macro);
  }

  /** Clang lets pass the definitions with which configure scripts adapt a keyword. */
  private boolean hidesKeyword(Macro macro) {
    byte first = macro.name.bytes()[0];
    if ((first < 'a' && first != '_') || macro.origin.file().isBuiltIn()) {
      return false;
    }
    String word = macro.name.toString();
    if (!FeatureChecks.isKeyword(word, pp.query.target().language())) {
      return false;
    }
    if (macro.start == macro.end) {
      return !List.of("extern", "inline", "static", "const").contains(word);
    }
    String body = macro.file.spelling(macro.start).toString();
    boolean adapts =
        body.equals(word)
            || (word.equals("inline") && List.of("__inline", "__inline__").contains(body));
    return macro.end > macro.start + 1 || !adapts;
  }

  public void undefine(Token name) {
    boolean standard = name.spelling().toString().startsWith("__STDC");
    Object old = standard ? meaning(name.spelling()) : meanings.get(name.spelling());
    if (old instanceof BuiltinMacro || (old instanceof Macro previous && isStandard(previous))) {
      pp.report(name, PreprocessorMessage.BUILTIN_MACRO_CHANGED, "undefining");
    }
    retire(old);
    meanings.put(name.spelling(), NONE);
    pp.passages.changed(name.spelling());
    pp.observer().undefined(name);
  }

  /** The user's -D says what the runtime would have said, and so is no redefinition. */
  private boolean overridesRuntime(Macro macro) {
    return macro.origin.file().name().equals(SourceFile.COMMAND_LINE)
        && meanings.get(macro.name) == null
        && pp.query.target().database().has(ConditionalText.RUNTIME_MACRO, macro.name);
  }

  private static boolean isStandard(Macro macro) {
    return macro.origin.file().name().equals(SourceFile.BUILT_IN)
        && macro.name.toString().startsWith("__STDC");
  }

  private void retire(@Nullable Object old) {
    if (old instanceof Macro macro && macro.origin.includer() == null && unused.remove(macro)) {
      pp.report(macro.location(), PreprocessorMessage.UNUSED_MACRO);
    }
  }

  public void reportUnused() {
    for (Macro macro : unused) {
      pp.report(macro.location(), PreprocessorMessage.UNUSED_MACRO);
    }
    unused.clear();
  }

  public void push(Name name) {
    saved.put(name, new Saved(meanings.get(name), saved.get(name)));
  }

  /** Acts on #pragma pop_macro. Returns false if nothing was pushed. */
  public boolean pop(Name name) {
    Saved latest = saved.get(name);
    if (latest != null) {
      meanings.put(name, latest.meaning());
      saved.put(name, latest.earlier());
    }
    return latest != null;
  }

  /** A pushed macro may be redefined without a warning. */
  private boolean wasPushed(Macro macro) {
    Saved latest = saved.get(macro.name);
    return latest != null
        && (latest.meaning() == null
            ? macro.origin.file().isBuiltIn()
            : macro.equals(latest.meaning()));
  }

  /** Every macro in force, the target's among them, by name. */
  public List<Macro> all() {
    for (Name name : pp.query.macroNames()) {
      meaning(name);
    }
    TreeMap<String, Macro> sorted = new TreeMap<>();
    for (Object meaning : meanings.values()) {
      if (meaning instanceof Macro macro) {
        sorted.put(macro.name.toString(), macro);
      }
    }
    return new ArrayList<>(sorted.values());
  }
}
