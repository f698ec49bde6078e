package clavail.cli;

import clavail.driver.Checker;
import java.io.IOException;
import java.util.concurrent.TimeUnit;

/** One line on the terminal, shown once a run has taken long enough to need it. */
final class ProgressBar implements Checker.Progress, AutoCloseable {
  private static final int WIDTH = 30;
  private static final String ERASE_LINE = "\r\u001b[K";

  private final Console console;
  private long due = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(300);
  private boolean shown;

  ProgressBar(Console console) {
    this.console = console;
  }

  @Override
  public synchronized void advance(int done, int total) {
    if (!console.interactive() || System.nanoTime() - due < 0) {
      return;
    }
    due = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(100);
    int filled = (int) ((long) WIDTH * done / total);
    String bar = "=".repeat(filled) + " ".repeat(WIDTH - filled);
    try {
      console.printError(ERASE_LINE + "[" + bar + "] " + done + "/" + total + " files");
      shown = true;
    } catch (IOException e) {
      // The report goes to the same stream, and fails there.
      shown = false;
    }
  }

  @Override
  public synchronized void close() throws IOException {
    if (shown) {
      console.printError(ERASE_LINE);
    }
  }
}
