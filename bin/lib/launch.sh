# How the JVM is started. Sourced by bin/clavail and bin/build, and shipped in packages.
# If clavail_home names a folder that holds defs/, the database is read there and not from the jar.

# The JVM decodes arguments and paths by the locale, and loses what is not ASCII under C or POSIX.
export LC_ALL=C.UTF-8

# Most single files are checked before the young generation fills. What outlives one collection is
# mostly a header, which stays to the end, so it is copied just once.
clavail_flags='-XX:+UseParallelGC -Xms192m -Xmn128m -XX:+AlwaysTenure -XX:SurvivorRatio=1000'
clavail_flags="$clavail_flags -XX:-UseAdaptiveSizePolicy -XX:-UsePerfData -Xlog:disable"
# A run ends before the optimizing compiler would repay the core that it takes.
clavail_flags="$clavail_flags -XX:TieredStopAtLevel=1"
# Huge pages spare most page faults. Only Linux knows the flag.
clavail_flags="$clavail_flags -XX:+IgnoreUnrecognizedVMOptions -XX:+UseTransparentHugePages"
# Mapping the cache at its own address saves relocating every pointer in it.
clavail_flags="$clavail_flags -XX:+UnlockDiagnosticVMOptions -XX:ArchiveRelocationMode=0"
# Methods are compiled early, and long loops earlier still.
clavail_flags="$clavail_flags -XX:CompileThresholdScaling=0.5 -XX:Tier3BackEdgeThreshold=4000"
# The cache's profiles serve only the optimizing compiler.
clavail_flags="$clavail_flags -XX:-AOTReplayTraining"
# The zstd reader uses sun.misc.Unsafe, about which the JVM would warn.
clavail_flags="$clavail_flags --sun-misc-unsafe-memory-access=allow"

# clavail_train JAVA CLASSPATH CACHE TESTS: records the classes and profiles that the lit tests in
# the folder TESTS use. They run in process, so one JVM sees every command.
clavail_train() {
  "$1" $clavail_flags "-XX:AOTCacheOutput=$3" ${clavail_home:+"-Dclavail.home=$clavail_home"} \
    -cp "$2" clavail.cli.Main lit "$4"
}

# clavail_exec JAVA CLASSPATH CACHE ARGUMENT...: a missing or stale cache only makes it slower.
clavail_exec() {
  clavail_java=$1 clavail_classes=$2 clavail_cache=$3 clavail_terminal=false
  shift 3
  case $0 in /*) clavail_launcher=$0 ;; *) clavail_launcher=$PWD/$0 ;; esac
  # The server runs much code once for each edit, and must not wait for hundreds to compile it.
  if [ "${1-}" = lsp ]; then
    clavail_flags="$clavail_flags -XX:Tier3InvocationThreshold=20 -XX:Tier3MinInvocationThreshold=10"
    clavail_flags="$clavail_flags -XX:Tier3CompileThreshold=400 -XX:Tier0InvokeNotifyFreqLog=4"
  fi
  [ -t 2 ] && clavail_terminal=true
  exec "$clavail_java" $clavail_flags "-XX:AOTCache=$clavail_cache" \
    "-Dclavail.terminal=$clavail_terminal" "-Dclavail.launcher=$clavail_launcher" \
    ${clavail_home:+"-Dclavail.home=$clavail_home"} ${CLAVAIL_JAVA_OPTIONS-} \
    -cp "$clavail_classes" clavail.cli.Main "$@"
}
