//! Asks a real JDK, through `Judge.java`. Its answers are kept under `target`, by program and JDK version.

use std::{
    fs,
    hash::{DefaultHasher, Hash, Hasher},
    io::{Seek, Write},
    path::{Path, PathBuf},
    process::Command,
    sync::LazyLock,
};

use sameseed_compiler::source::SourceFile;
use tempfile::{NamedTempFile, tempdir, tempfile};

use crate::{Answer, case::Case};

const JUDGE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/programs/Judge.java");
pub const NEEDED: &str = "JDK 25 or later must be on PATH; scripts/test installs it";

/// Short runs end sooner with the simple compiler and collector. An exception that is thrown often keeps its message.
pub const OPTIONS: [&str; 7] = [
    "-XX:TieredStopAtLevel=1",
    "-XX:+UseSerialGC",
    "-XX:-OmitStackTraceInFastThrow",
    "-Xmx1g",
    "-Duser.language=en",
    "-Duser.country=US",
    "-Duser.timezone=UTC",
];

/// Everything besides the program that an answer depends on. It is part of the cache key.
static CACHE_KEY: LazyLock<String> = LazyLock::new(|| {
    let version = Command::new("java").arg("--version").output().expect(NEEDED).stdout;
    let version = String::from_utf8(version).unwrap();
    let major = version.split([' ', '.', '-']).find_map(|word| word.parse::<u32>().ok());
    assert!(major >= Some(25), "{NEEDED}, but this is {version}");
    version + &fs::read_to_string(JUDGE).unwrap() + &OPTIONS.concat()
});

pub fn compile(cases: &[Case]) -> Vec<Answer> {
    ask("compile", cases)
}

pub fn run(cases: &[Case]) -> Vec<Answer> {
    ask("run", cases)
}

fn ask(task: &str, cases: &[Case]) -> Vec<Answer> {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("jdk-answers");
    fs::create_dir_all(&folder).unwrap();
    let path_of = |request: &[u8]| -> PathBuf {
        let mut hasher = DefaultHasher::new();
        (&*CACHE_KEY, task, request).hash(&mut hasher);
        folder.join(format!("{:016x}", hasher.finish()))
    };
    let requests: Vec<_> = cases.iter().map(request).collect();
    let new: Vec<_> =
        requests.iter().map(Vec::as_slice).filter(|request| !path_of(request).exists()).collect();
    if !new.is_empty() {
        let reply = judge(task, &new);
        let mut reply = reply.as_slice();
        for request in new {
            // Another test may read the file at any moment, so it is written atomically.
            let mut kept = NamedTempFile::new_in(&folder).unwrap();
            write!(kept, "{}\n{}", take_text(&mut reply), take_text(&mut reply)).unwrap();
            kept.persist(path_of(request)).unwrap();
        }
    }
    let answer = |request: &Vec<u8>| {
        let kept = fs::read_to_string(path_of(request)).unwrap();
        let (verdict, output) = kept.split_once('\n').unwrap();
        if verdict.starts_with("failed") {
            // A busy machine may be the cause, so it is asked again next time.
            fs::remove_file(path_of(request)).unwrap();
        }
        Answer::new(verdict, with_usual_loader(output))
    };
    requests.iter().map(answer).collect()
}

/// A failed cast's message names the class loader, so this replaces the judge's loader with the one that `java` uses.
fn with_usual_loader(output: &str) -> String {
    let mut parts = output.split("Judge$1 @");
    let first = parts.next().unwrap_or_default().to_owned();
    parts.fold(first, |text, part| {
        text + "'app'" + part.trim_start_matches(|digit: char| digit.is_ascii_hexdigit())
    })
}

/// Standard output and standard error, from a JVM in which no judge is on the stack.
pub fn run_alone(file: &SourceFile) -> [String; 2] {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join(&file.name), &file.text).unwrap();
    assert!(Command::new("javac").arg(&file.name).current_dir(&folder).status().expect(NEEDED).success());
    let class = file.name.trim_end_matches(".java");
    let output = Command::new("java").args(["-cp", ".", class]).current_dir(&folder).output().unwrap();
    [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap())
}

fn judge(task: &str, requests: &[&[u8]]) -> Vec<u8> {
    let mut input = tempfile().unwrap();
    input.write_all(&count(requests.len())).unwrap();
    input.write_all(&requests.concat()).unwrap();
    input.rewind().unwrap();
    let output = Command::new("java").args(OPTIONS).args([JUDGE, task]).stdin(input).output().unwrap();
    assert!(output.status.success(), "the judge failed:\n{}", String::from_utf8_lossy(&output.stderr));
    output.stdout
}

fn request(case: &Case) -> Vec<u8> {
    let mut bytes = count(case.files.len()).to_vec();
    for text in case.files.iter().flat_map(|file| [&file.name, &file.text]).chain([&case.input]) {
        bytes.extend(count(text.len()));
        bytes.extend(text.as_bytes());
    }
    bytes
}

fn count(count: usize) -> [u8; 4] {
    u32::try_from(count).unwrap().to_be_bytes()
}

fn take_text(reply: &mut &[u8]) -> String {
    let (length, rest) = reply.split_first_chunk().unwrap();
    let text;
    (text, *reply) = rest.split_at(u32::from_be_bytes(*length) as usize);
    String::from_utf8_lossy(text).into()
}
