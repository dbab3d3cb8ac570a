//! `src/start.js`, which loads this module and downloads whatever else it needs.

use std::cell::OnceCell;

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::Worker;

#[wasm_bindgen]
extern "C" {
    #[derive(Clone)]
    pub type Loader;

    #[wasm_bindgen(method, catch, js_name = startWorker)]
    fn start_worker(this: &Loader) -> Result<Worker, JsValue>;

    #[wasm_bindgen(method, js_name = downloadText)]
    fn download_text(this: &Loader, path: &str) -> Promise;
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

/// Starts at once, so that several files can be under way. `path` is within the site's `modules` folder.
pub fn download_text(path: &str) -> impl Future<Output = Option<String>> + use<> {
    let download = JsFuture::from(loader().download_text(path));
    async move { download.await.ok()?.as_string() }
}

fn loader() -> Loader {
    LOADER.with(|cell| cell.get().cloned()).expect("a page opens only after `connect`")
}
