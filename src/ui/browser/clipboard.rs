use js_sys::{Array, Object, Promise, Reflect};
use leptos::prelude::window;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

#[wasm_bindgen]
extern "C" {
    type ClipboardItem;

    #[wasm_bindgen(constructor, catch)]
    fn new(contents: &Object) -> Result<ClipboardItem, JsValue>;
}

/// False if the browser refused, as it does on a page without HTTPS.
pub async fn copy(text: &str) -> bool {
    window().is_secure_context()
        && JsFuture::from(window().navigator().clipboard().write_text(text)).await.is_ok()
}

/// Copies a blob of plain text that is still being made: by then, the click may no longer count as permission.
pub async fn copy_promised(blob: &Promise) -> bool {
    let contents = Object::new();
    _ = Reflect::set(&contents, &"text/plain".into(), blob);
    let Ok(item) = ClipboardItem::new(&contents) else { return false };
    JsFuture::from(window().navigator().clipboard().write(&Array::of1(&item))).await.is_ok()
}
