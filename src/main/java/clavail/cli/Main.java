package clavail.cli;

import clavail.base.process.Ending;
import clavail.driver.BadInputException;
import clavail.driver.Workers;
import clavail.report.Printable;
import clavail.target.TargetException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemException;
import java.nio.file.InvalidPathException;
import java.util.List;
import java.util.Objects;

/** Picks the subcommand, and turns whatever goes wrong into one line and an exit status. */
public final class Main {
  private Main() {}

  public static void main(String[] arguments) {
    // Otherwise picocli loads java.sql and java.time, and looks for Groovy, on every start.
    System.setProperty("picocli.converters.excludes", "java.(sql|time).*");
    System.setProperty("picocli.disable.closures", "true");
    Ending.exit(run(List.of(arguments), Console.ofProcess()));
  }

  /** Runs the words that follow "clavail", and returns the exit status. Any thread may call it. */
  public static int run(List<String> arguments, Console console) {
    boolean cc1 = !arguments.isEmpty() && arguments.getFirst().equals("-cc1");
    try {
      return cc1
          ? Cc1Command.run(arguments.subList(1, arguments.size()), console)
          : Dispatcher.run(arguments, console);
    } catch (BadInputException e) {
      // Clang has one exit status for every error.
      return cc1
          ? fail(console, text("", e), Command.FINDINGS)
          : fail(console, text("clavail: ", e), Command.FAILED);
    } catch (TargetException | InvalidPathException e) {
      return fail(console, String.valueOf(e.getMessage()));
    } catch (IOException e) {
      return fail(console, describe(e));
    } catch (UncheckedIOException e) {
      return fail(console, describe(Objects.requireNonNull(e.getCause())));
    } catch (RuntimeException | Error e) {
      return fail(console, Workers.describe(e));
    }
  }

  private static String describe(IOException failure) {
    String file = failure instanceof FileSystemException e ? e.getFile() : null;
    return file == null
        ? String.valueOf(failure.getMessage())
        : file + ": " + BadInputException.reason(failure);
  }

  static String text(String program, BadInputException failure) {
    StringBuilder text = new StringBuilder();
    for (String line : failure.details()) {
      text.append(Printable.of(line)).append('\n');
    }
    return text + program + "error: " + Printable.of(String.valueOf(failure.getMessage())) + "\n";
  }

  private static int fail(Console console, String message) {
    return fail(console, "clavail: error: " + Printable.of(message) + "\n", Command.FAILED);
  }

  private static int fail(Console console, String text, int status) {
    try {
      console.printError(text);
      return status;
    } catch (IOException unreportable) {
      return Command.FAILED;
    }
  }
}
