//! Reads source and data files from the files, folders and zips that the user opens or drops.

use sameseed_base::{
    encoding::decode,
    job::{Job, Progress},
    text::{counted, quoted},
};
use sameseed_compiler::source::SourceFile;
use serde::{Deserialize, Serialize};

use super::{
    EditorFile, EditorProgram, TooLarge,
    data_files::{self, has_data_extension},
    program::MAX_BYTES,
};
use crate::{
    intake::{Upload, file_name, has_extension, is_junk, is_zip},
    outline::has_main,
    project::Project,
    submissions::{Work, read_project},
};

/// Twice the limit on source, plus a byte-order mark, because the file may be in UTF-16.
const MAX_FILE_BYTES: u64 = 2 * MAX_BYTES as u64 + 2;
const MAX_ZIP_BYTES: u64 = 50 << 20;

pub fn is_worth_reading(name: &str, size: u64) -> bool {
    if is_zip(name) {
        size <= MAX_ZIP_BYTES
    } else {
        (is_source(name) || has_data_extension(name)) && size <= MAX_FILE_BYTES
    }
}

fn is_source(name: &str) -> bool {
    has_extension(name, "java")
}

#[derive(Serialize, Deserialize)]
pub struct OpenFiles {
    /// Each upload's name is its whole path.
    pub uploads: Vec<Upload>,
    /// The class whose file is preferred, if there are several programs. It may be empty.
    pub main_class: String,
}

#[derive(Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct OpenedFiles {
    /// Empty if the files were refused. The main file comes first.
    pub files: Vec<EditorFile>,
    /// Why the files were refused, or a warning about them. It may be empty.
    pub message: String,
}

impl Job for OpenFiles {
    const NAME: &'static str = "open-files";
    type Output = OpenedFiles;

    fn run(self, _: Progress) -> OpenedFiles {
        open(self).unwrap_or_else(|message| OpenedFiles { files: Vec::new(), message })
    }
}

fn open(OpenFiles { mut uploads, main_class }: OpenFiles) -> Result<OpenedFiles, String> {
    uploads.retain(|upload| !is_junk(&upload.name));
    let is_too_large = |upload: &&Upload| {
        let is_loose_data = has_data_extension(&upload.name) && !upload.name.contains('/');
        (is_zip(&upload.name) || is_source(&upload.name) || is_loose_data)
            && !is_worth_reading(&upload.name, upload.size)
    };
    if let Some(Upload { name, .. }) = uploads.iter().find(is_too_large) {
        return Err(if is_zip(name) {
            about(name, "It is larger than 50 MB. Unzip it, and open only the .java files.")
        } else {
            TooLarge.to_string()
        });
    }
    let is_other = |name: &&String| {
        !name.contains('/') && !is_zip(name) && !is_source(name) && !has_data_extension(name)
    };
    let others: Vec<_> = uploads.iter().map(|upload| &upload.name).filter(is_other).cloned().collect();
    let (pasted, mut rest): (Vec<_>, Vec<_>) = uploads.into_iter().partition(data_files::is_pasted_source);
    let data = data_files::find(&rest);
    rest.retain(|upload| upload.name.contains('/') || !has_data_extension(&upload.name));

    let (work, left_out) = read_project(rest, &main_class)?;
    let mut files = match work {
        Work::Sources(sources) if main_class.is_empty() => {
            within_limits(&with_working_program_first(sources))
        }
        Work::Sources(sources) => within_limits(&sources),
        Work::Unreadable(cause) => return Err(cause),
        Work::Missing | Work::InGroup | Work::NoJava(_) => Vec::new(),
    };
    for Upload { name, bytes, .. } in pasted {
        files.push(EditorFile::typed(
            &decode(&bytes.ok_or_else(|| about(&name, "It could not be read. Try opening it again."))?).text,
        ));
    }
    if let Some(file) = files.iter().find(|file| file.text.contains('\0')) {
        return Err(about(&file.name(), "It is not plain text. Save it as UTF-8 from a code editor."));
    }
    EditorProgram { files: files.clone() }.check_size().map_err(|error| error.to_string())?;

    let unfit = add_data(&mut files, data);
    match (files.is_empty(), others.first()) {
        (true, None) if !unfit.is_empty() => {
            Err(about(&unfit[0], "A data file must be plain text, of at most 500 KB and 20,000 lines."))
        }
        (true, Some(name)) if has_extension(name, "class") => {
            Err(about(name, "It is compiled code. Open the .java file that it came from."))
        }
        (true, Some(name)) => Err(about(
            name,
            "It is not Java source. Open .java files, data files such as .txt and .csv, or a zip of them.",
        )),
        (true, None) => {
            Err("There is no .java file in that. Choose your program's .java files, or a zip of them.".into())
        }
        (false, _) => {
            let notes = [
                (others, "not Java source"),
                (left_out, "not part of this program"),
                (unfit, "too large or not plain text"),
            ]
            .map(|(names, why)| {
                let (first, others) = names.split_first()?;
                let more = match others.len() {
                    0 => String::new(),
                    count => format!(" and {}", counted(count, "more file", "more files")),
                };
                Some(format!("We left out {}{more} ({why}).", quoted(file_name(first))))
            });
            Ok(OpenedFiles { files, message: notes.into_iter().flatten().collect::<Vec<_>>().join(" ") })
        }
    }
}

/// Adds the data files that fit, and returns the paths of the others.
fn add_data(files: &mut Vec<EditorFile>, data: Vec<(String, Option<Vec<u8>>)>) -> Vec<String> {
    let (source_count, mut unfit) = (files.len(), Vec::new());
    let mut program = EditorProgram { files: std::mem::take(files) };
    for (path, bytes) in data {
        let Some(file) =
            bytes.and_then(|bytes| data_files::for_editor(&path, &bytes, &program.files[..source_count]))
        else {
            unfit.push(path);
            continue;
        };
        // A build often copies a data file into its own folder.
        if program.files.iter().all(|other| other.given_name != file.given_name) {
            program.files.push(file);
            if program.check_size().is_err() {
                program.files.pop();
                unfit.push(path);
            }
        }
    }
    *files = program.files;
    unfit
}

/// With no assignment to say which of several programs is meant, one that compiles is a better start than one that does not.
fn with_working_program_first(mut sources: Vec<SourceFile>) -> Vec<SourceFile> {
    const MAX_TRIED: usize = 5;
    let mains: Vec<_> =
        (0..sources.len()).filter(|&index| has_main(&sources[index].text)).take(MAX_TRIED).collect();
    let compiles =
        |&&main: &&usize| sameseed_machine::compile(&Project::starting_at(&sources, main).files).is_ok();
    if let Some(&main) = mains.iter().filter(|_| mains.len() > 1).find(compiles) {
        sources[..=main].rotate_right(1);
    }
    sources
}

/// All of a project's files, or only those that its main file needs if the editor cannot hold them all.
fn within_limits(sources: &[SourceFile]) -> Vec<EditorFile> {
    let opened = |file: &SourceFile| EditorFile {
        given_name: file.name.replace(char::is_control, " "),
        text: file.text.clone(),
        is_data: false,
    };
    let whole = EditorProgram { files: sources.iter().map(opened).collect() };
    if whole.check_size().is_ok() {
        whole.files
    } else {
        Project::starting_at(sources, 0).files.iter().map(opened).collect()
    }
}

fn about(name: &str, cause: &str) -> String {
    format!("{} cannot be opened. {cause}", quoted(file_name(name)))
}
