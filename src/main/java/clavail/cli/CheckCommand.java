package clavail.cli;

import clavail.driver.BadInputException;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;

/** The main job: every file against every processor. */
final class CheckCommand implements Command {
  @Override
  public void declare(CommandSpec spec) {
    Command.operands(spec, "PATH", "0..*", "Files, folders (every .cl below) or - for stdin.");
  }

  @Override
  public int run(ParseResult options, Console console) {
    throw new BadInputException("checking is not available yet");
  }
}
