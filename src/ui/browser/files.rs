//! Files to and from the user's device.

use std::time::Duration;

use js_sys::{Array, Promise, Uint8Array};
use leptos::prelude::{document, set_timeout};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, File, FileList, FileReader, HtmlAnchorElement, HtmlInputElement, Url};

/// Saves `bytes` among the user's downloads.
pub fn download(name: &str, bytes: &Uint8Array) {
    let blob = &Blob::new_with_u8_array_sequence(&Array::of1(bytes)).expect("any bytes make a blob");
    let url = Url::create_object_url_with_blob(blob).expect("a blob has an address");
    let link: HtmlAnchorElement = document().create_element("a").expect("a is a tag").unchecked_into();
    link.set_href(&url);
    link.set_download(name);
    link.click();
    // Some browsers start to read the blob only once the user has chosen a folder.
    set_timeout(move || _ = Url::revoke_object_url(&url), Duration::from_secs(60));
}

pub fn download_text(name: &str, text: &str) {
    download(name, &text.as_bytes().into());
}

pub fn list(files: Option<FileList>) -> Vec<File> {
    files.iter().flat_map(|files| (0..files.length()).filter_map(|index| files.get(index))).collect()
}

/// What was chosen in a file field. The field is emptied, so that the same file can be chosen again.
pub fn take_chosen(field: &HtmlInputElement) -> Vec<File> {
    let chosen = list(field.files());
    field.set_value("");
    chosen
}

/// Starts reading at once, so that several files can be under way. `None` if it cannot be read.
pub fn read_bytes(blob: &Blob) -> impl Future<Output = Option<Vec<u8>>> + use<> {
    let reading = JsFuture::from(blob.array_buffer());
    async move { Some(Uint8Array::new(&reading.await.ok()?).to_vec()) }
}

/// `None` if it cannot be read. Unlike `Blob.text()`, this also reads the UTF-16 that PowerShell writes.
pub async fn read_text(blob: &Blob) -> Option<String> {
    let reader = FileReader::new().ok()?;
    let ended = Promise::new(&mut |resolve, _| reader.set_onloadend(Some(&resolve)));
    reader.read_as_text(blob).ok()?;
    JsFuture::from(ended).await.ok()?;
    reader.result().ok()?.as_string()
}
