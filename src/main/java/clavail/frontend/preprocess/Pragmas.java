package clavail.frontend.preprocess;

import clavail.base.diag.DiagnosticPragma;
import clavail.base.diag.PreprocessorMessage;
import clavail.base.diag.WarningGroups;
import clavail.base.source.Location;
import clavail.base.source.Name;
import clavail.base.source.Origin;
import clavail.base.source.SourceFile;
import clavail.database.rows.TargetRows.Named;
import clavail.frontend.preprocess.lex.LexedFile;
import clavail.frontend.preprocess.lex.Lexer;
import clavail.frontend.preprocess.lex.Token;
import clavail.frontend.preprocess.lex.TokenKind;
import clavail.frontend.preprocess.lex.TokenList;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** #pragma and _Pragma (C99 6.10.6, 6.10.9). Those not about preprocessing go to the reader. */
public final class Pragmas {
  /** The pragmas in which Clang replaces macros, with how many words come first. */
  private static final Map<String, Integer> EXPANDED =
      Map.of(
          "unroll",
          1,
          "nounroll",
          1,
          "unroll_and_jam",
          1,
          "pack",
          1,
          "weak",
          1,
          "clang",
          2,
          "OPENCL",
          3);

  private final Preprocessor pp;
  private final Set<Name> poisoned = new HashSet<>();
  private int pushedDiagnostics;
  private boolean contractionOff;

  Pragmas(Preprocessor pp) {
    this.pp = pp;
  }

  Pragmas(Preprocessor pp, Pragmas original) {
    this(pp);
    poisoned.addAll(original.poisoned);
    pushedDiagnostics = original.pushedDiagnostics;
    contractionOff = original.contractionOff;
  }

  /** The tokens after the word "pragma", and the END that closes them. */
  private record Line(Token start, TokenList list) {
    Token get(int index) {
      return list.tokens[Math.min(index, list.size - 1)];
    }

    String word(int index) {
      return get(index).spelling().toString();
    }
  }

  public boolean isPoisoned(Name name) {
    return poisoned.contains(name);
  }

  boolean contractionOff() {
    return contractionOff;
  }

  boolean hasPoison() {
    return !poisoned.isEmpty();
  }

  void directive(Token hash) {
    Reading reading = pp.input.reading();
    TokenList list = new TokenList();
    int end = reading.file.endOfLine(reading.index);
    for (int i = reading.index; i <= end; i++) {
      list.add(reading.file.token(i, reading.origin));
    }
    Line line = new Line(hash, list);
    // These hold free text, or names that may be poisoned already.
    if (line.word(0).equals("mark") || line.word(1).equals("poison")) {
      reading.index = end;
    }
    pp.directives.discardLine();
    run(line);
  }

  /** Acts on _Pragma, whose name has been read. */
  public void operator(Token name) {
    Token token = pp.expander.next();
    Token text = token.kind() == TokenKind.L_PAREN ? pp.expander.next() : token;
    if (token.kind() != TokenKind.L_PAREN
        || text.kind() != TokenKind.STRING
        || pp.expander.next().kind() != TokenKind.R_PAREN) {
      pp.report(name, PreprocessorMessage.MALFORMED_PRAGMA_OPERATOR);
      while (token.kind() == TokenKind.L_PAREN
          && text.kind() != TokenKind.STRING
          && text.kind() != TokenKind.R_PAREN
          && text.kind() != TokenKind.END
          && !text.has(Token.STARTS_LINE)) {
        text = pp.expander.next();
      }
      return;
    }
    if (!pp.expander.charge(name, text.spelling().bytes().length)) {
      return;
    }
    LexedFile file = Lexer.lex(new SourceFile(SourceFile.BUILT_IN, destringize(text)), pp.dialect);
    TokenList list = new TokenList();
    for (int i = 2, end = file.endOfLine(0); i <= end; i++) {
      list.add(
          new Token(
              name.origin(),
              name.offset(),
              file.kind(i),
              file.spelling(i),
              file.flags(i) & Token.AFTER_SPACE));
    }
    run(new Line(name, list));
  }

  private static byte[] destringize(Token literal) {
    byte[] quoted = literal.spelling().bytes();
    ByteArrayOutputStream text = new ByteArrayOutputStream();
    text.writeBytes("#pragma ".getBytes(StandardCharsets.UTF_8));
    int i = 0;
    while (i < quoted.length && quoted[i] != '"') {
      i++;
    }
    for (i++; i < quoted.length - 1; i++) {
      i += quoted[i] == '\\' && (quoted[i + 1] == '\\' || quoted[i + 1] == '"') ? 1 : 0;
      text.write(quoted[i]);
    }
    return text.toByteArray();
  }

  private void run(Line line) {
    boolean vendor = line.word(0).equals("GCC") || line.word(0).equals("clang");
    switch (vendor ? "vendor " + line.word(1) : line.word(0)) {
      case "once" -> pp.includes.markOnce(line.get(0));
      case "mark", "region", "endregion" -> {}
      case "vendor dependency" -> dependency(line.get(2));
      case "omp" -> pass(pp.printing ? expand(line, 1) : line);
      case "push_macro", "pop_macro" -> pushOrPop(line);
      case "message" -> message(line, 0, PreprocessorMessage.PRAGMA_MESSAGE);
      case "vendor warning" -> message(line, 1, PreprocessorMessage.PRAGMA_MESSAGE);
      case "vendor error" -> message(line, 1, PreprocessorMessage.PRAGMA_ERROR);
      case "vendor poison" -> poison(line);
      case "vendor system_header" -> systemHeader(line.get(1));
      case "vendor diagnostic" -> diagnostic(line);
      default -> {
        if (vendor && !pp.printing) {
          refuseIfUnsupported(line);
        }
        pass(line);
      }
    }
  }

  /** A pragma that declares what clavail lacks ends the file with one error, not thousands. */
  private void refuseIfUnsupported(Line line) {
    for (Named row :
        pp.query.target().database().find(Named.UNSUPPORTED_PRAGMA, Name.of(line.word(1)))) {
      pp.report(line.get(1), PreprocessorMessage.UNSUPPORTED_PRAGMA, row.text());
    }
  }

  private void pass(Line line) {
    if (pp.printing || pp.directives.inLine() || pp.input.halted()) {
      show(line);
      return;
    }
    Line expanded = expand(line, EXPANDED.getOrDefault(line.word(0), line.list().size));
    contractionOff |= turnsContractionOff(expanded);
    TokenList out = new TokenList();
    out.add(line.start().become(TokenKind.PRAGMA, line.start().spelling()));
    for (int i = 0; i < expanded.list().size - 1; i++) {
      out.add(expanded.get(i).with(Token.NO_EXPAND));
    }
    out.add(expanded.list().last().become(TokenKind.PRAGMA_END, CommonNames.EMPTY));
    pp.expander.insert(out);
  }

  private static boolean turnsContractionOff(Line line) {
    if (line.word(1).equals("FP_CONTRACT")) {
      return line.word(2).equals("OFF");
    }
    for (int i = 2; line.word(1).equals("fp") && i < line.list().size; i++) {
      if (line.word(i).equals("contract") && line.word(i + 2).equals("off")) {
        return true;
      }
    }
    return false;
  }

  private void show(Line line) {
    if (pp.printing) {
      StringBuilder text = new StringBuilder("#pragma");
      for (int i = 0; i < line.list().size - 1; i++) {
        text.append(i == 0 || line.get(i).has(Token.AFTER_SPACE) ? " " : "").append(line.word(i));
      }
      pp.observer.passed(line.start(), text.toString());
    }
  }

  /** The line with macros replaced after its first few tokens. */
  private Line expand(Line line, int kept) {
    TokenList list = line.list();
    int end = list.size - 1;
    TokenList out = new TokenList();
    out.addRange(list, 0, Math.min(kept, end));
    pp.expander.expand(list.tokens, out.size, end, list.last(), out);
    out.add(list.last());
    return new Line(line.start(), out);
  }

  private void pushOrPop(Line written) {
    Line line = expand(written, 1);
    if (line.get(1).kind() != TokenKind.L_PAREN
        || !line.get(2).isPlainString()
        || line.get(3).kind() != TokenKind.R_PAREN) {
      pp.report(line.get(0), PreprocessorMessage.PRAGMA_NEEDS_STRING, line.word(0));
      return;
    }
    Name name = Name.of(pp.decode(line.get(2)));
    if (name.bytes().length == 0) {
      pp.report(line.get(2), PreprocessorMessage.PRAGMA_EMPTY_STRING, line.word(0));
    } else if (line.word(0).equals("push_macro")) {
      pp.macros.push(name);
    } else if (!pp.macros.pop(name)) {
      pp.report(line.get(0), PreprocessorMessage.POP_WITHOUT_PUSH, name);
    }
  }

  private void message(Line written, int keyword, PreprocessorMessage message) {
    Line line = expand(written, keyword + 1);
    String kind = line.word(keyword);
    boolean parenthesized = line.get(keyword + 1).kind() == TokenKind.L_PAREN;
    int first = keyword + (parenthesized ? 2 : 1);
    if (!line.get(first).isPlainString()) {
      pp.report(
          line.get(parenthesized ? first : keyword),
          parenthesized
              ? PreprocessorMessage.EXPECTED_STRING
              : PreprocessorMessage.MESSAGE_NEEDS_STRING,
          parenthesized ? "pragma " + kind : kind);
      return;
    }
    StringBuilder text = new StringBuilder();
    int next = readStrings(line, first, text);
    boolean closed = parenthesized && line.get(next).kind() == TokenKind.R_PAREN;
    Token last = line.get(closed ? next + 1 : next);
    if (closed != parenthesized || last.kind() != TokenKind.END) {
      pp.report(last, PreprocessorMessage.MESSAGE_NEEDS_STRING, kind);
      return;
    }
    pp.report(line.get(keyword), message, text);
    String quoted = quoteInOctal(text.toString());
    pp.observer.passed(
        line.start(),
        keyword == 0 ? "#pragma message(" + quoted + ")" : "#pragma GCC " + kind + " " + quoted);
  }

  private static String quoteInOctal(String text) {
    StringBuilder quoted = new StringBuilder("\"");
    for (byte unit : text.getBytes(StandardCharsets.UTF_8)) {
      boolean plain = unit >= ' ' && unit < 0x7F && unit != '"' && unit != '\\';
      quoted.append(
          plain
              ? Character.toString(unit)
              : "\\" + Integer.toOctalString(0x200 | (unit & 0xFF)).substring(1));
    }
    return quoted.append('"').toString();
  }

  /** Joins adjacent strings, and returns the index after them. */
  private int readStrings(Line line, int first, StringBuilder text) {
    int next = first;
    while (line.get(next).isPlainString()
        && pp.expander.charge(line.get(next), line.get(next).spelling().bytes().length)) {
      text.append(pp.decode(line.get(next++)));
    }
    return next;
  }

  private void poison(Line line) {
    for (int i = 2; line.get(i).kind() != TokenKind.END; i++) {
      Token name = line.get(i);
      if (name.kind() != TokenKind.IDENTIFIER) {
        pp.report(name, PreprocessorMessage.INVALID_POISON);
        return;
      }
      if (poisoned.add(name.spelling()) && pp.macros.isDefined(name.spelling())) {
        pp.report(name, PreprocessorMessage.POISONED_MACRO);
      }
      pp.input.watchPoison();
    }
  }

  private void dependency(Token text) {
    Includes.FileName name = text.kind() == TokenKind.LESS ? null : pp.includes.fileName(text);
    if (name != null && pp.includes.find(name, -1) == null) {
      pp.report(text, PreprocessorMessage.FILE_NOT_FOUND, name.text());
    }
  }

  private void systemHeader(Token at) {
    Reading reading = pp.input.reading();
    if (reading.found == null) {
      pp.report(at, PreprocessorMessage.SYSTEM_HEADER_IN_MAIN);
      return;
    }
    Origin.Inclusion old = reading.origin;
    reading.origin = new Origin.Inclusion(old.file(), old.includer(), true, old.numbering());
    pp.observer.becameSystemHeader(at);
  }

  private void diagnostic(Line line) {
    DiagnosticPragma.Action action = null;
    for (DiagnosticPragma.Action candidate : DiagnosticPragma.Action.values()) {
      if (candidate.name().toLowerCase(Locale.ROOT).equals(line.word(2))) {
        action = candidate;
      }
    }
    if (action == null) {
      pp.report(line.get(2), PreprocessorMessage.DIAGNOSTIC_INVALID);
    } else if (action == DiagnosticPragma.Action.POP && pushedDiagnostics == 0) {
      pp.report(line.get(2), PreprocessorMessage.DIAGNOSTIC_CANNOT_POP);
    } else if (action == DiagnosticPragma.Action.PUSH || action == DiagnosticPragma.Action.POP) {
      pushedDiagnostics += action == DiagnosticPragma.Action.PUSH ? 1 : -1;
      record(line, action, "");
      if (line.get(3).kind() != TokenKind.END) {
        pp.report(line.get(3), PreprocessorMessage.DIAGNOSTIC_INVALID_TOKEN);
      }
    } else {
      changeSeverity(line, action);
    }
  }

  private void changeSeverity(Line line, DiagnosticPragma.Action action) {
    StringBuilder text = new StringBuilder();
    int next = readStrings(line, 3, text);
    String option = text.toString();
    if (next == 3) {
      pp.report(line.get(3), PreprocessorMessage.EXPECTED_STRING, "pragma diagnostic");
    } else if (line.get(next).kind() != TokenKind.END) {
      pp.report(line.get(next), PreprocessorMessage.DIAGNOSTIC_INVALID_TOKEN);
    } else if (option.length() < 3 || !(option.startsWith("-W") || option.startsWith("-R"))) {
      pp.report(line.get(3), PreprocessorMessage.DIAGNOSTIC_INVALID_OPTION);
    } else if (!WarningGroups.exists(option.substring(2))) {
      pp.report(line.get(3), PreprocessorMessage.DIAGNOSTIC_UNKNOWN_GROUP, option);
    } else {
      record(line, action, option.substring(2));
    }
  }

  @SuppressWarnings("ReferenceEquality") // Each reading of a file is an origin of its own.
  private void record(Line line, DiagnosticPragma.Action action, String group) {
    List<DiagnosticPragma> earlier = pp.diagnostics.pragmas();
    if (earlier.size() == InputLimits.DIAGNOSTIC_PRAGMAS) {
      pp.exceeded(line.start(), "too many diagnostic pragmas", InputLimits.DIAGNOSTIC_PRAGMAS);
      return;
    }
    Location at = pp.expander.after(line.start());
    if (at.inMacro()
        && !earlier.isEmpty()
        && earlier.getLast().at().inclusion() == at.inclusion()
        && Location.compare(earlier.getLast().at(), at) > 0) {
      at = earlier.getLast().at();
    }
    pp.diagnostics.add(new DiagnosticPragma(at, action, group));
    String option = group.isEmpty() ? "" : " \"-W" + group + "\"";
    pp.observer.passed(
        line.start(), "#pragma " + line.word(0) + " diagnostic " + line.word(2) + option);
  }
}
