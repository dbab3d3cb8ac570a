//! Invalid input, and different ways of writing the same valid input.

use proptest::prelude::*;
use sameseed_labs::{Form, InputError, Lab, LabLink, Run};
use sameseed_testing::seeded;

use crate::{link, screen, typed};

#[test]
fn bad_input_names_its_cause_and_the_run_goes_on() {
    let long_word = "a".repeat(101);
    // The address, the bad line, its cause, and good lines that end the run.
    let cases = [
        ("range?in=10", "5", "Low, 10, is above high, 5", "10"),
        ("range", "10 5", "above high", "5 10"),
        ("range?in=0", "2147483648", "does not fit in an int", "2147483647"),
        ("array", "0", "at least one number", "1"),
        ("array", "-3", "at least one number", "1"),
        ("array", "1000001", "over the limit", "1"),
        ("array", "2147483647", "over the limit", "1"),
        ("usernamer", " Robin ", "“Robin” is only one name", "Robin Steele"),
        ("usernamer", "  ", "empty", "Robin Steele"),
        ("circler", "0 0 1e15 0", "below 1e15", "0 0 1 0"),
        ("circler", "0,5", "decimal point", "0.5 0 1 0"),
        ("guess?in=0", "0,5", "is not a whole number", "61"),
        ("guess?in=0", "50\u{a0}", "invisible no-break space", "61"),
        ("guess?in=0", "\u{200b}50", "invisible zero-width space", "61"),
        ("usernamer", "Robin\u{200b}Steele", "“Robin⟨zero-width space⟩Steele”", "Robin Steele"),
        ("clamper", "0x", "is not a number: write it in digits. Java would throw", "5"),
        ("clamper", "0x1F", "is hexadecimal: write it in decimal digits. Java would throw", "5"),
        ("clamper", "0x1.8p1", "is hexadecimal", "5"),
        ("calendar?in=2024-01-01", "31/02/2024", "February 2024 has 29 days", ""),
        ("calendar?in=2024-01-01", "04/31/2024", "April 2024 has 30 days", ""),
        ("calendar?in=2024-01-01", "2024-02-03\u{200b}", "invisible zero-width space", ""),
        ("clamper", "-1e15", "below 1e15", "5"),
        ("clamper", "NaN", "not a finite number", "5"),
        ("ticker?in=a&in=b", "1.5", "not a whole number", "1 2"),
        ("crossworder", &long_word, "100 letters", "a a"),
        ("calendar?in=2024-01-01", "2023-02-29", "February 2023 has 28 days, as that is not a leap year", ""),
        ("calendar?in=2024-01-01", "03/04/2024", "ambiguous", ""),
        ("calendar?in=2024-01-01", "03.04.2024", "2024-03-04 or 2024-04-03", ""),
        ("calendar?in=2024-01-01", "25/12/2024", "year last. Write year-month-day: 2024-12-25", ""),
        ("calendar?in=2024-01-01", "24-03-04", "four digits", ""),
        ("calendar?in=2024-01-01", "3/4/24", "four digits", ""),
        ("calendar?in=2024-01-01", "2024-04-31", "April 2024 has 30 days", ""),
        ("calendar?in=2024-01-01", "2024-13-01", "months run from 1 to 12", ""),
        ("calendar?in=2024-01-01", "0000-01-01", "years run from 1 to 9999", ""),
        ("calendar?in=2024-01-01", "99999999999-01-01", "years run from 1 to 9999", ""),
        ("calendar?in=2024-01-01", "-2024-01-01", "year-month-day", ""),
        ("calendar", "4 March 2024", "year-month-day", "2024-03-04\n\n"),
        ("calendar", "", "empty", "2024-03-04\n\n"),
    ];
    for (address, bad, cause, good) in cases {
        let mut run = typed(address, &[]);
        let before = run.clone();
        let message = run.enter(bad).unwrap_err().to_string();
        assert!(message.contains(cause), "{address} says of {bad:?}: {message}");
        assert_eq!(run, before);
        run.enter(good).unwrap();
        assert!(run.is_finished(), "{address}");
    }
}

#[test]
fn a_refused_paste_returns_its_unread_lines() {
    let (mut run, pasted) = (Run::start(Lab::Guess), "0\r\n\r\n50\r\nten\r\n61\r\n");
    assert_eq!(run.enter(pasted).unwrap_err().unread_lines(pasted), ["ten", "61"]);
    assert_eq!(run.lines(), ["0", "50"]);
}

#[test]
fn two_words_on_one_line_cross_as_they_do_on_two() {
    assert_eq!(
        screen(&typed("crossworder", &["coffee suffering"])),
        include_str!("../../../../tests/fixtures/crossworder.txt")
    );
}

#[test]
fn a_program_without_input_says_so() {
    assert_eq!(Run::start(Lab::Bank).enter("5"), Err(InputError::TakesNoInput));
    assert_eq!(typed("clamper", &["5"]).enter("5"), Err(InputError::Ended));
}

#[test]
fn a_date_may_be_written_in_any_way_that_is_year_first() {
    let printed = |date| typed("calendar", &[date]).transcript().text(Form::Piped);
    for date in ["2024-3-4", " 2024/03/04 ", "2024.3.4", "2024 03 04", "2024–03–04"] {
        assert_eq!(printed(date), printed("2024-03-04"));
    }
    assert_eq!(printed("1-1-1"), printed("0001-01-01"));
}

#[test]
fn a_pasted_file_may_have_a_byte_order_mark_crlf_and_empty_rows() {
    let pasted = typed("ticker", &["\u{feff}Heffalumps\r\n\r\nWoozles\r\n17\r\n\r\n9\r\n\r\n"]);
    assert_eq!(pasted, typed("ticker", &["Heffalumps", "Woozles", "17", "9"]));
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn any_run_round_trips_through_its_link(
        lab in prop::sample::select(&Lab::ALL[..]),
        lines in prop::collection::vec("\\PC{0,8}|[-0-9 .,e]{0,3}|[0-9]{1,4}-[0-9]{1,2}-[0-9]{1,2}|[aÉß&%+ ]{0,6}", 0..8),
    ) {
        let mut run = Run::start(lab);
        for line in &lines {
            let before = screen(&run);
            if run.enter(line).is_err() {
                prop_assert_eq!(screen(&run), before);
            }
        }
        let address = LabLink::from(&run).to_string();
        prop_assert_eq!(link(address.strip_prefix("lab/").unwrap()).open(), (run, None));
    }
}
