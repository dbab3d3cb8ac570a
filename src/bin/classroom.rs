//! The classroom's page, which `src/start.js` loads when an address needs it.

fn main() {
    #[cfg(target_arch = "wasm32")]
    sameseed::ui::pages::classroom::start();
}
