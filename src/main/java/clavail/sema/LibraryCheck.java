package clavail.sema;

import clavail.defs.Database;
import clavail.defs.Row;
import clavail.defs.RowCheck;
import clavail.diag.BuiltinMessage;
import clavail.diag.Diagnostics;
import clavail.types.Scalar;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the mistakes in the OpenCL library's rows, by reading each in every way. */
public final class LibraryCheck implements RowCheck {
  private @Nullable Database checked;

  @Override
  public void check(Row row, Database database, Diagnostics diagnostics) {
    // A set or a map can break rows other than its own, so one of them sets off a look at all.
    if (!row.kind().startsWith("OPENCL") || database.equals(checked)) {
      return;
    }
    checked = database;
    LibraryCatalog catalog = new LibraryCatalog(database, Scalar.LONG);
    Set<String> said = new HashSet<>();
    for (String kind : List.of("OPENCL_TYPE", "OPENCL")) {
      for (Row template : database.rows(kind)) {
        try {
          catalog.verify(template);
        } catch (IllegalArgumentException e) {
          if (said.add(String.valueOf(e.getMessage()))) {
            diagnostics.report(
                template.location(1),
                BuiltinMessage.BAD_LIBRARY_ROW,
                String.valueOf(e.getMessage()));
          }
        }
      }
    }
  }
}
