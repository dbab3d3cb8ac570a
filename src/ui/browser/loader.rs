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

fn loader() -> Loader {
    LOADER.with(|cell| cell.get().cloned()).expect("a page opens only after `connect`")
}
