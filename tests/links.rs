//! Seeds and addresses, as people type them.
#![cfg(not(target_arch = "wasm32"))]

mod support;

use proptest::prelude::*;
use sameseed::engine::{
    games::{Choice, KINDS, Mode, Puzzle, hangman::HANGMAN, spelling::Spelling},
    java::scanner,
    labs::{Lab, LabLink},
    route::Route,
    seed::Seed,
};
use support::playing::{read_own, with_own};

#[test]
fn a_seed_is_an_int_or_a_word() {
    for (text, value) in
        [("0", 0), (" -7 ", -7), ("+007", 7), ("1,000", 1000), ("\u{feff}5", 5), ("tiger", 110_358_719)]
    {
        assert_eq!(text.parse::<Seed>().unwrap().value(), value, "{text}");
    }
    assert_ne!("Tiger".parse::<Seed>().unwrap().value(), 110_358_719);
}

#[test]
fn what_starts_like_a_number_is_never_hashed() {
    for (text, cause) in [
        ("", "empty"),
        ("3000000000", "does not fit in an int"),
        ("1.5", "not a whole number"),
        (".5", "not a whole number"),
        ("12a", "not a number"),
        ("- 5", "not a number"),
        ("−5", "minus sign"),
        ("\u{200b}42", "invisible zero-width space"),
        ("1\u{a0}000", "invisible no-break space"),
        ("１２", "digits other than 0 to 9"),
        (&"a".repeat(1 << 20), "too long"),
    ] {
        let message = text.parse::<Seed>().unwrap_err().to_string();
        assert!(message.contains(cause) && message.len() < 300, "{message}");
    }
}

#[test]
fn drawn_seeds_span_the_positive_ints() {
    let seeds = [0, i32::MAX as u32 - 1, u32::MAX].map(|bits| Seed::from_entropy(bits).value());
    assert_eq!(seeds, [1, i32::MAX, 2]);
}

#[test]
fn addresses_are_read_leniently_and_written_one_way() {
    for (typed, written) in [
        ("", "#/"),
        ("#Guess/?SEED=+7&v=1&utm_source=mail", "#/guess?seed=7"),
        ("#/hangman?misses=6&level=HARD&seed=two%20words", "#/hangman?seed=two+words&level=hard"),
        ("#/mastermind?repeats=no&places=5", "#/mastermind?places=5&repeats=no"),
        ("#/lab/guess?seed=0", "#/lab/guess?in=0"),
        ("#/hangman?misses=4&MODE=Evil&seed=1", "#/hangman?seed=1&mode=evil"),
        ("#/lab/guess?seed=1&in=50", "#/lab/guess?in=1&in=50"),
        ("#/lab/guess?seed=1&in=1&in=50", "#/lab/guess?in=1&in=50"),
        ("#/lab/guess?in=1&amp;in=50&amp;amp;in=75&#38;in=87", "#/lab/guess?in=1&in=50&in=75&in=87"),
        ("#/hangman?seed=3&amp;level=hard", "#/hangman?seed=3&level=hard"),
        ("#/hangman?utm_source=mail&fbclid=x&level=hard", "#/hangman?level=hard"),
        ("#/hangman?seed=tiger?utm_source=mail", "#/hangman?seed=tiger"),
        ("#/lab/bank?gclid=1", "#/lab/bank"),
        ("#/pack?UTM_Medium=x", "#/pack"),
        ("#/random?mc_cid=x", "#/random"),
    ] {
        assert_eq!(typed.parse::<Route>().unwrap().to_string(), written);
    }
}

#[test]
fn a_part_that_the_page_does_not_use_is_named() {
    for (address, part) in [
        ("#/hangman?seed=0&levle=hard", Some("“levle”")),
        ("#/guess?seed=0&level=hard", Some("“level”")),
        ("#/lab/circler?seed=5", Some("“seed”")),
        ("#/lab/array?seed=5&n=3", Some("“n”")),
        ("#/daily?seed=5", Some("“seed”")),
        ("#/pack?seed=5&case=20", Some("“case”")),
        ("#/hangman?SEED=0&amp;level=hard&v=1&utm_source=x", None),
        ("#/lab/guess?seed=0&in=50", None),
        ("#/lab/clamper?lo=1&hi=2&in=3", None),
        ("#/random?seed=0&calls=nextInt()&times=2", None),
    ] {
        let notice = address.parse::<Route>().unwrap().unused_part(address);
        assert_eq!(notice.is_some(), part.is_some(), "{address}");
        assert!(notice.zip(part).is_none_or(|(notice, part)| notice.contains(part)), "{address}");
    }
}

#[test]
fn a_broken_link_names_its_bad_part() {
    let own_link = Route::from(with_own(&HANGMAN, "tiger, zebra")).to_string();
    for (address, part) in [
        ("#/gues?seed=0", "“gues”"),
        ("#/lab/nothing", "“lab/nothing”"),
        ("#/guess?sed=0", "“sed”"),
        ("#/guess?seed=", "“seed”"),
        ("#/guess?seed=1.5", "“1.5”"),
        ("#/guess?seed=%ZZ", "“seed” is garbled"),
        ("#/guess?seed=caf%C3", "“seed” is garbled"),
        ("#/guess?seed=1&seed=2", "two different values for “seed”"),
        ("#/guess?seed=0&v=2", "“v”"),
        ("#/mastermind?seed=0&places=9", "“places” cannot be “9”: it must be one of 3, 4, 5"),
        (&own_link[..own_link.len() - 4], "“own”"),
        (&own_link.replace("hangman", "mastermind"), "“own”"),
    ] {
        let message = address.parse::<Route>().unwrap_err().to_string();
        assert!(message.contains(part), "{address}: {message}");
    }
}

const ADDRESS: &str = "#/(guess|hangman|mastermind|lab/[a-z]{3,8}|lab/guess|random|pack|.{0,4})\\?\
                       ((seed|in|own|v|level|places|.{0,2})=(-?[0-9]{0,11}|%.{0,2}|.{0,9})&){0,4}";

proptest! {
    #![proptest_config(support::seeded(2000))]

    #[test]
    fn a_puzzle_survives_its_link(
        kind in prop::sample::select(KINDS),
        seed in "-?[0-9]{1,9}|[a-z].{0,12}",
        options: [usize; 4],
        list in "(.{0,3}[a-zé]{5}.?[,\n]){0,3}|[1-3]{4}",
    ) {
        let mut puzzle = Puzzle::new(kind, seed.parse().unwrap());
        for (setting, option) in kind.settings.iter().zip(options) {
            puzzle.settings.choose(setting.choices[option % setting.choices.len()]);
        }
        puzzle.settings.own = kind.own.and_then(|_| read_own(kind, &list, Spelling::WithAccents, &puzzle.settings).ok());
        if puzzle.settings.own.is_some() {
            puzzle.settings.choose(Choice::Mode(Mode::Classic));
        }
        let route = Route::from(puzzle);
        prop_assert_eq!(route.to_string().parse(), Ok(route));
    }

    #[test]
    fn typed_lines_survive_their_link(lines in prop::collection::vec(".{0,12}", 0..5)) {
        let route = Route::Lab(LabLink::new(Lab::Guess, lines));
        prop_assert_eq!(route.to_string().parse(), Ok(route));
    }

    #[test]
    fn any_address_opens_or_is_explained(address in ADDRESS) {
        match address.parse::<Route>() {
            Ok(route) => prop_assert!(route.to_string().parse::<Route>().is_ok()),
            Err(error) => prop_assert!(error.to_string().contains('“')),
        }
    }

    #[test]
    fn any_seed_or_token_is_read_back_or_explained(text in "[-+.,eE0-9]{0,12}|(?s).{0,12}") {
        match text.parse::<Seed>() {
            Ok(seed) => prop_assert_eq!(seed.to_string().parse(), Ok(seed)),
            Err(error) => prop_assert!(error.to_string().starts_with("The seed")),
        }
        if let Ok(int) = scanner::int(&text) {
            prop_assert_eq!((scanner::long(&text), scanner::double(&text)), (Ok(int.into()), Ok(int.into())));
        } else if let Ok(double) = scanner::double(&text) {
            prop_assert!(double.is_finite());
        }
    }
}
