//! Sorts the files of an existing assignment into task, starter, solution and tests. It knows the layouts of Maven,
//! Gradle and Exercism, and goes by the names and the code of loose files.

use std::sync::LazyLock;

use regex_lite::Regex;
use sameseed_base::{
    encoding::decode,
    job::{Job, Progress},
};
use sameseed_compiler::source::SourceFile;
use serde::{Deserialize, Serialize};

use super::{
    imported::{Imported, ImportedFile, Role},
    solution::opens_files,
    tests::has_tests,
};
use crate::{
    archive,
    assignment::comparison::common_prefix_length,
    intake::{Quota, Upload, file_name, has_extension, is_junk, is_zip},
    outline,
};

const MAX_FILE_BYTES: u64 = 500_000;
const MAX_ZIP_BYTES: u64 = 50 << 20;
const MAX_FILES: usize = 100;
const TEXTS: [&str; 12] =
    ["java", "md", "markdown", "txt", "csv", "tsv", "dat", "data", "in", "json", "log", "text"];
const BUILD_FOLDERS: [&str; 7] = ["build", "target", "bin", "out", "gradle", "node_modules", "doc"];
const SOLUTION_WORDS: [&str; 12] = [
    "solution",
    "solutions",
    "sol",
    "soln",
    "answer",
    "answers",
    "reference",
    "exemplar",
    "solved",
    "complete",
    "completed",
    "key",
];
const STARTER_WORDS: [&str; 9] =
    ["starter", "start", "template", "skeleton", "stub", "stubs", "handout", "scaffold", "boilerplate"];
const HIDDEN_WORDS: [&str; 3] = ["hidden", "private", "secret"];
const TOO_MANY: &str = "That has more than 100 source and text files. Choose the folder of one assignment.";

pub fn is_worth_importing(path: &str, size: u64) -> bool {
    let is_left_out = |folder: &str| {
        folder.starts_with('.') && !matches!(folder, ".meta" | ".docs") || BUILD_FOLDERS.contains(&folder)
    };
    // The first folder is the one that the teacher chose, and a folder inside `src` is a package.
    let mut folders = path
        .split('/')
        .rev()
        .skip(1)
        .collect::<Vec<_>>()
        .into_iter()
        .rev()
        .skip(1)
        .take_while(|folder| *folder != "src");
    let is_text = TEXTS.iter().any(|extension| has_extension(path, extension)) && size <= MAX_FILE_BYTES;
    !is_junk(path)
        && (is_zip(path) && !path.contains('/') && size <= MAX_ZIP_BYTES
            || is_text && !folders.any(is_left_out))
}

/// Each upload's name is its whole path.
#[derive(Serialize, Deserialize)]
pub struct ImportAssignment(pub Vec<Upload>);

impl Job for ImportAssignment {
    const NAME: &'static str = "import-assignment";
    type Output = Result<Imported, String>;

    fn run(self, _: Progress) -> Self::Output {
        let mut found = unpacked(self.0)?;
        found.retain(|file| !file.text.contains('\0') && file_name(&file.name) != "module-info.java");
        found.sort_by_cached_key(|file| (task_rank(&file.name), file.name.clone()));
        if !found.iter().any(|file| has_extension(&file.name, "java")) {
            return Err(
                "There is no .java file in that. Choose the assignment’s folder, a zip of it, or its files."
                    .into(),
            );
        }
        // The folders that all the files share say nothing about any one of them.
        let shared = found.iter().map(|file| &*file.name).fold(&*found[0].name, |shared, path| {
            &shared[..shared[..common_prefix_length(shared, path)].rfind('/').map_or(0, |slash| slash + 1)]
        });
        let mut files: Vec<_> = found.iter().map(|file| sorted(file, shared.len(), &found)).collect();
        settle_sources(&mut files);
        drop_repeats(&mut files);
        let title = title(&files, shared);
        Ok(Imported { title, files })
    }
}

fn unpacked(uploads: Vec<Upload>) -> Result<Vec<SourceFile>, String> {
    let mut files = Vec::new();
    for Upload { name, size, bytes } in uploads {
        let is_source = has_extension(&name, "java") || is_zip(&name) && !name.contains('/');
        let Some(bytes) = bytes else {
            if is_source && (is_worth_importing(&name, size) || is_worth_importing(&name, 0)) {
                return Err(format!(
                    "{name} could not be read. Check its size: the limit is 500 KB for a .java file, and 50 \
                     MB for a zip."
                ));
            }
            continue;
        };
        if !is_zip(&name) {
            files.push(SourceFile { text: decode(&bytes).text, name });
            continue;
        }
        let entries = archive::entries(&bytes, &mut Quota::default()).map_err(|error| {
            error.to_string().replace("Check the class in parts", "Zip only one assignment")
        })?;
        for entry in entries {
            let path = format!("{}/{}", &name[..name.len() - ".zip".len()], entry.name);
            if !is_zip(&path) && is_worth_importing(&path, entry.size) && files.len() <= MAX_FILES {
                let bytes =
                    entry.unpack(&bytes).map_err(|error| format!("{} {}.", entry.name, error.clause()))?;
                files.push(SourceFile { name: path, text: decode(&bytes).text });
            }
        }
    }
    if files.len() > MAX_FILES { Err(TOO_MANY.into()) } else { Ok(files) }
}

/// The order of a task's parts.
fn task_rank(path: &str) -> (usize, usize) {
    let order = ["introduction.md", "instructions.md", "instructions.append.md", "readme.md"];
    let name = file_name(path).to_lowercase();
    (order.iter().position(|part| *part == name).unwrap_or(order.len()), path.matches('/').count())
}

/// Gives a file the role that its own path and text suggest. A source file with no sign of one is a starter for now.
fn sorted(file: &SourceFile, shared: usize, all: &[SourceFile]) -> ImportedFile {
    let (path, name) = (&file.name[shared..], file_name(&file.name));
    let folders = path[..path.len() - name.len()].to_lowercase();
    let package = outline::package(&file.text).replace('.', "/").to_lowercase() + "/";
    let folders = folders.strip_suffix(&package).filter(|_| package != "/").unwrap_or(&folders);
    let is_in =
        |words: &[&str]| folders.split(|c: char| !c.is_alphanumeric()).any(|word| words.contains(&word));
    let is_hidden = is_in(&HIDDEN_WORDS)
        || HIDDEN_WORDS.iter().any(|word| name.to_lowercase().contains(word) && *word == "hidden");
    let is_task = |other: &SourceFile| {
        let name = file_name(&other.name).to_lowercase();
        let has_task_name =
            ["readme", "instruction", "introduction", "task", "assignment", "problem", "spec", "description"]
                .iter()
                .any(|word| name.starts_with(word));
        has_task_name
            && ["md", "markdown", "txt"].iter().any(|extension| has_extension(&name, extension))
            && !other.name.contains(".meta/")
    };
    let mentioned = std::iter::successors(Some(path), |path| Some(path.split_once('/')?.1)).find(|ending| {
        all.iter().any(|source| {
            has_extension(&source.name, "java")
                && [format!("\"{ending}\""), format!("\"./{ending}\"")]
                    .iter()
                    .any(|quoted| source.text.contains(quoted))
        })
    });
    let is_java = has_extension(name, "java");
    let role = match () {
        _ if is_java && (file.text.contains("org.junit") || is_in(&["test", "tests"])) => {
            if is_hidden {
                Role::HiddenTests
            } else {
                Role::Tests
            }
        }
        _ if is_java && is_in(&SOLUTION_WORDS) => Role::Solution,
        _ if is_java => Role::Starter,
        _ if is_in(&SOLUTION_WORDS) && mentioned.is_none() => Role::Unused,
        _ if is_task(file)
            && (path.contains(".docs/") || all.iter().find(|other| is_task(other)) == Some(file)) =>
        {
            Role::Task
        }
        _ if has_extension(name, "md")
            && all.iter().filter(|other| has_extension(&other.name, "md")).count() == 1 =>
        {
            Role::Task
        }
        _ if has_extension(name, "in") && mentioned.is_none() => {
            if is_hidden {
                Role::HiddenInput
            } else {
                Role::Input
            }
        }
        _ if mentioned.is_some() || may_be_read(file, all) => Role::Given,
        _ => Role::Unused,
    };
    let text = match role {
        Role::Tests | Role::HiddenTests if has_tests(&file.text) => enabled(&file.text),
        Role::Task => without_notes(&file.text),
        _ => file.text.clone(),
    };
    let is_twin = |other: &SourceFile| {
        file_name(&other.name) == name && outline::package(&other.text) != outline::package(&file.text)
    };
    let name = match mentioned.filter(|_| !is_java) {
        Some(ending) => ending.into(),
        // Two classes with one name keep their packages' folders.
        None if matches!(role, Role::Tests | Role::HiddenTests)
            && package != "/"
            && all.iter().any(is_twin) =>
        {
            package + name
        }
        None => name.into(),
    };
    ImportedFile {
        path: path.into(),
        file: SourceFile { name, text },
        role,
        is_marked_starter: is_in(&STARTER_WORDS),
    }
}

/// Whether a file could be data whose name a run's input or arguments give. A sample of output must not be given away.
fn may_be_read(file: &SourceFile, all: &[SourceFile]) -> bool {
    const MAX_BYTES: usize = 100_000;
    const NOT_DATA: [&str; 12] = [
        "expect", "out", "answer", "solution", "key", "log", "result", "readme", "license", "note", "rubric",
        "hidden",
    ];
    let (path, name) = (file.name.to_lowercase(), file_name(&file.name).to_lowercase());
    ["txt", "csv", "tsv", "dat", "data"].iter().any(|extension| has_extension(&name, extension))
        && file.text.len() <= MAX_BYTES
        && !NOT_DATA.iter().any(|word| name.contains(word) || path.contains(&format!("/{word}")))
        && all.iter().any(|source| has_extension(&source.name, "java") && opens_files(&source.text))
}

/// With a solution beside them, the other source files are the starter if it changes them, and otherwise given. With
/// none, they are themselves the solution, unless they are plainly unfinished.
fn settle_sources(files: &mut [ImportedFile]) {
    let is_open = |file: &ImportedFile| file.role == Role::Starter && !file.is_marked_starter;
    if files.iter().all(|file| file.role != Role::Solution) {
        let is_stub = |file: &ImportedFile| {
            static UNFINISHED: LazyLock<Regex> = LazyLock::new(|| {
                Regex::new(r"\bTODO\b|(?i:your code here)|throw new UnsupportedOperationException")
                    .expect("the pattern is valid")
            });
            UNFINISHED.is_match(
                &file.file.text.replace("TODO Auto-generated", "").replace("TODO code application", ""),
            )
        };
        let has_starter = files.iter().any(|file| file.role == Role::Starter && file.is_marked_starter);
        let stubs: Vec<_> = files
            .iter()
            .filter(|file| is_open(file) && is_stub(file))
            .map(|file| file.file.name.clone())
            .collect();
        let has_twin =
            |file: &ImportedFile| is_open(file) && stubs.contains(&file.file.name) && !is_stub(file);
        // A finished project may have a note left in a file or two.
        let is_finished = 2 * stubs.len() < files.iter().filter(|file| is_open(file)).count()
            && !files.iter().any(has_twin);
        let solves = |file: &ImportedFile| has_starter || is_finished || has_twin(file);
        files
            .iter_mut()
            .filter(|file| is_open(file) && solves(file))
            .for_each(|file| file.role = Role::Solution);
    }
    let solution: Vec<_> =
        files.iter().filter(|file| file.role == Role::Solution).map(|file| file.file.clone()).collect();
    let is_same = |one: &SourceFile, other: &SourceFile| {
        one.name == other.name && one.text.split_whitespace().eq(other.text.split_whitespace())
    };
    let is_changed =
        |file: &SourceFile| solution.iter().any(|other| other.name == file.name && !is_same(file, other));
    let has_work = files.iter().any(|file| file.role == Role::Starter && is_changed(&file.file));
    let is_covered = solution
        .iter()
        .all(|own| files.iter().any(|file| file.role == Role::Starter && is_same(own, &file.file)));
    let mut given = Vec::new();
    for file in files
        .iter_mut()
        .filter(|file| file.role == Role::Starter && !solution.is_empty() && !is_changed(&file.file))
    {
        // A starter that is the whole solution must not reach a student.
        let gives_away = is_covered && !has_work && solution.iter().any(|own| own.name == file.file.name);
        file.role = if gives_away { Role::Unused } else { Role::Given };
        given.extend((!gives_away).then(|| file.file.name.clone()));
    }
    files
        .iter_mut()
        .filter(|file| file.role == Role::Solution && given.contains(&file.file.name))
        .for_each(|file| file.role = Role::Unused);
}

/// A starter's folder and a solution's often hold the same tests and data.
fn drop_repeats(files: &mut [ImportedFile]) {
    for index in 1..files.len() {
        let (earlier, later) = files.split_at_mut(index);
        let file = &mut later[0];
        if earlier.iter().any(|other| other.role == file.role && other.file.name == file.file.name)
            && file.role != Role::Input
        {
            file.role = Role::Unused;
        }
    }
}

/// Exercism disables all but the first test, for its students to enable one by one.
fn enabled(tests: &str) -> String {
    static DISABLED: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r#"(?m)^[ \t]*(@(Disabled|Ignore)\b(\("[^"\n]*"\)|\(\))?|import org\.junit\.(jupiter\.api\.Disabled|Ignore);)[ \t]*\r?\n"#)
            .expect("the pattern is valid")
    });
    let enabled = DISABLED.replace_all(tests, "");
    if enabled.contains("@Disabled") || enabled.contains("@Ignore") {
        tests.replace("@Disabled(\"Remove to run test\")", "")
    } else {
        enabled.into()
    }
}

/// Exercism puts its notes in fences, which other Markdown would show as code.
fn without_notes(task: &str) -> String {
    let mut fence = None;
    let line = |line: &str| {
        let (marks, kind) = line.trim_end().split_once("exercism/").unwrap_or((line.trim_end(), ""));
        if !kind.is_empty() && (marks.starts_with("~~~") || marks.starts_with("```")) {
            fence = Some(marks.to_owned());
            "\n".into()
        } else if fence.take_if(|fence| fence == marks).is_some() {
            "\n".into()
        } else {
            format!("{}{line}", if fence.is_some() { "> " } else { "" })
        }
    };
    task.split_inclusive('\n').map(line).collect()
}

/// The task's own heading, unless that is only a word such as "Instructions". Otherwise, the folder's name.
fn title(files: &[ImportedFile], shared: &str) -> String {
    let task =
        files.iter().find(|file| file.role == Role::Task).map_or("", |file| file.file.text.trim_start());
    let heading = task.lines().next().and_then(|line| line.strip_prefix("# ")).map(str::trim);
    let folder = shared.split('/').rfind(|folder| !matches!(*folder, "" | "src" | "main" | "java"));
    let main = files
        .iter()
        .find(|file| file.role == Role::Solution)
        .map(|file| file.file.name.trim_end_matches(".java"));
    let name = folder.or(main).unwrap_or_default().replace(['-', '_'], " ");
    let capitalised =
        name.chars().take(1).flat_map(char::to_uppercase).chain(name.chars().skip(1)).collect::<String>();
    let is_generic = |heading: &&str| {
        ["instructions", "introduction", "readme", "task"].contains(&&*heading.to_lowercase())
    };
    heading
        .filter(|heading| !is_generic(heading))
        .map_or(capitalised, String::from)
        .chars()
        .take(100)
        .collect()
}
