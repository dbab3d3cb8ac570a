//! Runs as the page steps them, and their comparison with a lab.

use std::cell::Cell;

use sameseed_base::job::Job;
use sameseed_classroom::playground::{
    EditorFile, EditorProgram, PartSource, Phase, RunReport, Session, Slice, Start, Step, Transcript,
    WriteStarter,
};
use sameseed_labs::{Form, Lab};

const GUESS: &str = include_str!("../../../../tests/java/Guess.java");

#[derive(Default)]
struct Console {
    session: Session,
    /// Advances by a millisecond each time it is read.
    clock: Cell<f64>,
    transcript: Transcript,
    last: Slice,
}

impl Console {
    fn start(texts: &[&str], lab: Option<Lab>) -> Self {
        let program = EditorProgram { files: texts.iter().map(|text| EditorFile::typed(text)).collect() };
        let start =
            Start { files: program.sources(""), lab: lab.map(|lab| lab.name().into()), ..Start::default() };
        Self::of(start)
    }

    fn of(start: Start) -> Self {
        let mut console = Self::default();
        console.step(Step { start: Some(start), ..Step::default() });
        console
    }

    fn step(&mut self, step: Step) {
        self.last = self.session.step(step, &|| self.clock.replace(self.clock.get() + 1.0));
        self.transcript.append(&self.last.output);
    }

    /// Enters the lines, and steps the program until it waits or ends.
    fn enter(mut self, text: &str) -> Self {
        if self.last.report.phase.is_live() {
            self.step(Step { lines: text.lines().map(String::from).collect(), ..Step::default() });
        }
        while self.last.report.phase == Phase::Running {
            self.step(Step::default());
        }
        self
    }
}

fn main_of(body: &str) -> String {
    format!(
        "import java.util.*;\npublic class A {{ public static void main(String[] args) throws Exception {{\n{body}\n}} }}"
    )
}

fn lines_of(report: &RunReport) -> Vec<(u16, u32)> {
    report.remarks.iter().filter_map(|remark| remark.place).map(|place| (place.file.0, place.line)).collect()
}

#[test]
fn pasted_lines_show_at_their_own_prompts() {
    let expected = include_str!("../../../../tests/fixtures/guess-seed-0.txt");
    let typed: Vec<_> = expected
        .lines()
        .filter(|line| !line.starts_with("Seed"))
        .filter_map(|line| line.split_once(": "))
        .map(|(_, typed)| typed)
        .collect();
    let console = Console::start(&[GUESS], None).enter("");
    assert_eq!(console.last.report.headline, "Waiting for input: a whole number");
    let console = console.enter(&typed.join("\n"));
    assert_eq!(console.last.report.headline, "Finished");
    assert_eq!(console.transcript.text(Form::Terminal), expected);
    assert_eq!(
        console.transcript.text(Form::Piped),
        include_str!("../../../../tests/fixtures/guess-seed-0.piped.txt")
    );
}

#[test]
fn output_knows_its_file_and_line_wherever_main_is() {
    let dog = "class Dog {\nstatic void bark() { System.out.print(\"Woof\"); } }";
    let console =
        Console::start(&[dog, &main_of("Dog.bark();\nSystem.err.println(1);"), "class Cat {}"], None)
            .enter("");
    let place = |source: PartSource| source.place().map(|place| (place.file.0, place.line));
    let parts: Vec<_> =
        console.transcript.parts(0, Form::Terminal).map(|(text, source)| (text, place(source))).collect();
    assert_eq!(parts, [("Woof", Some((0, 2))), ("1\n", Some((1, 4)))]);
    assert_eq!(console.transcript.text(Form::Piped), "Woof");
}

#[test]
fn each_outcome_has_its_headline_and_line() {
    for (body, headline, lines) in [
        ("System.exit(3);", "Finished, with exit status 3", &[][..]),
        ("int n = 0;\nn = 1 / n;", "Crashed", &[(0, 4)]),
        ("\nint n = \"1\";", "Does not compile", &[(0, 4)]),
        ("new javax.swing.JFrame();", "Not supported here", &[(0, 3)]),
        ("if (args.length > 0);\n{}", "Finished", &[(0, 3)]),
        (
            "\nwhile (true) System.out.println(\"x\".repeat(9999));",
            "Stopped at the limit of 16 MB of output",
            &[(0, 4)],
        ),
    ] {
        let report = Console::start(&[&main_of(body)], None).enter("").last.report;
        assert_eq!((&*report.headline, &lines_of(&report)[..]), (headline, lines), "{report:?}");
    }
}

#[test]
fn a_crash_lists_only_the_programs_own_calls() {
    let report = Console::start(&[&main_of("new Scanner(\"x\").nextInt();")], None).enter("").last.report;
    let listing = "Exception in thread \"main\" java.util.InputMismatchException\n\tat A.main(A.java:3)";
    assert_eq!(report.remarks[0].listing, listing);
}

#[test]
fn an_endless_loop_yields_and_stops_at_its_line() {
    let mut console = Console::start(&[&main_of("int n = 0;\nwhile (n >= 0) {\nn = 1; }")], None);
    assert_eq!(console.last.report.phase, Phase::Running);
    console.step(Step { stops: true, ..Step::default() });
    assert_eq!((&*console.last.report.headline, lines_of(&console.last.report)), ("Stopped", vec![(0, 4)]));
}

#[test]
fn sleeping_waits_for_the_clock() {
    let console =
        Console::start(&[&main_of("System.out.print(1); Thread.sleep(500); System.out.print(2);")], None);
    assert!(console.last.pause > 0 && console.transcript.text(Form::Piped) == "1");
    let console = console.enter("");
    assert!(console.clock.get() >= 500.0 && console.transcript.text(Form::Piped) == "12");
}

#[test]
fn input_ends_after_the_lines_that_wait() {
    let body = "Scanner in = new Scanner(System.in); while (in.hasNext()) System.out.print(in.next());";
    let mut console = Console::start(&[&main_of(body)], None);
    console.step(Step { lines: vec!["a".into(), "b".into()], ends_input: true, ..Step::default() });
    let console = console.enter("");
    assert!(console.last.report.phase == Phase::Finished && console.transcript.text(Form::Piped) == "ab");
}

#[test]
fn a_run_is_compared_with_its_lab() {
    let verdict = |source: &str, lab, input| Console::start(&[source], Some(lab)).enter(input).last.verdict;
    assert!(verdict(GUESS, Lab::Guess, "0\n50\n61").headline.starts_with("Matches"));
    let bank = include_str!("../../../../tests/java/labs/Bank.java").replace("Integer.parseInt(args[0])", "");
    assert!(verdict(&bank, Lab::Bank, "").headline.starts_with("Matches"));

    let differs = verdict(&GUESS.replace("value is: ", "value is:"), Lab::Guess, "0\n61");
    let line = GUESS.lines().position(|line| line.contains("value is")).unwrap() as u32 + 1;
    assert!(differs.headline.starts_with("Differs") && lines_of(&differs) == [(0, line)], "{differs:?}");
    assert_eq!(differs.remarks[0].message, "Where the lab prints a space, your program prints `0`.");

    let early = main_of("System.out.print(\"Enter a positive integer: \");");
    assert!(verdict(&early, Lab::Guess, "").headline.starts_with("Differs"));
    assert!(verdict(GUESS, Lab::Guess, "zero").headline.starts_with("Can't tell"));
    let mut stopped = Console::start(&[GUESS], Some(Lab::Guess)).enter("0");
    stopped.step(Step { stops: true, ..Step::default() });
    assert!(stopped.last.verdict.headline.starts_with("Can't tell"));
}

#[test]
fn every_starter_runs_and_none_is_a_solution() {
    for lab in Lab::ALL {
        let starter = WriteStarter(lab.name().into()).run(&mut |_| ()).unwrap();
        assert_eq!(starter.names(), [format!("{lab:?}.java")]);
        let console = Console::start(&[&starter.files[0].text], Some(lab)).enter("");
        assert_eq!(console.last.report, RunReport::new(Phase::Finished, "Finished"));
        assert!(console.transcript.part_count() == 0 && console.last.verdict.headline.starts_with("Differs"));
    }
}

#[test]
fn a_screen_can_take_only_the_end_of_a_flood() {
    let mut transcript = Transcript::default();
    transcript.push(&"é".repeat(100_001), PartSource::Output(None));
    transcript.push("a\nb\n", PartSource::Output(None));
    let end = |rows| {
        transcript
            .parts(transcript.start_of_last(rows), Form::Piped)
            .map(|(text, _)| text)
            .collect::<String>()
    };
    assert_eq!((end(1), end(3)), ("b\n".into(), "éa\nb\n".into()));
    assert!(end(100).len() < 25_000 && end(usize::MAX) == transcript.text(Form::Piped));
}

#[test]
fn arguments_are_split_as_in_a_shell() {
    let files = EditorProgram::typed(&main_of("System.out.print(String.join(\"|\", args));")).sources("");
    let run = |arguments: &str| {
        Console::of(Start { files: files.clone(), arguments: arguments.into(), ..Start::default() }).enter("")
    };
    for (typed, words) in
        [("  a   b ", "a|b"), (r#""a b" '' c\ d"#, "a b||c d"), (r#"it\'s 'a\b' C:\x"#, r"it's|a\b|C:\x")]
    {
        assert_eq!(run(typed).transcript.text(Form::Piped), words);
    }
    assert!(run("it's").last.report.headline.contains("quote in Arguments is not closed"));
}

#[test]
fn a_run_reads_the_data_files_and_returns_those_it_wrote() {
    let source = "void main() throws Exception { Files.copy(Path.of(\"d/in.txt\"), Path.of(\"out.txt\")); }";
    let program =
        EditorProgram { files: vec![EditorFile::typed(source), EditorFile::data("d/in.txt", "é")] };
    let console =
        Console::of(Start { files: program.sources(""), data: program.data(), ..Start::default() }).enter("");
    let written: Vec<_> = console.last.written.iter().map(|file| (&*file.name, &*file.bytes)).collect();
    assert_eq!(written, [("out.txt", "é".as_bytes())]);
}

#[test]
fn a_run_of_tests_counts_them_or_says_that_there_are_none() {
    let headline = |members: &str| {
        let files = EditorProgram::typed(&format!("import org.junit.jupiter.api.*; class A {{ {members} }}"))
            .sources("");
        Console::of(Start { files, runs_tests: true, ..Start::default() }).enter("").last.report.headline
    };
    assert_eq!(
        headline("@Test void a() {} @Test void b() { Assertions.fail(); }"),
        "Tests: 1 passed, 1 failed, 0 skipped"
    );
    assert_eq!(headline("void a() {}"), "No tests were found");
}
