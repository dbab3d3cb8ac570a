#[cfg(target_arch = "wasm32")]
fn main() {
    sameseed::ui::start();
}

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    eprintln!("Sameseed runs in a browser: start it with scripts/serve.");
    std::process::ExitCode::FAILURE
}
