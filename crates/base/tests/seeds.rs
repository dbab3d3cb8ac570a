//! Seeds, as people type them.

use proptest::prelude::*;
use sameseed_base::{scanner, seed::Seed};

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

proptest! {
    #![proptest_config(sameseed_testing::seeded(2000))]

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
