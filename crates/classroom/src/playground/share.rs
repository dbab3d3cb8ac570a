//! Shares a program as a link or as a zip.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use miniz_oxide::{deflate::compress_to_vec_zlib, inflate::decompress_to_vec_zlib_with_limit};
use sameseed_base::{
    encoding::with_plain_line_ends,
    job::{FileJob, Job, Progress},
};
use sameseed_compiler::source::SourceFile;
use sameseed_machine::DataFile;
use serde::{Deserialize, Serialize};

use super::{EditorProgram, program::MAX_BYTES};
use crate::archive;

const BEST_COMPRESSION: u8 = 9;
const GARBLED: &str = "The link's “program” is damaged or cut short, or comes from a newer version of this \
    site. Reload the page, or ask for the link again.";

/// Packs a program for a link: its stored text, compressed with zlib, in URL-safe Base64. zlib's checksum reveals a
/// damaged link.
#[derive(Serialize, Deserialize)]
pub struct PackProgram(pub EditorProgram);

impl Job for PackProgram {
    const NAME: &'static str = "pack-program";
    type Output = String;

    fn run(self, _: Progress) -> String {
        URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(self.0.to_string().as_bytes(), BEST_COMPRESSION))
    }
}

#[derive(Serialize, Deserialize)]
pub struct UnpackProgram(pub String);

impl Job for UnpackProgram {
    const NAME: &'static str = "unpack-program";
    type Output = Result<EditorProgram, String>;

    fn run(self, _: Progress) -> Self::Output {
        let packed = URL_SAFE_NO_PAD.decode(self.0).or(Err(GARBLED))?;
        let bytes = decompress_to_vec_zlib_with_limit(&packed, 2 * MAX_BYTES).or(Err(GARBLED))?;
        let mut program = str::from_utf8(&bytes).ok().and_then(EditorProgram::read).ok_or(GARBLED)?;
        for file in &mut program.files {
            file.text = with_plain_line_ends(&file.text);
        }
        program.check_size().map_err(|error| error.to_string())?;
        Ok(program)
    }
}

#[derive(Serialize, Deserialize)]
pub struct ZipProgram(pub Vec<SourceFile>, pub Vec<DataFile>);

impl FileJob for ZipProgram {
    const NAME: &'static str = "zip-program";

    fn write(self) -> Vec<u8> {
        let mut entries = Vec::<(String, Vec<u8>)>::new();
        for (index, file) in self.0.into_iter().enumerate() {
            let name = file.name.replace(['/', '\\'], "_");
            // A file whose name is taken goes in a folder of its own, so that unpacking does not overwrite it.
            let is_taken = entries.iter().any(|(other, _)| other.eq_ignore_ascii_case(&name));
            entries.push((if is_taken { format!("{index}/{name}") } else { name }, file.text.into()));
        }
        entries.extend(self.1.into_iter().map(|file| (file.name, file.bytes)));
        archive::write(&entries)
    }
}
