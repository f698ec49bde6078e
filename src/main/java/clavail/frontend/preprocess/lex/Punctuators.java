package clavail.frontend.preprocess.lex;

import clavail.base.source.Name;
import org.jspecify.annotations.Nullable;

/** Finds the longest punctuator at a position. */
final class Punctuators {
  /** One way to write a punctuator. */
  record Form(TokenKind kind, Name spelling, boolean digraph, @Nullable Form shorter) {}

  /** By first character, a list from longest to shortest. */
  private static final @Nullable Form[] FORMS = new Form[128];

  /** By character, those that start nothing longer. Half of all tokens are such. */
  private static final @Nullable Form[] LONE = new Form[256];

  static {
    for (TokenKind kind : TokenKind.values()) {
      if (!kind.spelling().isEmpty()) {
        add(kind, kind.spelling(), false);
      }
    }
    add(TokenKind.L_BRACKET, "<:", true);
    add(TokenKind.R_BRACKET, ":>", true);
    add(TokenKind.L_BRACE, "<%", true);
    add(TokenKind.R_BRACE, "%>", true);
    add(TokenKind.HASH, "%:", true);
    add(TokenKind.HASH_HASH, "%:%:", true);
    for (char c : "()[]{},;~".toCharArray()) {
      LONE[c] = FORMS[c];
    }
  }

  private Punctuators() {}

  private static void add(TokenKind kind, String text, boolean digraph) {
    FORMS[text.charAt(0)] = insert(FORMS[text.charAt(0)], kind, Name.of(text), digraph);
  }

  private static Form insert(@Nullable Form list, TokenKind kind, Name spelling, boolean digraph) {
    if (list == null || list.spelling().bytes().length <= spelling.bytes().length) {
      return new Form(kind, spelling, digraph, list);
    }
    Form rest = insert(list.shorter(), kind, spelling, digraph);
    return new Form(list.kind(), list.spelling(), list.digraph(), rest);
  }

  static @Nullable Form lone(int c) {
    return LONE[c & 0xFF];
  }

  /** The text must have an ASCII character at the position, and not end in a punctuator. */
  static @Nullable Form at(byte[] text, int position, LexerDialect dialect) {
    for (Form form = FORMS[text[position]]; form != null; form = form.shorter()) {
      byte[] wanted = form.spelling().bytes();
      int matched = 1;
      while (matched < wanted.length && wanted[matched] == text[position + matched]) {
        matched++;
      }
      if (matched == wanted.length
          && (!form.digraph() || dialect.digraphs())
          && (form.kind() != TokenKind.CARET_CARET || dialect.openCl())) {
        return form;
      }
    }
    return null;
  }
}
