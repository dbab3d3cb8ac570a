# shellcheck shell=bash
# Each need_* function does nothing when its tool is there, and otherwise says what it installs.

TRUNK_VERSION=0.21.14
CARGO_BIN=${CARGO_HOME:-$HOME/.cargo}/bin
PATH=$PATH:$CARGO_BIN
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

need_rust_source() {
  [ -d "$(rustc --print sysroot)/lib/rustlib/src/rust/library" ] && return
  has rustup && say "Installing the source of Rust's standard library" && rustup component add rust-src
}

# need_program PROGRAM CONDA_PACKAGE CRATE
# Compiling takes minutes, so conda-forge's build is used where micromamba can fetch it.
need_program() {
  local program=$1 package=$2 crate=$3
  local prefix=${XDG_DATA_HOME:-$HOME/.local/share}/sameseed/$program
  has "$program" && return
  if has micromamba; then
    say "Installing $package from conda-forge, linked from $CARGO_BIN"
    if micromamba create --quiet --yes --prefix "$prefix" --override-channels --channel conda-forge "$package"; then
      mkdir -p "$CARGO_BIN"
      ln -sf "$prefix/bin/$program" "$CARGO_BIN/$program"
      return
    fi
  fi
  say "Compiling $crate into $CARGO_BIN (several minutes, once)"
  cargo install --locked "$crate"
}

need_trunk() { need_program trunk "trunk=$TRUNK_VERSION" "trunk@$TRUNK_VERSION"; }

# The command must be the very version of the library that the app links.
need_wasm_bindgen() {
  local version
  version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
  [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $version" ] && return
  say "Compiling wasm-bindgen-cli $version into $CARGO_BIN (a few minutes, once)"
  cargo install --force "wasm-bindgen-cli@$version"
  PATH=$CARGO_BIN:$PATH
}

need_wasm_opt() { need_program wasm-opt "binaryen>=121" wasm-opt@0.116.1; }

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

need_jdk() {
  need_package javac default-jdk-headless
  [ "$(javac -version 2>/dev/null | sed -n 's/^javac \([0-9]*\).*/\1/p')" -ge 17 ] ||
    fail "The tests need JDK 17 or later as javac and java, such as the package openjdk-17-jdk-headless."
}

need_chromium() {
  need_package "${CHROMIUM:-chromium}" chromium
  need_package chromedriver chromium-driver
}

need_node_modules() {
  need_package npm nodejs npm
  [ "$(node -p 'parseInt(process.versions.node)')" -ge 18 ] || fail "The tests need Node 18 or later."
  [ node_modules/.package-lock.json -nt package-lock.json ] && return
  say "Installing the packages of package-lock.json into node_modules"
  npm ci --no-audit --no-fund
}

need_firefox() {
  local package=firefox-esr
  grep -qs '^ID=ubuntu' /etc/os-release && package=firefox
  need_package firefox "$package"
  need_program geckodriver geckodriver geckodriver
}

need_lint_tools() {
  need_package shellcheck shellcheck
  if ! cargo fmt --version >/dev/null 2>&1 || ! cargo clippy --version >/dev/null 2>&1; then
    say "Installing rustfmt and clippy"
    rustup component add rustfmt clippy
  fi
}
