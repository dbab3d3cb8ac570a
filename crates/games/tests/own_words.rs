//! A class's own words: playing them in any alphabet.

mod support;

use proptest::prelude::*;
use sameseed_games::{
    Kind, Outcome, OwnEntry, OwnKind, OwnSecrets, Play, Puzzle, Refusal, Settings,
    hangman::{HANGMAN, SCRAMBLED_HANGMAN},
    keyboard::{Draft, Press},
    scramble::SCRAMBLE,
    spelling::Spelling,
    word_mastermind::WORD_MASTERMIND,
};

use support::playing::{
    guess, hint, keyboard, lost, read_own, reviews, secret, shown, start, suggestion, with_own, with_spelling,
};

fn play(kind: &'static Kind, secret: &str) -> Play {
    Play::start(with_own(kind, secret))
}

fn is_won(play: &Play) -> bool {
    matches!(play.outcome(), Some(Outcome::Won { .. }))
}

#[test]
fn play_again_goes_through_an_own_list_without_repeats() {
    let first = with_own(&SCRAMBLE, "apple, berry, cherry, grape, lemon");
    assert!(!first.id().to_lowercase().contains("apple"));
    let puzzles = std::iter::successors(Some(first), |puzzle| Some(puzzle.next(99.into())));
    let mut secrets: Vec<_> = puzzles.take(5).map(|puzzle| secret(&Play::start(puzzle))).collect();
    secrets.sort();
    assert_eq!(secrets, ["APPLE", "BERRY", "CHERRY", "GRAPE", "LEMON"]);
    assert_eq!(with_own(&SCRAMBLE, "apple").next(99.into()).id(), "scramble?seed=99");
}

#[test]
fn a_word_is_won_as_a_plain_keyboard_types_it() {
    for (secret, typed) in [
        ("Việt", "viet"),
        ("Việt", "vie\u{323}\u{302}t"),
        ("cœur", "coeur"),
        ("cœur", "CŒUR"),
        ("Straße", "strasse"),
        ("Straße", "straße"),
        ("Łódź", "lodz"),
        ("καλημέρα", "ΚΑΛΗΜΕΡΑ"),
        ("שָׁלוֹם", "שלומ"),
        ("नमस्ते", "नमस्ते"),
    ] {
        for kind in [&HANGMAN, &SCRAMBLE, &SCRAMBLED_HANGMAN] {
            let mut play = play(kind, secret);
            guess(&mut play, typed).unwrap();
            assert!(is_won(&play), "{typed} for {secret}");
        }
    }
}

#[test]
fn a_full_width_guess_counts_as_its_plain_form() {
    for (mut play, typed) in [
        (play(&HANGMAN, "ice cream"), "ＩＣＥ\u{3000}ｃｒｅａｍ"),
        (play(&SCRAMBLE, "ｃａｔ"), "cat"),
        (start("hangman?seed=0"), "ｓｅｒｉｅｓ"),
        (start("mastermind?seed=0"), "２１６１"),
        (start("guess?seed=0"), "６１"),
    ] {
        guess(&mut play, typed).unwrap();
        assert!(is_won(&play), "{typed}");
    }
}

#[test]
fn a_link_that_holds_a_full_width_word_is_still_won_on_its_keys() {
    let (mut puzzle, entry) =
        (Puzzle::new(&HANGMAN, 0.into()), OwnEntry { text: "ｃａｔ".into(), clue: String::new() });
    puzzle.settings.own =
        OwnSecrets::new(&[entry], OwnKind::Words, Spelling::IgnoringAccents, &puzzle.settings).ok();
    let mut play = start(&puzzle.id());
    for letter in ["ｃ", "ａ", "ｔ"] {
        assert!(keyboard(&play).rows.concat().iter().any(|key| key.press == Press::Play(letter.into())));
        guess(&mut play, letter).unwrap();
    }
    assert_eq!(play.feedback(), "You got it! The word was ＣＡＴ.");
}

#[test]
fn a_letter_is_a_grapheme_cluster() {
    for (secret, letter, expected) in
        [("नमस्ते", "स्ते", "__स्ते"), ("หนังสือ", "นั", "_นั___"), ("Việt", "e", "__Ệ_"), ("чайки", "и", "____И")]
    {
        let mut play = play(&HANGMAN, secret);
        guess(&mut play, letter).unwrap();
        assert_eq!(shown(&play), expected);
    }
}

#[test]
fn accents_can_count() {
    let puzzle = with_spelling(&HANGMAN, "año", Spelling::WithAccents);
    let mut play = start(&puzzle.id());
    assert_eq!(guess(&mut play, "ano").unwrap(), "No, it is not ANO.");
    assert_eq!(guess(&mut play, "n").unwrap(), "No N in the word.");
    assert_eq!(guess(&mut play, "n\u{303}").unwrap(), "Yes, Ñ is in 1 place.");
}

#[test]
fn a_letter_of_another_alphabet_costs_nothing() {
    for (mut play, foreign_letter) in
        [(start("hangman?seed=0"), "Ж"), (play(&HANGMAN, "кошка"), "K"), (play(&SCRAMBLE, "ספר"), "S")]
    {
        assert_eq!(guess(&mut play, foreign_letter), Err(Refusal::NoSuchKey(foreign_letter.into())));
        assert_eq!(play.spent(), 0);
    }
}

#[test]
fn hints_for_a_chosen_secret_lead_to_it_and_never_repeat() {
    for (kind, secret) in
        [&HANGMAN, &SCRAMBLED_HANGMAN, &WORD_MASTERMIND, &SCRAMBLE].into_iter().flat_map(|kind| {
            ["zebra", "koala", "кошка", "kitten"]
                .into_iter()
                .filter(move |&word| kind != &WORD_MASTERMIND || word != "kitten")
                .map(move |word| (kind, word))
        })
    {
        let mut play = start(&format!("{}&misses=10", with_own(kind, secret).id()));
        let mut hints: Vec<String> = Vec::new();
        while play.outcome().is_none() {
            let hint = hint(&mut play);
            assert!(!hints.contains(&hint) && !hint.contains("No "), "{kind:?} {secret}: {hint}");
            suggestion(&hint).map(|suggested| guess(&mut play, suggested).unwrap());
            hints.push(hint);
        }
        assert!(is_won(&play), "{kind:?} {secret}: {hints:?}");
    }
}

#[test]
fn scramble_does_not_call_an_unknown_anagram_impossible() {
    let mut play = play(&SCRAMBLE, "melons");
    assert!(play.stage().game.caption().unwrap().starts_with("Find the chosen word."));
    assert_eq!(guess(&mut play, "lemons").unwrap(), "No, LEMONS is not the chosen word.");
    assert_eq!(reviews(&lost(play))[0].summary, "MELONS was the chosen word.");
}

#[test]
fn scramble_says_how_many_words_a_long_rack_is() {
    for (secret, ending) in
        [("Mediterranean", "It is one word."), ("ice cream", "It is 2 words."), ("cat", "knows it.")]
    {
        assert!(play(&SCRAMBLE, secret).stage().game.caption().unwrap().ends_with(ending), "{secret}");
    }
}

const SCRIPTS: &str = "[a-zéñßœệ]{1,9}|[а-яёії]{1,9}|[α-ω]{1,9}|[א-ת]{1,9}|[ا-غ]{1,9}|([क-ह][ािे]?){1,6}|([ก-ฮ][ัื]?){1,6}|[가-힣]{1,4}|[ぁ-ん一-丠a]{1,5}";

proptest! {
    #![proptest_config(sameseed_testing::seeded(500))]

    #[test]
    fn the_keyboard_can_spell_any_word_without_giving_it_away(
        word in SCRIPTS,
        spelling in prop::sample::select(vec![Spelling::IgnoringAccents, Spelling::WithAccents]),
    ) {
        let fresh = |kind| start(&with_spelling(kind, &word, spelling).id());
        let keys = keyboard(&fresh(&HANGMAN)).rows.concat();
        let letters: Vec<String> = keys.into_iter().filter_map(|key| if let Press::Play(letter) = key.press { Some(letter) } else { None }).collect();
        prop_assert!(letters.len() >= 20, "{letters:?}");
        let mut play = fresh(&HANGMAN);
        for letter in letters.iter().filter(|letter| !guess(&mut fresh(&HANGMAN), letter).unwrap().starts_with("No ")) {
            guess(&mut play, letter).unwrap();
        }
        prop_assert!(is_won(&play));

        let mut play = fresh(&SCRAMBLE);
        let mut draft = Draft::default();
        for tile in 0..keyboard(&play).rack.len() {
            let Press::Write(next) = play.stage().game.keyboard(&play.notes, &draft).rack.swap_remove(tile).press else { unreachable!() };
            draft = next;
        }
        prop_assert!(guess(&mut play, &draft.text).is_ok(), "{draft:?}");
    }

    #[test]
    fn any_accepted_list_round_trips_through_its_link_and_can_be_played(text in "[-a-cßİ1-4 ,;:.)'’\n\t•]{0,20}|(?s).{0,20}") {
        if read_own(&HANGMAN, &text, Spelling::IgnoringAccents, &Settings::default()).is_ok() {
            let puzzle = with_own(&SCRAMBLED_HANGMAN, &text);
            let mut play = start(&puzzle.id());
            prop_assert_eq!(play.puzzle(), &puzzle);
            hint(&mut play);
            let word = puzzle.own_entry().unwrap().text.clone();
            guess(&mut play, &word).unwrap();
            prop_assert!(is_won(&play));
        }
    }
}
