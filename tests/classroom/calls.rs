//! Calls to `Random`, confirmed by running the page's own snippet on the JDK.

use std::fs;

use proptest::prelude::*;
use sameseed::engine::{
    classroom::calls::{LongSeed, replay, seeds_for_secret},
    route::Route,
};
use tempfile::TempDir;

use crate::support::{jdk::Program, seeded};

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
        let folder = TempDir::new().unwrap();
        let file = folder.path().join("Calls.java");
        fs::write(&file, &replay.program).unwrap();
        let printed = Program::compile(file.to_str().unwrap()).run(&[], "");
        assert_eq!(
            replay.values.iter().map(|(_, value)| value).collect::<Vec<_>>(),
            printed.lines().collect::<Vec<_>>()
        );
    }
}

#[test]
fn a_bad_call_is_refused_with_its_line_and_cause() {
    for (call, cause) in [
        ("nextInt(0)", "must be positive"),
        ("nextInt(5, 5)", "greater than the origin"),
        ("nextGaussian()", "does not know"),
        ("Math.random()", "takes no seed"),
        ("nextInt(6) +", "cannot be read"),
        ("nextInt(010)", "no plain int"),
        ("nextInt(3000000000)", "no plain int"),
        ("1 / nextInt(1)", "divides by zero"),
        ("nextDouble() % 2", "remainder of a fraction"),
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
        assert_eq!(link.parse::<Route>().unwrap().to_string(), link);
    }
    for (link, part) in
        [("#/pack?seed=1&cases=3", "cases"), ("#/random?seed=1.5", "seed"), ("#/pack?sed=1", "sed")]
    {
        assert!(link.parse::<Route>().unwrap_err().to_string().contains(part));
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn no_call_panics(call in r"(nextInt\(|nextLong\(\)|nextFloat\(\)|Math.abs\(|\(int\)|[-+*/%(),. =é0]|2147483648|9L|\.5){0,12}") {
        if let Ok(replay) = replay(0, &call, 2) {
            prop_assert!(!replay.values.is_empty());
        }
    }
}
