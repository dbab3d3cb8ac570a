//! Reading a pasted list, and correcting how it was read.

mod support;

use proptest::prelude::*;
use sameseed_base::job::Job;
use sameseed_games::{
    AskPreview, GamesRoute, Kind, OwnEntry, Preview, Settings,
    hangman::HANGMAN,
    mastermind::MASTERMIND,
    paste::{Corrections, Fix},
    spelling::Spelling,
    word_mastermind::WORD_MASTERMIND,
};

use support::playing::read_own;

fn written(OwnEntry { text, clue }: &OwnEntry) -> String {
    format!("{text}={clue}").trim_end_matches('=').into()
}

/// Parses a paste, and returns each entry as `word` or `word=clue`.
fn own(kind: &Kind, text: &str) -> Result<Vec<String>, String> {
    let own = read_own(kind, text, Spelling::IgnoringAccents, &Settings::default());
    own.map(|own| own.entries().iter().map(written).collect()).map_err(|error| error.to_string())
}

fn preview(text: &str, corrections: &Corrections) -> Preview {
    let (puzzle, corrections) = ("hangman?seed=0".into(), corrections.clone());
    AskPreview { puzzle, text: text.into(), accents_count: false, corrections }.run(&mut |_| {})
}

/// The entries in the link, as `word=clue|word`. It checks that the preview shows the same.
fn linked(text: &str, corrections: &Corrections) -> String {
    let Preview { paste, address, .. } = preview(text, corrections);
    let Ok(GamesRoute::Game(link)) = address.unwrap().parse() else { panic!("it is not a game's address") };
    let list = link.into_puzzle(|_| 0.into()).settings.own.unwrap();
    assert_eq!(list.entries(), paste.entries());
    list.entries().iter().map(written).collect::<Vec<_>>().join("|")
}

#[test]
fn every_paste_of_the_table_gives_its_words() {
    let table = include_str!("../../../tests/fixtures/own-words.tsv");
    let rows: Vec<_> = table.lines().filter(|row| !row.starts_with('#')).skip(1).collect();
    assert!(rows.len() > 20);
    for row in rows {
        let (pasted, words) = row.split_once('\t').unwrap();
        let mut pasted = pasted
            .replace("\\n", "\n")
            .replace("\\t", "\t")
            .replace("\\u{f0b7}", "\u{f0b7}")
            .replace("\\u{200b}", "\u{200b}");
        let mut corrections = Corrections::default();
        let doubt = preview(&pasted, &corrections).paste.doubt;
        assert_eq!(doubt.is_some(), words.starts_with('?'), "{row}");
        match doubt.map(|doubt| doubt.fix) {
            Some(Fix::Split(text)) => pasted = text,
            Some(Fix::Keep(key)) => corrections.set_kept(&key, true),
            Some(Fix::LeaveOut(key)) => corrections.set_kept(&key, false),
            None => {}
        }
        assert_eq!(linked(&pasted, &corrections), words.trim_start_matches("? "), "{row}");
        assert_eq!(preview(&pasted, &corrections).paste.doubt, None, "{row}");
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
        ("root word: the base part", "root word=the base part"),
        ("root word\nprefix", "root word|prefix"),
        ("word: mot\nhouse: maison", "word=mot|house=maison"),
        ("Week 3: Animals\ncat: purrs\ndog: barks", "cat=purrs|dog=barks"),
        ("Name: ______\nWeek 1\ncat\nWeek 2\ndog", "cat|dog"),
        ("cat\ndog\nhen: clucks", "cat|dog|hen=clucks"),
        ("cat (purrs), dog (barks)", "cat=purrs|dog=barks"),
        ("bank (of a river): its edge\nrun (v.)", "bank=(of a river): its edge|run"),
        ("gato,cat\nperro,dog", "gato=cat|perro=dog"),
        ("cat, dog\nhen, fox, owl", "cat|dog|hen|fox|owl"),
        ("cat,\ndog,\nhen", "cat|dog|hen"),
        ("cat\tdog\then\nfox\towl\tbee", "cat|dog|hen|fox|owl|bee"),
        (
            "prey,food\nhabitat,a home: where it lives, eats and sleeps",
            "prey=food|habitat=a home: where it lives, eats and sleeps",
        ),
        ("Term;Meaning\nprey;\"food; a \"\"meal\"\"\"\nden;home", "prey=food; a \"meal\"|den=home"),
        ("prey\t\"what is\nhunted\"\nden\thome", "prey=what is hunted|den=home"),
        ("habitat\tnoun\thome\nmigrate\tverb\tmove", "habitat=home|migrate=move"),
        ("noun\ta naming word\nverb\ta doing word", "noun=a naming word|verb=a doing word"),
        ("Definition\tWord\nhome\tden\nfood\tprey", "den=home|prey=food"),
        (
            "Unit 4\nNo.\tWord\tExample\tMeaning\n1\tden\tA fox has a den.\thome\n2\tprey\t\tfood",
            "den=home|prey=food",
        ),
        ("１．ｃａｔ：猫\n２．ｉｃｅ\u{3000}ｃｒｅａｍ（アイス）", "cat=猫|ice cream=アイス"),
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
fn a_row_can_be_kept_or_left_out_and_stays_so_when_another_is_edited() {
    let (text, mut corrections) = ("habitat:\ncat, r2d2, dog", Corrections::default());
    let Preview { paste, address, .. } = preview(text, &corrections);
    assert!(address.unwrap_err().contains("“r2d2” cannot be used"));
    corrections.set_kept(&paste.rows[0].key, true);
    corrections.set_kept(&paste.rows[2].key, false);
    assert_eq!(linked(text, &corrections), "habitat|cat|dog");
    assert_eq!(linked("hen\nhabitat:\ncow, cat, r2d2", &corrections), "hen|habitat|cow|cat");
}

#[test]
fn the_columns_can_be_chosen() {
    let (text, mut corrections) =
        ("Word\tSpanish\tDefinition\ncat\tgato\tpurrs\ndog\tperro\tbarks", Corrections::default());
    let paste = preview(text, &corrections).paste;
    assert_eq!(paste.column_names, ["Word", "Spanish", "Definition"]);
    for (columns, expected) in [
        (paste.columns, "cat=purrs|dog=barks"),
        (paste.columns.with_words(Some(1)), "gato=purrs|perro=barks"),
        (paste.columns.with_words(Some(2)), "purrs=cat|barks=dog"),
        (paste.columns.with_clues(Some(0)), "purrs=cat|barks=dog"),
        (paste.columns.with_clues(None), "cat|dog"),
        (paste.columns.with_words(None), "cat|gato|purrs|dog|perro|barks"),
        (paste.columns.with_words(None).with_clues(Some(1)), "cat=gato|dog=perro"),
        (paste.columns.with_words(None).with_words(Some(1)), "gato=cat|perro=dog"),
    ] {
        corrections.set_columns(&paste, columns);
        assert_eq!(linked(text, &corrections), expected);
    }
    assert_eq!(linked("hen: clucks\ncow: moos", &corrections), "hen=clucks|cow=moos");
}

#[test]
fn a_repeat_is_mentioned_only_if_it_has_another_clue() {
    let (text, mut corrections) =
        ("bat: an animal\nowl: a bird\nBat: a club\nowl: a bird\nowl", Corrections::default());
    let Preview { paste, summary, .. } = preview(text, &corrections);
    assert!(summary.starts_with("Understood as 2 entries. Repeated with another clue: “Bat”. "), "{summary}");
    corrections.set_kept(&paste.rows[0].key, false);
    assert_eq!(linked(text, &corrections), "owl=a bird|Bat=a club");
    assert_eq!(preview(text, &corrections).summary, "Understood as 2 entries.");
}

proptest! {
    #![proptest_config(sameseed_testing::seeded(1000))]

    #[test]
    fn the_link_holds_what_the_preview_shows(
        text in "([a-cÉ1 ]{1,3}|Word|noun|[-,;:：()（）\"\t\n•]){0,14}",
        words in prop::option::of(0..3_usize),
        clues in prop::option::of(0..3_usize),
    ) {
        let mut corrections = Corrections::default();
        let paste = preview(&text, &corrections).paste;
        corrections.set_columns(&paste, paste.columns.with_words(words).with_clues(clues));
        match preview(&text, &corrections) {
            Preview { address: Err(cause), summary, .. } => prop_assert!(summary.starts_with(&cause)),
            _ => prop_assert!(!linked(&text, &corrections).is_empty()),
        }
    }
}
