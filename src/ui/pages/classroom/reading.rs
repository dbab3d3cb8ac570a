//! Reads dropped files and zips into outputs. The limits are checked before anything is unpacked.

use js_sys::Uint8Array;
use wasm_bindgen_futures::{JsFuture, future_to_promise};
use web_sys::{Blob, File};

use crate::{
    engine::classroom::{
        Output, archive,
        check::{MAX_TEXT, TOO_LARGE},
        intake::{MAX_FILES, MAX_TOTAL, Refusal, Tally, is_litter},
    },
    ui::browser::{files, frames},
};

const UNREADABLE: &str = "This could not be read. If it is a folder, zip it, or choose the files inside it.";

/// Reads take turns with the page's other work, so several are kept under way.
const MAX_AT_ONCE: usize = 16;

enum Source {
    Loose(File),
    /// With the index of its zip.
    Zipped(archive::Entry, usize),
}

/// `progress` hears the share that is read, and answers false to give up.
pub(super) async fn outputs(
    dropped: Vec<File>,
    progress: &dyn Fn(f64) -> bool,
) -> Result<Vec<Output>, Refusal> {
    let mut tally = Tally::default();
    let (mut sources, mut zips) = (Vec::new(), Vec::new());
    if dropped.len() > MAX_FILES {
        return Err(Refusal::TooManyFiles);
    }
    let mut pause = frames::pauses();
    for file in dropped {
        // Asking for a file's size waits for the disk.
        pause().await;
        let (name, size) = (file.name(), file.size() as u64);
        if name.to_ascii_lowercase().ends_with(".zip") {
            // Headers make a zip of small files larger than its contents.
            if size > MAX_TOTAL + (4 << 20) {
                return Err(Refusal::TooLarge);
            }
            let buffer = JsFuture::from(file.array_buffer()).await.or(Err(Refusal::DamagedZip))?;
            let zip = Uint8Array::new(&buffer).to_vec();
            let entries = archive::entries(&zip, &mut tally, &mut pause).await?;
            sources.extend(entries.into_iter().map(|entry| Source::Zipped(entry, zips.len())));
            zips.push(zip);
        } else if !is_litter(&name) {
            tally.add(if size > MAX_TEXT as u64 { 0 } else { size })?;
            sources.push(Source::Loose(file));
        }
    }

    let mut read = Vec::new();
    while read.len() < sources.len() && progress(read.len() as f64 / sources.len() as f64) {
        let (mut started, mut size) = (Vec::new(), 0.0);
        for source in sources[read.len()..].iter().take(MAX_AT_ONCE) {
            let (name, blob) = source.open(&zips);
            size += blob.as_ref().map_or(0.0, Blob::size);
            started.push((name, blob.map(start_reading)));
            if size > MAX_TEXT as f64 / 4.0 {
                break;
            }
        }
        for (name, reading) in started {
            let text = match reading {
                Ok(reading) => reading.await.ok().and_then(|text| text.as_string()).ok_or(UNREADABLE),
                Err(reason) => Err(reason),
            };
            read.push((name, text.map_err(String::from)));
        }
    }
    pause().await;
    let outputs = Output::pair(read);
    pause().await;
    outputs
}

/// A promise starts at once, where a future would wait to be awaited.
fn start_reading(blob: Blob) -> JsFuture {
    future_to_promise(async move { Ok(files::read_text(&blob).await.into()) }).into()
}

impl Source {
    fn open(&self, zips: &[Vec<u8>]) -> (String, Result<Blob, &'static str>) {
        match self {
            Self::Loose(file) if file.size() > MAX_TEXT as f64 => (file.name(), Err(TOO_LARGE)),
            Self::Loose(file) => (file.name(), Ok(file.clone().into())),
            Self::Zipped(entry, _) if entry.size > MAX_TEXT as u64 => (entry.name.clone(), Err(TOO_LARGE)),
            Self::Zipped(entry, zip) => {
                (entry.name.clone(), entry.unpack(&zips[*zip]).map(|bytes| files::blob(&bytes)))
            }
        }
    }
}
