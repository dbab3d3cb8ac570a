//! What anyone reads while running Java, stepping through it, or trying calls to `Random`.

use sameseed_classroom::{
    calls::{ReplayCalls, seeds_for_secret},
    playground::{
        EditorProgram, NameError, OpenFiles, Phase, RunReport, Session, Slice, Start, Step,
        debugging::{DebugRequest, DebugSession, Goal, Subject},
        preview,
    },
};
use sameseed_machine::DataFile;

use crate::{
    snapshot::Snapshot,
    support::{GUESS, TWICE, junit, main_of, run, unread, upload},
};

#[test]
fn messages_of_the_java_page() {
    let mut snapshot = Snapshot::default();
    for section in [runs, labs, stepping, files, random_calls] {
        section(&mut snapshot);
    }
    snapshot.assert_matches("java_page.txt");
}

fn start(source: &str) -> Start {
    Start { files: EditorProgram::typed(source).sources(""), ..Start::default() }
}

/// Runs a program until it ends or waits, and then presses Stop if `stops` says so.
fn last_slice(start: Start, input: &str, stops: bool) -> Slice {
    let (mut session, lines) = (Session::default(), input.lines().map(String::from).collect());
    let mut slice = session.step(Step { start: Some(start), lines, ..Step::default() }, &|| 0.0);
    while slice.report.phase == Phase::Running {
        slice = session.step(Step::default(), &|| 0.0);
    }
    if stops && slice.report.phase.is_live() {
        session.step(Step { stops, ..Step::default() }, &|| 0.0)
    } else {
        slice
    }
}

fn shown(report: &RunReport) -> String {
    let remarks = report.remarks.iter().map(|remark| {
        let colon = if remark.place_name.is_empty() { "" } else { ": " };
        format!("\n{}{colon}{} {}", remark.place_name, remark.message, remark.advice)
    });
    report.headline.clone() + &remarks.collect::<String>()
}

fn runs(snapshot: &mut Snapshot) {
    snapshot.heading("Running a program");
    for (situation, body, stops) in [
        ("It exits with a status", "System.exit(3);", false),
        ("It has two compile errors", "int a = true;\nIO.println(b);", false),
        ("It needs Java that we cannot run", "new javax.swing.JFrame();", false),
        ("It throws its own exception", "throw new Exception();", false),
        ("It waits for a line", "IO.readln();", false),
        ("It waits for an int", "new Scanner(System.in).nextInt();", false),
        ("It prints too much", r#"while (true) IO.println("x".repeat(9999));"#, false),
        ("It is stopped in a loop", "while (true) IO.readln();", true),
        ("It is stopped outside a loop", "IO.readln();", true),
    ] {
        snapshot.add(situation, shown(&last_slice(start(&main_of(body)), "", stops).report));
    }
    let data = vec![DataFile { name: "../scores.txt".into(), bytes: Vec::new() }];
    for (situation, start) in [
        ("The arguments have an open quote", Start { arguments: "it's".into(), ..start(TWICE) }),
        ("A data file has a bad name", Start { data, ..start(TWICE) }),
        ("There are no tests", Start { runs_tests: true, ..start(&junit("")) }),
        ("A test fails", Start { runs_tests: true, ..start(&junit("@Test void a() { fail(); }")) }),
    ] {
        snapshot.add(situation, shown(&last_slice(start, "", false).report));
    }
    snapshot
        .add("The worker was restarted", shown(&Session::default().step(Step::default(), &|| 0.0).report));
}

fn labs(snapshot: &mut Snapshot) {
    snapshot.heading("Comparing a run with its lab");
    for (situation, source, input) in [
        ("The same output", GUESS, "0\n61"),
        ("A missing space", &GUESS.replace("value is: ", "value is:"), "0\n61"),
        ("The program ends too soon", &main_of(r#"IO.print("Enter a positive integer: ");"#), ""),
        ("The program is stopped", GUESS, "0"),
        ("The input is not a number", GUESS, "zero"),
    ] {
        let start = Start { lab: Some("guess".into()), ..start(source) };
        snapshot.add(situation, shown(&last_slice(start, input, true).verdict));
    }
}

fn stepping(snapshot: &mut Snapshot) {
    snapshot.heading("Stepping through a run");
    for (situation, body, goal) in [
        ("The first step", "int n = 0;", Goal::Main),
        ("It waits for input", "IO.readln();", Goal::Continue),
        ("It crashes", "int n = 0;\nn = 1 / n;", Goal::Continue),
        ("It is too long to record", r#"while (true) IO.println("x".repeat(9999));"#, Goal::Continue),
    ] {
        let subject = Subject::Run(start(&main_of(body)).into());
        let request =
            DebugRequest { start: Some(subject), goals: vec![goal], width: 600, ..DebugRequest::default() };
        let scene = DebugSession::default().answer(request, &|| 0.0).unwrap().scene.unwrap();
        snapshot.add(situation, format!("{}\n{}", scene.report.headline, scene.position));
    }
    let lost = DebugSession::default().answer(DebugRequest::default(), &|| 0.0);
    snapshot.add_refusal("The worker was restarted", lost.map_err(|report| report.headline));
}

fn files(snapshot: &mut Snapshot) {
    snapshot.heading("Opening and writing files");
    for (situation, uploads) in [
        ("A large zip", vec![unread("all.zip", 60 << 20)]),
        ("A large source file", vec![unread("Main.java", 2 << 20)]),
        ("A class file", vec![unread("Main.class", 1)]),
        ("A document", vec![unread("Main.docx", 1)]),
        ("A folder with no Java", vec![unread("lab/picture.png", 1)]),
        ("Source that is not text", vec![upload("Main.java", "class Main { }\0")]),
        ("Data that is not text", vec![upload("scores.dat", "scores\0\x01\x02")]),
        ("A program with pictures", vec![upload("Main.java", TWICE), unread("a.png", 1), unread("b.png", 1)]),
    ] {
        snapshot.add(situation, run(OpenFiles { uploads, main_class: String::new() }).message);
    }
    snapshot.add("A data file has no name", NameError::Malformed);
    snapshot.add("A data file is called Main.java", NameError::Java);
    snapshot.add("A data file has another's name", NameError::Taken);
    snapshot.add("A written file is empty", preview(b""));
    snapshot.add("A written file is not text", preview(b"\0"));
    snapshot.add("A written file is long", preview(&[b'\n'; 30_000]).trim_start());
}

fn random_calls(snapshot: &mut Snapshot) {
    snapshot.heading("Calls to Random");
    for (situation, list, times) in [
        ("No calls", "", "1"),
        ("No repeats", "nextInt(6)", "0"),
        ("Too many values", "nextInt(6)\nnextInt(6)", "500"),
        ("A long list", &" ".repeat(50_001), "1"),
        ("A long line", &"1 + ".repeat(51), "1"),
        ("A compile error", "nextInt(six)", "1"),
        ("An exception", "nextInt(0)", "1"),
        ("An endless loop", "while (true) { }", "1"),
        ("Math.random", "Math.random()", "1"),
        ("No seed", "new Random().nextInt()", "1"),
        ("A whole program", "public class Main {", "1"),
        ("A condition reads input", "while (in.nextInt() > 0) { }", "1"),
        ("Lines read input", "int seed = in.nextInt();\nint guess = in.nextInt();", "1"),
        ("Two generators", "a.nextInt(6)\nb.nextInt(6)", "1"),
        ("A condition draws", "if (nextBoolean()) { }", "1"),
    ] {
        let replay = run(ReplayCalls { seed: 0, list: list.into(), times: times.into() });
        snapshot.add(situation, replay.map_or_else(|refusal| refusal, |replay| replay.notes.join("\n")));
    }
    snapshot.add_refusal("A secret out of range", seeds_for_secret("0"));
}
