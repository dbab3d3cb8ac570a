//! Runs the programs in `tests/java` on the real JDK. Without one, the tests fail rather than skip.

use std::{
    io::Write,
    process::{Command, Stdio},
    thread,
};

use tempfile::TempDir;

/// One run of a console program, with the typed input shown (`terminal`) and without it (`piped`).
#[derive(Debug, PartialEq, Eq)]
pub struct Transcripts {
    pub terminal: String,
    pub piped: String,
}

pub struct Program {
    classes: TempDir,
    class: String,
}

impl Program {
    /// Compiles a source file, given relative to `tests/java`, whose class has the file's name.
    pub fn compile(source: &str) -> Self {
        let root = crate::repository_path("tests/java");
        let source = root.join(source);
        let classes = TempDir::new().unwrap();
        let mut javac = Command::new("javac");
        javac.args(["-encoding", "UTF-8", "-Xlint:all", "-Werror", "-d"]).arg(classes.path());
        output_of(javac.arg(&source).arg(root.join("Terminal.java")), "");
        Self { classes, class: source.file_stem().unwrap().to_str().unwrap().into() }
    }

    pub fn run(&self, arguments: &[&str], input: &str) -> String {
        output_of(self.java().arg(&self.class).args(arguments), input)
    }

    /// Runs `main` once for each pair of arguments and typed lines, all in one JVM.
    pub fn converse(&self, cases: &[(Vec<String>, Vec<String>)]) -> Vec<Transcripts> {
        let encode = |(arguments, lines): &(Vec<String>, Vec<String>)| {
            let typed: String = lines.iter().map(|line| format!("{line}\n")).collect();
            format!("{}\x01{typed}\0", arguments.join(" "))
        };
        let input: String = cases.iter().map(encode).collect();
        let output = output_of(self.java().arg("Terminal").arg(&self.class), &input);
        let runs: Vec<_> = output
            .split_terminator('\0')
            .map(|run| run.split_once('\x01').unwrap())
            .map(|(terminal, piped)| Transcripts { terminal: terminal.into(), piped: piped.into() })
            .collect();
        assert_eq!(runs.len(), cases.len());
        runs
    }

    fn java(&self) -> Command {
        let mut java = Command::new("java");
        java.args([
            "-Dfile.encoding=UTF-8",
            "-Dstdout.encoding=UTF-8",
            "-Duser.language=en",
            "-Duser.country=US",
        ]);
        java.arg("-cp").arg(self.classes.path());
        java
    }
}

fn output_of(command: &mut Command, input: &str) -> String {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().expect("JDK 25 must be on PATH");
    let mut stdin = child.stdin.take().unwrap();
    let output = thread::scope(|scope| {
        scope.spawn(move || stdin.write_all(input.as_bytes()));
        child.wait_with_output().unwrap()
    });
    assert!(output.status.success(), "{command:?} failed:\n{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap().replace("\r\n", "\n")
}
