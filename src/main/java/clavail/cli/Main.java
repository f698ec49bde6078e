package clavail.cli;

import clavail.driver.BadInputException;
import java.io.IOException;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;

/** Picks the subcommand, and turns whatever goes wrong into one line and an exit status. */
public final class Main {
  private Main() {}

  public static void main(String[] arguments) {
    System.exit(run(List.of(arguments), Console.ofProcess()));
  }

  /** Runs the words that follow "clavail", and returns the exit status. Any thread may call it. */
  public static int run(List<String> arguments, Console console) {
    try {
      return dispatch(arguments, console);
    } catch (IOException | BadInputException | ParameterException e) {
      try {
        console.printError("clavail: error: " + e.getMessage() + "\n");
      } catch (IOException unreportable) {
        return Command.FAILED;
      }
      return Command.FAILED;
    }
  }

  private static int dispatch(List<String> arguments, Console console) throws IOException {
    Commands entry = arguments.isEmpty() ? null : Commands.named(arguments.getFirst());
    if (entry == null) {
      throw new BadInputException("unknown command");
    }
    Command command = entry.create();
    List<String> rest = command.intercept(arguments.subList(1, arguments.size()), console);
    CommandLine line = new CommandLine(entry.describe(command));
    ParseResult options = line.parseArgs(rest.toArray(new String[0]));
    if (options.isUsageHelpRequested()) {
      console.print(line.getUsageMessage(CommandLine.Help.Ansi.OFF));
      return Command.CLEAN;
    }
    return command.run(options, console);
  }
}
