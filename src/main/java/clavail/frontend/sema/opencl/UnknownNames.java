package clavail.frontend.sema.opencl;

import clavail.base.diag.DeviceMessage;
import clavail.base.diag.Diagnostic;
import clavail.base.diag.ExpressionMessage;
import clavail.base.diag.Message;
import clavail.base.diag.OpenClMessage;
import clavail.base.diag.ParseMessage;
import clavail.base.source.Name;
import clavail.database.Architecture;
import clavail.database.Database;
import clavail.database.FeatureExpression;
import clavail.database.rows.TargetRows.Named;
import clavail.target.Target;
import clavail.target.TargetOptions;
import clavail.target.TargetQuery;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Adds the cause to an error about a name that another device, version or release has. The parser
 * and Sema both report such names, so this is done once, when the file has been read.
 */
public final class UnknownNames {
  /** A file that is full of errors goes without, as for other hints. */
  private static final int MOST = 200;

  /** Such functions are in the library of other vendors' devices, and not in that of AMD's. */
  private static final Pattern OF_A_VENDOR = Pattern.compile("(intel|qcom|arm)_.*");

  private final Library library;
  private final TargetQuery query;
  private int explained;

  public UnknownNames(Library library, TargetQuery query) {
    this.library = library;
    this.query = query;
  }

  /** A copy with more notes, since files that share a header share its diagnostics. */
  public Diagnostic explain(Diagnostic error) {
    Message message = error.message();
    boolean unknown =
        message == ExpressionMessage.UNDECLARED_IDENTIFIER
            || message == ParseMessage.UNKNOWN_TYPE_NAME
            || message == ParseMessage.UNDECLARED_TYPE;
    if (!(unknown || message == OpenClMessage.NEEDS_EXTENSION) || explained++ >= MOST) {
      return error;
    }
    Diagnostic copy =
        new Diagnostic(error.at(), message, error.text(), new ArrayList<>(error.notes()));
    if (unknown) {
      // Each of these messages quotes the name first.
      explain(copy, Name.of(error.text().split("'", 3)[1]));
    } else if (error.text().contains("cl_khr_fp64")) {
      copy.note(error.at(), DeviceMessage.GUARD, "defined(cl_khr_fp64)");
    } else if (error.text().contains("cl_khr_3d_image_writes")) {
      copy.note(error.at(), DeviceMessage.GUARD, "defined(cl_khr_3d_image_writes)");
    } else if (error.text().endsWith("image support")) {
      copy.note(error.at(), DeviceMessage.GUARD, "defined(__IMAGE_SUPPORT__)");
    }
    return copy;
  }

  private void explain(Diagnostic error, Name name) {
    String quoted = "'" + name + "'";
    Named retired = query.target().database().last(Named.RETIRED_MACRO, name);
    List<FeatureExpression> conditions = library.conditions(name);
    if (conditions.isEmpty() && OF_A_VENDOR.matcher(name.toString()).matches()) {
      Target devices = Target.of(TargetOptions.of("spir64"), query.target().language());
      conditions = new Library(TargetQuery.of(devices)).conditions(name);
    }
    if (retired != null) {
      error.note(error.at(), DeviceMessage.CAUSE, quoted + " " + retired.text());
    } else if (!conditions.isEmpty()) {
      LibraryCauses.explain(error, quoted, List.of(conditions), query);
    } else if (name.toString().equals("asm")) {
      error.note(error.at(), DeviceMessage.CAUSE, "'asm' is no keyword here; write __asm__");
    } else if (query.target().hasProfiles()
        && name.toString().startsWith("__builtin_")
        && query.target().database().builtin(name) == null
        && Database.shipped(Architecture.AMDGCN).builtin(name) != null) {
      error.note(error.at(), DeviceMessage.CAUSE, quoted + " is a builtin for AMD's GPUs");
      error.note(error.at(), DeviceMessage.GUARD, "defined(__AMDGCN__)");
    }
  }
}
