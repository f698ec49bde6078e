package clavail.driver;

import clavail.availability.rules.Verdicts;
import clavail.driver.pass.Configuration;
import clavail.driver.pass.Forks;
import clavail.driver.pass.Pass;
import java.util.BitSet;

/** Our own front end, for OpenCL C and C. */
record OwnFrontEnd(Program program, Configuration configuration, Forks forks) implements FrontEnd {
  @Override
  public Program.Answer answer(BitSet waiting) {
    // Variants that the program cannot tell apart share a pass too.
    Program.Answer answer = program.recall(configuration, waiting);
    if (answer == null) {
      Pass pass = Pass.read(configuration, program.text(configuration.files()), waiting, forks);
      // The rules then hold its needs against each of those devices.
      Verdicts verdicts = pass.needs().finish(pass.processors(), !configuration.flags().has("-c"));
      answer =
          new Program.Answer(
              pass.processors(),
              pass.observations(verdicts.violations()),
              verdicts.kernels(),
              configuration.headers(pass.preprocessor()));
      program.remember(configuration, waiting, pass.preprocessor().varied, answer);
    }
    return answer;
  }
}
