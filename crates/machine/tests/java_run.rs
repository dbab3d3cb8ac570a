//! What a host sees of a Java run: waiting, limits, stopping, and where output came from.

use sameseed_compiler::source::{FileId, SourceFile};
use sameseed_machine::{
    Clock, Crash, Limit, Limits, Outcome, Place, Program, Read, Run, Settings, Status, Stream, compile,
};

fn program(text: &str) -> Program {
    compile(&[SourceFile { name: "Main.java".into(), text: text.into() }]).expect("it compiles")
}

fn start(text: &str) -> Run {
    Run::new(&program(text), Settings::default())
}

fn limited(text: &str, limits: Limits) -> Run {
    Run::new(&program(text), Settings { limits, ..Settings::default() })
}

/// Steps until the run needs its host.
fn go(run: &mut Run) -> Status {
    std::iter::repeat_with(|| run.step(10_000)).find(|status| *status != Status::Running).unwrap()
}

fn printed(run: &mut Run) -> String {
    run.take_output().into_iter().map(|piece| piece.text).collect()
}

fn line(line: u32) -> Option<Place> {
    Some(Place { file: FileId(0), line })
}

fn crash(text: &str) -> Crash {
    let mut run = start(text);
    run.give_input(b"seven\n");
    run.close_input();
    match go(&mut run) {
        Status::Ended(Outcome::Crashed(crash)) => crash,
        status => panic!("{status:?}"),
    }
}

const FINISHED: Status = Status::Ended(Outcome::Finished { status: 0 });

#[test]
fn a_run_waits_for_input_and_says_what_for() {
    let mut run =
        start("void main() {\nScanner in = new Scanner(System.in);\nIO.println(2 * in.nextInt());\n}");
    assert_eq!(go(&mut run), Status::Waiting { read: Read::Integer, place: line(3) });
    run.give_input(b"2");
    assert!(matches!(go(&mut run), Status::Waiting { .. }));
    run.give_input(b"1\n");
    assert_eq!(go(&mut run), FINISHED);
    assert_eq!(printed(&mut run), "42\n");
}

#[test]
fn output_knows_its_stream_and_line() {
    let mut run =
        start("void main() {\nfor (int i = 0; i < 3; i++) IO.print(i);\nSystem.err.printf(\"%d\", 3);\n}");
    go(&mut run);
    let pieces: Vec<_> =
        run.take_output().into_iter().map(|piece| (piece.stream, piece.text, piece.place)).collect();
    assert_eq!(pieces, [(Stream::Out, "012".into(), line(2)), (Stream::Err, "3".into(), line(3))]);
}

#[test]
fn the_size_of_a_step_changes_nothing() {
    let program = program(
        "void main() { for (int i = 0; i < 9; i++) IO.print(new Object() + \" \" + Math.random()); }",
    );
    let [small, large] = [1, 1_000_000].map(|fuel| {
        let mut run = Run::new(&program, Settings::default());
        while run.step(fuel) != FINISHED {}
        printed(&mut run)
    });
    assert_eq!(small, large);
}

#[test]
fn stopping_names_the_loop_that_does_not_end() {
    let endless_outside =
        "void main() {\nwhile (true)\nwork();\n}\nvoid work() { for (int i = 0; i < 99; i++) IO.print(i); }";
    let endless_inside = "void main() { for (int i = 0; i < 9; i++)\nwhile (i < 5) IO.print(i);\n}";
    for text in [endless_outside, endless_inside] {
        let mut run = start(text);
        assert_eq!(run.step(5_000), Status::Running);
        run.take_output();
        assert_eq!(run.stop(), Outcome::Stopped { limit: None, place: line(2), is_in_loop: true });
        assert_eq!(printed(&mut run), "");
    }
}

#[test]
fn a_run_stops_at_its_limits() {
    let stopped =
        |limit| Status::Ended(Outcome::Stopped { limit: Some(limit), place: line(2), is_in_loop: true });
    let mut run = limited(
        "void main() {\nfor (;;) try { throw new Error(); } finally { continue; }\n}",
        Limits { steps: 100_000, ..Limits::default() },
    );
    assert_eq!(go(&mut run), stopped(Limit::Steps));
    let mut run = limited(
        "void main() {\nwhile (true) IO.print(\"abc\");\n}",
        Limits { output: 7, ..Limits::default() },
    );
    assert_eq!(go(&mut run), stopped(Limit::Output));
    assert_eq!(printed(&mut run), "abcabca");
}

#[test]
fn running_out_of_memory_can_be_caught() {
    let hogs = [
        "var all = new LinkedList<Object>(); for (;;) all.add(new Object());",
        "String text = \"a\"; for (;;) text += text;",
        "var text = new StringBuilder(); for (;;) text.append(\"0123456789\");",
        "var rows = new long[100_000][100_000];",
    ];
    for hog in hogs {
        let text = format!(
            "void main() {{ try {{ {hog} }} catch (OutOfMemoryError e) {{ IO.print(e.getMessage()); }} }}"
        );
        let mut run = limited(&text, Limits { memory: 2 << 20, ..Limits::default() });
        assert_eq!((go(&mut run), printed(&mut run).as_str()), (FINISHED, "Java heap space"), "{hog}");
    }
}

#[test]
fn ten_thousand_calls_fit() {
    let mut run = start(
        "int depth(int n) { return n == 0 ? 0 : 1 + depth(n - 1); } void main() { IO.print(depth(10_000)); }",
    );
    assert_eq!((go(&mut run), printed(&mut run).as_str()), (FINISHED, "10000"));
}

#[test]
fn the_clock_is_the_hosts_or_frozen() {
    let program =
        program("void main() throws Exception { Thread.sleep(30); IO.print(System.currentTimeMillis()); }");
    let mut run = Run::new(&program, Settings::default());
    assert_eq!(go(&mut run), Status::Sleeping { millis: 30 });
    run.set_time(77_000_000);
    assert_eq!((go(&mut run), printed(&mut run).as_str()), (FINISHED, "77"));
    let mut run = Run::new(&program, Settings { clock: Clock::Frozen(5), ..Settings::default() });
    assert_eq!((go(&mut run), printed(&mut run).as_str()), (FINISHED, "5"));
}

#[test]
fn draws_are_recorded_when_asked_for() {
    let program = program("void main() {\nRandom random = new Random(42);\nrandom.nextInt(6);\n}");
    let mut run = Run::new(&program, Settings { records_draws: true, ..Settings::default() });
    go(&mut run);
    let draws: Vec<_> =
        run.take_draws().into_iter().map(|draw| (draw.place, draw.call, draw.value)).collect();
    assert_eq!(
        draws,
        [(line(3), "nextInt(6)".into(), sameseed_random::Random::new(42).next_int_below(6).to_string())]
    );
}

#[test]
fn a_crash_has_its_stack_and_causes() {
    let crash = crash(
        "void main() {\nfail();\n}\nvoid fail() {\nthrow new IllegalStateException(\"no\", new Error());\n}",
    );
    let report = "Exception in thread \"main\" java.lang.IllegalStateException: no\n\tat Main.fail(Main.java:5)\n\
                  \tat Main.main(Main.java:2)\nCaused by: java.lang.Error\n\t... 2 more\n";
    assert_eq!(crash.report, report);
    assert_eq!(crash.place, line(5));
    assert_eq!(
        crash.chain.iter().map(|thrown| &thrown.class).collect::<Vec<_>>(),
        ["java.lang.IllegalStateException", "java.lang.Error"]
    );
}

#[test]
fn a_crash_is_explained() {
    for (statement, meaning) in [
        ("int[] a = new int[3]; a[3] = 1;", "nothing at index 3: its elements are numbered from 0 to 2"),
        ("new ArrayList<String>().get(0);", "The list is empty"),
        ("String[] names = new String[1]; int i = 0; names[i].trim();", "`names[i]` is `null`"),
        ("new Scanner(System.in).nextInt();", "`nextInt()` was given input that is not a whole number"),
        ("Scanner in = new Scanner(System.in); in.next(); in.next();", "`next()` found no more input"),
        ("Integer.parseInt(\"x\");", "`parseInt` was given text"),
        ("int zero = 0; zero /= zero;", "divided by zero"),
        ("System.out.printf(\"%d\", 1.5);", "does not fit its place in the format"),
        ("main();", "kept calling itself"),
        ("throw new ArithmeticException(\"by zero\");", "threw this `ArithmeticException` itself"),
    ] {
        let crash = crash(&format!("void main() {{\n{statement}\n}}"));
        assert!(
            crash.meaning.as_ref().is_some_and(|text| text.contains(meaning)),
            "{statement} {:?}",
            crash.meaning
        );
        assert_eq!(crash.place, line(2), "{statement}");
    }
}

#[test]
fn an_exception_that_cannot_describe_itself_still_ends_the_run() {
    let crash =
        crash("void main() { throw new Error() { public String toString() { return toString(); } }; }");
    assert_eq!(crash.chain[0].class, "java.lang.StackOverflowError");
}

#[test]
fn the_tour_recorded_for_wasm_is_what_the_jdk_prints() {
    assert_eq!(
        sameseed_testing::jdk::Program::compile("Tour.java").run(&[], ""),
        include_str!("../../../tests/fixtures/tour.txt")
    );
}
