//! The files that a command is given, and those that a run writes.

use std::{
    fs::{self, File},
    io::Read,
    path::{Component, Path, PathBuf},
};

use sameseed_base::encoding;
use sameseed_compiler::source::SourceFile;
use sameseed_machine::{DataFile, FolderError, MAX_FOLDER_BYTES, MAX_FOLDER_ENTRIES, Run};

/// Folders that hold a build's output or a tool's own data.
const SKIPPED_FOLDERS: [&str; 5] = ["bin", "build", "node_modules", "out", "target"];
const SKIPPED_EXTENSIONS: [&str; 2] = ["class", "jar"];
const MAX_DEPTH: usize = 20;

/// Each error is a message for the user.
#[derive(Default)]
pub struct Files {
    pub sources: Vec<SourceFile>,
    /// Everything that the run's folder starts with, which includes the sources.
    folder: Vec<DataFile>,
}

impl Files {
    pub fn read(paths: &[PathBuf]) -> Result<Self, String> {
        let mut files = Self::default();
        for path in paths {
            match path.is_dir() {
                true => files.add_folder(path, "")?,
                false => files.add(path, name_in_folder(path))?,
            }
        }
        if files.sources.is_empty() {
            return Err("None of these is a Java file. Name at least one file that ends in .java.".into());
        }
        Ok(files)
    }

    /// `prefix` is the folder's own path inside the run's folder.
    fn add_folder(&mut self, folder: &Path, prefix: &str) -> Result<(), String> {
        let entries = fs::read_dir(folder).and_then(Iterator::collect::<Result<Vec<_>, _>>);
        let mut paths: Vec<_> =
            entries.map_err(|error| unreadable(folder, &error))?.iter().map(fs::DirEntry::path).collect();
        paths.sort();
        for path in paths {
            let name = file_name(&path);
            let is_skipped_file = SKIPPED_EXTENSIONS.iter().any(|extension| has_extension(&path, extension));
            let is_skipped_folder =
                prefix.is_empty() && SKIPPED_FOLDERS.contains(&&*name) || path.is_symlink();
            match path.is_dir() {
                _ if name.starts_with('.') => {}
                true if is_skipped_folder || prefix.matches('/').count() >= MAX_DEPTH => {}
                true => self.add_folder(&path, &format!("{prefix}{name}/"))?,
                false if is_skipped_file || !path.is_file() => {}
                false => self.add(&path, format!("{prefix}{name}"))?,
            }
        }
        Ok(())
    }

    fn add(&mut self, path: &Path, name: String) -> Result<(), String> {
        let room = MAX_FOLDER_BYTES - self.folder.iter().map(|file| file.bytes.len()).sum::<usize>();
        let mut bytes = Vec::new();
        File::open(path)
            .and_then(|file| file.take(room as u64 + 1).read_to_end(&mut bytes))
            .map_err(|error| unreadable(path, &error))?;
        if bytes.len() > room || self.folder.len() >= MAX_FOLDER_ENTRIES {
            return Err(does_not_fit(&path.display().to_string()));
        }
        if has_extension(path, "java") {
            self.sources.push(SourceFile { name: file_name(path), text: encoding::decode(&bytes).text });
        }
        self.folder.push(DataFile { name, bytes });
        Ok(())
    }

    pub fn give_to(&self, run: &mut Run) -> Result<(), String> {
        self.folder.iter().try_for_each(|DataFile { name, bytes }| {
            run.add_file(name, bytes).map_err(|error| match error {
                FolderError::Full => does_not_fit(name),
                _ => format!("{name} could not be put in the program's folder: {error}."),
            })
        })
    }
}

/// Writes a run's files into a real folder. Their names have no `..`, so they stay inside it.
pub fn save(files: &[DataFile], folder: &Path) -> Result<(), String> {
    files.iter().try_for_each(|file| {
        let path = folder.join(&file.name);
        if !Path::new(&file.name).components().all(|part| matches!(part, Component::Normal(_))) {
            return Err(format!("{} was not saved, because its name leads out of the folder.", file.name));
        }
        let saved =
            fs::create_dir_all(path.parent().unwrap_or(folder)).and_then(|()| fs::write(&path, &file.bytes));
        saved.map_err(|error| format!("{} could not be written: {error}.", path.display()))
    })
}

/// A data file under the current folder keeps its path, so the program finds it where `java` would.
fn name_in_folder(path: &Path) -> String {
    let parts = path.components().filter(|part| *part != Component::CurDir);
    let names = parts.map(|part| if let Component::Normal(name) = part { name.to_str() } else { None });
    let inside = names.collect::<Option<Vec<_>>>().filter(|_| !has_extension(path, "java"));
    inside.map_or_else(|| file_name(path), |names| names.join("/"))
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into()
}

fn has_extension(path: &Path, wanted: &str) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(wanted))
}

fn unreadable(path: &Path, error: &std::io::Error) -> String {
    format!("{} could not be read: {error}.", path.display())
}

fn does_not_fit(name: &str) -> String {
    let megabytes = MAX_FOLDER_BYTES >> 20;
    format!(
        "{name} does not fit: a program's folder holds {megabytes} MB, in at most {MAX_FOLDER_ENTRIES} files. Name fewer files."
    )
}
