//! All contact with the outside.

pub mod address;
pub mod clipboard;
pub mod clock;
pub mod files;
pub mod storage;
pub mod worker;

use std::panic::PanicHookInfo;

use wasm_bindgen::prelude::*;

use crate::engine::seed::Seed;

pub fn random_seed() -> Seed {
    Seed::from_entropy(getrandom::u32().expect("every browser with WebAssembly has crypto.getRandomValues"))
}

/// Joins accents to their letters. Text from some systems has them apart.
pub fn composed(text: &str) -> String {
    js_sys::JsString::from(text).normalize("NFC").into()
}

/// Logs the panic, and has `boot.js` replace the page with a plain message.
pub(super) fn report_panic(panic: &PanicHookInfo) {
    web_sys::console::error_1(&JsValue::from(panic.to_string()));
    if let (Some(window), Ok(event)) = (web_sys::window(), web_sys::Event::new("sameseed:panic")) {
        _ = window.dispatch_event(&event);
    }
}
