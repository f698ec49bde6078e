package clavail.codeobject;

import java.io.IOException;

/** A file that is truncated, foreign or inconsistent. The message names the cause. */
public final class FormatException extends IOException {
  private static final long serialVersionUID = 1;

  FormatException(String message) {
    super(message);
  }
}
