//! Making downloads, and reading them.

use std::collections::BTreeMap;

use sameseed_classroom::{
    intake::Upload,
    submissions::{SchoolClass, Work, is_worth_reading, read_class},
};

pub type Files = Vec<(String, Vec<u8>)>;

#[derive(Clone, Debug, Default)]
pub struct Download {
    /// All under one folder or zip. Each part of a path that ends in `.zip` is made a zip.
    pub files: Files,
    pub roster: Option<Vec<u8>>,
    pub main_class: String,
    pub is_from_windows: bool,
}

pub fn upload(name: &str, bytes: impl Into<Vec<u8>>) -> Upload {
    let bytes = bytes.into();
    Upload { name: name.into(), size: bytes.len() as u64, bytes: Some(bytes) }
}

/// A program whose first comment is its own path.
pub fn program(path: &str) -> (String, Vec<u8>) {
    (path.into(), format!("// {path}\r\nvoid main() {{}}\r\n").into())
}

impl Download {
    pub fn of(files: Files) -> Self {
        Self { files, main_class: "Guess".into(), ..Self::default() }
    }

    pub fn inside(&self, wrapper: &str) -> Self {
        let files = self.files.iter().map(|(path, bytes)| (format!("{wrapper}{path}"), bytes.clone()));
        Self { files: files.collect(), ..self.clone() }
    }

    pub fn read(&self) -> Result<SchoolClass, String> {
        self.read_seeing(false)
    }

    /// A pack lists empty folders, but a browser does not.
    pub fn read_seeing(&self, empty_folders: bool) -> Result<SchoolClass, String> {
        let as_the_page_does = |(path, bytes): (String, Vec<u8>)| {
            let size = bytes.len() as u64;
            Upload { bytes: is_worth_reading(&path, size).then_some(bytes), name: path, size }
        };
        let files = self
            .packed(self.files.clone())
            .into_iter()
            .filter(|(path, _)| empty_folders || !path.ends_with('/'));
        let roster = self.roster.clone().map(|bytes| upload("roster.csv", bytes));
        read_class(files.map(as_the_page_does).collect(), roster.as_ref(), &self.main_class)
    }

    fn packed(&self, files: Files) -> Files {
        let (mut loose, mut zips) = (Files::new(), BTreeMap::<_, Files>::new());
        for (path, bytes) in files {
            match path.split_once(".zip/") {
                Some((zip, rest)) => zips.entry(format!("{zip}.zip")).or_default().push((rest.into(), bytes)),
                None => loose.push((path, bytes)),
            }
        }
        loose.extend(
            zips.into_iter().map(|(name, files)| (name, zip(&self.packed(files), self.is_from_windows))),
        );
        loose
    }
}

/// Writes a deflated zip that does not declare its names' encoding, as macOS and Windows do.
pub fn zip(files: &Files, is_from_windows: bool) -> Vec<u8> {
    const CONSOLE: [(char, u8); 5] = [('é', 0x82), ('ú', 0xa3), ('ñ', 0xa4), ('ë', 0x89), ('ü', 0x81)];
    let console = |c| CONSOLE.iter().find(|(letter, _)| *letter == c).map_or(c as u8, |(_, byte)| *byte);
    let short = |number: usize| (number as u16).to_le_bytes().to_vec();
    let long = |number: usize| (number as u32).to_le_bytes().to_vec();
    let checksum = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);
    let (mut zip, mut directory) = (Vec::new(), Vec::new());
    for (name, bytes) in files {
        let name = if is_from_windows {
            name.replace('/', "\\").chars().map(console).collect()
        } else {
            name.clone().into_bytes()
        };
        let data = miniz_oxide::deflate::compress_to_vec(bytes, 1);
        let sizes = [checksum.checksum(bytes) as usize, data.len(), bytes.len()].map(long).concat();
        let header = [[20, 0, 8, 0, 33].map(short).concat(), sizes, short(name.len()), short(0)].concat();
        directory.extend([b"PK\x01\x02\x14\0", &header[..], &[0; 10], &long(zip.len()), &name].concat());
        zip.extend([b"PK\x03\x04", &header[..], &name, &data].concat());
    }
    let end =
        [long(0), short(files.len()), short(files.len()), long(directory.len()), long(zip.len()), short(0)];
    [zip, directory, b"PK\x05\x06".into(), end.concat()].concat()
}

/// Formats a class with a line for each note and each student.
pub fn shown(class: &Result<SchoolClass, String>) -> String {
    let class = match class {
        Ok(class) => class,
        Err(refusal) => return format!("refused\t{refusal}\n"),
    };
    let rows = class.students.iter().map(|student| {
        let work = match &student.work {
            Work::Missing => "missing\t".into(),
            Work::InGroup => "grouped\t".into(),
            Work::Unreadable(cause) => format!("unmarked\t{cause}"),
            Work::NoJava(names) => format!("nojava\t{}", names.join("|")),
            Work::Sources(files) => {
                let files: Vec<_> = files.iter().map(|file| format!("{}={}", file.name, file.text)).collect();
                format!("marked\t{}", files.join("|").replace('\n', "\\n"))
            }
        };
        ["student", &student.username, &student.id, &student.name, &work, &student.note].join("\t") + "\n"
    });
    class.notes.iter().map(|note| format!("note\t{note}\n")).chain(rows).collect()
}
