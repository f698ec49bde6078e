package clavail.cli;

import java.io.IOException;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;

/** Prints a completion script, made from the options that the commands declare. */
final class CompletionCommand implements Command {
  @Override
  public void declare(CommandSpec spec) {
    Command.examples(
        spec,
        "source <(clavail completion)",
        "clavail completion > ~/.local/share/bash-completion/completions/clavail");
  }

  @Override
  public int run(ParseResult options, Console console) throws IOException {
    CommandSpec root = CommandSpec.create().name("clavail");
    for (Commands entry : Commands.values()) {
      root.addSubcommand(entry.word, entry.describe(entry.create()).name(entry.word));
    }
    console.print(AutoComplete.bash("clavail", new CommandLine(root)));
    return CLEAN;
  }
}
