use leptos::prelude::window;
use wasm_bindgen_futures::JsFuture;

/// Copies text. Returns false if the browser refused, as it does on a page without HTTPS.
pub async fn copy(text: &str) -> bool {
    window().is_secure_context()
        && JsFuture::from(window().navigator().clipboard().write_text(text)).await.is_ok()
}
