package clavail.frontend.parse;

import static clavail.frontend.parse.CGrammar.PRAGMA;
import static clavail.frontend.parse.CGrammar.R_BRACE;

import clavail.base.diag.Diagnostics;
import clavail.base.diag.ParseMessage;
import clavail.base.source.Name;
import clavail.frontend.preprocess.Preprocessor;
import clavail.frontend.syntax.Declaration;
import clavail.target.types.Language;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Reads a file one top-level declaration at a time. It reads no token past a finished declaration,
 * so the caller may check that declaration, or copy the state of every stage, before the next.
 */
public final class Parser {
  private final Language language;
  private final CGrammar grammar;
  private final Deque<Declaration> ready = new ArrayDeque<>();
  private boolean halted;

  /** {@code libraryType} is asked whether a name with no visible declaration is a type's. */
  public Parser(
      Preprocessor source,
      Language language,
      Diagnostics diagnostics,
      Predicate<Name> libraryType) {
    this(source, language, diagnostics, new WordScopes(language, libraryType));
  }

  private Parser(
      Preprocessor source, Language language, Diagnostics diagnostics, WordScopes scopes) {
    this.language = language;
    grammar =
        new CGrammar(
            new Tokens(source, scopes, new OpenBrackets(language, diagnostics), diagnostics));
    grammar.scopes = scopes;
    grammar.errors = new SyntaxErrors(grammar, diagnostics);
    grammar.skip = new Recovery(grammar);
    grammar.check = new SyntaxChecks(grammar);
    grammar.pragmas = new PragmaDeclarations(grammar, ready);
    grammar.loopPragmas = new LoopPragmas(grammar);
    grammar.mark = new Markers(grammar, language);
    grammar._errHandler = grammar.errors;
  }

  /**
   * A parser of other tokens that knows the names declared so far. Many threads may copy a parser
   * that nobody reads from.
   */
  public Parser copy(Preprocessor source, Diagnostics diagnostics, Predicate<Name> libraryType) {
    return new Parser(source, language, diagnostics, grammar.scopes.copy(libraryType));
  }

  /**
   * Has the parser ask, just after the brace that opens a function's body, whether the source has
   * jumped past the closing one. The function then comes as a {@link Declaration.Heading}.
   */
  public void offerBodies(BooleanSupplier skips) {
    grammar.mark.skipsBody = skips;
  }

  /** Whether every token read so far has been handed over in a declaration. */
  public boolean isDrained() {
    return !halted && ready.isEmpty() && grammar.tokens.isDrained();
  }

  /** The next declaration or pragma; null at the end, or after a fatal error. */
  public @Nullable Declaration next() {
    try {
      while (ready.isEmpty() && !halted && grammar.tokens.type() != CGrammar.EOF) {
        readOne();
      }
    } catch (Halt reported) {
      halted = true;
    }
    return ready.poll();
  }

  private void readOne() {
    Tokens tokens = grammar.tokens;
    if (tokens.type() == PRAGMA) {
      grammar.pragmas.queueOne(true);
    } else if (tokens.type() == R_BRACE) {
      grammar.errors.error(tokens.next(), ParseMessage.EXTRA_CLOSING_BRACE);
      tokens.consume();
    } else {
      grammar.mark.topLevel();
      Declaration declaration = grammar.topLevel().d;
      if (declaration != null) {
        ready.add(declaration);
      }
      if (!grammar.pragmas.deferred.isEmpty()) {
        ready.addAll(grammar.pragmas.deferred);
        grammar.pragmas.deferred.clear();
      }
    }
  }
}
