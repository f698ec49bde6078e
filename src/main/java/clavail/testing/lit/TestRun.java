package clavail.testing.lit;

import clavail.testing.lit.TestResult.Status;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** One test, run on a thread of its own so that it can be given up. */
final class TestRun implements Runnable {

  private static final int SHOWN_OUTPUT = 64 << 10;
  private static final int MAX_REVISIONS = 6;
  private static final Duration GRACE = Duration.ofSeconds(1);

  private final TestFile test;
  private final Toolchain toolchain;
  private final Path scratch;
  private final boolean update;
  private final Set<String> features;
  private final long start = System.nanoTime();
  private final CountDownLatch ended = new CountDownLatch(1);

  // Another thread reads these after a timeout.
  private volatile @Nullable TestResult result;
  private volatile @Nullable BashCommand current;
  private volatile String log = "";

  TestRun(TestFile test, Toolchain toolchain, Path scratch, boolean update) {
    this.test = test;
    this.toolchain = toolchain;
    this.scratch = scratch;
    this.update = update;
    features = toolchain.featuresWith(test.config.features());
  }

  /** A timeout of 0 seconds means none. */
  TestResult await(ExecutorService threads, int timeout) throws InterruptedException {
    Future<?> running = threads.submit(this);
    try {
      TestResult done =
          ended.await(timeout == 0 ? Long.MAX_VALUE : timeout, TimeUnit.SECONDS) ? result : null;
      return done != null
          ? done
          : result(Status.TIMEOUT, "Reached timeout of " + timeout + " seconds\n" + toRepeat());
    } finally {
      if (ended.getCount() > 0) {
        running.cancel(true);
        var _ = ended.await(GRACE.toMillis(), TimeUnit.MILLISECONDS);
      }
    }
  }

  @Override
  public void run() {
    try {
      result = decide();
    } catch (MalformedException e) {
      result = result(Status.UNRESOLVED, e.getMessage() + "\n");
    } catch (IOException e) {
      result = result(Status.UNRESOLVED, test.path() + ": " + e + "\n");
    } catch (InterruptedException | CancellationException e) {
      result = result(Status.TIMEOUT, toRepeat());
    } catch (RuntimeException | VirtualMachineError | LinkageError | AssertionError e) {
      result = result(Status.FAIL, "internal error: " + e + "\n" + toRepeat());
    } finally {
      ended.countDown();
    }
  }

  private TestResult decide() throws IOException, MalformedException, InterruptedException {
    if (test.config.unsupported()) {
      return result(Status.UNSUPPORTED, "Test is unsupported\n");
    }
    byte[] original = Files.readAllBytes(test.path());
    Script script = new Script(test.path(), original);
    String unsupported = script.whyUnsupported(features);
    if (unsupported != null) {
      return result(Status.UNSUPPORTED, unsupported + "\n");
    }
    boolean expectsFailure = script.expectsFailure(features);
    boolean passed = execute(script, new Programs(toolchain.host, false), false);
    if (expectsFailure) {
      return passed
          ? result(Status.XPASS, test.path() + ": passed, but is marked XFAIL\n")
          : result(Status.XFAIL, "");
    } else if (passed) {
      return result(Status.PASS, "");
    }
    TestResult failure = result(Status.FAIL, toRepeat());
    return update ? update(original, failure) : failure;
  }

  /** Revises the test until it passes. If it never does, it is put back as it was. */
  private TestResult update(byte[] original, TestResult failure)
      throws IOException, MalformedException, InterruptedException {
    boolean restore = false;
    try {
      for (int round = 0; round < MAX_REVISIONS; round++) {
        Runner.delete(scratch);
        Programs programs = new Programs(toolchain.host, true);
        if (execute(new Script(test.path(), Files.readAllBytes(test.path())), programs, true)) {
          restore = false;
          return result(Status.UPDATED, "");
        } else if (!toolchain.host.revise(test.path(), programs.verifyRuns)) {
          break;
        }
        restore = true;
      }
    } finally {
      if (restore) {
        Files.write(test.path(), original);
      }
    }
    String why = "Not updated: no expected-* comments in this file make every RUN line pass.\n";
    return new TestResult(
        test, Status.FAIL, why + failure.brief(), failure.log(), System.nanoTime() - start);
  }

  private boolean execute(Script script, Programs programs, boolean keepGoing)
      throws IOException, MalformedException, InterruptedException {
    List<Script.Run> runs = script.runs(substitutions());

    if (!Files.isDirectory(scratch)) {
      Files.createDirectory(scratch);
    }
    Shell shell =
        new Shell(
            toolchain,
            programs,
            scratch,
            Objects.requireNonNullElse(test.config.environment(), toolchain.environment));
    boolean passed = true;
    StringBuilder ran = new StringBuilder();
    for (Script.Run run : runs) {
      current = shell.inBash(run);
      Buffer output = new Buffer();
      int status;
      String problem = "";
      try {
        status = shell.run(run, output);
      } catch (IOException | InvalidPathException e) {
        problem = "error: " + e.getMessage() + "\n";
        status = 1;
      }
      String printed = output.head(SHOWN_OUTPUT);
      ran.append("# RUN: at line " + run.line() + "\n" + run.text() + "\n" + printed);
      ran.append(printed.isEmpty() || printed.endsWith("\n") ? "" : "\n").append(problem);
      ran.append(status == 0 ? "" : "# error: command failed with exit status: " + status + "\n");
      log = ran.toString();
      passed &= status == 0;
      if (!passed && !keepGoing) {
        break;
      }
    }
    return passed;
  }

  private Substitutions substitutions() {
    String cc1 = toolchain.cc1.replace("%", "%%");
    List<Rewrite> rewrites = new ArrayList<>(test.config.rewrites());
    if (toolchain.isChosen) {
      rewrites.addFirst(Rewrite.plain("%clang_cc1", cc1));
    }
    Substitutions substitutions = new Substitutions(features, rewrites);
    substitutions.addPaths(test.path(), scratch);
    substitutions.putLiteral("%clavail", toolchain.host.launcher());
    substitutions.put("%clang_cc1", cc1);
    for (Map.Entry<String, String> entry : test.config.substitutions().entrySet()) {
      substitutions.put(entry.getKey(), entry.getValue());
    }
    return substitutions;
  }

  private String toRepeat() {
    BashCommand last = current;
    return last == null
        ? ""
        : test.path()
            + ":"
            + last.run().line()
            + ": to repeat this RUN line:\n  "
            + last.toPaste()
            + "\n";
  }

  private TestResult result(Status status, String brief) {
    return new TestResult(test, status, brief, log, System.nanoTime() - start);
  }
}
