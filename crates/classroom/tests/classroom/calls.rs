//! Calls to `Random`, confirmed by running the page's own snippet on the JDK.

use std::fs;

use proptest::prelude::*;
use sameseed_classroom::{
    ClassroomRoute,
    calls::{LongSeed, Replay, replay, seeds_for_secret},
};
use sameseed_testing::{jdk::Program, seeded};
use tempfile::TempDir;

const CALLS: &str = "\u{feff}nextInt(6) + 1, nextInt(); nextLong()\r
int roll = dice.nextInt(6)+dice.nextInt(6)+2; // two dice

nextInt(1, 65)
nextInt(-2147483648, 2147483647)
nextInt(nextInt(5) + 1)
nextDouble() * 10000
nextDouble() / 100000
(int) (nextDouble() * 100) + 1
(int) nextDouble() * 100
(long) (nextDouble() * 5000000000L)
(int) (nextDouble() * 50000000000.0)
(int) nextLong()
(double) nextInt(7) / 2
nextFloat() * 3 - .5, nextFloat(), nextFloat() * 1000 / 7
Math.abs(nextInt()) % 100 + 1
1 - -nextInt() * 1000 / 7
nextLong() % 9
nextBoolean()";

#[test]
fn java_prints_the_same_values() {
    for (seed, times) in [(0, 1), (i64::MIN, 20)] {
        let replay = replay(seed, CALLS, times).unwrap();
        assert!(replay.needs_jdk_17 && replay.values.len() == 22 * times);
        confirm(&replay);
    }
}

#[test]
fn a_statement_that_is_left_out_leaves_an_empty_body() {
    let (first, rest) =
        ("int roll = r.nextInt(6) + 1;", "roll = r.nextInt(6) + 1;\nint secret = r.nextInt(100) + 1;");
    for middle in [
        "if (roll == 6) System.out.println(\"Six!\");",
        "if (roll == 6)\n    System.out.println();",
        "for (int i = 0; i < 3; i++) System.out.print(\"-\");",
        "if (roll == 1) System.out.println(\"One\"); else System.out.println(\"More\");",
        "if (roll > 1) if (roll < 6) System.out.println(\"Between\");",
        "do System.out.println(\"Once\"); while (roll == 6);",
        "Scanner in = new Scanner(System.in);\nif (roll == 6) in.nextLine();",
    ] {
        let replay = replay(0, &format!("{first}\n{middle}\n{rest}"), 1).unwrap();
        assert_eq!(values_of(&replay), "1 5 30", "{middle}");
        if middle.contains("else") {
            confirm(&replay);
        }
    }
}

fn confirm(replay: &Replay) {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("Calls.java");
    fs::write(&file, &replay.program).unwrap();
    let printed = Program::compile(file.to_str().unwrap()).run(&[], "");
    assert_eq!(values_of(replay), printed.lines().collect::<Vec<_>>().join(" "));
}

fn values_of(replay: &Replay) -> String {
    replay.values.iter().map(|(_, value)| value.as_str()).collect::<Vec<_>>().join(" ")
}

/// Checks a list's values for seed 0, whose `nextInt(100)` gives 60, 48 and 29. For seed 42 it gives 30 and 63.
fn assert_gives(list: &str, times: usize, values: &str) {
    let replay = replay(0, list, times).unwrap();
    assert_eq!(values_of(&replay), values, "{}", replay.program);
    confirm(&replay);
}

#[test]
fn reading_input_does_not_count_as_a_draw() {
    assert_gives("seed = scan.nextInt();\nr.nextInt(100)", 1, "60");
    let pasted = "Scanner k = new Scanner(System.in);\nSystem.out.print(\"Seed: \");\nint seed = k.nextInt();\n\
                  Random r = new Random(seed);\nint secret = r.nextInt(100) + 1;\nint guess = k.nextInt();";
    assert_gives(pasted, 2, "61 49");
}

#[test]
fn two_generators_draw_independently() {
    assert_gives("a.nextInt(100)\nb.nextInt(100)\nnextInt(100)", 1, "60 60 48");
    assert!(replay(0, "a.nextInt(), b.nextInt()", 1).unwrap().notes[0].contains("different generators"));
    assert_gives(
        "Random a = new Random(seed);\na.nextInt(100)\nRandom b = new Random(42);\nb.nextInt(100)",
        2,
        "60 30 48 63",
    );
}

#[test]
fn a_variable_shows_as_its_type() {
    assert_gives(
        "double d = r.nextInt(6);\nd = r.nextInt(100)\nchar c = (char) ('A' + r.nextInt(100)), e = 'e';",
        1,
        "0.0 48.0 ^ e",
    );
}

#[test]
fn a_generator_may_have_its_own_seed() {
    assert_gives("Random r = new Random(42);\nr.nextInt(100)", 2, "30 63");
}

#[test]
fn pasted_lines_may_repeat_a_variable_and_loop() {
    assert_gives(
        "int roll = r.nextInt(100);\nint roll = r.nextInt(100);\nlast = r.nextInt(100)",
        1,
        "60 48 29",
    );
    let looping =
        "for (int i = 0; i < 2; i++) {\n  if (r.nextInt(100) > 50) System.out.println(r.nextInt(100));\n}";
    assert_gives(looping, 1, "48");
    assert!(replay(0, looping, 1).unwrap().notes[0].starts_with("Line 2 also uses up a random number"));
}

#[test]
fn a_bad_call_is_refused_with_its_line_and_cause() {
    for (call, cause) in [
        ("nextInt(0)", "must be positive"),
        ("nextInt(5, 5)", "greater than origin"),
        ("nextInteger()", "does not compile"),
        ("Random r = new Random();", "takes no seed"),
        ("Math.random()", "takes no seed"),
        ("nextInt(6) +", "does not compile"),
        ("nextInt(3000000000)", "does not compile"),
        ("1 / nextInt(1)", "/ by zero"),
        ("while (nextInt(1) == 0) {}", "takes too long"),
        ("public class A {", "whole program"),
        ("nextBoolean() + 1", "boolean"),
        (&"(".repeat(201), "200 characters"),
    ] {
        let refusal = replay(0, &format!("nextInt()\n{call}"), 1).unwrap_err();
        assert!(refusal.starts_with("Line 2: ") && refusal.contains(cause), "{refusal}");
    }
    assert!(replay(0, "nextInt(), nextInt()", 251).unwrap_err().contains("500"));
}

#[test]
fn a_seed_is_a_long_or_a_word() {
    let value = |text: &str| text.parse::<LongSeed>().map(|seed| seed.value());
    assert_eq!(["3000000000", "42L", " tiger "].map(value), [Ok(3_000_000_000), Ok(42), Ok(110_358_719)]);
    assert!(value("9223372036854775808").unwrap_err().contains("does not fit in a long"));
}

#[test]
fn found_seeds_give_their_secret_in_java() {
    let games: Vec<_> = ["1", "61", "100"]
        .into_iter()
        .flat_map(|secret| {
            seeds_for_secret(secret)
                .unwrap()
                .into_iter()
                .map(move |seed| (vec![], vec![seed.to_string(), secret.into()]))
        })
        .collect();
    let runs = Program::compile("Guess.java").converse(&games);
    assert!(runs.len() == 30 && runs.iter().all(|run| run.piped.contains("GOT IT IN 1 ")));
    assert!(["0", "101", "ten", ""].iter().all(|secret| seeds_for_secret(secret).is_err()));
}

#[test]
fn links_name_their_page_or_their_bad_part() {
    for link in [
        "#/check",
        "#/pack",
        "#/pack?seed=tiger&cases=4",
        "#/random?seed=-5000000000&calls=nextInt%286%29+%2B+1&times=3",
    ] {
        assert_eq!(link.parse::<ClassroomRoute>().unwrap().to_string(), link);
    }
    for (link, part) in
        [("#/pack?seed=1&cases=3", "cases"), ("#/random?seed=1.5", "seed"), ("#/pack?sed=1", "sed")]
    {
        assert!(link.parse::<ClassroomRoute>().unwrap_err().to_string().contains(part));
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn no_call_panics(call in r"(nextInt\(|nextLong\(\)|nextFloat\(\)|Math.abs\(|\(int\)|[-+*/%(),. =é0]|2147483648|9L|\.5){0,12}") {
        if let Ok(replay) = replay(0, &call, 2) {
            prop_assert!(!replay.values.is_empty() || !replay.notes.is_empty());
        }
    }
}
