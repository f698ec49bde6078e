package clavail.frontend.sema.opencl;

import clavail.base.diag.DeviceMessage;
import clavail.base.diag.Diagnostics;
import clavail.base.diag.OpenClMessage;
import clavail.base.source.Location;
import clavail.base.source.Name;
import clavail.database.FeatureExpression;
import clavail.frontend.syntax.Declaration;
import clavail.target.OpenClExtension;
import clavail.target.TargetQuery;
import clavail.target.types.AddressSpace;
import clavail.target.types.Scalar;
import clavail.target.types.Shape;
import clavail.target.types.Type;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What OpenCL allows at this point, given its version, the processor and the extension pragmas. */
public final class OpenClDialect {
  private static final FeatureExpression HALF_WITHOUT_PRAGMA =
      FeatureExpression.parse("trait=half-always,cl_khr_fp16");

  private final TargetQuery query;
  private final Diagnostics diagnostics;
  private final int version;
  private final Set<String> enabled;
  private final Set<String> announced;
  private @Nullable AddressSpace defaultPointee;

  public OpenClDialect(
      TargetQuery query, Diagnostics diagnostics, @Nullable OpenClDialect snapshot) {
    this.query = query;
    this.diagnostics = diagnostics;
    this.version = query.target().language().openCl();
    this.enabled = snapshot == null ? new HashSet<>() : new HashSet<>(snapshot.enabled);
    this.announced = snapshot == null ? new HashSet<>() : new HashSet<>(snapshot.announced);
  }

  /** Whether this is OpenCL, and older than the given version. */
  public boolean before(int later) {
    return version != 0 && version < later;
  }

  public String versionText() {
    return version / 100 + "." + version / 10 % 10;
  }

  /** Whether this is OpenCL, and the pragma has not enabled the extension. */
  public boolean lacks(String extension) {
    return version != 0 && !enabled.contains(extension);
  }

  /** The extensions that pragmas have enabled just now. Do not modify. */
  public Set<String> enabled() {
    return enabled;
  }

  /** Without cl_khr_fp16, half is only a storage format behind a pointer. */
  public boolean forbidsValue(Type type) {
    return type.shape() == Scalar.HALF && lacks("cl_khr_fp16") && !query.holds(HALF_WITHOUT_PRAGMA);
  }

  /** Whether this is an image, pipe, sampler or OpenCL block, to which no operator applies. */
  public boolean isHandle(Type type) {
    Shape shape = type.shape();
    return shape instanceof Shape.Image
        || shape instanceof Shape.Pipe
        || (shape instanceof Shape.Opaque && shape.equals(Shape.Opaque.SAMPLER))
        || (shape instanceof Shape.Block && version != 0);
  }

  /** Only a device of the embedded profile may lack 64-bit integers. */
  public boolean hasLong() {
    return !query.target().hasProfiles() || query.isDefined(Name.of("__opencl_c_int64"));
  }

  /** Checks the number in a kernel's intel_reqd_sub_group_size against the device's. */
  public void checkSubGroupSize(Location at, long size) {
    if (query.target().hasProfiles()
        && !query.ask(device -> Objects.requireNonNull(device.profile()).hasSubGroupsOf(size))) {
      diagnostics.report(at, DeviceMessage.SUB_GROUP_SIZE, size);
    }
  }

  /** Clang takes images in any OpenCL C before 3.0, but such a kernel can never be launched. */
  public boolean hasImages() {
    return !query.target().hasProfiles() || query.isDefined(Name.of("__IMAGE_SUPPORT__"));
  }

  public boolean hasDouble() {
    return version == 0
        || (query.supports("cl_khr_fp64") && (version < 300 || query.supports("__opencl_c_fp64")));
  }

  /** Whether 1.0 is a double. Before OpenCL 1.2, that takes the pragma. */
  public boolean computesInDouble() {
    return before(120) ? !lacks("cl_khr_fp64") : hasDouble();
  }

  /** Whether a feature is there that OpenCL 2.0 requires and 3.0 makes optional. */
  public boolean has(String feature) {
    return (version == 200 && !query.target().hasProfiles())
        || (version >= 200 && query.supports(feature));
  }

  public boolean hasGlobalVariables() {
    return has("__opencl_c_program_scope_global_variables");
  }

  public boolean hasBlocks() {
    return query.target().language().has("-fblocks") || has("__opencl_c_device_enqueue");
  }

  /** The address space that a pointer points into if its type names none. */
  public AddressSpace defaultPointee() {
    if (defaultPointee == null) {
      defaultPointee =
          version == 0
              ? AddressSpace.NONE
              : has("__opencl_c_generic_address_space")
                  ? AddressSpace.GENERIC
                  : AddressSpace.PRIVATE;
    }
    return defaultPointee;
  }

  public void apply(Declaration.ExtensionPragma pragma) {
    String name = pragma.extension().toString();
    String behaviour = pragma.behaviour().toString();
    if (name.equals("all")) {
      if (behaviour.equals("disable")) {
        enabled.clear();
      } else {
        diagnostics.report(pragma.at(), OpenClMessage.EXPECTED_DISABLE);
      }
    } else if (behaviour.equals("begin")) {
      announced.add(name);
    } else if (!behaviour.equals("end")) {
      toggle(pragma.at(), name, behaviour.equals("enable"));
    }
  }

  /** A vendor's compiler knows the extensions that its device states. */
  private boolean isVendorExtension(String name) {
    return query.target().hasProfiles() && query.isDefined(Name.of(name));
  }

  private void toggle(Location at, String name, boolean on) {
    OpenClExtension known = query.target().extension(name);
    boolean own = announced.contains(name);
    if (!own && (known == null || !known.pragma()) && isVendorExtension(name)) {
      return;
    }
    if (!own && (known == null || !known.pragma())) {
      diagnostics.report(at, OpenClMessage.UNKNOWN_EXTENSION, name);
    } else if (!own && !query.supports(name)) {
      diagnostics.report(at, OpenClMessage.UNSUPPORTED_EXTENSION, name);
    } else if (!own && known != null && (known.core() || known.optionalCore())) {
      diagnostics.report(at, OpenClMessage.EXTENSION_IS_CORE, name);
    } else if (on) {
      enabled.add(name);
    } else {
      enabled.remove(name);
    }
  }
}
