//! `src/start.js`, which loads this module and downloads whatever else it needs.

use std::cell::OnceCell;

use js_sys::{Array, Promise};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::Worker;

#[wasm_bindgen]
extern "C" {
    #[derive(Clone)]
    pub type Loader;

    #[wasm_bindgen(method, catch, js_name = startWorker)]
    fn start_worker(this: &Loader) -> Result<Worker, JsValue>;

    #[wasm_bindgen(method, js_name = moduleFile)]
    fn module_file(this: &Loader, name: &str) -> Promise;

    #[wasm_bindgen(method)]
    fn editor(this: &Loader) -> Promise;

    #[wasm_bindgen(method, js_name = wordLists)]
    fn word_lists(this: &Loader) -> Promise;
}

thread_local! {
    static LOADER: OnceCell<Loader> = const { OnceCell::new() };
}

/// The script calls this once, before it opens an address.
#[wasm_bindgen]
pub fn connect(loader: Loader) {
    LOADER.with(|cell| _ = cell.set(loader));
}

/// A new thread for this module's own worker.
pub fn start_worker() -> Option<Worker> {
    loader().start_worker().ok()
}

/// The text of each word list, or `None` if one cannot be downloaded. Calls at the same time share one download.
pub async fn word_lists() -> Option<Vec<String>> {
    let texts: Array = JsFuture::from(loader().word_lists()).await.ok()?.unchecked_into();
    texts.iter().map(|text| text.as_string()).collect()
}

/// The bytes of a file that Trunk put beside the workers, or `None` if it cannot be downloaded.
#[cfg(feature = "classroom")]
pub async fn module_file(name: &str) -> Option<Vec<u8>> {
    Some(js_sys::Uint8Array::new(&JsFuture::from(loader().module_file(name)).await.ok()?).to_vec())
}

/// The code editor's module, or `None` if it cannot be downloaded.
#[cfg(feature = "classroom")]
pub async fn editor() -> Option<JsValue> {
    JsFuture::from(loader().editor()).await.ok()
}

fn loader() -> Loader {
    LOADER.with(|cell| cell.get().cloned()).expect("a page opens only after `connect`")
}
