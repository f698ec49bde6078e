package clavail.base.process;

/** The end of this process. */
public final class Ending {
  private static volatile boolean hooked;

  private Ending() {}

  /** Has a thread run when the process ends, or is stopped. */
  public static void addHook(Thread hook) {
    hooked = true;
    Runtime.getRuntime().addShutdownHook(hook);
  }

  /** System.exit first searches the class path for a logger, which takes a tenth of a short run. */
  public static void exit(int status) {
    if (hooked) {
      System.exit(status);
    }
    Runtime.getRuntime().halt(status);
  }
}
