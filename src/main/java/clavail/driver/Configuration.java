package clavail.driver;

import clavail.diag.WarningPolicy;
import clavail.preprocess.FileCache;
import clavail.preprocess.Preprocessor;
import clavail.preprocess.PreprocessorOptions;
import clavail.source.Origin;
import clavail.source.SourceFile;
import clavail.target.Target;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** What a set of flags comes to. Files with the same flags share one, across threads. */
record Configuration(
    Flags flags,
    Target target,
    PreprocessorOptions options,
    WarningPolicy policy,
    FileCache files,
    SharedHeaders snapshots) {

  /** All that a file's meaning depends on besides its tokens, as a key. */
  List<Object> setting(SourceFile file, BitSet processors) {
    return List.of(
        target,
        processors.clone(),
        file.folder(),
        options.directory(),
        options.macros(),
        options.quoteDirectories(),
        options.includeDirectories(),
        options.systemDirectories(),
        options.forcedIncludes());
  }

  /** The file and the headers that it has read. */
  List<String> dependencies(SourceFile file, Preprocessor preprocessor) {
    List<String> read = new ArrayList<>();

    if (!file.name().equals(Checker.STDIN)) {
      read.add(file.name());
    }
    for (Origin.Inclusion header : preprocessor.headersRead()) {
      if (!header.system() || !flags.has("-MMD")) {
        read.add(header.file().name());
      }
    }
    return read;
  }
}
