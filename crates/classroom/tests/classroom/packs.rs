//! Guess's cases.

use sameseed_classroom::assignment::guess_games;
use sameseed_testing::jdk::Program;

#[test]
fn cases_are_fair_and_java_agrees_with_them() {
    let packs: Vec<_> = [i32::MIN, -1, 0, 61].map(|seed| guess_games(seed, 100)).concat();
    let inputs: Vec<_> =
        packs.iter().map(|case| (vec![], case.input().lines().map(String::from).collect())).collect();
    for (case, run) in packs.iter().zip(Program::compile("Guess.java").converse(&inputs)) {
        assert_eq!(case.answer(), run.piped);
        assert!(
            case.guesses.len() > 1 && case.guesses.iter().all(|guess| (1..=100).contains(guess)),
            "{case:?}"
        );
    }
    for pack in packs.chunks(100) {
        assert_eq!(pack[0].answer(), include_str!("../../../../tests/fixtures/guess-seed-0.piped.txt"));
        assert_eq!(pack[1].input(), "1\n50\n75\n87\n81\n84\n85\n86\n");
        assert_eq!([pack[2].guesses.last(), pack[3].guesses.last()], [Some(&1), Some(&100)]);
    }
}

#[test]
fn a_seed_keeps_its_cases() {
    let inputs: Vec<String> =
        guess_games(0, 5)[2..].iter().map(|case| case.input().replace('\n', " ")).collect();
    assert_eq!(inputs, ["311732 50 21 8 3 1 ", "565915 34 64 79 92 97 99 100 ", "290784 37 16 11 6 4 2 "]);
}
