//! CodeMirror, as `src/editor/index.js` sets it up. Anything larger than a number crosses to it as JSON.

use js_sys::Promise;
use serde_json::Value;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::future_to_promise;
use web_sys::HtmlElement;

use super::loader;

#[wasm_bindgen]
extern "C" {
    type Module;

    #[wasm_bindgen(method, js_name = createEditor)]
    fn create_editor(
        this: &Module,
        parent: &HtmlElement,
        attributes: &str,
        edit: JsValue,
        complete: JsValue,
        set_breakpoints: JsValue,
    ) -> EditorView;

    #[derive(Clone)]
    pub type EditorView;

    #[wasm_bindgen(method)]
    pub fn show(this: &EditorView, file: &str, text: &str);

    #[wasm_bindgen(method)]
    pub fn mark(this: &EditorView, marks: &str);

    #[wasm_bindgen(method)]
    pub fn underline(this: &EditorView, problems: &str);

    #[wasm_bindgen(method)]
    pub fn reveal(this: &EditorView, line: u32);

    #[wasm_bindgen(method, js_name = goTo)]
    pub fn go_to(this: &EditorView, line: u32);

    #[wasm_bindgen(method)]
    pub fn press(this: &EditorView, key: &str);

    #[wasm_bindgen(method)]
    pub fn destroy(this: &EditorView);
}

/// Downloads the editor if that is needed, and puts one in `parent`. Returns `None` if it cannot be downloaded.
pub async fn create<F: Future<Output = String> + 'static>(
    parent: &HtmlElement,
    attributes: Value,
    edit: impl Fn(String, bool) -> bool + 'static,
    complete: impl Fn(u32) -> F + 'static,
    set_breakpoints: impl Fn(Vec<u32>) + 'static,
) -> Option<EditorView> {
    let complete = move |caret| -> Promise {
        let suggestions = complete(caret);
        future_to_promise(async { Ok(suggestions.await.into()) })
    };
    Some(loader::editor().await?.unchecked_into::<Module>().create_editor(
        parent,
        &attributes.to_string(),
        Closure::<dyn Fn(String, bool) -> bool>::new(edit).into_js_value(),
        Closure::<dyn Fn(u32) -> Promise>::new(complete).into_js_value(),
        Closure::<dyn Fn(Vec<u32>)>::new(set_breakpoints).into_js_value(),
    ))
}
