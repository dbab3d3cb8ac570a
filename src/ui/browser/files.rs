//! Files to and from the user's device.

use std::time::Duration;

use js_sys::{Array, Promise, Uint8Array};
use leptos::prelude::{document, set_timeout};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, FileReader, HtmlAnchorElement, Url};

pub fn blob(bytes: &[u8]) -> Blob {
    Blob::new_with_u8_array_sequence(&Array::of1(&Uint8Array::from(bytes))).expect("any bytes make a blob")
}

/// Saves `bytes` among the user's downloads.
pub fn download(name: &str, bytes: &[u8]) {
    download_blob(name, &blob(bytes));
}

pub fn download_blob(name: &str, blob: &Blob) {
    let url = Url::create_object_url_with_blob(blob).expect("a blob has an address");
    let link: HtmlAnchorElement = document().create_element("a").expect("a is a tag").unchecked_into();
    link.set_href(&url);
    link.set_download(name);
    link.click();
    // Some browsers start to read the blob only once the user has chosen a folder.
    set_timeout(move || _ = Url::revoke_object_url(&url), Duration::from_secs(60));
}

/// `None` if it cannot be read. Unlike `Blob.text()`, this also reads the UTF-16 that PowerShell writes.
pub async fn read_text(blob: &Blob) -> Option<String> {
    let reader = FileReader::new().ok()?;
    let ended = Promise::new(&mut |resolve, _| reader.set_onloadend(Some(&resolve)));
    reader.read_as_text(blob).ok()?;
    JsFuture::from(ended).await.ok()?;
    reader.result().ok()?.as_string()
}
