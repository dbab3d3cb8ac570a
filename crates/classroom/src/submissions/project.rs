//! Chooses which of a student's files are marked.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, HashSet},
};

use sameseed_compiler::source::SourceFile;

use super::{
    OtherProgram, Work,
    finder::{self, Content, SentFile},
    is_java,
    owners::OwnedFile,
    words,
};
use crate::{
    intake::{Upload, file_name},
    project::{Fit, Project},
};

const MAX_SOURCES: usize = 200;
const MAX_OTHER_PROGRAMS: usize = 8;
/// Eclipse adds this file to every project, and no beginner's program needs it.
const MODULE: &str = "module-info.java";

pub struct Choice {
    pub work: Work,
    /// The indices of the files in `work`.
    pub marked: Vec<usize>,
    pub other_programs: Vec<OtherProgram>,
    pub note: String,
}

struct JavaFile<'a> {
    owned: &'a OwnedFile,
    file: &'a SentFile,
    /// The path of the file's folder, with its final slash.
    folder: &'a str,
    name: String,
    copy: u64,
    fit: Fit,
}

impl<'a> JavaFile<'a> {
    fn new(owned: &'a OwnedFile, file: &'a SentFile, main_class: &str) -> Self {
        let (folder, sent) = owned.path.split_at(owned.path.len() - file_name(&owned.path).len());
        let (name, copy) = words::original(sent);
        // Windows takes `.JAVA` for `.java`, and usually hides it.
        let name = format!("{}.java", name.rsplit_once('.').map_or(&*name, |(stem, _)| stem));
        let may_be_runnable = file.is_runnable() || !matches!(file.content, Content::Java(_));
        let fit = Fit::of(&name, &owned.path, may_be_runnable, main_class);
        Self { owned, file, folder, name, copy, fit }
    }

    fn source(&self) -> SourceFile {
        SourceFile { name: self.name.clone(), text: self.file.text().into() }
    }

    /// A sort key that puts the best file first: the best fit, then the latest upload, then one outside folders such as
    /// `old`, then the nearest to the top, and then `v2` before `v1`.
    fn rank(&self) -> impl Ord + use<> {
        let digits: String = self.folder.chars().filter(char::is_ascii_digit).collect();
        (
            Reverse((self.fit, self.owned.uploaded)),
            is_aside(self.folder),
            self.folder.matches('/').count(),
            Reverse((self.copy, words::number(&digits))),
            self.owned.index,
        )
    }

    /// The root folder of the file's project: `src`, or the folder in which its package starts.
    fn root(&self) -> &str {
        if let Some(at) = format!("/{}", self.folder).rfind("/src/") {
            return &self.folder[..at + "src/".len()];
        }
        let package =
            self.file.text().lines().find_map(|line| line.trim().strip_prefix("package ")?.split_once(';'));
        let folders = package.map_or(String::new(), |(name, _)| name.trim().replace('.', "/") + "/");
        self.folder
            .strip_suffix(&folders)
            .filter(|root| root.is_empty() || root.ends_with('/'))
            .unwrap_or(self.folder)
    }
}

fn is_aside(folder: &str) -> bool {
    folder.split_terminator('/').any(|name| words::is("aside", name))
}

/// Reads files, folders and zips as the work of one student. Also returns the paths of the Java files that are in
/// another project or an older version, and so were left out.
pub fn read_project(uploads: Vec<Upload>, main_class: &str) -> Result<(Work, Vec<String>), String> {
    let files = finder::find(uploads, &mut |_| ())?.files;
    let owned =
        |(index, file): (usize, &SentFile)| OwnedFile { index, path: file.path.clone(), uploaded: (0, 0) };
    let choice = choose(&files.iter().enumerate().map(owned).collect::<Vec<_>>(), &files, main_class);
    let left_out = files
        .into_iter()
        .enumerate()
        .filter(|(index, file)| is_java(&file.path) && !choice.marked.contains(index));
    let left_out = left_out.map(|(_, file)| file.path).filter(|path| file_name(path) != MODULE).collect();
    Ok((choice.work, left_out))
}

pub fn choose(owned: &[OwnedFile], files: &[SentFile], main_class: &str) -> Choice {
    let unmarked =
        |work| Choice { work, marked: Vec::new(), other_programs: Vec::new(), note: String::new() };
    let cause = |owned: &OwnedFile| match &files[owned.index].content {
        Content::Unreadable(cause) => Some(format!("{} {cause}.", owned.path)),
        _ => None,
    };
    let (java, others): (Vec<_>, Vec<_>) = owned.iter().partition(|owned| is_java(&files[owned.index].path));
    let mut sources: Vec<_> =
        java.iter().map(|owned| JavaFile::new(owned, &files[owned.index], main_class)).collect();
    sources.sort_by_cached_key(JavaFile::rank);

    // An archive that cannot be opened may hold the program, or a later version of it.
    let closed = others.iter().filter_map(|owned| Some((owned.uploaded, cause(owned)?))).max();
    let enough = if main_class.is_empty() { Fit::Runnable } else { Fit::WrongCase };
    let main = match (sources.first(), &closed) {
        (Some(main), None) => main,
        (Some(main), Some((uploaded, _))) if main.fit >= enough && main.owned.uploaded >= *uploaded => main,
        (_, Some((_, cause))) => return unmarked(Work::Unreadable(cause.clone())),
        (None, None) if owned.is_empty() => return unmarked(Work::Missing),
        (None, None) => {
            return unmarked(Work::NoJava(owned.iter().map(|owned| file_name(&owned.path).into()).collect()));
        }
    };

    let project = project(main, &sources);
    if let Some(cause) = project.iter().find_map(|source| cause(source.owned)) {
        return unmarked(Work::Unreadable(cause));
    } else if project.len() > MAX_SOURCES {
        return unmarked(Work::Unreadable(format!(
            "The project has more than {MAX_SOURCES} Java files, which \
            is too many to check."
        )));
    }
    let is_rival = |other: &JavaFile| {
        other.fit >= main.fit.min(Fit::WrongCase)
            || other.fit > Fit::Helper && other.owned.uploaded > main.owned.uploaded
    };
    let several = sources[1..]
        .iter()
        .any(is_rival)
        .then(|| format!("There are several programs, and we marked {}.", last_parts(main)));
    let notes: Vec<_> = several.into_iter().chain(closed.map(|(_, cause)| cause)).collect();
    let others = sources[1..].iter().filter(|other| other.file.is_runnable()).take(MAX_OTHER_PROGRAMS);
    Choice {
        work: Work::Sources(project.iter().map(|file| file.source()).collect()),
        other_programs: others.map(|other| other_program(other, &sources)).collect(),
        marked: project.iter().map(|source| source.owned.index).collect(),
        note: notes.join(" "),
    }
}

fn other_program(main: &JavaFile, sources: &[JavaFile]) -> OtherProgram {
    let all: Vec<_> = project(main, sources).into_iter().take(MAX_SOURCES).map(JavaFile::source).collect();
    OtherProgram { path: last_parts(main).into(), files: Project::starting_at(&all, 0).files }
}

/// The main file, and then the best file of each other name in its project.
fn project<'a>(main: &'a JavaFile, sources: &'a [JavaFile]) -> Vec<&'a JavaFile<'a>> {
    let root = main.root();
    let twins =
        sources.iter().filter(|other| other.name == main.name && !main.folder.starts_with(other.folder));
    let rivals: HashSet<_> = twins.map(|other| other.folder).collect();
    let belongs = |other: &&JavaFile| {
        let Some(below) = other.folder.strip_prefix(root) else { return false };
        let is_elsewhere = other.folder != main.folder && (is_aside(below) || rivals.contains(other.folder));
        // Helper files may be uploaded one at a time, but a later zip or program replaces an earlier one.
        let is_current = other.owned.uploaded == main.owned.uploaded
            || other.folder.is_empty()
                && (other.fit == Fit::Helper || other.owned.uploaded.0 == main.owned.uploaded.0);
        !is_elsewhere && is_current && !other.name.eq_ignore_ascii_case(&main.name) && other.name != MODULE
    };
    let mut helpers: Vec<_> = sources.iter().filter(belongs).collect();
    helpers.sort_by_key(|other| (other.folder != main.folder, Reverse(other.owned.uploaded)));
    let mut by_name = BTreeMap::new();
    for helper in helpers {
        by_name.entry(&helper.name).or_insert(helper);
    }
    [main].into_iter().chain(by_name.into_values()).collect()
}

/// The file's path from the student's own folder or label on.
fn last_parts<'a>(source: &JavaFile<'a>) -> &'a str {
    let path = &source.file.path;
    let own =
        source.folder.matches('/').count() + usize::from(path.ends_with(&format!("/{}", source.owned.path)));
    path.rmatch_indices('/').nth(own).map_or(path, |(at, _)| &path[at + 1..])
}
