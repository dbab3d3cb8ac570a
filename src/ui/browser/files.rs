//! Files to and from the user's device.

use std::{sync::Arc, time::Duration};

use futures::lock::Mutex;
use js_sys::{Array, Function, Promise, Reflect, Uint8Array};
use leptos::{ev, prelude::*, task::spawn_local};
#[cfg(feature = "classroom")]
use sameseed_classroom::intake::Upload;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Blob, DragEvent, File, FileList, FileReader, FileSystemDirectoryEntry, FileSystemEntry,
    FileSystemFileEntry, HtmlAnchorElement, HtmlInputElement, Url,
};

/// Far more files than any page takes, so that a whole disk is refused without being walked to its end.
const MAX_WALKED: usize = 200_000;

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

/// A chosen file's path from the folder that was chosen, or else its name.
pub fn path_of(file: &File) -> String {
    let path = Reflect::get(file, &"webkitRelativePath".into()).ok().and_then(|path| path.as_string());
    path.filter(|path| !path.is_empty()).unwrap_or_else(|| file.name())
}

/// Hands `take` whatever is dropped anywhere on the window, for as long as the component lives.
pub fn on_drop(take: impl Fn(Vec<(String, File)>) + Clone + 'static) {
    // Drops take turns, so that a file cannot overtake a folder that is still being walked.
    let turns = StoredValue::new(Arc::new(Mutex::new(())));
    let on_drop = move |event: DragEvent| {
        let Some(walking) = dropped(&event) else { return };
        event.prevent_default();
        let (turn, take) = (turns.get_value().lock_owned(), take.clone());
        spawn_local(async move {
            let (_turn, files) = (turn.await, walking.await);
            if !turns.is_disposed() {
                take(files);
            }
        });
    };
    let listeners = [
        window_event_listener(ev::dragover, |event| event.prevent_default()),
        window_event_listener(ev::drop, on_drop),
    ];
    on_cleanup(move || listeners.into_iter().for_each(WindowListenerHandle::remove));
}

/// The dropped files with their paths, those inside folders too. `None` if the drop has no files.
pub fn dropped(event: &DragEvent) -> Option<impl Future<Output = Vec<(String, File)>> + use<>> {
    // A drop's items can be read only during its event.
    let items = event.data_transfer()?.items();
    let (mut files, mut folders) = (Vec::new(), Vec::new());
    for item in (0..items.length()).filter_map(|index| items.get(index)) {
        match item.webkit_get_as_entry().ok().flatten().filter(FileSystemEntry::is_directory) {
            Some(folder) => folders.push((folder.name(), folder)),
            None => files.extend(item.get_as_file().ok().flatten().map(|file| (file.name(), file))),
        }
    }
    (files.len() + folders.len() > 0).then_some(async move {
        let loose = files.len();
        while files.len() < MAX_WALKED
            && let Some((path, folder)) = folders.pop()
        {
            let Some(entries) = entries_of(folder.unchecked_ref()).await else {
                files.push(unreadable(&path));
                continue;
            };
            let mut openings = Vec::new();
            for entry in entries {
                let path = format!("{path}/{}", entry.name());
                if entry.is_directory() {
                    folders.push((path, entry));
                } else {
                    openings.push((path, open(entry.unchecked_ref())));
                }
            }
            for (path, opening) in openings {
                files.push(match opening.await {
                    Ok(file) => (path, file.unchecked_into()),
                    Err(_) => unreadable(&path),
                });
            }
        }
        files[loose..].sort_by(|(one, _), (other, _)| one.cmp(other));
        files
    })
}

async fn entries_of(folder: &FileSystemDirectoryEntry) -> Option<Vec<FileSystemEntry>> {
    let reader = folder.create_reader();
    let mut entries = Vec::new();
    // Chromium lists only a hundred entries for each call.
    loop {
        let reading = answer(|done, failed| {
            if let Err(error) = reader.read_entries_with_callback_and_callback(done, failed) {
                _ = failed.call1(&JsValue::NULL, &error);
            }
        });
        let batch: Array = reading.await.ok()?.unchecked_into();
        if batch.length() == 0 {
            return Some(entries);
        }
        entries.extend(batch.iter().map(JsCast::unchecked_into));
    }
}

fn open(entry: &FileSystemFileEntry) -> JsFuture {
    answer(|done, failed| entry.file_with_callback_and_callback(done, failed))
}

/// Awaits a call that takes one callback for success and one for failure.
fn answer(call: impl Fn(&Function, &Function)) -> JsFuture {
    Promise::new(&mut |done, failed| call(&done, &failed)).into()
}

/// An empty file in place of one that could not be opened, so that the user is told about it.
fn unreadable(path: &str) -> (String, File) {
    let path = format!("{path} (could not be read)");
    let file = File::new_with_str_sequence(&Array::new(), &path).expect("any name makes a file");
    (path, file)
}

/// Reads files for a job. A file's bytes are left out unless `is_worth_reading` accepts its path and size.
#[cfg(feature = "classroom")]
pub async fn uploads(files: Vec<(String, File)>, is_worth_reading: fn(&str, u64) -> bool) -> Vec<Upload> {
    let begin = |(name, file): (String, File)| {
        let size = file.size() as u64;
        (is_worth_reading(&name, size).then(|| read_bytes(&file)), name, size)
    };
    let mut uploads = Vec::new();
    for (reading, name, size) in files.into_iter().map(begin).collect::<Vec<_>>() {
        let bytes = if let Some(reading) = reading { reading.await } else { None };
        uploads.push(Upload { name, size, bytes });
    }
    uploads
}

/// Starts reading at once, so that several files can be read together. The result is `None` if it cannot be read.
pub fn read_bytes(blob: &Blob) -> impl Future<Output = Option<Vec<u8>>> + use<> {
    let reading = JsFuture::from(blob.array_buffer());
    async move { Some(Uint8Array::new(&reading.await.ok()?).to_vec()) }
}

/// The text, or `None` if it cannot be read. Unlike `Blob.text()`, this also reads the UTF-16 that PowerShell writes.
pub async fn read_text(blob: &Blob) -> Option<String> {
    let reader = FileReader::new().ok()?;
    let ended = Promise::new(&mut |resolve, _| reader.set_onloadend(Some(&resolve)));
    reader.read_as_text(blob).ok()?;
    JsFuture::from(ended).await.ok()?;
    reader.result().ok()?.as_string()
}
