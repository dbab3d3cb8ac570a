//! All contact with the outside.

pub mod address;
pub mod clipboard;
pub mod clock;
#[cfg(feature = "classroom")]
pub mod database;
#[cfg(feature = "classroom")]
pub mod editor;
pub mod elements;
pub mod files;
pub mod focus;
pub mod frames;
pub mod loader;
pub mod storage;
pub mod taps;
pub mod worker;

use std::panic::PanicHookInfo;

use leptos::prelude::window;
use sameseed_base::seed::Seed;
use wasm_bindgen::JsValue;
use web_sys::{CustomEvent, CustomEventInit};

pub fn random_seed() -> Seed {
    Seed::from_entropy(random_u32())
}

fn random_u32() -> u32 {
    getrandom::u32().expect("every browser with WebAssembly has crypto.getRandomValues")
}

pub fn confirm(question: &str) -> bool {
    window().confirm_with_message(question) == Ok(true)
}

/// Joins accents to their letters. Some systems store them as separate characters.
pub fn composed(text: &str) -> String {
    js_sys::JsString::from(text).normalize("NFC").into()
}

/// Hands the cause to `src/start.js`, which shows it in place of the app.
pub fn report_panic(panic: &PanicHookInfo) {
    let cause = JsValue::from(panic.to_string());
    web_sys::console::error_1(&cause);
    let options = CustomEventInit::new();
    options.set_detail(&cause);
    _ = CustomEvent::new_with_event_init_dict("sameseed:panic", &options)
        .map(|event| window().dispatch_event(&event));
}
