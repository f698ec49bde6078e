# Finding the tools that build clavail. Sourced by the scripts in bin/.

fail() {
  echo "clavail: error: $*" >&2
  exit 2
}

is_jdk_25() {
  [ -x "$1/bin/javac" ] && grep -Eqs '^JAVA_VERSION="(2[5-9]|[3-9][0-9])' "$1/release"
}

# Exports JAVA_HOME as a JDK 25 or later, whatever the default java is.
find_jdk() {
  on_path=$(command -v javac) && on_path=$(readlink -f "$on_path")
  for home in "${JAVA_HOME-}" "${on_path%/bin/javac}" /usr/lib/jvm/* /usr/lib64/jvm/* /opt/* /opt/java/* \
    /Library/Java/JavaVirtualMachines/*/Contents/Home /opt/homebrew/opt/openjdk*/libexec/*/Contents/Home \
    "${HOME-}"/.sdkman/candidates/java/* "${HOME-}"/.jdks/*; do
    if is_jdk_25 "$home"; then
      export JAVA_HOME="$home"
      return
    fi
  done
  fail "found no JDK 25; install one (the package openjdk-25-jdk, or https://adoptium.net) or set JAVA_HOME"
}

find_maven() {
  command -v mvn > /dev/null || fail "found no mvn; install Maven (the package maven, or https://maven.apache.org)"
}
