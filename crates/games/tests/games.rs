//! The rules of each game, and its coach.

mod support;

use proptest::prelude::*;
use sameseed_games::{
    Choice, KINDS, Kind, Mark, Move, Outcome, Play, Puzzle, Refusal,
    hangman::{HANGMAN, SCRAMBLED_HANGMAN},
    keyboard::KeyState,
    mastermind::MASTERMIND,
    platypotamus::PLATYPOTAMUS,
    result_text,
    scramble::SCRAMBLE,
    word_mastermind::WORD_MASTERMIND,
    words::is_word,
};

use support::playing::{
    guess, hint, keyboard, lost, reviews, secret, shown, start, suggestion, with_own, won,
};

fn own(kind: &'static Kind, secret: &str) -> Play {
    Play::start(with_own(kind, secret))
}

#[test]
fn a_seed_keeps_its_puzzle() {
    support::pinned::check();
}

#[test]
fn guess_gives_the_assignments_clues_and_counts_only_valid_guesses() {
    let mut play = start("guess?seed=0");
    assert_eq!(guess(&mut play, " 50 ").unwrap(), "Guess a higher number");
    assert_eq!(guess(&mut play, "101"), Err(Refusal::OutOfRange(101)));
    assert_eq!(guess(&mut play, "0"), Err(Refusal::OutOfRange(0)));
    assert_eq!(guess(&mut play, "+050"), Err(Refusal::Repeated("50".into())));
    assert_eq!(guess(&mut play, " "), Err(Refusal::Empty));
    assert_eq!(guess(&mut play, &"5".repeat(1 << 20)), Err(Refusal::TooLong(100)));
    assert_eq!(guess(&mut play, "90").unwrap(), "Guess a lower number");
    assert_eq!(hint(&mut play), "Try 70. It halves 51 to 89, so that at most 19 numbers can be left.");
    assert_eq!(guess(&mut play, "61").unwrap(), "GOT IT IN 3 GUESSES!! The number was 61.");
    assert_eq!(guess(&mut play, "62"), Err(Refusal::Over));

    let review = &reviews(&play)[0];
    assert!(review.summary.ends_with("in 7. It needs at most 7, and 5.8 on average."), "{}", review.summary);
    let steps: Vec<_> = review.moves.iter().map(|step| (step.possible, step.better.as_deref())).collect();
    assert_eq!(steps, [(100, None), (50, Some("75")), (39, Some("70"))]);
}

#[test]
fn a_repeated_miss_is_not_charged_twice() {
    let mut play = own(&HANGMAN, "tiger");
    for miss in ["z", "lemon"] {
        guess(&mut play, miss).unwrap();
        assert_eq!(guess(&mut play, &miss.to_uppercase()), Err(Refusal::Repeated(miss.to_uppercase())));
    }
    assert_eq!(guess(&mut play, "cat"), Err(Refusal::WrongLength { expected: 5, found: 3 }));
    assert_eq!(guess(&mut play, "7"), Err(Refusal::NotALetter("7".into())));
    assert_eq!(play.left(), Some(4));
}

#[test]
fn hangman_ends_at_its_last_miss() {
    let mut play = own(&HANGMAN, "tiger");
    let feedback = ["a", "b", "c", "d", "f", "h"].map(|miss| guess(&mut play, miss).unwrap());
    assert_eq!(feedback[4], "No F in the word.");
    assert_eq!(feedback[5], "No H in the word. You lost. The word was TIGER.");
    assert_eq!(play.outcome(), Some(Outcome::Lost));
}

#[test]
fn a_letter_reveals_its_capitals_and_accents() {
    let mut play = own(&HANGMAN, "Émile’s Crème-egg");
    assert_eq!(shown(&play), "_____’_ _____-___");
    assert_eq!(guess(&mut play, "e").unwrap(), "Yes, E is in 5 places.");
    assert_eq!(shown(&play), "É___E’_ __È_E-E__");
    guess(&mut play, "emiles creme egg").unwrap();
    assert_eq!(play.outcome(), Some(Outcome::Won { score: 0 }));
}

#[test]
fn scrambled_hangman_is_won_only_by_naming_a_word() {
    let mut play = own(&SCRAMBLED_HANGMAN, "decimal");
    for letter in "decimal".chars() {
        guess(&mut play, &letter.to_string()).unwrap();
    }
    assert_eq!(play.outcome(), None);
    assert!(!shown(&play).contains('_') && !is_word(&shown(&play).to_lowercase()));
    guess(&mut play, "medical").unwrap();
    assert_eq!(play.outcome(), Some(Outcome::Won { score: 0 }));
}

#[test]
fn a_valid_anagram_wins_scramble() {
    for (secret, anagram) in [("decimal", "MEDICAL"), ("listen", "Silent"), ("tea, eat, ate", "ate")] {
        let mut play = own(&SCRAMBLE, secret);
        guess(&mut play, anagram).unwrap();
        assert_eq!(play.outcome(), Some(Outcome::Won { score: 1 }), "{secret}");
    }
}

#[test]
fn scramble_charges_only_for_a_wrong_order() {
    let mut play = own(&SCRAMBLE, "decimal");
    assert_eq!(guess(&mut play, "decimel"), Err(Refusal::NoSuchTile("E".into())));
    for miss in ["lamiced", "amicedl", "micedla", "icedlam", "cedlami"] {
        assert_eq!(play.outcome(), None);
        guess(&mut play, miss).unwrap();
    }
    assert_eq!(play.outcome(), Some(Outcome::Lost));
}

#[test]
fn a_scramble_is_never_an_answer() {
    let plays = (0..1500).map(|seed| start(&format!("scramble?seed={seed}&level=easy")));
    for mut play in plays.chain([own(&SCRAMBLE, "on, no"), own(&SCRAMBLE, "stop")]) {
        for shuffles in 0..5 {
            play.notes.shuffles = shuffles;
            let tiles: String = keyboard(&play).rack.into_iter().map(|tile| tile.face).collect();
            assert!(!is_word(&tiles.to_lowercase()) && tiles != secret(&play), "{tiles}");
        }
    }
}

#[test]
fn repeated_digits_and_letters_are_scored_once() {
    assert_eq!(guess(&mut own(&MASTERMIND, "1234"), "1122").unwrap(), "2 correct, 1 in the right spot");
    assert_eq!(guess(&mut own(&MASTERMIND, "1122"), "2111").unwrap(), "3 correct, 1 in the right spot");
    let mut words = own(&WORD_MASTERMIND, "crane");
    assert_eq!(guess(&mut words, "geese").unwrap(), "1 correct, 1 in the right spot");
    assert_eq!(guess(&mut start("word-mastermind?seed=0"), "aeiou"), Err(Refusal::NotAWord("AEIOU".into())));
}

#[test]
fn the_review_costs_each_mastermind_guess() {
    let mut play = own(&MASTERMIND, "3456");
    assert_eq!(suggestion(&hint(&mut play)), Some("1123"));
    guess(&mut play, "1111").unwrap();
    let steps = &reviews(&lost(play))[0].moves;
    // (6318 - 5625) / 1296
    assert_eq!(
        (steps[0].possible, steps[0].better.as_deref(), steps[0].cost.as_deref()),
        (1296, Some("1123"), Some("0.535"))
    );
}

#[test]
fn platypotamus_is_the_three_games_on_fifteen_lives() {
    let mut play = start("platypotamus?seed=7");
    for name in ["hangman", "scramble", "mastermind"] {
        let secret = secret(&start(&format!("{name}?seed=7")));
        hint(&mut play);
        guess(&mut play, &secret).unwrap();
    }
    assert_eq!(play.outcome(), Some(Outcome::Won { score: 12 }));
    assert_eq!(reviews(&play).len(), 3);

    let mut play = start("platypotamus?seed=7");
    let word = secret(&play);
    let mut misses = ('A'..='Z').filter(|letter| !word.contains(*letter));
    for miss in misses.by_ref().take(13) {
        guess(&mut play, &miss.to_string()).unwrap();
    }
    assert_eq!(play.left(), Some(2));
    let suggested = suggestion(&hint(&mut play)).unwrap().to_owned();
    assert!(word.contains(&suggested), "after 13 misses, {suggested} should be in {word}");
    assert_eq!(play.left(), Some(1));
    assert_eq!(play.apply(Move::Hint), Err(Refusal::LastLife));
    guess(&mut play, &misses.next().unwrap().to_string()).unwrap();
    assert_eq!(play.outcome(), Some(Outcome::Lost));
}

#[test]
fn asking_again_for_the_same_hint_is_free() {
    let mut play = start("platypotamus?seed=7");
    let (lives, hints): (Vec<_>, Vec<_>) = ["?", "?", "z", "?"]
        .map(|text| {
            play.apply(Move::from_text(text.into())).unwrap();
            (play.left().unwrap(), play.hints())
        })
        .into_iter()
        .unzip();
    assert_eq!((lives, hints), (vec![14, 14, 13, 12], vec![1, 1, 1, 2]));
}

#[test]
fn hints_do_not_depend_on_the_secret_unless_they_say_so() {
    for (kind, secrets) in [
        (&HANGMAN, ["tiger", "mouse"]),
        (&SCRAMBLED_HANGMAN, ["tiger", "mouse"]),
        (&WORD_MASTERMIND, ["tiger", "mouse"]),
        (&MASTERMIND, ["1234", "6655"]),
    ] {
        let plays = secrets.map(|secret| own(kind, secret));
        assert_ne!(secret(&plays[0]), secret(&plays[1]));
        let [first, second] = plays.map(|mut play| hint(&mut play));
        assert!(first.starts_with("Try "), "{first}");
        assert_eq!(first, second);
    }
    assert_eq!(hint(&mut own(&SCRAMBLE, "tiger")), "This hint reveals a letter: the word starts with T.");
}

#[test]
fn hints_reason_from_an_own_list() {
    let hint = hint(&mut own(&HANGMAN, "fish, bird, wing"));
    assert_eq!(hint, "Try I. It is in 3 of the 3 listed words that fit.");
}

#[test]
fn a_review_names_no_word_but_the_secret() {
    let summary = &reviews(&lost(own(&SCRAMBLE, "blue")))[0].summary;
    assert_eq!(summary, "These letters spell BLUE and 1 other word.");
}

#[test]
fn following_the_coach_wins_and_is_reviewed_as_best() {
    for kind in KINDS.iter().copied().filter(|&kind| kind != &PLATYPOTAMUS) {
        for seed in 0..12 {
            let mut play = start(&format!("{}?seed={seed}&misses=10", kind.name));
            while play.outcome().is_none() {
                if let Some(suggested) = suggestion(&hint(&mut play)) {
                    guess(&mut play, suggested).unwrap();
                }
            }
            assert_ne!(play.outcome(), Some(Outcome::Lost), "{kind:?} {seed}");
            assert!(reviews(&play)[0].moves.iter().all(|step| step.better.is_none()), "{kind:?} {seed}");
        }
    }
}

#[test]
fn a_shared_result_spoils_nothing() {
    let mut play = own(&HANGMAN, "tiger");
    guess(&mut play, "t").unwrap();
    guess(&mut play, "z").unwrap();
    hint(&mut play);
    assert_eq!(result_text(&won(play)), "Sameseed Hangman: won with 1 miss, 1 hint\n🟢❌💡⭐");
    assert_eq!(
        result_text(&lost(start("platypotamus?seed=20261225"))),
        "Sameseed daily run 2026-12-25: lost"
    );
}

/// Everything that the page can see of a game, as text to compare.
fn state_of(play: &Play) -> String {
    let boards: Vec<_> = play.stages().iter().map(|stage| stage.game.board(&play.notes)).collect();
    let moves: Vec<_> = play.moves().collect();
    format!("{:?}", (boards, moves, play.stage_index(), play.feedback(), play.left(), play.outcome()))
}

#[test]
fn a_winning_guess_is_taken_off_the_counter() {
    let play = won(start("mastermind?seed=0"));
    assert_eq!((play.left(), play.outcome()), (Some(9), Some(Outcome::Won { score: 1 })));
}

#[test]
fn word_mastermind_marks_what_the_counts_prove_and_leaves_the_rest_to_the_player() {
    let mut play = own(&WORD_MASTERMIND, "crane");
    play.notes.cycle_mark('z');
    play.notes.cycle_mark('c');
    for word in ["moist", "stoic", "lucky", "query"] {
        guess(&mut play, word).unwrap();
    }
    let keys = keyboard(&play).rows.concat();
    let marked = |mark| {
        keys.iter()
            .filter(|key| key.state == KeyState::Marked(mark))
            .map(|key| &*key.face)
            .collect::<String>()
    };
    assert_eq!((marked(Mark::In), marked(Mark::Out)), ("C".into(), "TYUIOSKLZM".into()));
}

fn any_move() -> impl Strategy<Value = Move> {
    prop_oneof![
        8 => "[a-zé]|[1-6]{4}|[0-9]{1,2}|crane|sloth|higher|lower|no|[0-3] [01]|[-e]{4}|[a-z]{4,7}".prop_map(Move::Guess),
        2 => ".{0,6}".prop_map(Move::Guess),
        2 => Just(Move::Hint),
    ]
}

proptest! {
    #![proptest_config(sameseed_testing::seeded(300))]

    #[test]
    fn saved_moves_replay_to_the_same_game_and_refusals_change_nothing(
        kind in prop::sample::select(KINDS),
        seed: i32,
        mode: prop::sample::Index,
        moves in prop::collection::vec(any_move(), 0..40),
    ) {
        let puzzle = Puzzle::new(kind, seed.into()).with_choice(Choice::Mode(*mode.get(kind.modes())));
        let mut play = Play::start(puzzle.clone());
        for step in moves {
            let before = state_of(&play);
            if play.apply(step).is_err() {
                prop_assert_eq!(state_of(&play), before);
            }
        }
        let saved = play.moves().map(|step| Move::from_text(step.text().into()));
        prop_assert_eq!(state_of(&Play::replay(puzzle, saved).unwrap()), state_of(&play));
    }

    #[test]
    fn any_own_secret_can_be_hinted_won_and_reviewed(
        kind in prop::sample::select(vec![&HANGMAN, &SCRAMBLE, &SCRAMBLED_HANGMAN]),
        secret in "ab[a-zéßжσςİ中' -]{0,12}",
        moves in prop::collection::vec(any_move(), 0..3),
    ) {
        let mut play = own(kind, &secret);
        moves.into_iter().for_each(|step| _ = play.apply(step));
        prop_assume!(play.outcome().is_none());
        prop_assert!(!hint(&mut play).is_empty());
        prop_assert!(reviews(&won(play))[0].moves.iter().all(|step| step.possible > 0));
    }
}

#[test]
fn seeds_reach_every_code_about_equally_often() {
    let mut counts = std::collections::BTreeMap::new();
    for seed in 0..1296 * 50 {
        *counts.entry(secret(&Play::start(Puzzle::new(&MASTERMIND, seed.into())))).or_insert(0) += 1;
    }
    assert_eq!(counts.len(), 1296);
    assert!(counts.values().all(|count| (20..=85).contains(count)));
}
