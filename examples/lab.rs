//! `sameseed lab`, from a checkout: `cargo run --example lab -- array seed=42`.

fn main() -> std::process::ExitCode {
    sameseed::command::subcommand("lab")
}
