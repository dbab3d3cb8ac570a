//! Runs of quick keys on a physical keyboard.

mod support;

use sameseed_games::{
    Play,
    hangman::HANGMAN,
    keyboard::Draft,
    typing::{Run, Typed},
    words,
};

use support::playing::{guess, start, with_own};

/// Presses keys 100 ms apart, with a pause at each `|`. Returns the moves that they made, and the field's text.
fn typed(mut play: Play, keys: &str) -> (String, String) {
    let (mut run, mut draft, mut at, before) = (Run::default(), Draft::default(), 0.0, play.moves().count());
    for key in keys.chars() {
        at += if key == '|' { 5000.0 } else { 100.0 };
        let (entry, stage) = (play.stage().game.keyboard(&play.notes, &draft).entry, play.stage_index());
        match (key != '|').then(|| run.press(key, at, &play, &draft, entry)) {
            Some(Typed::Letters(letters)) => {
                draft = Draft::default();
                for letter in letters.chars() {
                    if play.stage_index() == stage {
                        _ = guess(&mut play, &letter.to_string());
                    }
                }
            }
            Some(Typed::Write(written)) => draft = written,
            Some(Typed::Other) if key == '\n' => _ = guess(&mut play, &std::mem::take(&mut draft).text),
            Some(Typed::Other) => draft.text.push(key),
            Some(Typed::Late) | None => {}
        }
    }
    (play.moves().skip(before).map(|step| step.text()).collect::<Vec<_>>().join(" "), draft.text)
}

fn check(play: impl Fn() -> Play, cases: &[(&str, &str, &str)]) {
    for &(keys, moves, field) in cases {
        assert_eq!(typed(play(), keys), (moves.into(), field.into()), "{keys:?}");
    }
}

#[test]
fn a_word_waits_for_enter_and_other_letters_are_played() {
    check(
        || start("hangman?seed=0&misses=10"),
        &[
            ("c|o|t", "c o t", ""),
            ("rstln", "r s t l n", ""),
            ("rst", "r s t", ""),
            ("aeio", "a e i o", ""),
            ("cotton|", "c", "cotton"),
            ("cot|ton\n", "c cotton", ""),
            ("cotton ", "c o t n", ""),
            ("cottons", "c o t n s", ""),
            ("c o t", "c o t", ""),
        ],
    );
}

#[test]
fn on_an_own_list_any_letters_could_be_a_word_until_they_are_too_many() {
    let own = |secret| move || Play::start(with_own(&HANGMAN, secret));
    check(own("frog"), &[("aeio|", "a", "aeio"), ("aeio ", "a e i o", ""), ("aeiou", "a e i o u", "")]);
    check(own("ice cream"), &[("ice cream\n", "i ice cream", ""), ("ice  ", "i c e", "")]);
    check(own("Straße"), &[("strasse\n", "s strasse", "")]);
}

#[test]
fn the_rest_of_a_word_does_not_reach_the_next_stage() {
    let nearly_won = || {
        let mut play = start("platypotamus?seed=0");
        for letter in ["e", "r", "i"] {
            guess(&mut play, letter).unwrap();
        }
        play
    };
    check(nearly_won, &[("series", "s", ""), ("series\nblue\n", "s blue", ""), ("ser|bl", "s", "bl")]);
}

#[test]
fn a_word_whose_first_letter_was_the_last_to_find_is_typed_whole() {
    let nearly_found = || {
        let mut play = start("scrambled-hangman?seed=0");
        for letter in "rincle".chars() {
            guess(&mut play, &letter.to_string()).unwrap();
        }
        play
    };
    check(nearly_found, &[("principle\n", "p principle", "")]);
}

#[test]
fn every_listed_word_looks_like_one() {
    assert_eq!(words::all().find(|word| !words::looks_like_a_word(word)), None);
}
