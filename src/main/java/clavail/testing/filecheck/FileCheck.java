package clavail.testing.filecheck;

import clavail.base.regex.ByteText;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;

/** One run of FileCheck, on the streams handed in. */
public record FileCheck(InputStream in, OutputStream out, OutputStream err, Path directory) {
  /** As a user would type them. */
  public static List<String> optionNames() {
    return Stream.of(Option.values()).map(Option::spelling).toList();
  }

  /**
   * Returns LLVM's exit status: 0 for a match, 1 for a mismatch or an unknown option, and 2 for a
   * check file or input that cannot be used.
   */
  public int run(List<String> arguments, Map<String, String> environment) throws IOException {
    List<String> all = new ArrayList<>();
    for (String word : environment.getOrDefault("FILECHECK_OPTS", "").split(" ", -1)) {
      if (!word.isEmpty()) {
        all.add(word);
      }
    }
    all.addAll(arguments);
    try {
      return check(new Options(all));
    } catch (Failure failure) {
      print(err, String.valueOf(failure.getMessage()));
      return failure.status;
    }
  }

  private int check(Options options) throws Failure, IOException {
    if (options.has(Option.HELP) || options.dumpWhen().equals("help")) {
      print(out, options.has(Option.HELP) ? Option.help() : InputDump.HELP);
      return 0;
    }
    // A file is read while the directives are. Standard input is left alone if they are wrong.
    FutureTask<NamedText> reading =
        new FutureTask<>(() -> read(options.inputFile(), "input", options));
    if (!options.inputFile().equals("-")) {
      Thread.ofPlatform().daemon().start(reading);
    }
    CheckVariables variables = new CheckVariables();
    NamedText checks = read(options.checkFile(), "check", options);
    List<Step> steps = new CheckFileReader(checks, options, variables).read();
    NamedText input = finish(reading);
    if (input.content.isEmpty() && !options.has(Option.ALLOW_EMPTY)) {
      throw new Failure("'" + input.name + "' is empty; --allow-empty accepts that");
    }
    ScanMessages findings = new ScanMessages(input, variables, options);
    new Scan(input, options, variables, findings).run(steps);
    if (options.dumpWhen().equals("always")
        || (findings.failed && options.dumpWhen().equals("fail"))) {
      InputDump.append(findings.report, input, checks.name, findings.marks, options);
    }
    print(err, findings.report.toString());
    return findings.failed ? Failure.MISMATCH : 0;
  }

  private static NamedText finish(FutureTask<NamedText> reading) throws Failure {
    reading.run();
    try {
      return reading.get();
    } catch (ExecutionException e) {
      throw e.getCause() instanceof Failure failure ? failure : new Failure(e.toString());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException();
    }
  }

  private NamedText read(String path, String role, Options options) throws Failure {
    String name = path.equals("-") ? "<stdin>" : ByteText.encode(path);
    boolean strict = options.has(Option.STRICT_WHITESPACE);
    try {
      if (path.equals("-")) {
        return NamedText.read(name, in, strict);
      }
      try (InputStream file = new FileInputStream(directory.resolve(path).toFile())) {
        return NamedText.read(name, file, strict);
      }
    } catch (IOException | InvalidPathException | OutOfMemoryError e) {
      String cause = ByteText.encode(String.valueOf(e.getMessage()));
      throw new Failure("cannot read " + role + " file '" + name + "': " + cause);
    }
  }

  private static void print(OutputStream stream, String bytes) throws IOException {
    stream.write(bytes.getBytes(StandardCharsets.ISO_8859_1));
  }
}
