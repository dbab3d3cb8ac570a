//! Evil and reversed games.

mod support;

use proptest::prelude::*;
use sameseed_games::{
    Outcome, Play, Refusal,
    words::{self, Level, Pool},
};
use sameseed_solver::{Board, Code, Score, strategy};

use support::playing::{guess, hint, lost, reviews, secret, shown, start, suggestion, won};

fn score_of(play: &Play) -> usize {
    let Some(Outcome::Won { score }) = play.outcome() else { panic!("{} was not won", play.puzzle().id()) };
    score
}

fn coachs_guess(play: &Play) -> String {
    let said =
        if play.feedback().is_empty() { play.stage().game.invitation() } else { play.feedback().into() };
    said.strip_prefix("I guess ").unwrap().split('.').next().unwrap().to_lowercase()
}

/// Answers truthfully until the coach finds the secret. Returns the game and the coach's guesses.
fn reversed(id: &str, answer: impl Fn(&[String]) -> String) -> (Play, Vec<String>) {
    let (mut play, mut guesses) = (start(&format!("{id}&mode=reversed")), Vec::new());
    while play.outcome().is_none() {
        guesses.push(coachs_guess(&play));
        guess(&mut play, &answer(&guesses)).unwrap();
    }
    (play, guesses)
}

fn clue(secret: i32) -> impl Fn(&[String]) -> String {
    move |guesses| {
        ["lower", "correct", "higher"]
            [(secret.cmp(&guesses.last().unwrap().parse().unwrap()) as i32 + 1) as usize]
            .into()
    }
}

fn counts(secret: &str) -> impl Fn(&[String]) -> String {
    move |guesses| {
        let Score { correct, placed } = Score::of(secret.as_bytes(), guesses.last().unwrap().as_bytes());
        format!("{correct} {placed}")
    }
}

fn pattern(word: &str) -> impl Fn(&[String]) -> String {
    move |guesses| {
        word.chars().map(|letter| if guesses.contains(&letter.into()) { letter } else { '-' }).collect()
    }
}

/// How many guesses the strategy takes for each of the codes that are possible.
fn depths(board: Board, history: &[(Code, Score)], possible: &[Code]) -> Vec<usize> {
    let guess = strategy::next_guess(board, history, possible);
    let mut found: Vec<usize> = possible.contains(&guess).then_some(history.len() + 1).into_iter().collect();
    for score in (0..=5).flat_map(|correct| (0..=correct).map(move |placed| Score { correct, placed })) {
        let left: Vec<Code> =
            possible.iter().copied().filter(|&code| code != guess && code.score(guess) == score).collect();
        if !left.is_empty() {
            found.extend(depths(board, &[history, &[(guess, score)]].concat(), &left));
        }
    }
    found
}

#[test]
fn the_reversed_coach_cracks_classic_mastermind_perfectly() {
    let codes = Board::CLASSIC.codes();
    let scores: Vec<_> = codes
        .iter()
        .map(|code| score_of(&reversed("mastermind?seed=61", counts(&code.to_string())).0))
        .collect();
    assert_eq!((scores.iter().sum::<usize>(), scores.iter().max()), (5625, Some(&6)));
}

#[test]
fn the_reversed_coach_keeps_its_bound_on_every_board() {
    let boards = (3..=5).flat_map(|places| {
        (6..=8)
            .flat_map(move |digits| [true, false].map(|repeats| Board::new(places, digits, repeats).unwrap()))
    });
    let worst = boards.flat_map(|board| depths(board, &[], &board.codes())).max();
    assert_eq!(worst, Some(strategy::MAX_GUESSES));
}

#[test]
fn a_seed_keeps_its_evil_answers_and_the_coachs_guesses() {
    let evil = |id: &str, guesses: &str| {
        let mut play = start(&format!("{id}&mode=evil"));
        let answers: Vec<_> = guesses.split(' ').map(|text| guess(&mut play, text).unwrap()).collect();
        format!("{id}\t{}\t{}", answers.join(" / "), secret(&play))
    };
    let coach = |id: &str, answer: &dyn Fn(&[String]) -> String| {
        format!("{id}\t{}", reversed(id, answer).1.join(" "))
    };
    let mut rows = Vec::new();
    for seed in [0, 1, -61] {
        rows.push(evil(&format!("guess?seed={seed}"), "50 75 88"));
        rows.push(evil(&format!("hangman?seed={seed}"), "e a o t"));
        rows.push(evil(&format!("mastermind?seed={seed}"), "1123 2445 3466"));
        rows.push(coach(&format!("guess?seed={seed}"), &clue(61)));
        rows.push(coach(&format!("hangman?seed={seed}"), &pattern("jacket")));
        rows.push(coach(&format!("mastermind?seed={seed}"), &counts("2161")));
        rows.push(coach(&format!("mastermind?seed={seed}&places=5&digits=8"), &counts("81726")));
    }
    assert_eq!(rows.join("\n") + "\n", include_str!("../../../tests/fixtures/modes.tsv"));
}

#[test]
fn a_contradiction_names_the_earlier_answers() {
    for (id, answers, last, expected) in [
        ("guess", "higher lower lower lower lower", "lower", "contradicts “higher” for 50"),
        ("guess", "lower lower lower lower lower", "lower", "No number from 1 to 100 is lower than 1"),
        ("mastermind", "00", "00", "contradicts “0 0” for 1123"),
        ("mastermind", "", "4 3", "No code on this board gives “4 3” for 1123"),
        ("mastermind", "", "1 2", "The first count includes the second"),
        ("hangman", "-e--", "-e---", "contradicts “-e--”, which has 4 letters"),
        ("hangman", "-e--", "-e-e", "contradicts “-e--” for E"),
        ("hangman", "-e--", "-e-q", "I have not guessed Q"),
    ] {
        let mut play = start(&format!("{id}?seed=0&mode=reversed"));
        answers.split_whitespace().for_each(|answer| _ = guess(&mut play, answer).unwrap());
        let message = guess(&mut play, last).unwrap_err().to_string();
        assert!(message.contains(expected), "{id}: {message}");
    }
}

#[test]
fn following_the_coach_beats_every_evil_game() {
    let boards = [
        "guess?",
        "mastermind?",
        "mastermind?places=3&repeats=no&",
        "hangman?",
        "hangman?level=easy&",
        "hangman?level=hard&",
    ];
    let games = boards.iter().flat_map(|board| {
        (0..if board.starts_with("hangman") { 150 } else { 5 }).map(move |seed| (*board, seed))
    });
    for (board, seed) in games.chain([("mastermind?places=5&digits=8&", 0)]) {
        let mut play = start(&format!("{board}seed={seed}&mode=evil"));
        while play.outcome().is_none() {
            let hint = hint(&mut play);
            guess(&mut play, suggestion(&hint).unwrap()).unwrap();
        }
        assert_ne!(play.outcome(), Some(Outcome::Lost), "{board} {seed}");
    }
}

#[test]
fn an_evil_review_shows_how_it_dodged() {
    let mut play = start("guess?seed=0&mode=evil");
    assert_eq!(guess(&mut play, "10").unwrap(), "Guess a higher number");
    assert_eq!(guess(&mut play, "99").unwrap(), "Guess a lower number");
    let notes: Vec<_> =
        reviews(&lost(play)).remove(0).moves.into_iter().map(|step| step.note.unwrap()).collect();
    assert_eq!(notes, ["kept 90", "kept 88"]);
}

proptest! {
    #![proptest_config(sameseed_testing::seeded(300))]

    /// The disclosed secret, played as a chosen one, must get the very same answers.
    #[test]
    fn an_evil_games_answers_always_fit_a_secret(
        (name, moves) in prop_oneof![
            (Just("guess"), prop::collection::vec("[1-9][0-9]?", 1..7)),
            (Just("hangman"), prop::collection::vec("[a-z]|[a-z]{5}", 1..12)),
            (Just("mastermind"), prop::collection::vec("[1-6]{4}", 1..9)),
        ],
        seed: i32,
    ) {
        let mut play = start(&format!("{name}?seed={seed}&mode=evil"));
        let answered: Vec<_> = moves.iter().filter_map(|text| Some((text, guess(&mut play, text).ok()?))).collect();
        let found = secret(&play).to_lowercase();
        for (text, feedback) in answered {
            let expected = match name {
                "guess" => clue(found.parse().unwrap())(std::slice::from_ref(text)).replace("correct", "GOT IT"),
                "mastermind" => Score::of(found.as_bytes(), text.as_bytes()).to_string(),
                _ => if found.contains(text) { "Y" } else { "No" }.into(),
            };
            prop_assert!(feedback.contains(&expected), "{text} was told {feedback}, but it was {found}");
        }
        if name == "hangman" {
            prop_assert!(Pool::Level(Level::Medium).words().any(|word| word == found));
            let seen = shown(&play).to_lowercase();
            prop_assert!(seen.chars().zip(found.chars()).all(|(seen_as, letter)| seen_as == letter || !seen.contains(letter)));
        }
    }

    #[test]
    fn an_evil_game_is_never_won_at_the_first_try(name in "guess|hangman|mastermind", seed: i32) {
        let play = won(start(&format!("{name}?seed={seed}&mode=evil")));
        prop_assert!(play.moves().count() > 1);
    }

    #[test]
    fn the_reversed_coach_finds_any_number_in_seven(number in 1..=100, seed: i32) {
        let (play, guesses) = reversed(&format!("guess?seed={seed}"), clue(number));
        prop_assert!(score_of(&play) == guesses.len() && guesses.len() <= 7);
        prop_assert_eq!(secret(&play), number.to_string());
    }

    #[test]
    fn the_reversed_coach_finds_any_word_listed_or_not(
        word in prop_oneof![prop::sample::select(words::all().collect::<Vec<_>>()).prop_map(String::from), "[a-z]{1,20}"],
        seed: i32,
    ) {
        let (play, guesses) = reversed(&format!("hangman?seed={seed}"), pattern(&word));
        prop_assert!(guesses.len() <= 26);
        prop_assert_eq!(secret(&play).to_lowercase(), word);
    }

    #[test]
    fn an_answer_is_refused_exactly_when_no_code_fits_all_answers(answers in prop::collection::vec((0..=4_u8, 0..=4_u8), 1..12), seed: i32) {
        let mut play = start(&format!("mastermind?seed={seed}&mode=reversed"));
        let mut codes: Vec<String> = Board::CLASSIC.codes().iter().map(Code::to_string).collect();
        for (correct, placed) in answers.into_iter().filter(|(correct, placed)| placed <= correct && *placed < 4) {
            let (asked, answer) = ([coachs_guess(&play)], format!("{correct} {placed}"));
            let left: Vec<String> = codes.iter().filter(|code| counts(code)(&asked) == answer).cloned().collect();
            prop_assert_eq!(matches!(guess(&mut play, &answer), Err(Refusal::Contradiction(_))), left.is_empty());
            if !left.is_empty() {
                codes = left;
            }
        }
    }
}

#[test]
fn a_reversed_answer_can_be_taken_back_even_if_it_ended_the_game() {
    for (game, first, last) in
        [("guess", "higher", "correct"), ("hangman", "-e", ""), ("mastermind", "4 2", "4 4")]
    {
        let mut play = start(&format!("{game}?seed=0&mode=reversed"));
        assert!(!play.can_take_back());
        let asked = guess(&mut play, first).unwrap();
        hint(&mut play);
        play.take_back();
        assert_eq!((play.moves().count(), play.notes.is_retry), (0, false));
        assert_eq!(guess(&mut play, first).unwrap(), asked);
        let last = if game == "hangman" { coachs_guess(&play) + "e" } else { last.into() };
        guess(&mut play, &last).unwrap();
        assert!(play.outcome().is_some());
        play.take_back();
        assert_eq!((play.outcome(), play.feedback()), (None, asked.as_str()));
        assert!(!lost(play).can_take_back());
    }
    let mut classic = start("guess?seed=0");
    guess(&mut classic, "50").unwrap();
    classic.take_back();
    assert_eq!(classic.moves().count(), 1);
}
