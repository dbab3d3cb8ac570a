//! Mastermind's rules and coach, checked against slow and obvious versions of both.

use std::collections::{BTreeMap, BTreeSet};

use proptest::{collection::vec, prelude::*, test_runner::RngSeed};
use sameseed_solver::{Board, Code, Score, advise, fewest_total_guesses, review};

const CLASSIC: Board = Board::CLASSIC;

type History = Vec<(Code, Score)>;

fn code(text: &str) -> Code {
    CLASSIC.parse(text).unwrap()
}

fn play(secret: Code, guesses: &[Code]) -> History {
    guesses.iter().map(|&guess| (guess, secret.score(guess))).collect()
}

fn possible(board: Board, history: &[(Code, Score)]) -> Vec<Code> {
    let fits = |secret: &Code| history.iter().all(|&(guess, score)| secret.score(guess) == score);
    board.codes().into_iter().filter(fits).collect()
}

/// The secrets that `guess` does not find, grouped by their score.
fn parts(secrets: &[Code], guess: Code) -> BTreeSet<Vec<Code>> {
    let mut parts = BTreeMap::<_, Vec<Code>>::new();
    for &secret in secrets.iter().filter(|&&secret| secret != guess) {
        let Score { correct, placed } = secret.score(guess);
        parts.entry((correct, placed)).or_default().push(secret);
    }
    parts.into_values().collect()
}

/// The definition of perfect play, with no bounds and no symmetry.
struct BruteForce {
    guesses: Vec<Code>,
    known: BTreeMap<Vec<Code>, usize>,
}

impl BruteForce {
    fn new(board: Board) -> Self {
        Self { guesses: board.codes(), known: BTreeMap::new() }
    }

    fn total(&mut self, secrets: &[Code]) -> usize {
        if let Some(&total) = self.known.get(secrets) {
            return total;
        }
        let splits: BTreeSet<_> = self.guesses.iter().map(|&guess| parts(secrets, guess)).collect();
        let total = splits
            .iter()
            .filter(|parts| !parts.contains(secrets))
            .map(|parts| secrets.len() + parts.iter().map(|part| self.total(part)).sum::<usize>())
            .min()
            .unwrap();
        self.known.insert(secrets.to_vec(), total);
        total
    }

    fn total_with(&mut self, secrets: &[Code], guess: Code) -> usize {
        secrets.len() + parts(secrets, guess).iter().map(|part| self.total(part)).sum::<usize>()
    }
}

/// The guesses that following the coach takes, added up over every secret that fits `history`.
fn coached_total(board: Board, history: &[(Code, Score)]) -> usize {
    let secrets = possible(board, history);
    let advice = advise(board, history);
    let parts = parts(&secrets, advice.guess);
    assert_eq!(advice.possible, secrets.len());
    assert_eq!(advice.could_win, secrets.contains(&advice.guess));
    assert_eq!(advice.worst_case, parts.iter().map(Vec::len).max().unwrap_or(1));
    let total = coached_total_with(board, history, advice.guess);
    let average = total as f64 / secrets.len() as f64;
    assert_eq!(advice.expected, (board == CLASSIC).then_some(average));
    total
}

fn coached_total_with(board: Board, history: &[(Code, Score)], guess: Code) -> usize {
    let secrets = possible(board, history);
    let rest = |part: &Vec<Code>| coached_total(board, &[history, &play(part[0], &[guess])].concat());
    secrets.len() + parts(&secrets, guess).iter().map(rest).sum::<usize>()
}

#[test]
fn repeated_digits_are_not_scored_twice() {
    for (secret, guess, expected) in [
        ("1234", "1122", "2 correct, 1 in the right spot"),
        ("1234", "1111", "1 correct, 1 in the right spot"),
        ("1111", "1234", "1 correct, 1 in the right spot"),
        ("1122", "2211", "4 correct, 0 in the right spot"),
        ("speed", "erase", "3 correct, 0 in the right spot"),
    ] {
        assert_eq!(Score::of(secret.as_bytes(), guess.as_bytes()).to_string(), expected);
    }
}

#[test]
fn boards_list_their_codes_in_order() {
    for (places, digits, repeats, count, first, last) in [
        (4, 6, true, 1296, "1111", "6666"),
        (5, 8, true, 32768, "11111", "88888"),
        (3, 7, false, 210, "123", "765"),
        (1, 1, false, 1, "1", "1"),
    ] {
        let codes = Board::new(places, digits, repeats).unwrap().codes();
        assert_eq!(codes.len(), count);
        assert!(codes.is_sorted_by(|a, b| a.digits() < b.digits()));
        assert_eq!([codes[0].to_string(), codes[count - 1].to_string()], [first, last]);
    }
    for (places, digits, repeats) in [(0, 6, true), (6, 6, true), (4, 0, true), (4, 9, true), (4, 3, false)] {
        assert_eq!(Board::new(places, digits, repeats), None);
    }
}

#[test]
fn parsing_skips_separators_and_names_each_fault() {
    assert_eq!(code(" 1, 1-2 6\n").digits(), [1, 1, 2, 6]);
    let board = Board::new(4, 6, false).unwrap();
    for (text, message) in [
        (" ", "Enter 4 digits, each from 1 to 6."),
        ("1237", "“7” is not a digit from 1 to 6."),
        ("0123", "“0” is not a digit from 1 to 6."),
        ("12é4", "“é” is not a digit from 1 to 6."),
        ("123", "The code has 4 digits, and that guess has 3."),
        ("123456", "The code has 4 digits, and that guess has 6."),
        ("1232", "Digits do not repeat on this board, and that guess repeats 2."),
    ] {
        assert_eq!(board.parse(text).unwrap_err().to_string(), message);
    }
}

#[test]
fn the_search_finds_the_classic_optimum_without_the_stored_opening() {
    assert_eq!(fewest_total_guesses(CLASSIC), Some(5625));
    assert_eq!(fewest_total_guesses(Board::new(5, 2, true).unwrap()), None);
    assert_eq!(fewest_total_guesses(Board::new(2, 7, true).unwrap()), None);
}

#[test]
fn the_coach_opens_with_1123_and_totals_5625() {
    assert_eq!(advise(CLASSIC, &[]).guess, code("1123"));
    assert_eq!(coached_total(CLASSIC, &[]), 5625);
}

#[test]
fn the_stored_opening_agrees_with_the_search() {
    for first in ["4444", "3533", "6116", "2425", "6351"].map(code) {
        let lost = coached_total_with(CLASSIC, &[], first) - 5625;
        let step = review(CLASSIC, &play(code("1234"), &[first]))[0];
        assert_eq!(step.cost, Some(lost as f64 / 1296.0), "{first}");
        assert_eq!(step.best, if lost == 0 { first } else { code("1123") });
    }
}

#[test]
fn small_boards_match_brute_force() {
    for (places, digits, repeats) in
        (1..=4).flat_map(|p| (1..=6).flat_map(move |d| [(p, d, true), (p, d, false)]))
    {
        let Some(board) = Board::new(places, digits, repeats).filter(|board| board.codes().len() <= 64)
        else {
            continue;
        };
        let total = BruteForce::new(board).total(&board.codes());
        assert_eq!(fewest_total_guesses(board), Some(total as u32), "{board:?}");
    }
}

#[test]
fn poor_positions_match_brute_force() {
    let mut brute = BruteForce::new(CLASSIC);
    for game in [
        "1212: 3333 4444 5555 6666 1111",
        "1234: 1111 2222 3333 4444 1243 1122",
        "6545: 1111 1112 3333 4444 4445 6666",
        "2263: 1111 2222 2223 5555",
        "4416: 1122 1122 3344 5555 4444 1616",
    ] {
        let (secret, guesses) = game.split_once(": ").unwrap();
        let history = play(code(secret), &guesses.split(' ').map(code).collect::<Vec<_>>());
        let mut checked = 0;
        for (turn, step) in review(CLASSIC, &history).into_iter().enumerate() {
            let (secrets, played) = (possible(CLASSIC, &history[..turn]), history[turn].0);
            assert_eq!(step.possible, secrets.len());
            assert_eq!(step.left, possible(CLASSIC, &history[..=turn]).len());
            if secrets.len() > 20 {
                continue;
            }
            let least = brute.total(&secrets);
            let lost = brute.total_with(&secrets, played) - least;
            assert_eq!(step.cost, Some(lost as f64 / secrets.len() as f64), "{game}");
            assert_eq!(step.best == played, lost == 0, "{game}");
            assert_eq!(brute.total_with(&secrets, step.best), least, "{game}");

            let advice = advise(CLASSIC, &history[..turn]);
            let a_winner_is_best = secrets.iter().any(|&guess| brute.total_with(&secrets, guess) == least);
            assert_eq!(brute.total_with(&secrets, advice.guess), least, "{game}");
            assert_eq!(advice.could_win, a_winner_is_best, "{game}");
            checked += 1;
        }
        assert!(checked > 0, "{game}");
    }
}

/// This position is too large for brute force. Instead, every way to split it is costed in full.
#[test]
fn no_guess_beats_the_advice_after_a_poor_opening() {
    let history = play(code("3456"), &[code("1111"), code("1122")]);
    let secrets = possible(CLASSIC, &history);
    let mut known = BTreeMap::new();
    let mut total_with = |guess| {
        let mut total = secrets.len();
        for part in parts(&secrets, guess) {
            total += *known.entry(part).or_insert_with_key(|part| {
                let advice = advise(CLASSIC, &[&history[..], &play(part[0], &[guess])].concat());
                (advice.expected.unwrap() * part.len() as f64).round() as usize
            });
        }
        total
    };
    let least = CLASSIC.codes().into_iter().map(&mut total_with).min();
    assert_eq!(Some(total_with(advise(CLASSIC, &history).guess)), least);
}

#[test]
fn other_boards_are_coached_close_to_the_optimum() {
    for board in [Board::new(3, 6, true).unwrap(), Board::new(4, 6, false).unwrap()] {
        let least = fewest_total_guesses(board).unwrap() as usize;
        assert!((least..least * 103 / 100).contains(&coached_total(board, &[])), "{board:?}");
    }
}

#[test]
fn the_largest_board_is_won_and_reviewed() {
    let board = Board::new(5, 8, true).unwrap();
    let secret = board.parse("85573").unwrap();
    let mut history = play(secret, &[board.parse("11111").unwrap()]);
    while history.last().unwrap().0 != secret {
        assert!(history.len() < 8);
        history.extend(play(secret, &[advise(board, &history).guess]));
    }
    for (turn, step) in review(board, &history).into_iter().enumerate() {
        assert_eq!(step.best == history[turn].0, turn > 0);
        assert_eq!(step.cost, None);
    }
}

#[test]
fn impossible_histories_leave_no_codes() {
    let score = |correct, placed| Score { correct, placed };
    let foreign = Board::new(5, 8, true).unwrap().parse("88888").unwrap();
    for board in [CLASSIC, Board::new(4, 8, true).unwrap()] {
        for history in [
            [(code("1111"), score(3, 3)), (code("2222"), score(3, 3))],
            [(code("1234"), score(4, 3)), (code("1234"), score(200, 255))],
            [(foreign, score(5, 5)), (code("1234"), score(0, 0))],
        ] {
            let advice = advise(board, &history);
            assert_eq!((advice.possible, advice.could_win, advice.expected), (0, false, None));
            assert_eq!(review(board, &history)[1].left, 0);
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(5625),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn scoring_matches_crossing_off(secret in vec(252..=255u8, 0..8), guess in vec(252..=255u8, 0..8)) {
        let mut unclaimed = secret.clone();
        for symbol in &guess {
            if let Some(at) = unclaimed.iter().position(|other| other == symbol) {
                unclaimed.remove(at);
            }
        }
        let expected = Score {
            correct: (secret.len() - unclaimed.len()) as u8,
            placed: secret.iter().zip(&guess).filter(|(a, b)| a == b).count() as u8,
        };
        prop_assert_eq!(Score::of(&secret, &guess), expected);
        prop_assert_eq!(Score::of(&guess, &secret), expected);
    }

    #[test]
    fn a_code_reads_back_from_its_text(text in "[1-8]{5}") {
        let board = Board::new(5, 8, true).unwrap();
        prop_assert_eq!(board.parse(&text).unwrap().to_string(), text);
    }
}
