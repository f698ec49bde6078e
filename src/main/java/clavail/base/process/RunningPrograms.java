package clavail.base.process;

import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;

/** The programs that are running, so that none outlives us when we are stopped. */
final class RunningPrograms {
  private static final Set<Process> RUNNING = ConcurrentHashMap.newKeySet();

  /**
   * Shutting down takes this for writing, and keeps it. From then on no thread starts a program,
   * nor goes on to report one that we killed as having failed.
   */
  private static final ReadWriteLock GATE = new ReentrantReadWriteLock();

  static {
    Ending.addHook(new Thread(RunningPrograms::killAll));
  }

  private RunningPrograms() {}

  static Process start(ProcessBuilder builder) throws IOException {
    GATE.readLock().lock();
    try {
      Process process = builder.start();
      RUNNING.add(process);
      return process;
    } finally {
      GATE.readLock().unlock();
    }
  }

  /** Forgets a program, after killing it if it still runs. */
  static void end(Process process) {
    GATE.readLock().lock();
    try {
      kill(process);
      RUNNING.remove(process);
    } finally {
      GATE.readLock().unlock();
    }
  }

  private static void killAll() {
    GATE.writeLock().lock();
    RUNNING.forEach(RunningPrograms::kill);
  }

  private static void kill(Process process) {
    if (process.isAlive()) {
      // Listed first, because orphans cannot be traced to their parent.
      List<ProcessHandle> descendants = process.descendants().toList();
      process.toHandle().destroyForcibly();
      descendants.forEach(ProcessHandle::destroyForcibly);
    }
  }
}
