package clavail.target.profile;

import clavail.database.Architecture;
import clavail.database.rows.DeviceRows.DeviceMacro;
import clavail.database.rows.DeviceRows.RuntimeRow;
import clavail.target.Releases;
import clavail.target.Resource;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What is known of one OpenCL device, from its rows or from its clinfo output. Versions are written
 * as 120.
 *
 * @param title the product, in words
 * @param runtime the driver that builds programs for it
 * @param compared whether its verdicts were compared with those of the vendor's compiler
 * @param source where the facts come from, with the driver's version
 * @param version that of OpenCL itself
 * @param languages the versions of OpenCL C, in ascending order
 * @param extensions its extensions and optional features
 * @param limits the most that it has of each resource
 * @param subGroupSizes those that a kernel may require; empty if it does not say
 * @param macros what it defines besides the standard's macros; the first that applies counts
 */
public record DeviceProfile(
    String name,
    String title,
    List<String> aliases,
    RuntimeRow runtime,
    boolean compared,
    String source,
    int version,
    List<Integer> languages,
    int addressBits,
    Set<String> extensions,
    Map<Resource, Long> limits,
    List<Long> subGroupSizes,
    List<DeviceMacro> macros) {

  /** Among the extensions, these two stand for image support and for the embedded profile. */
  public static final String IMAGES = "__opencl_c_images";

  public static final String EMBEDDED = "__EMBEDDED_PROFILE__";

  public DeviceProfile named(String other) {
    return new DeviceProfile(
        other,
        title,
        aliases,
        runtime,
        compared,
        source,
        version,
        languages,
        addressBits,
        extensions,
        limits,
        subGroupSizes,
        macros);
  }

  /** Every such device is checked as portable OpenCL C, in which only pointers vary in size. */
  public Architecture architecture() {
    return addressBits == 32 ? Architecture.SPIR : Architecture.SPIR64;
  }

  /** Without -cl-std, the standard has a runtime take the device's highest 1.x. */
  public int defaultLanguage() {
    if (does("defaults-to-3.0") && languages.contains(300)) {
      return 300;
    }
    int highest = 0;
    for (int language : languages) {
      highest = language < 200 ? language : highest;
    }
    return highest == 0 ? 120 : highest;
  }

  public boolean compiles(int language) {
    return languages.contains(language)
        || (language == 200 && version >= 300 && does("compiles-2.0"));
  }

  /** The embedded profile makes 64-bit integers optional. */
  public boolean hasInt64() {
    return !has(EMBEDDED) || has("cles_khr_int64") || has("__opencl_c_int64");
  }

  public boolean hasSubGroupsOf(long size) {
    return subGroupSizes.isEmpty() || subGroupSizes.contains(size);
  }

  public boolean has(String extension) {
    return extensions.contains(extension);
  }

  /** Whether its runtime has a habit that docs/rules.md lists. */
  public boolean does(String trait) {
    return runtime.traits().contains(trait);
  }

  /** The release of Clang that its compiler grew from. */
  public int clang() {
    for (DeviceMacro row : macros) {
      if (row.names().contains("__clang_major__") && row.body().matches("\\d{1,2}")) {
        return Integer.parseInt(row.body());
      }
    }
    return Releases.NEWEST;
  }

  /** From "1.2" to 120. */
  public static int number(String version) {
    return (version.charAt(0) - '0') * 100 + (version.charAt(2) - '0') * 10;
  }

  /** From 120 to "1.2". */
  public static String spell(int version) {
    return version / 100 + "." + version / 10 % 10;
  }
}
