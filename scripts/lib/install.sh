# shellcheck shell=bash
# Each need_* function does nothing when its tool is there, and otherwise says what it installs.

TRUNK_VERSION=0.21.14
JDK_VERSION=25
RELEASES=${RELEASES:-https://github.com}
CARGO_BIN=${CARGO_HOME:-$HOME/.cargo}/bin
TOOLS=${XDG_DATA_HOME:-$HOME/.local/share}/sameseed
PATH=$TOOLS/bin:$PATH:$CARGO_BIN
export TRUNK_SKIP_VERSION_CHECK=true

say() { printf '==> %s\n' "$*" >&2; }
has() { command -v "$1" >/dev/null 2>&1; }
fail() {
  printf 'error: %s\n' "$*" >&2
  exit 1
}

need_rust() {
  has cargo || fail "Rust is missing. Install it from https://rustup.rs and run this again."
  if [ ! -d "$(rustc --print target-libdir --target wasm32-unknown-unknown)" ]; then
    has rustup || fail "Rust's wasm32-unknown-unknown target is missing. Install it as you installed Rust."
    say "Installing Rust's wasm32-unknown-unknown target"
    rustup target add wasm32-unknown-unknown
  fi
}

# link_programs PROGRAM...
# The scripts find them in $TOOLS/bin. Plain `trunk serve` finds them in Cargo's folder, where nothing is replaced.
link_programs() {
  local program
  mkdir -p "$TOOLS/bin" "$CARGO_BIN"
  for program; do
    ln -sf "$program" "$TOOLS/bin/"
    [ -e "$CARGO_BIN/${program##*/}" ] || ln -sf "$program" "$CARGO_BIN/"
  done
  hash -r
}

# from_release NAME ARCHIVE: a project's own published build, from its archive under $RELEASES.
from_release() {
  local folder=$TOOLS/$1-release program
  rm -rf "$folder"
  mkdir -p "$folder"
  curl --fail --silent --location --connect-timeout 10 "$RELEASES/$2" | tar -xz -C "$folder" 2>/dev/null || return
  program=$(find "$folder" -type f -name "$1")
  # It may need a newer C library than this machine has.
  "$program" --version >/dev/null 2>&1 || return
  say "Installed the published build of $1 in $folder"
  link_programs "$program"*
}

# from_conda PROGRAM PACKAGE
from_conda() {
  has micromamba || return
  say "Installing $2 from conda-forge in $TOOLS"
  micromamba create --quiet --yes --prefix "$TOOLS/$1" --override-channels --channel conda-forge "$2" &&
    link_programs "$TOOLS/$1/bin/$1"
}

# from_source CRATE VERSION
from_source() {
  say "Compiling $1 $2 in $TOOLS (several minutes, once)"
  # A mirror may lack a version that the crate's lock file names.
  cargo install --locked --root "$TOOLS/$1-source" "$1@$2" || cargo install --root "$TOOLS/$1-source" "$1@$2"
  link_programs "$TOOLS/$1-source"/bin/*
}

host_triple() { rustc --print host-tuple; }

need_trunk() {
  has trunk ||
    from_release trunk "trunk-rs/trunk/releases/download/v$TRUNK_VERSION/trunk-$(host_triple).tar.gz" ||
    from_conda trunk "trunk=$TRUNK_VERSION" ||
    from_source trunk "$TRUNK_VERSION"
}

# The command must be the very version of the library that the app links.
need_wasm_bindgen() {
  local version triple
  version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
  triple=$(host_triple)
  [ "$(wasm-bindgen --version 2>/dev/null | cut -d ' ' -f 2)" = "$version" ] ||
    from_release wasm-bindgen \
      "wasm-bindgen/wasm-bindgen/releases/download/$version/wasm-bindgen-$version-${triple/linux-gnu/linux-musl}.tar.gz" ||
    from_source wasm-bindgen-cli "$version"
}

# Trunk downloads it if it can. On a closed network it has to be on PATH, in the version that Trunk.toml names.
need_wasm_opt() {
  local version
  version=$(sed -n 's/^wasm_opt = "version_\(.*\)"/\1/p' Trunk.toml)
  [ "$(wasm-opt --version 2>/dev/null | cut -d ' ' -f 3)" = "$version" ] && return
  curl --fail --silent --head --connect-timeout 10 "$RELEASES/WebAssembly/binaryen/releases" >/dev/null && return
  from_conda wasm-opt "binaryen=$version" && return
  say "Installing binaryen $version from npm in $TOOLS"
  npm install --silent --prefix "$TOOLS/binaryen" "binaryen@$version"
  link_programs "$TOOLS/binaryen/node_modules/.bin/wasm-opt"
}

# need_package COMMAND DEBIAN_PACKAGE...
need_package() {
  local command=$1 sudo=sudo
  shift
  has "$command" && return
  has apt-get || fail "$command is missing. Install it (Debian calls it: $*) and run this again."
  [ "$(id -u)" = 0 ] && sudo=
  say "Installing $* with apt-get"
  if [ -z "${apt_is_fresh:-}" ]; then
    $sudo apt-get update -qq
    apt_is_fresh=yes
  fi
  $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes --no-install-recommends "$@"
}

has_jdk() { [ "$(javac -version 2>/dev/null | sed -n 's/^javac \([0-9]*\).*/\1/p')" -ge "$JDK_VERSION" ] 2>/dev/null; }

# Only the scripts find it: the machine's own `java` stays as it is.
link_jdk() {
  [ -x "$1/bin/javac" ] || return
  mkdir -p "$TOOLS/bin"
  ln -sf "$1"/bin/{java,javac} "$TOOLS/bin/"
  hash -r
}

need_jdk() {
  local package=openjdk-$JDK_VERSION-jdk-headless folder
  has_jdk && return
  if has micromamba; then
    say "Installing openjdk $JDK_VERSION from conda-forge in $TOOLS"
    micromamba create --quiet --yes --prefix "$TOOLS/jdk" --override-channels --channel conda-forge \
      "openjdk=$JDK_VERSION" && link_jdk "$TOOLS/jdk" && return
  fi
  if has apt-get && need_package "javac-$JDK_VERSION" "$package"; then
    for folder in /usr/lib/jvm/java-"$JDK_VERSION"-openjdk-*; do link_jdk "$folder" && return; done
  fi
  fail "The tests need JDK $JDK_VERSION or later as javac and java. Install it, or micromamba, and run this again."
}

# The real JUnit, AssertJ and Hamcrest, which ours are compared with.
need_test_libraries() {
  local jar
  while read -r jar; do
    [ -f "$jar" ] || need_package "$jar" junit5 junit4 libassertj-core-java libhamcrest-java
  done <tests/java/test-libraries.txt
}

need_chromium() { need_package "${CHROMIUM:-chromium}" chromium; }

need_node() {
  need_package npm nodejs npm
  [ "$(node -p 'parseInt(process.versions.node)')" -ge 18 ] || fail "Node 18 or later is needed."
}

need_node_modules() {
  need_node
  [ node_modules/.package-lock.json -nt package-lock.json ] && return
  say "Installing the packages of package-lock.json into node_modules"
  npm ci --no-audit --no-fund
}

need_firefox() {
  local package=firefox-esr
  grep -qs '^ID=ubuntu' /etc/os-release && package=firefox
  need_package firefox "$package"
  has geckodriver || from_conda geckodriver geckodriver || from_source geckodriver 0.36.0
}

need_webkit() {
  need_package WebKitWebDriver webkit2gtk-driver
  need_package xvfb-run xvfb xauth
}

need_lint_tools() {
  need_package shellcheck shellcheck
  if ! cargo fmt --version >/dev/null 2>&1 || ! cargo clippy --version >/dev/null 2>&1; then
    say "Installing rustfmt and clippy"
    rustup component add rustfmt clippy
  fi
}
