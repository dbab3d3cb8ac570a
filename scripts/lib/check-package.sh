# shellcheck shell=bash
# Uses the crates from outside the checkout, as a user would, and checks what each part depends on.
set -euo pipefail
. scripts/lib/install.sh

# dependencies OPTION...: the names of all that `cargo tree` lists.
dependencies() { cargo tree --quiet --edges normal,build --prefix none "$@" | cut -d ' ' -f 1 | sort -u; }

# must_not_depend PATTERN OPTION...
must_not_depend() {
  local names
  names=$(dependencies --locked "${@:2}")
  if grep -xE "$1" <<<"$names"; then fail "cargo tree ${*:2} lists the above."; fi
}

wasm=(--target wasm32-unknown-unknown --no-default-features)
must_not_depend 'sameseed-(compiler|machine|labs|classroom)' "${wasm[@]}" --features games
must_not_depend 'sameseed-(games|solver)' "${wasm[@]}" --features classroom
must_not_depend 'leptos|wasm-bindgen|getrandom' "${wasm[@]}" --workspace --exclude sameseed --exclude sameseed-testing

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export CARGO_TARGET_DIR=$PWD/target

# must_win OPTION...: installs the command, and plays Guess with it.
must_win() {
  local game
  rm -rf "$scratch/installed"
  cargo install --quiet --debug --root "$scratch/installed" "$@"
  [ "$(ls "$scratch/installed/bin")" = sameseed ] || fail "cargo install $* gave more than the command."
  game=$(echo 0 50 75 61 | "$scratch/installed/bin/sameseed" lab guess)
  [[ $game == *"GOT IT IN 3 GUESSES!!" ]] || fail "The installed command printed: $game"
}

cargo package --workspace --locked --allow-dirty --quiet --no-verify
version=$(cargo pkgid | sed 's/.*[@#]//')
# The crates are unpublished, so each is patched in from its package.
patches=()
for folder in . crates/*; do
  name=$(sed -n '/^\[package\]/{n;s/name = "\(.*\)"/\1/p;}' "$folder/Cargo.toml")
  tar -xzmf "target/package/$name-$version.crate" -C "$scratch"
  [ "$name" = sameseed ] || patches+=(--config "patch.crates-io.$name.path='$scratch/$name-$version'")
done

# A repository of the working tree, so that uncommitted changes are tested too.
mkdir "$scratch/repository"
cp -R Cargo.toml Cargo.lock build.rs README.md crates examples src tests "$scratch/repository"
cd "$scratch/repository"
git init --quiet
git add .
git -c user.name=test -c user.email=test@example.invalid commit --quiet --no-gpg-sign -m Snapshot

cd "$scratch"
must_win --path "sameseed-$version" "${patches[@]}"
echo "Installed from its packages, the command wins Guess."
# The command does not use these three, or the solver that the first depends on.
for name in games classroom testing; do
  cargo check --quiet --manifest-path "sameseed-$name-$version/Cargo.toml" "${patches[@]}"
done
must_win --locked --git "file://$scratch/repository"
echo "Installed from git, the command wins Guess."

cargo new --quiet --vcs none dependent
cd dependent
cargo add --quiet sameseed --git "file://$scratch/repository" --no-default-features
echo 'fn main() { print!("{}", sameseed::Random::new(0).next_int_below(100) + 1); }' >src/main.rs
[ "$(cargo run --quiet)" = 61 ] || fail "A dependent crate did not get 61 for seed 0."
needed=$(dependencies | xargs)
[ "$needed" = "dependent sameseed sameseed-random" ] || fail "Random alone needs: $needed"
echo "A dependent crate gets 61 for seed 0, and compiles only sameseed and sameseed-random."
