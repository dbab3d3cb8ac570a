#[cfg(target_arch = "wasm32")]
fn main() {
    std::panic::set_hook(Box::new(sameseed::ui::browser::report_panic));
    leptos::mount::mount_to_body(sameseed::ui::App);
}

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    eprintln!("Sameseed runs in a browser: start it with scripts/serve.");
    std::process::ExitCode::FAILURE
}
