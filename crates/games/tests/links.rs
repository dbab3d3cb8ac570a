//! The games' addresses, as people type them.

mod support;

use proptest::prelude::*;
use sameseed_base::route::Route;
use sameseed_games::{Choice, GamesRoute, KINDS, Mode, Puzzle, hangman::HANGMAN, spelling::Spelling};

use support::playing::{read_own, with_own};

#[test]
fn addresses_are_read_leniently_and_written_one_way() {
    for (typed, written) in [
        ("", "#/"),
        ("#Guess/?SEED=+7&v=1&utm_source=mail", "#/guess?seed=7"),
        ("#/hangman?misses=6&level=HARD&seed=two%20words", "#/hangman?seed=two+words&level=hard"),
        ("#/mastermind?repeats=no&places=5", "#/mastermind?places=5&repeats=no"),
        ("#/hangman?misses=4&MODE=Evil&seed=1", "#/hangman?seed=1&mode=evil"),
        ("#/hangman?seed=3&amp;level=hard", "#/hangman?seed=3&level=hard"),
        ("#/hangman?utm_source=mail&fbclid=x&level=hard", "#/hangman?level=hard"),
        ("#/hangman?seed=tiger?utm_source=mail", "#/hangman?seed=tiger"),
    ] {
        assert_eq!(typed.parse::<GamesRoute>().unwrap().to_string(), written);
    }
}

#[test]
fn a_part_that_the_page_does_not_use_is_named() {
    for (address, part) in [
        ("#/hangman?seed=0&levle=hard", Some("“levle”")),
        ("#/guess?seed=0&level=hard", Some("“level”")),
        ("#/daily?seed=5", Some("“seed”")),
        ("#/hangman?SEED=0&amp;level=hard&v=1&utm_source=x", None),
    ] {
        let notice = address.parse::<GamesRoute>().unwrap().unused_part(address);
        assert_eq!(notice.is_some(), part.is_some(), "{address}");
        assert!(notice.zip(part).is_none_or(|(notice, part)| notice.contains(part)), "{address}");
    }
}

#[test]
fn a_broken_link_names_its_bad_part() {
    let own_link = GamesRoute::from(with_own(&HANGMAN, "tiger, zebra")).to_string();
    for (address, part) in [
        ("#/gues?seed=0", "“gues”"),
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
        let message = address.parse::<GamesRoute>().unwrap_err().to_string();
        assert!(message.contains(part), "{address}: {message}");
    }
}

const ADDRESS: &str = "#/(guess|hangman|mastermind|.{0,4})\\?\
                       ((seed|in|own|v|level|places|.{0,2})=(-?[0-9]{0,11}|%.{0,2}|.{0,9})&){0,4}";

proptest! {
    #![proptest_config(sameseed_testing::seeded(2000))]

    #[test]
    fn a_puzzle_round_trips_through_its_link(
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
        let route = GamesRoute::from(puzzle);
        prop_assert_eq!(route.to_string().parse(), Ok(route));
    }

    #[test]
    fn any_address_opens_or_is_explained(address in ADDRESS) {
        match address.parse::<GamesRoute>() {
            Ok(route) => prop_assert!(route.to_string().parse::<GamesRoute>().is_ok()),
            Err(error) => prop_assert!(error.to_string().contains('“')),
        }
    }
}
