package clavail.frontend.preprocess;

import clavail.base.diag.PreprocessorMessage;
import clavail.base.source.ByteOrderMarks;
import clavail.base.source.Name;
import clavail.base.source.Origin;
import clavail.base.source.SourceFile;
import clavail.base.source.Spelling;
import clavail.frontend.preprocess.lex.LexedFile;
import clavail.frontend.preprocess.lex.Token;
import clavail.frontend.preprocess.lex.TokenKind;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** #include and its kin (C99 6.10.2), and the two ways in which a file is read only once. */
public final class Includes {
  /** A file's name without its delimiters. */
  public record FileName(String text, boolean angled, Token at) {}

  private final Preprocessor pp;
  private final HeaderSearch search;
  private final Map<Path, Origin.Inclusion> entered = new LinkedHashMap<>();

  // By the headers' keys, as a file is the same under any of its hard links.
  private final Set<Object> seen = new HashSet<>();
  private final Set<Object> once = new HashSet<>();

  private int count;
  private long tokens;

  Includes(Preprocessor pp, HeaderSearch search) {
    this.pp = pp;
    this.search = search;
  }

  Includes(Preprocessor pp, Includes original) {
    this(pp, original.search);
    entered.putAll(original.entered);
    seen.addAll(original.seen);
    once.addAll(original.once);
    count = original.count;
    tokens = original.tokens;
  }

  void run(Token word, DirectiveName directive) {
    if (directive != DirectiveName.INCLUDE) {
      pp.report(
          word,
          directive == DirectiveName.IMPORT
              ? PreprocessorMessage.IMPORT_DIRECTIVE
              : PreprocessorMessage.INCLUDE_NEXT);
    }
    int resumeFrom = directive == DirectiveName.INCLUDE_NEXT ? nextDirectory(word) : -1;
    FileName name = fileName(pp.expander.next());
    if (name == null) {
      return;
    }
    pp.directives.endLine(directive, true);
    HeaderSearch.Found found = find(name, resumeFrom);
    if ((found == null || found.system()) && isLibraryHeader(name.text())) {
      return;
    }
    if (found == null
        && name.text().equals("opencl-c.h")
        && pp.query.target().language().isOpenCl()) {
      pp.report(name.at(), PreprocessorMessage.LIBRARY_HEADER_NOT_FOUND);
      return;
    }
    found = found != null ? found : recover(name);
    if (found == null || pp.input.halted()) {
      return;
    }
    pp.observer.included(
        word,
        "#" + directive + (name.angled() ? " <" + name.text() + ">" : " \"" + name.text() + "\""));
    try {
      enter(found, name.at(), directive == DirectiveName.IMPORT);
    } catch (IOException e) {
      reportUnreadable(name, e);
    }
  }

  /**
   * For -imacros: includes a file, and drops its tokens up to the ## that follows the directive.
   */
  void runForMacros(Token word) {
    run(word, DirectiveName.INCLUDE);
    // As in Clang, a stray ## in the file itself ends the dropping too.
    TokenKind kind;
    do {
      kind = pp.expander.next().kind();
    } while (kind != TokenKind.END && kind != TokenKind.HASH_HASH);
  }

  /** Clang's headers for OpenCL C add nothing once the library is declared. */
  private boolean isLibraryHeader(String name) {
    return (name.equals("opencl-c.h") || name.equals("opencl-c-base.h"))
        && pp.query.target().language().library();
  }

  void reportUnreadable(FileName name, IOException e) {
    String reason =
        e instanceof AccessDeniedException ? "Permission denied" : String.valueOf(e.getMessage());
    pp.report(name.at(), PreprocessorMessage.FILE_UNREADABLE, name.text(), reason);
  }

  /** Where #include_next resumes the search, or -1 if it acts as #include. */
  public int nextDirectory(Token at) {
    HeaderSearch.Found current = pp.input.reading().found;
    if (current == null || current.directory() == HeaderSearch.OFF_PATH) {
      pp.report(
          at,
          current == null
              ? PreprocessorMessage.INCLUDE_NEXT_IN_MAIN
              : PreprocessorMessage.INCLUDE_NEXT_OFF_PATH);
      return -1;
    }
    return current.directory() + 1;
  }

  /** Reads a name in quotes or angle brackets, from its first token on. Null after an error. */
  public @Nullable FileName fileName(Token first) {
    String text = first.spelling().toString();
    if (first.kind() == TokenKind.LESS) {
      StringBuilder joined = new StringBuilder(text);
      for (Token token = first; token.kind() != TokenKind.GREATER; ) {
        token = pp.expander.next();
        if (token.kind() == TokenKind.END) {
          pp.report(token, PreprocessorMessage.EXPECTED_TOKEN, "'>'")
              .note(first, PreprocessorMessage.TO_MATCH, "<");
          return null;
        }
        if (!pp.expander.charge(token, token.spelling().bytes().length)) {
          return null;
        }
        joined.append(token.has(Token.AFTER_SPACE) ? " " : "").append(token.spelling());
      }
      text = joined.toString();
    } else if (first.kind() != TokenKind.STRING || "\"<".indexOf(text.charAt(0)) < 0) {
      pp.report(first, PreprocessorMessage.EXPECTED_FILE_NAME);
      return null;
    }
    if (text.length() == 2) {
      pp.report(first, PreprocessorMessage.EMPTY_FILE_NAME);
      return null;
    }
    return new FileName(text.substring(1, text.length() - 1), text.charAt(0) == '<', first);
  }

  public HeaderSearch.@Nullable Found find(FileName name, int resumeFrom) {
    if (resumeFrom >= 0) {
      return search.findFrom(name.text(), resumeFrom);
    }
    Reading reading = pp.input.reading();
    SourceFile includer =
        reading.file.source.writtenIn(reading.file.offset(Math.max(0, reading.index - 1)));
    return search.find(name.text(), name.angled(), includer);
  }

  @Nullable SourceFile findQuoted(String name, SourceFile includer) {
    HeaderSearch.Found found = search.find(name, false, includer);
    try {
      return found == null ? null : found.header().lexed().source;
    } catch (IOException unreadable) {
      return null;
    }
  }

  /** Reports a missing file, and goes on with the one that was probably meant. */
  private HeaderSearch.@Nullable Found recover(FileName name) {
    String text = name.text();
    HeaderSearch.Found found =
        name.angled() ? find(new FileName(text, false, name.at()), -1) : null;
    if (found != null) {
      pp.report(name.at(), PreprocessorMessage.FILE_NEEDS_QUOTES, text);
      return found;
    }
    int start = 0;
    int end = text.length();
    while (start < end && !Character.isLetterOrDigit(text.charAt(start))) {
      start++;
    }
    while (start < end && !Character.isLetterOrDigit(text.charAt(end - 1))) {
      end--;
    }
    String trimmed = text.substring(start, end);
    found = find(new FileName(trimmed, name.angled(), name.at()), -1);
    pp.report(
        name.at(),
        found == null ? PreprocessorMessage.FILE_NOT_FOUND : PreprocessorMessage.FILE_MISSPELT,
        text,
        trimmed);
    return found;
  }

  private void enter(HeaderSearch.Found found, Token at, boolean importing) throws IOException {
    Path identity = Objects.requireNonNull(found.header().identity);
    Object key = found.header().key();
    LexedFile file = found.header().lexed();
    Reading includer = pp.input.reading();
    Name guard = file.outline.guard();
    if (importing) {
      once.add(key);
    }
    boolean system = found.system() || includer.origin.system();
    Origin.Inclusion origin = new Origin.Inclusion(file.source, at.inFile(), system);
    entered.putIfAbsent(identity, origin);
    boolean first = seen.add(key);
    if (!first && (once.contains(key) || (guard != null && pp.macros.isDefined(guard)))) {
      return;
    }
    tokens += file.size();
    String encoding = ByteOrderMarks.unsupportedEncoding(file.source.bytes());
    if (encoding != null) {
      pp.report(at, PreprocessorMessage.UNSUPPORTED_ENCODING, encoding, file.source.name());
    } else if (includer.depth + 1 >= InputLimits.INCLUDE_DEPTH) {
      pp.report(at, PreprocessorMessage.INCLUDE_TOO_DEEP);
      pp.halt();
    } else if (++count > InputLimits.INCLUDES) {
      pp.exceeded(at, "too many files are included", InputLimits.INCLUDES);
    } else if (tokens > InputLimits.TOKENS_INCLUDED) {
      pp.exceeded(at, "included files have too many tokens", InputLimits.TOKENS_INCLUDED);
    } else {
      Reading reading = new Reading(file, origin, includer, found);
      reading.isFirstOfHeader = first;
      pp.input.enter(reading);
    }
  }

  List<Origin.Inclusion> firstReadings() {
    return List.copyOf(entered.values());
  }

  /** Acts on #pragma once. */
  void markOnce(Token at) {
    HeaderSearch.Found current = pp.input.reading().found;
    if (current == null) {
      pp.report(at, PreprocessorMessage.ONCE_IN_MAIN);
    } else {
      once.add(current.header().key());
    }
  }

  /** Warns of a finished header that tests one macro and defines another much like it. */
  void checkGuard(Reading finished) {
    LexedFile file = finished.file;
    Name guard = file.outline.guard();
    if (guard == null || finished.found == null) {
      return;
    }
    int hash = file.endOfLine(0) + 1;
    if (!file.has(hash, Token.DIRECTIVE)
        || DirectiveName.named(file.spelling(hash + 1)) != DirectiveName.DEFINE
        || file.spelling(hash + 2) == guard
        || pp.macros.isDefined(guard)) {
      return;
    }
    String tested = guard.toString();
    String defined = file.spelling(hash + 2).toString();
    int half = Math.min(Math.max(tested.length(), defined.length()), InputLimits.NESTING) / 2;
    if (tested.length() <= InputLimits.NESTING
        && Spelling.distance(tested, defined, half) <= half) {
      int index = file.kind(hash - 2) == TokenKind.R_PAREN ? hash - 3 : hash - 2;
      pp.report(file.token(index, finished.origin), PreprocessorMessage.HEADER_GUARD, tested)
          .note(
              file.token(hash + 2, finished.origin),
              PreprocessorMessage.HEADER_GUARD_DEFINED,
              defined,
              tested);
    }
  }
}
