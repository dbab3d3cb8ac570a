//! Programs with files and arguments. Each case in `folder` runs in a JVM and a real folder of its own.

use std::{collections::BTreeMap, fmt::Write, fs, path::Path, process::Command};

use sameseed_machine::{FolderError, Limit, MAX_FOLDER_BYTES, MAX_FOLDER_ENTRIES, Outcome, Run, Status};
use tempfile::tempdir;

use crate::{
    assert_no_faults,
    case::{self, Case},
    engine, jdk,
};

type Files = BTreeMap<String, Vec<u8>>;

fn read_all(root: &Path, folder: &Path, files: &mut Files) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            read_all(root, &path, files);
        } else {
            files.insert(path.strip_prefix(root).unwrap().to_string_lossy().into(), fs::read(&path).unwrap());
        }
    }
}

/// The output, the exit status, and each file that is new or changed.
fn summary(case: &Case, mut text: String, status: i32, files: Files) -> String {
    writeln!(text, "status {status}").unwrap();
    for (name, bytes) in files {
        if !case.data.iter().any(|given| given.0 == name && given.1.as_bytes() == bytes) {
            writeln!(text, "{name}: {}", bytes.escape_ascii()).unwrap();
        }
    }
    text
}

fn on_the_jdk(case: &Case) -> String {
    let (source, folder) = (tempdir().unwrap(), tempdir().unwrap());
    case.save(source.path());
    Case { files: Vec::new(), ..case.clone() }.save(folder.path());
    let mut java = Command::new("java");
    java.args(jdk::OPTIONS).arg("-Dstdout.encoding=UTF-8").arg(source.path().join("Main.java"));
    let ended = java.args(&case.arguments).current_dir(&folder).output().expect(jdk::NEEDED);
    let errors = String::from_utf8_lossy(&ended.stderr);
    assert!(!errors.contains("compilation failed"), "{}\n{errors}", case.name);
    let mut files = Files::new();
    read_all(folder.path(), folder.path(), &mut files);
    summary(case, String::from_utf8(ended.stdout).unwrap(), ended.status.code().unwrap(), files)
}

fn started(case: &Case) -> Run {
    let program =
        sameseed_machine::compile(&case.files).unwrap_or_else(|refusal| panic!("{}: {refusal:?}", case.name));
    engine::start(case, &program, engine::settings())
}

fn here(case: &Case) -> String {
    let mut run = started(case);
    let status = match engine::advance(&mut run) {
        Status::Ended(Outcome::Finished { status }) => status,
        Status::Ended(Outcome::Crashed(_)) => 1,
        other => panic!("{}: {other:?}", case.name),
    };
    let files = run.written_files().into_iter().map(|file| (file.name, file.bytes)).collect();
    summary(case, engine::printed(&mut run), status, files)
}

#[test]
fn programs_print_and_write_as_on_the_jdk() {
    assert_no_faults(case::read("folder").iter().map(|case| {
        let (java, ours) = (on_the_jdk(case), here(case));
        let first = java.lines().zip(ours.lines()).find(|(java, ours)| java != ours);
        (case, (java != ours).then(|| format!("JDK, ours: {:#?}", first.unwrap_or((&java, &ours)))))
    }));
}

fn ended(statements: &str) -> (Status, Run) {
    let mut run = started(&Case::new("", format!("void main() throws Exception {{\n{statements}\n}}")));
    (engine::advance(&mut run), run)
}

#[test]
fn writing_without_end_stops_at_the_folders_limit() {
    for statements in [
        "var out = new PrintWriter(\"a\"); while (true) out.println(\"x\".repeat(900));",
        "var out = new FileOutputStream(\"a\"); while (true) try { out.write(new byte[9000]); } catch (Throwable e) {}",
        "var file = new RandomAccessFile(\"a\", \"rw\"); file.seek(1L << 40); file.write(1);",
        "new RandomAccessFile(\"a\", \"rw\").setLength(1L << 40);",
        "Files.write(Path.of(\"a\"), new byte[1 << 20]); for (int i = 0; ; i++) Files.copy(Path.of(\"a\"), Path.of(\"a\" + i));",
        "for (int i = 0; ; i++) new File(\"f\" + i).createNewFile();",
        "for (int i = 0; ; i++) new File(\"d\" + i + \"/e\").mkdirs();",
    ] {
        let (status, run) = ended(statements);
        assert!(
            matches!(status, Status::Ended(Outcome::Stopped { limit: Some(Limit::Files), .. })),
            "{statements}\n{status:?}"
        );
        let files = run.written_files();
        assert!(files.len() <= MAX_FOLDER_ENTRIES);
        assert!(files.iter().map(|file| file.bytes.len()).sum::<usize>() <= MAX_FOLDER_BYTES);
    }
}

#[test]
fn deleting_a_file_frees_its_room() {
    let (status, _) = ended(
        "for (int i = 0; i < 3000; i++) Files.delete(Files.write(Path.of(\"f\" + i), new byte[9000]));",
    );
    assert_eq!(status, Status::Ended(Outcome::Finished { status: 0 }));
}

#[test]
fn a_path_outside_the_folder_reaches_nothing_and_is_pointed_out() {
    let real = format!("{}/Cargo.toml", env!("CARGO_MANIFEST_DIR"));
    for path in [&real, "../scores.txt", "a/../../../scores.txt"] {
        for action in
            ["new Scanner(new File(path))", "new FileWriter(path)", "Files.readString(Path.of(path))"]
        {
            let (_, mut run) = ended(&format!(
                "new File(\"a\").mkdir(); String path = \"{path}\";
                try {{ {action}; }} catch (IOException e) {{ IO.print(new File(path).exists()); }}"
            ));
            assert_eq!(engine::printed(&mut run), "false", "{path} {action}");
            assert_eq!(run.written_files(), []);
            assert!(run.warnings()[0].message.contains("outside"), "{:?}", run.warnings());
        }
    }
    assert_eq!(ended("").1.add_file("../scores.txt", b""), Err(FolderError::Outside));
}

#[test]
fn a_writer_that_is_never_closed_is_pointed_out() {
    let (_, run) = ended("var out = new PrintWriter(\"out.txt\");\nout.println(1);");
    assert!(format!("{:?}", run.warnings()).contains("close"), "{:?}", run.warnings());
    assert_eq!(ended("try (var out = new PrintWriter(\"out.txt\")) { out.println(1); }").1.warnings(), []);
}

#[test]
fn a_host_without_the_data_files_calls_their_use_unsupported() {
    let mut run =
        started(&Case::new("", "void main() throws Exception { new Scanner(new File(\"in.txt\")); }"));
    run.refuse_files();
    assert_eq!(engine::finish(&mut run).verdict, "unsupported");
}
