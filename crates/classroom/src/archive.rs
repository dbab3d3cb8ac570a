//! Reads the zips that users drop, and writes the zips that they download.

use std::ops::Range;

use crc::{CRC_32_ISO_HDLC, Crc};
use miniz_oxide::{deflate::compress_to_vec, inflate::decompress_to_vec_with_limit};
use rawzip::{CompressionMethod, ZipArchive};

use super::intake::{IntakeError, Quota, is_junk};

static CHECKSUM: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UnpackError {
    Password,
    Compression,
    Damaged,
}

impl UnpackError {
    /// Completes a sentence that starts with the file's name.
    pub fn clause(self) -> &'static str {
        match self {
            Self::Password => "has a password. Zip it again without one",
            Self::Compression => {
                "is zipped with an unusual kind of compression. Unzip it, and use its folder instead"
            }
            Self::Damaged => "is damaged in the zip",
        }
    }
}

/// A checksum of a file's two ends, which is quick for a file of any size. A zip ends with its files' own checksums.
pub fn sample_checksum(bytes: &[u8]) -> u32 {
    let length = bytes.len().min(1 << 16);
    CHECKSUM.checksum(&[&bytes[..length], &bytes[bytes.len() - length..]].concat())
}

/// A file in a zip, not yet unpacked.
#[derive(Clone, Debug)]
pub struct ZipEntry {
    pub name: String,
    /// The unpacked size in bytes, as the zip states it. Unpacking stops at this size, in case it is false.
    pub size: u64,
    packing: Result<CompressionMethod, UnpackError>,
    data: Range<usize>,
    checksum: u32,
}

/// Lists a zip's files, without its folders and junk, and counts them against the quota. Nothing is unpacked, so a
/// refusal is quick.
pub fn entries(zip: &[u8], quota: &mut Quota) -> Result<Vec<ZipEntry>, IntakeError> {
    let mut entries = list(zip)?;
    entries.retain(|entry| !entry.name.ends_with('/') && !is_junk(&entry.name));
    entries.iter().try_for_each(|entry| quota.add(entry.size))?;
    Ok(entries)
}

/// Lists every entry of a zip, folders included. A folder's name ends in a slash.
pub fn list(zip: &[u8]) -> Result<Vec<ZipEntry>, IntakeError> {
    let archive = ZipArchive::from_slice(zip).or(Err(IntakeError::DamagedZip))?;
    let mut entries = Vec::new();
    for record in archive.entries() {
        let record = record.or(Err(IntakeError::DamagedZip))?;
        let (start, end) =
            archive.get_entry(record.wayfinder()).map_or((0, 0), |entry| entry.compressed_data_range());
        let packing = match record.compression_method() {
            _ if record.flags().is_encrypted() => Err(UnpackError::Password),
            method @ (CompressionMethod::STORE | CompressionMethod::DEFLATE) => Ok(method),
            _ => Err(UnpackError::Compression),
        };
        entries.push(ZipEntry {
            name: decode_name(record.file_path().as_bytes()).replace('\\', "/"),
            size: record.uncompressed_size_hint(),
            packing,
            data: start as usize..end as usize,
            checksum: record.crc32(),
        });
    }
    Ok(entries)
}

/// Reads a name as UTF-8 if it is valid, because macOS writes UTF-8 without setting the flag for it. Otherwise it uses
/// code page 850, because Windows writes its console's code page. Nearly all the letters of the American code page have
/// the same codes in 850.
fn decode_name(name: &[u8]) -> String {
    const CODE_PAGE_850: &str = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐\
        └┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ¯´\u{ad}±‗¾¶§÷¸°¨·¹³²■\u{a0}";
    let letter = |&byte: &u8| match byte.checked_sub(128) {
        Some(index) => CODE_PAGE_850.chars().nth(index.into()),
        None => Some(byte.into()),
    };
    str::from_utf8(name).map_or_else(|_| name.iter().filter_map(letter).collect(), String::from)
}

impl ZipEntry {
    pub fn unpack(&self, zip: &[u8]) -> Result<Vec<u8>, UnpackError> {
        let packing = self.packing?;
        // Deflate never makes a file much larger, so data that is far larger than the stated size is refused. Otherwise
        // many entries could share one huge stream, and take very long to unpack.
        let data =
            zip.get(self.data.clone()).filter(|data| data.len() as u64 / 2 <= self.size.saturating_add(32));
        let bytes = data.and_then(|data| match packing {
            CompressionMethod::STORE => Some(data.to_vec()),
            _ => decompress_to_vec_with_limit(data, (self.size as usize).saturating_add(1)).ok(),
        });
        bytes.filter(|bytes| CHECKSUM.checksum(bytes) == self.checksum).ok_or(UnpackError::Damaged)
    }
}

/// Writes a zip of files, each given as a name and its content. Only large files are compressed. A file that starts
/// with `#!` is marked as executable.
///
/// We write the zip ourselves so that each size comes before its data. rawzip can only put it afterwards, and Java's
/// `ZipInputStream` and other streaming readers refuse that for an uncompressed file.
pub fn write(files: &[(String, impl AsRef<[u8]>)]) -> Vec<u8> {
    const LARGE: usize = 100_000;
    const COMPRESSION: u8 = 3;
    const DEFLATE: u32 = 8;
    const VERSION: u32 = 20;
    const MADE_ON_UNIX: u32 = 3 << 8 | VERSION;
    const NAME_IS_UTF_8: u32 = 1 << 11;
    const FIRST_DAY_OF_1980: u32 = 1 << 5 | 1;
    let (mut zip, mut directory) = (Vec::new(), Vec::new());
    for (name, content) in files {
        let (offset, bytes) = (zip.len() as u32, content.as_ref());
        let compressed = (bytes.len() > LARGE).then(|| compress_to_vec(bytes, COMPRESSION));
        let (method, data) = compressed.as_deref().map_or((0, bytes), |compressed| (DEFLATE, compressed));
        let mode = if bytes.starts_with(b"#!") { 0o100_755 } else { 0o100_644 };
        let mut header = Vec::new();
        let flags = if name.is_ascii() { 0 } else { NAME_IS_UTF_8 };
        // The zeros are the time, and then the length of the extra field.
        put(&mut header, 2, &[VERSION, flags, method, 0, FIRST_DAY_OF_1980]);
        put(&mut header, 4, &[CHECKSUM.checksum(bytes), data.len() as u32, bytes.len() as u32]);
        put(&mut header, 2, &[name.len() as u32, 0]);
        zip.extend([b"PK\x03\x04", &header[..], name.as_bytes(), data].concat());

        directory.extend(b"PK\x01\x02");
        put(&mut directory, 2, &[MADE_ON_UNIX]);
        directory.extend(header);
        put(&mut directory, 2, &[0, 0, 0]);
        put(&mut directory, 4, &[mode << 16, offset]);
        directory.extend(name.as_bytes());
    }
    let (count, place) = (files.len() as u32, [directory.len() as u32, zip.len() as u32]);
    zip.extend(directory);
    zip.extend(b"PK\x05\x06");
    put(&mut zip, 2, &[0, 0, count, count]);
    put(&mut zip, 4, &place);
    put(&mut zip, 2, &[0]);
    zip
}

fn put(bytes: &mut Vec<u8>, width: usize, fields: &[u32]) {
    for field in fields {
        bytes.extend(&field.to_le_bytes()[..width]);
    }
}
