package clavail.cli;

import clavail.lit.Context;
import clavail.lit.Host;
import clavail.verify.Mismatches;
import clavail.verify.Revision;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Lets lit run clavail's commands in this process. */
final class LitHost implements Host {
  @Override
  public String launcher() {
    return System.getProperty("clavail.launcher", "clavail");
  }

  @Override
  public int run(List<String> arguments, Context context) {
    return Main.run(
        arguments,
        new Console(
            context.in(),
            context.out(),
            context.err(),
            context.directory(),
            context.environment(),
            false));
  }

  @Override
  public boolean revise(Path test, List<VerifyRun> runs) throws IOException {
    List<Mismatches> mismatches =
        runs.stream().map(run -> Mismatches.of(run.arguments(), run.output())).toList();
    byte[] revised = Revision.of(test.toString(), Files.readAllBytes(test), mismatches);
    if (revised != null) {
      OutputFile.write(test, out -> out.write(revised));
    }
    return revised != null;
  }
}
