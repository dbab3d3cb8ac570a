//! In a browser, the games' page. In a terminal, the `sameseed` command.

#[cfg(target_arch = "wasm32")]
fn main() {
    #[cfg(feature = "games")]
    sameseed::ui::pages::games::start();
}

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    sameseed::command::main()
}
