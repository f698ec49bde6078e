package clavail.driver.pass;

import clavail.base.diag.WarningPolicy;
import clavail.base.source.Origin;
import clavail.base.source.SourceFile;
import clavail.driver.flags.Flags;
import clavail.frontend.preprocess.FileCache;
import clavail.frontend.preprocess.Preprocessor;
import clavail.frontend.preprocess.PreprocessorOptions;
import clavail.frontend.preprocess.VariedMacros;
import clavail.target.Releases;
import clavail.target.Target;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * What a set of flags comes to. Files with the same flags share one, across threads.
 *
 * @param unvaried the flags without those of the variant, which its siblings share
 */
public record Configuration(
    Flags flags,
    Flags unvaried,
    Target target,
    PreprocessorOptions options,
    WarningPolicy policy,
    FileCache files,
    SharedHeaders snapshots,
    Cancellation cancellation) {

  /**
   * The same for one variant.
   *
   * @param whole these flags and the variant's
   */
  public Configuration varying(Flags whole, List<String> variant) {
    PreprocessorOptions varied =
        variant.stream().allMatch(flag -> VariedMacros.canWait(flag, target))
            ? options.varying(variant)
            : whole.preprocessorOptions(options.directory());
    return new Configuration(whole, flags, target, varied, policy, files, snapshots, cancellation);
  }

  Configuration withLibrary() {
    return new Configuration(
        flags, unvaried, target.withLibrary(), options, policy, files, snapshots, cancellation);
  }

  /** The policy of each of these devices. Vendors build on different releases of Clang. */
  Map<WarningPolicy, BitSet> policies(BitSet devices) {
    if (!target.hasProfiles()) {
      return Map.of(policy, devices);
    }
    Map<Integer, BitSet> releases = new TreeMap<>();
    for (int i = devices.nextSetBit(0); i >= 0; i = devices.nextSetBit(i + 1)) {
      releases.computeIfAbsent(Releases.of(target.processors().get(i)), _ -> new BitSet()).set(i);
    }
    Map<WarningPolicy, BitSet> policies = new LinkedHashMap<>();
    releases.forEach(
        (release, some) ->
            policies.put(
                WarningPolicy.of(
                    policy.arguments(), Releases.formerMessages(target.database(), release)),
                some));
    return policies;
  }

  /** All that a file's meaning depends on besides its tokens and its variant, as a key. */
  public List<Object> setting(SourceFile file, BitSet processors) {
    return List.of(family(), processors.clone(), file.folder());
  }

  /** The part of {@link #setting} that flags decide. Files share headers only within a family. */
  public Object family() {
    return List.of(target, options.key(), policy.arguments());
  }

  /** The headers that a file has read, as its dependency file lists them. */
  public List<String> headers(Preprocessor preprocessor) {
    return headers(preprocessor.headersRead());
  }

  public List<String> headers(List<Origin.Inclusion> readings) {
    List<String> read = new ArrayList<>();
    for (Origin.Inclusion header : readings) {
      if (!header.system() || !flags.has("-MMD")) {
        read.add(header.file().name());
      }
    }
    return read;
  }
}
