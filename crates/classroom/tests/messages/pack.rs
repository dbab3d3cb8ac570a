//! What a teacher reads about a test pack, and what its command prints.

use std::{cell::RefCell, collections::BTreeMap};

use sameseed_base::job::FileJob;
use sameseed_classroom::{
    archive,
    assignment::Assignment,
    pack::{
        Checker, Format, WritePack,
        command::{self, Executed, Execution, Host, User},
    },
};

use crate::{
    snapshot::Snapshot,
    support::{DIE, TWICE, assignment, half, main_of},
};

const THREAD: &str = "void main() { new Thread(); }";

#[test]
fn messages_of_the_packs() {
    let mut snapshot = Snapshot::default();
    for section in [moodle, command, jdk] {
        section(&mut snapshot);
    }
    snapshot.assert_matches("packs.txt");
}

/// A computer whose files are in memory, and whose JDK gives fixed answers.
#[derive(Default)]
struct Computer {
    files: RefCell<BTreeMap<String, Vec<u8>>>,
    screen: RefCell<String>,
    jdk: Option<Jdk>,
}

#[derive(Clone, Copy)]
struct Jdk {
    version: u32,
    /// What `javac` prints. If it is empty, the program compiles.
    errors: &'static str,
    /// The exit status of `java`, which prints nothing. `None` is a run that had to be stopped.
    status: Option<i32>,
}

impl Computer {
    /// Has the plain pack unzipped, and a folder `class` with a folder for each student.
    fn new(assignment: &Assignment, students: &[(&str, &str)]) -> Self {
        let zip =
            WritePack { format: Format::Plain, assignment: assignment.clone(), checker: Checker::default() }
                .write();
        let entries = archive::list(&zip).unwrap();
        let pack = entries.iter().map(|entry| (format!("/pack/{}", entry.name), entry.unpack(&zip).unwrap()));
        let class =
            students.iter().map(|&(name, source)| (format!("/pack/class/{name}/Main.java"), source.into()));
        Self { files: RefCell::new(pack.chain(class).collect()), ..Self::default() }
    }

    /// Returns what the command prints. `failed` has the students at whom the checker failed in an earlier attempt.
    fn grade(&self, arguments: &str, failed: &[u32]) -> String {
        command::main(&arguments.split(' ').map(String::from).collect::<Vec<_>>(), self, failed);
        self.screen.take()
    }
}

impl Host for Computer {
    fn folder(&self) -> String {
        "/pack".into()
    }

    fn absolute(&self, path: &str) -> String {
        if path.starts_with('/') { path.into() } else { format!("/pack/{path}") }
    }

    fn list(&self, path: &str) -> Result<Vec<(String, u64)>, String> {
        let (files, start) = (self.files.borrow(), self.absolute(path));
        let inside = files.iter().filter(|(name, _)| name.starts_with(&start));
        Ok(inside.map(|(name, bytes)| (name.clone(), bytes.len() as u64)).collect())
    }

    fn read(&self, path: &str) -> Result<Vec<u8>, String> {
        Ok(self.files.borrow()[&self.absolute(path)].clone())
    }

    fn write(&self, path: &str, text: &str, _: bool) -> Result<(), String> {
        self.files.borrow_mut().insert(self.absolute(path), text.into());
        Ok(())
    }

    fn remove(&self, _: &str) -> Result<(), String> {
        Ok(())
    }

    fn print(&self, text: &str) {
        self.screen.borrow_mut().push_str(text);
    }

    fn log(&self, text: &str) {
        self.print(text);
    }

    fn begin(&self, _: u32) {}

    fn temporary_folder(&self, _: Option<User>) -> Result<String, String> {
        Ok("/temporary".into())
    }

    fn execute(&self, command: &Execution) -> Result<Executed, String> {
        let jdk = self.jdk.ok_or("There is no JDK.")?;
        let (status, stderr) = match (command.program, command.args[0]) {
            ("javac", "-version") => (Some(0), format!("javac {}", jdk.version)),
            ("javac", _) => (Some(i32::from(!jdk.errors.is_empty())), jdk.errors.into()),
            _ => (jdk.status, String::new()),
        };
        Ok(Executed { status, stdout: String::new(), stderr, failure: None })
    }
}

fn moodle(snapshot: &mut Snapshot) {
    snapshot.heading("An assignment that Moodle's VPL cannot check");
    for (situation, assignment) in [
        ("Calls", assignment(&half("return n / 2;"), &[("calls", "half(4)")])),
        ("Numbers alone", assignment(TWICE, &[("examples", "3"), ("comparison", "numbers")])),
        ("Random numbers", assignment(DIE, &[])),
        ("A cleared screen", assignment(&main_of(r#"IO.println("\fHello");"#), &[])),
        ("A line like a setting", assignment(&main_of(r#"IO.println("output=5");"#), &[])),
    ] {
        snapshot.add(situation, Format::Moodle.obstacle(&assignment).unwrap_or_default());
    }
}

fn command(snapshot: &mut Snapshot) {
    snapshot.heading("node grade.mjs");
    let computer =
        Computer::new(&assignment(TWICE, &[("examples", "3")]), &[("amy", TWICE), ("ben", THREAD)]);
    for (situation, arguments, failed) in [
        ("A class", "class", &[][..]),
        ("An unknown option", "--all", &[]),
        ("An unknown student", "--only cal class", &[]),
        ("The checker failed on a program", "--only amy class", &[0]),
        ("No JDK", "--jdk class", &[]),
    ] {
        snapshot.add(situation, computer.grade(arguments, failed));
    }
    computer.grade("--gradescope class/ben results.json", &[]);
    let results: serde_json::Value = serde_json::from_slice(&computer.read("results.json").unwrap()).unwrap();
    snapshot
        .add("Gradescope, for a program that we cannot run", results["tests"][0]["output"].as_str().unwrap());
}

fn jdk(snapshot: &mut Snapshot) {
    snapshot.heading("node grade.mjs --jdk");
    let working = Jdk { version: 25, errors: "", status: Some(0) };
    let refusing = |version, errors| Jdk { version, errors, ..working };
    let twice = assignment(TWICE, &[("examples", "3")]);
    for (situation, assignment, source, jdk) in [
        ("The program runs", &twice, THREAD, working),
        ("It needs a screen", &twice, "void main() { new javax.swing.JFrame(); }", working),
        ("It does not finish", &twice, THREAD, Jdk { status: None, ..working }),
        ("The JDK is old", &twice, THREAD, refusing(17, "Main.java:1: error: class expected")),
        (
            "A library is missing",
            &twice,
            THREAD,
            refusing(25, "Main.java:1: error: package acm does not exist"),
        ),
        ("The cases need random numbers", &assignment(DIE, &[]), THREAD, working),
        ("The cases have arguments", &assignment(TWICE, &[("examples", "args: a\n3")]), THREAD, working),
    ] {
        let computer =
            Computer { jdk: Some(jdk), ..Computer::new(assignment, &[("amy", source), ("ben", TWICE)]) };
        snapshot.add(situation, computer.grade("--jdk --only amy class", &[]));
    }
}
