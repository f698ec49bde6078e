package clavail.driver;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** Runs jobs on threads whose stacks hold the deepest tree that the stages allow. */
public final class Workers {
  /** Only address space: pages are committed as they are touched. */
  private static final long STACK_BYTES = 1L << 30;

  private static final class Worker extends Thread {
    Worker(Runnable work) {
      super(null, work, "clavail-worker", STACK_BYTES);
      setDaemon(true);
    }
  }

  private Workers() {}

  /** An unstarted thread on which single-threaded work needs no further thread. */
  public static Thread thread(Runnable work) {
    return new Worker(work);
  }

  /** Runs jobs 0 to count - 1, started in that order, and rethrows the first failure. */
  public static void run(int count, int threads, IntConsumer job) {
    AtomicInteger next = new AtomicInteger();
    AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();
    Runnable work =
        () -> {
          try {
            for (int i; failure.get() == null && (i = next.getAndIncrement()) < count; ) {
              job.accept(i);
            }
          } catch (RuntimeException | Error e) {
            failure.compareAndSet(null, e);
          }
        };
    List<Thread> started = new ArrayList<>();
    int needed = Math.min(count, threads);
    if (needed == 1 && Thread.currentThread() instanceof Worker) {
      work.run();
    } else {
      for (int i = 0; i < needed; i++) {
        Thread thread = thread(work);
        thread.start();
        started.add(thread);
      }
    }
    try {
      for (Thread thread : started) {
        thread.join();
      }
    } catch (InterruptedException e) {
      failure.compareAndSet(null, new CancellationException("interrupted"));
      Thread.currentThread().interrupt();
    }
    if (failure.get() instanceof RuntimeException e) {
      throw e;
    } else if (failure.get() instanceof Error e) {
      throw e;
    }
  }

  /** One line for a failure that is clavail's fault, or the machine's. */
  public static String describe(Throwable failure) {
    if (failure instanceof OutOfMemoryError) {
      return "out of memory";
    }
    StackTraceElement[] trace = failure.getStackTrace();
    String where = "";
    for (int i = trace.length - 1; i >= 0; i--) {
      if (trace[i].getClassName().startsWith("clavail.")) {
        where = " in " + trace[i].getFileName() + ":" + trace[i].getLineNumber();
      }
    }
    if (Boolean.getBoolean("clavail.trace")) {
      failure.printStackTrace(System.err);
    }
    String detail = failure.getMessage() == null ? "" : ": " + failure.getMessage();
    return "internal error (" + failure.getClass().getSimpleName() + where + detail + ")";
  }
}
