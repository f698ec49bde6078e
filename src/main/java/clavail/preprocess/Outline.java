package clavail.preprocess;

import clavail.source.Name;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * How the conditional directives of a file pair up, so that a skipped group costs one jump.
 * Directives are known by the index of their # token.
 */
final class Outline {
  private final IntList branches = new IntList();
  private final IntList followers = new IntList();

  /** Directives that earn a diagnostic even when skipped: unknown, or a branch after #else. */
  final IntList suspects = new IntList();

  /** For each open conditional, its latest branch and whether it has had an #else. */
  private final IntList open = new IntList();

  private final BitSet hadElse = new BitSet();

  /** The macro whose absence the whole file is conditional on. */
  @Nullable Name guard;

  void add(int hash, LexedFile file) {
    Directive directive = Directive.named(file.spellings[hash + 1]);
    if (directive == null && file.kind(hash + 1) == TokenKind.IDENTIFIER) {
      suspects.add(hash);
    }
    if (directive == null || !directive.isConditional()) {
      return;
    }
    if (directive.opensConditional()) {
      hadElse.clear(open.size());
    } else if (open.size() == 0) {
      return;
    } else {
      followers.set(open.removeLast(), hash);
      if (directive == Directive.ENDIF) {
        return;
      }
      if (hadElse.get(open.size())) {
        suspects.add(hash);
      } else if (directive == Directive.ELSE) {
        hadElse.set(open.size());
      }
    }
    open.add(branches.size());
    branches.add(hash);
    followers.add(-1);
  }

  /** The #elif, #else or #endif that ends a branch; -1 if the file ends first. */
  int follower(int hash) {
    return followers.get(branches.firstAtLeast(hash));
  }

  void findGuard(LexedFile file) {
    int last = branches.size() > 0 && branches.get(0) == 0 ? followers.get(0) : -1;
    if (last < 0
        || Directive.named(file.spellings[last + 1]) != Directive.ENDIF
        || file.endOfLine(last) != file.size - 2) {
      return;
    }
    int length = file.endOfLine(0);
    if (Directive.named(file.spellings[1]) == Directive.IFNDEF) {
      guard = length == 3 ? file.spellings[2] : null;
    } else if (file.kind(2) == TokenKind.BANG && file.spellings[3] == Names.DEFINED) {
      boolean parenthesized = length == 7 && file.kind(4) == TokenKind.L_PAREN;
      guard = length == 5 ? file.spellings[4] : parenthesized ? file.spellings[5] : null;
    }
  }
}
