package clavail.driver;

import clavail.defs.RowCheck;
import clavail.ir.LoweringLint;
import clavail.sema.LibraryCheck;

/** The checks that later stages make of their own rows, for every load of --defs and for lint. */
public final class RowChecks {
  private RowChecks() {}

  public static RowCheck[] all() {
    return new RowCheck[] {new LibraryCheck(), new LoweringLint()};
  }
}
