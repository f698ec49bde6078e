package clavail.cli;

import clavail.driver.BadInputException;
import clavail.driver.Checker;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;

/** Runs a subcommand through picocli, or says what the subcommands are. */
final class Dispatcher {
  private Dispatcher() {}

  static int run(List<String> arguments, Console console) throws IOException {
    if (arguments.isEmpty()) {
      console.printError(overview());
      return Command.FAILED;
    }
    String word = arguments.getFirst();
    List<String> rest = arguments.subList(1, arguments.size());
    Commands entry = Commands.named(word);
    if (entry == Commands.FILECHECK) {
      // Its options are LLVM's, with one dash or two.
      return FileCheckCommand.run(rest, console);
    } else if (entry != null) {
      return run(entry, rest, console);
    }
    switch (word) {
      case "--version", "-V" -> console.print("clavail " + Checker.VERSION + "\n");
      case "--help", "-h", "help" -> {
        if (!rest.isEmpty()) {
          return Main.run(List.of(rest.getFirst(), "--help"), console);
        }
        console.print(overview());
      }
      default -> throw unknown(word, console);
    }
    return Command.CLEAN;
  }

  private static int run(Commands entry, List<String> arguments, Console console)
      throws IOException {
    Command command = entry.create();
    List<String> rest = command.intercept(arguments, console);
    CommandSpec spec = entry.describe(command);
    CommandLine line = new CommandLine(spec);
    try {
      ParseResult options = line.parseArgs(rest.toArray(new String[0]));
      if (!options.isUsageHelpRequested()) {
        return command.run(options, console);
      }
    } catch (ParameterException e) {
      if (e instanceof UnmatchedArgumentException unmatched && unmatched.isUnknownOption()) {
        String name = unmatched.getUnmatched().getFirst().split("=", 2)[0];
        throw BadInputException.unknown("option", name, spec.optionsMap().keySet());
      }
      throw new BadInputException(e.getMessage() + "; try 'clavail " + entry.word + " --help'");
    }
    console.print(line.getUsageMessage(CommandLine.Help.Ansi.OFF));
    return Command.CLEAN;
  }

  private static BadInputException unknown(String word, Console console) {
    if (Files.exists(console.resolve(word))) {
      return new BadInputException(
          "unknown command '" + word + "'; did you mean 'clavail check " + word + "'?");
    }
    List<String> words = new ArrayList<>(List.of("-cc1", "--help", "--version"));
    for (Commands command : Commands.values()) {
      words.add(command.word);
    }
    return BadInputException.unknown("command", word, words);
  }

  private static String overview() {
    StringBuilder out = new StringBuilder("Usage: clavail COMMAND [options]\n");
    out.append("Checks OpenCL C and C against every processor at once.\n\nCommands:\n");
    for (Commands command : Commands.values()) {
      out.append("  ").append(command.word).repeat(' ', 12 - command.word.length());
      out.append(command.summary).append('\n');
    }
    return out
        + """
          -cc1        Stand in for 'clang -cc1': one processor, -verify, -E, -emit-llvm.

        Examples:
          clavail check kernels/
          clavail check --cpu 'gfx90a,gfx11*' -cl-std=CL2.0 dot.cl
          clavail check --help

        Exit status: 0 clean, 1 findings, 2 the job could not be done.
        """;
  }
}
