# shellcheck shell=bash
# Packages the crate, and uses it by git URL from another crate, with default features off.
set -euo pipefail

cargo package --locked --allow-dirty --quiet
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export CARGO_TARGET_DIR=$PWD/target

# A repository of the working tree, so that uncommitted changes are tested too.
mkdir "$scratch/sameseed"
cp -R Cargo.toml src "$scratch/sameseed"
git -C "$scratch/sameseed" init --quiet
git -C "$scratch/sameseed" add .
git -C "$scratch/sameseed" -c user.name=test -c user.email=test@example.invalid commit --quiet --no-gpg-sign -m Snapshot

cargo new --quiet --vcs none "$scratch/dependent"
cd "$scratch/dependent"
cargo add --quiet sameseed --git "file://$scratch/sameseed" --no-default-features
echo 'fn main() { print!("{}", sameseed::Random::new(0).next_int_below(100) + 1); }' >src/main.rs
secret=$(cargo run --quiet)
echo "The dependent crate got $secret for seed 0."
[ "$secret" = 61 ]
if grep leptos Cargo.lock; then
  echo "error: it depends on Leptos." >&2
  exit 1
fi
