//! A class's own words: reading a paste, and playing in any alphabet.

mod support;

use proptest::prelude::*;
use sameseed_games::{
    Kind, Outcome, OwnEntry, OwnKind, Paste, Play, Refusal, Settings,
    hangman::{HANGMAN, SCRAMBLED_HANGMAN},
    keyboard::{Draft, Press},
    mastermind::MASTERMIND,
    scramble::SCRAMBLE,
    spelling::Spelling,
    word_mastermind::WORD_MASTERMIND,
};

use support::playing::{
    guess, hint, keyboard, lost, read_own, reviews, secret, shown, start, suggestion, with_own, with_spelling,
};

/// Parses a paste, and returns each entry as `word` or `word=clue`.
fn own(kind: &Kind, text: &str) -> Result<Vec<String>, String> {
    let written = |OwnEntry { text, clue }: &OwnEntry| format!("{text}={clue}").trim_end_matches('=').into();
    let own = read_own(kind, text, Spelling::IgnoringAccents, &Settings::default());
    own.map(|own| own.entries().iter().map(written).collect()).map_err(|error| error.to_string())
}

fn play(kind: &'static Kind, secret: &str) -> Play {
    Play::start(with_own(kind, secret))
}

fn is_won(play: &Play) -> bool {
    matches!(play.outcome(), Some(Outcome::Won { .. }))
}

#[test]
fn every_paste_of_the_table_gives_its_words() {
    let rows: Vec<_> = include_str!("../../../tests/fixtures/own-words.tsv")
        .lines()
        .filter(|row| !row.starts_with('#'))
        .skip(1)
        .collect();
    assert!(rows.len() > 10);
    for row in rows {
        let (pasted, words) = row.split_once('\t').unwrap();
        let mut pasted = pasted
            .replace("\\n", "\n")
            .replace("\\t", "\t")
            .replace("\\u{f0b7}", "\u{f0b7}")
            .replace("\\u{200b}", "\u{200b}");
        if words.starts_with('?') {
            pasted = Paste::read(&pasted, OwnKind::Words, &Settings::default()).unwrap().as_words.unwrap();
        }
        assert_eq!(own(&HANGMAN, &pasted).unwrap().join("|"), words.trim_start_matches("? "), "{row}");
    }
}

#[test]
fn pastes_with_clues_titles_and_bullets_give_their_words() {
    for (pasted, words) in [
        (
            "1. habitat – where it lives\n2. prey = what is hunted",
            "habitat=where it lives|prey=what is hunted",
        ),
        ("Word\tDefinition\nhabitat\ta home\nprey\tfood", "habitat=a home|prey=food"),
        ("1\thabitat\ta home\n2\tprey\tfood", "habitat=a home|prey=food"),
        (
            "habitat,where an animal lives\nprey,\"what a hunter eats\"",
            "habitat=where an animal lives|prey=what a hunter eats",
        ),
        ("Science\nhabitat: a home\nprey: food, mostly", "habitat=a home|prey=food, mostly"),
        ("habitat: where an animal lives, eats and sleeps", "habitat=where an animal lives, eats and sleeps"),
        ("noon: 12:00 - midday\nword: a unit of speech", "noon=12:00 - midday|word=a unit of speech"),
        ("mother-in-law - a spouse’s mother", "mother-in-law=a spouse’s mother"),
        ("Week 3\ncat\ndog", "cat|dog"),
        ("Spelling list\ncat\ndog", "cat|dog"),
        ("Week 1: cat, dog\nWeek 2: hen, fox", "cat|dog|hen|fox"),
        ("Animals: cat, dog, hen", "cat|dog|hen"),
        ("cat, dog and hen", "cat|dog|hen"),
        ("ice cream, salt and pepper", "ice cream|salt and pepper"),
        ("ice cream\ncat", "ice cream|cat"),
        ("• cat • dog • hen", "cat|dog|hen"),
        ("1) cat 2) dog 3) hen", "cat|dog|hen"),
        ("i. cat\nii. dog\no\then\n→ fox\n[ ] owl", "cat|dog|hen|fox|owl"),
        ("«chat» ; „Hund“ ; ¿qué?", "chat|Hund|qué"),
        ("猫、犬，鳥", "猫|犬|鳥"),
        ("\u{202b}قطة، كلب\u{202c}", "قطة|كلب"),
    ] {
        assert_eq!(own(&HANGMAN, pasted).map(|words| words.join("|")), Ok(words.into()), "{pasted:?}");
    }
}

#[test]
fn a_word_list_reads_the_same_however_it_was_saved() {
    for text in [
        "necessary\ncafé\nice cream",
        "\u{feff}necessary\r\n\r\ncafé\r\nice  cream\r\nCAFÉ\r\n",
        "necessary\rcafé\rice\u{a0}cream",
        "necessary, café,ice cream,",
        "\"necessary\";\"café\";\"ice cream\";;",
        "necessary\tcafé\tice cream",
        "Week 3 spelling:\n1. necessary\n2) café\n3.\tice cream\n4. necessary",
        "1\tnecessary\n2\tcafé\n3\tice cream",
        "Words: • necessary\n- café\n* ice cream.",
    ] {
        assert_eq!(own(&HANGMAN, text).unwrap(), ["necessary", "café", "ice cream"], "{text:?}");
    }
    assert_eq!(own(&MASTERMIND, "1, 2, 3, 4\n5566; 1111").unwrap(), ["1234", "5566", "1111"]);
}

#[test]
fn an_invalid_word_list_is_refused_with_a_reason() {
    let word = |index: u8| format!("w{}{},", char::from(b'a' + index / 26), char::from(b'a' + index % 26));
    assert_eq!(own(&HANGMAN, &(0..200).map(word).collect::<String>().replace('w', "xy")).unwrap().len(), 200);
    for (kind, text, cause) in [
        (&HANGMAN, " ,\n", "nothing to play with"),
        (&HANGMAN, "cat\nr2d2", "“r2d2” cannot be used"),
        (&HANGMAN, &format!("cat: {}", "pet ".repeat(40)), "clue is too long"),
        (&HANGMAN, "a<b", "“<” is not a letter"),
        (&HANGMAN, &"word ".repeat(20), "40 characters"),
        (&HANGMAN, &(0..201).map(word).collect::<String>(), "at most 200"),
        (&HANGMAN, &"a".repeat(1 << 20), "too much"),
        (&WORD_MASTERMIND, "cat", "five letters"),
        (&MASTERMIND, "1237", "not a digit from 1 to 6"),
    ] {
        let message = own(kind, text).unwrap_err();
        assert!(message.contains(cause), "{message}");
    }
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
        if own(&HANGMAN, &text).is_ok() {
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
