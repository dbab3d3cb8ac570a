//! `sameseed run`, from a checkout: `cargo run --profile bench --example java -- tests/java/Guess.java`.

fn main() -> std::process::ExitCode {
    sameseed::command::subcommand("run")
}
