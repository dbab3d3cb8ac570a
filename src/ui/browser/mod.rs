//! All contact with the outside.

pub mod address;
pub mod clipboard;
pub mod clock;
pub mod files;
pub mod focus;
pub mod frames;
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

/// Logs the cause. `boot.js` sees the trap that follows, and tells the user.
pub(super) fn log_panic(panic: &PanicHookInfo) {
    web_sys::console::error_1(&JsValue::from(panic.to_string()));
}
