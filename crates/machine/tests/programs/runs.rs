//! What our engine offers beyond a JDK: waiting, limits, seeds, and messages.

use sameseed_compiler::source::SourceFile;
use sameseed_machine::{Limit, Limits, Outcome, Read, Run, Settings, Status};

use crate::{
    case::Case,
    engine::{self, advance, printed},
    jdk,
};

fn start(text: &str, limits: Limits) -> Run {
    let program = sameseed_machine::compile(&Case::new("", text).files).unwrap();
    Run::new(&program, Settings { limits, ..engine::settings() })
}

/// The limit that stopped the run, and the line that the outcome names.
fn stop_of(outcome: &Outcome) -> (Option<Limit>, u32) {
    let Outcome::Stopped { limit, place: Some(place), .. } = outcome else { panic!("{outcome:?}") };
    (*limit, place.line)
}

fn outcome_of(run: &mut Run) -> Outcome {
    let Status::Ended(outcome) = advance(run) else { panic!("the run waits") };
    outcome
}

#[test]
fn a_run_waits_for_each_line() {
    let text = "void main() {
        Scanner in = new Scanner(System.in);
        IO.print(\"Number: \");
        int n = in.nextInt();
        IO.println(n * 2 + in.nextLine());
        IO.println(in.nextLine());
        IO.println(in.hasNext());
    }";
    let mut run = start(text, Limits::default());
    let mut expect = |typed: &str, output: &str, wanted: Read, line: u32| {
        run.give_input(typed.as_bytes());
        let status = advance(&mut run);
        let Status::Waiting { read, place: Some(place) } = status else { panic!("{status:?}") };
        assert_eq!((printed(&mut run).as_str(), read, place.line), (output, wanted, line));
    };
    expect("", "Number: ", Read::Integer, 4);
    expect("\n", "", Read::Integer, 4);
    expect("2", "", Read::Integer, 4);
    expect("1", "", Read::Integer, 4);
    expect(" rest\n", "42 rest\n", Read::Line, 6);
    expect("é\n", "é\n", Read::Word, 7);
    run.close_input();
    assert_eq!(outcome_of(&mut run), Outcome::Finished { status: 0 });
    assert_eq!(printed(&mut run), "false\n");
}

#[test]
fn an_endless_loop_is_named_at_the_limit_of_steps() {
    let text =
        "int next(int n) { return n + 2; }\nvoid main() {\nint n = 1;\nwhile (n != 0) {\nn = next(n);\n}\n}";
    let outcome = outcome_of(&mut start(text, Limits { steps: 100_000, ..Limits::default() }));
    assert_eq!((stop_of(&outcome), outcome.exit_status()), ((Some(Limit::Steps), 4), 75));
}

#[test]
fn a_limit_cannot_be_caught() {
    let text = "void main() {\nfor (;;) try { for (;;) {} } catch (Throwable t) { IO.print(1); } finally { IO.print(2); }\n}";
    let mut run = start(text, Limits { steps: 100_000, ..Limits::default() });
    assert_eq!(stop_of(&outcome_of(&mut run)), (Some(Limit::Steps), 2));
    assert_eq!(printed(&mut run), "");
}

#[test]
fn endless_printing_stops_near_the_limit_of_output() {
    let text = "void main() {\nwhile (true)\nSystem.out.println(\"again\");\n}";
    let mut run = start(text, Limits { output: 6000, ..Limits::default() });
    assert_eq!(stop_of(&outcome_of(&mut run)), (Some(Limit::Output), 2));
    assert!((5994..=6006).contains(&printed(&mut run).len()));
}

#[test]
fn a_full_heap_is_an_error_that_the_program_survives() {
    let text = "void fill() { var all = new ArrayList<int[]>(); while (true) all.add(new int[100]); }
        void main() { try { fill(); } catch (OutOfMemoryError e) { IO.print(new int[500_000].length); } fill(); }";
    let mut run = start(text, Limits { memory: 8 << 20, ..Limits::default() });
    let Outcome::Crashed(crash) = outcome_of(&mut run) else { panic!("it did not crash") };
    assert_eq!(
        (crash.chain[0].class.as_str(), printed(&mut run).as_str()),
        ("java.lang.OutOfMemoryError", "500000")
    );
}

#[test]
fn the_user_can_stop_a_run() {
    let mut run = start("void main() {\nfor (;;) {}\n}", Limits::default());
    assert_eq!(run.step(100_000), Status::Running);
    let outcome = run.stop();
    assert_eq!(stop_of(&outcome), (None, 2));
    assert_eq!(run.step(1), Status::Ended(outcome));
}

#[test]
fn a_crash_names_its_line_and_its_calls() {
    let mut run = start(
        "int last(int[] a) {\nreturn a[a.length];\n}\nvoid main() {\nlast(new int[3]);\n}",
        Limits::default(),
    );
    let Outcome::Crashed(crash) = outcome_of(&mut run) else { panic!("it did not crash") };
    let lines: Vec<_> = crash.chain[0].stack.iter().map(|call| call.place.unwrap().line).collect();
    assert_eq!((crash.place.unwrap().line, lines), (2, vec![2, 5]));
    assert!(crash.meaning.is_some());
}

#[test]
fn a_lone_percent_sign_in_a_format_is_advised_to_be_doubled() {
    for arguments in [
        r#""50% of them""#,
        r#""50% done""#,
        r#""50% sure""#,
        r#""100%""#,
        r#""50%!""#,
        r#""%d% of %s", 50, "them""#,
        r#""%d%  left", 50"#,
        r#""%.1f%\n", 2.5"#,
    ] {
        let mut run = start(&format!("void main() {{ System.out.printf({arguments}); }}"), Limits::default());
        let Outcome::Crashed(crash) = outcome_of(&mut run) else { panic!("{arguments} did not crash") };
        let advice = crash.advice.unwrap_or_default();
        assert!(advice.contains("For a percent sign itself, write `%%`."), "{arguments}: {}", crash.report);
    }
}

#[test]
fn stack_traces_are_the_jdks() {
    let files = [SourceFile {
        name: "Traces.java".into(),
        text: include_str!("../../../../tests/java/Traces.java").into(),
    }];
    let mut run = Run::new(&sameseed_machine::compile(&files).unwrap(), engine::settings());
    let Outcome::Crashed(crash) = outcome_of(&mut run) else { panic!("it did not crash") };
    assert_eq!([printed(&mut run), crash.report], jdk::run_alone(&files[0]));
}

#[test]
fn source_past_a_limit_is_not_supported() {
    let long = format!("void main() {{}}{}", "// filler\n".repeat(2_000_000));
    let deep = format!("void main() {}{}", "{".repeat(2000), "}".repeat(2000));
    for text in [long, deep] {
        assert_eq!(engine::compile(&Case::new("past a limit", text)).verdict, "unsupported");
    }
}

#[test]
fn a_misspelling_gets_a_suggestion() {
    for (statement, meant) in [
        ("\"text\".lenght();", "length"),
        ("int total = 0; totl++;", "total"),
        ("system.out.println();", "System"),
        ("string s;", "String"),
        ("System.out.printLn();", "println"),
        ("Scanner in;", "import java.util.Scanner;"),
    ] {
        let ours =
            engine::compile(&Case::new(statement, format!("class Main {{ void main() {{ {statement} }} }}")));
        assert!(ours.is_refusal() && ours.output.contains(&format!("`{meant}")), "{statement} {ours}");
    }
}

/// The JDK runs the same draws from one generator with that seed.
#[test]
fn unseeded_randomness_uses_the_runs_seed() {
    let program = |random: &str, fraction: &str, shuffle: &str| {
        let text = format!(
            "Random one = new Random(42); void main() {{
                var cards = new ArrayList<>(List.of(1, 2, 3, 4, 5, 6));
                IO.println({random}.nextInt(100) + \" \" + {fraction} + \" \" + {random}.nextLong());
                Collections.shuffle(cards{shuffle});
                IO.println(cards + \" \" + new Random(7).nextInt() + {random}.nextBoolean());
            }}"
        );
        Case::new("randomness", text)
    };
    let unseeded = program("new Random()", "Math.random()", "");
    let with_seed = |seed| engine::run_with(&unseeded, Settings { seed, ..engine::settings() });
    assert_eq!([with_seed(42)], *jdk::run(&[program("one", "one.nextDouble()", ", one")]));
    assert_ne!(with_seed(42), with_seed(43));
}

#[test]
fn a_run_is_the_same_at_any_step_size() {
    let text = "void main() {
        Set<Object> all = new HashSet<>();
        for (int i = 0; i < 50; i++) all.add(new Object());
        IO.println(all + \" \" + Math.random() + System.nanoTime() + System.currentTimeMillis());
    }";
    let [small, large] = [1, 1_000_000].map(|fuel| {
        let mut run = start(text, Limits::default());
        while run.step(fuel) == Status::Running {}
        printed(&mut run)
    });
    assert!(small.len() > 1000);
    assert_eq!(small, large);
}
