//! A recorded run is the same as an ordinary one, and each of its steps is the same however it is reached.

use proptest::prelude::*;
use sameseed_machine::{
    Clock, Entry, Outcome, Run, Settings, Status, Stream, Verdict,
    debug::{Debugger, MAX_SNAPSHOT_BYTES},
};
use sameseed_testing::seeded;

use super::{compile, compile_from, record, recorded, written};
use crate::{Answer, assert_no_faults, case, engine};

/// Every step of a shorter run is visited, and this many of a longer one.
const VISITED_STEPS: u64 = 60;

fn output(debugger: &Debugger) -> String {
    let printed = debugger.printed(u64::MAX).iter().filter(|piece| piece.stream == Some(Stream::Out));
    printed.map(|piece| &*piece.text).collect()
}

fn ending(status: &Status) -> String {
    match status {
        Status::Ended(Outcome::Crashed(crash)) => crash.chain[0].class.clone(),
        status => format!("{status:?}"),
    }
}

#[test]
fn every_program_ends_as_it_runs_and_is_the_same_forwards_and_backwards() {
    let cases = [case::read("run"), case::read("folder")].concat();
    assert_no_faults(cases.iter().map(|case| {
        let usual = engine::compile_and(case, |case, program| {
            let mut run = engine::start(case, program, engine::settings());
            let status = engine::advance(&mut run);
            Answer::new(format!("{} {:?}", ending(&status), run.written_files()), engine::printed(&mut run))
        });
        let stepped = engine::build_and(case, compile, |case, program| {
            let mut debugger = record(case, program);
            let count = debugger.step_count();
            let steps: Vec<_> = (0..count).step_by(count.div_ceil(VISITED_STEPS).max(1) as usize).collect();
            let forwards: Vec<_> = steps.iter().map(|&step| debugger.moment(step).unwrap()).collect();
            for (&step, moment) in steps.iter().zip(forwards).rev() {
                assert_eq!(debugger.moment(step).unwrap(), moment, "at step {step}");
            }
            Answer::new(
                format!("{} {:?}", ending(debugger.status()), debugger.written_files(count)),
                output(&debugger),
            )
        });
        (
            case,
            (usual != stepped || engine::has_failed(&usual))
                .then(|| format!("run     {usual}\n  stepped {stepped}")),
        )
    }));
}

#[test]
fn tests_end_as_they_run_and_a_failure_has_its_step() {
    let mut failures = 0;
    for case in case::read("junit") {
        let mut run =
            engine::start(&case, &sameseed_machine::compile_tests(&case.files).unwrap(), engine::settings());
        engine::advance(&mut run);
        let mut debugger = record(&case, &compile_from(&case.files, Entry::Tests(None)).unwrap());
        let ended: Vec<_> =
            debugger.tests().iter().map(|test| (test.result.clone(), test.last_step)).collect();
        assert_eq!(
            ended.iter().map(|(result, _)| result.clone()).collect::<Vec<_>>(),
            run.take_test_results()
        );
        for (result, step) in ended {
            if let Verdict::Failed(failure) = result.verdict
                && failure.values.is_some()
            {
                assert_eq!(Some(debugger.moment(step).unwrap().place), failure.place, "{}", result.name);
                failures += 1;
            }
        }
    }
    assert!(failures > 5);
}

/// Each statement takes something from outside, or changes something that a snapshot must copy.
const STATEMENTS: [&str; 10] = [
    "total += in.hasNextInt() ? in.nextInt() : -1;",
    "total += (int) (Math.random() * 100) + dice.nextInt(6);",
    "total += System.nanoTime() % 1000 + System.currentTimeMillis() % 7;",
    "Thread.sleep(total & 15);",
    "log.println(total); log.flush();",
    "total += Files.readString(Path.of(\"log.txt\")).length();",
    "try { total += 100 / (total % 3); } catch (ArithmeticException e) { text.append(e.getMessage()); }",
    "for (int i = 0; i < 9000; i++) kept[i % 7] = new int[] { i, (int) total };",
    "seen.put(new Object(), total); total += seen.keySet().iterator().next().hashCode() % 5;",
    "IO.println(total + \" \" + text.append('x').length());",
];

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn input_draws_the_clock_files_and_exceptions_are_replayed(
        statements in prop::collection::vec(prop::sample::select(&STATEMENTS[..]), 4..14),
        inputs in prop::collection::vec(0..100, 0..12),
        visits in prop::collection::vec(0.0..1.0, 12),
        (seed, fuel) in (any::<i64>(), 50..5000_u32),
    ) {
        let text = format!(
            "void main() throws Exception {{\n\
             var in = new Scanner(System.in); var dice = new Random(); var log = new PrintWriter(\"log.txt\");\n\
             var text = new StringBuilder(); var seen = new HashMap<Object, Long>(); var kept = new int[7][];\n\
             long total = 0;\nfor (int pass = 0; pass < 4; pass++) {{\n{}\n}}\nIO.print(\"total=\" + total);\n}}",
            statements.join("\n"),
        );
        let program = compile(&case::Case::new("", text).files).unwrap();
        let mut debugger = Debugger::new(Run::new(&program, Settings { seed, clock: Clock::Host, ..Settings::default() }));
        let (mut inputs, mut now) = (inputs.into_iter(), 0);
        while !matches!(debugger.status(), Status::Ended(_)) {
            now += 1_234_567;
            debugger.record(fuel, now);
            if let Status::Waiting { .. } = debugger.status() {
                debugger.give_input(inputs.next().map(|number| format!("{number}\n")));
            }
        }
        let count = debugger.step_count();
        let state = |debugger: &mut Debugger, step| (debugger.moment(step).unwrap(), debugger.written_files(step));
        let steps: Vec<_> = visits.iter().map(|share| (share * count as f64) as u64).collect();
        let scattered: Vec<_> = steps.iter().map(|&step| state(&mut debugger, step)).collect();
        let mut in_order: Vec<_> = steps.into_iter().zip(scattered).collect();
        in_order.sort_by_key(|&(step, _)| step);
        for (step, seen) in in_order {
            prop_assert_eq!(state(&mut debugger, step), seen);
        }
        // The total depends on everything that was read, and the recording itself printed it.
        let (last, files) = state(&mut debugger, count - 1);
        let total = last.picture.frames[0].slots.iter().map(written).find(|slot| slot.starts_with("total=")).unwrap();
        prop_assert!(output(&debugger).ends_with(&total));
        prop_assert_eq!(files, debugger.written_files(count));
    }
}

#[test]
fn snapshots_of_a_long_run_with_a_large_heap_stay_within_their_limit() {
    let mut debugger = recorded(
        "void main() {\nvar all = new ArrayList<int[]>();\nfor (int i = 0; i < 100_000; i++) all.add(new int[] { i });\n\
         long sum = 0;\nfor (int i = 0; i < 3_400_000; i++) sum += i;\n}",
    );
    assert!(debugger.step_count() > 10_000_000);
    assert!((MAX_SNAPSHOT_BYTES / 4..=MAX_SNAPSHOT_BYTES).contains(&debugger.snapshot_bytes()));
    let picture = debugger.moment(debugger.step_count() - 1).unwrap().picture;
    assert_eq!(written(&picture.frames[0].slots[1]), format!("sum={}", 3_399_999_u64 * 1_700_000));
    assert!(picture.objects.len() <= 40);
}

#[test]
fn stopping_runs_nothing_more_of_the_program() {
    let text = "void main() throws Exception {\nfor (int i = 0; ; i++)\nfor (int j = 0; j < 3; j++)\n\
                Files.writeString(Path.of(\"count.txt\"), i + \" \" + j);\n}";
    let program = sameseed_machine::compile(&case::Case::new("", text).files).unwrap();
    let mut run = Run::new(&program, Settings::default());
    run.step(100_000);
    let written = run.written_files();
    assert!(
        matches!(run.stop(), Outcome::Stopped { place: Some(place), is_in_loop: true, .. } if place.line == 2)
    );
    assert_eq!(run.written_files(), written);
}
