//! Seeds, parameters and lines in a lab's address.

use sameseed_base::job::FileJob;
use sameseed_labs::{Form, LabLink, WholeText};

use crate::{link, screen, typed};

#[test]
fn an_address_is_written_in_canonical_form() {
    for (address, written) in [
        ("array?in=8&seed=tiger", "array?seed=tiger&in=8"),
        ("clamper?HI=1,000&lo=0&in=5", "clamper?hi=1000&in=5"),
        ("clamper?lo=-0", "clamper?lo=-0"),
        ("geometry?radius=2.50", "geometry?radius=2.5"),
        ("dice-match?runs=1e6&seed=-1", "dice-match?seed=-1&runs=1000000"),
        ("calendar?in=2024-02-29&in=", "calendar?in=2024-02-29&in="),
        ("circler?seed=5", "circler"),
        ("guess?seed=tiger", "guess?in=110358719"),
    ] {
        assert_eq!(LabLink::from(&typed(address, &[])).to_string(), format!("lab/{written}"));
    }
}

#[test]
fn a_word_seed_is_its_hash_code() {
    assert_eq!(screen(&typed("bank?seed=tiger", &[])), screen(&typed("bank?seed=110358719", &[])));
}

#[test]
fn an_empty_in_is_the_calendars_empty_line() {
    assert!(!typed("calendar?in=2024-02-29", &[]).is_finished());
    assert!(typed("calendar?in=2024-02-29&in=", &[]).is_finished());
}

#[test]
fn a_broken_link_names_the_bad_part() {
    for (address, cause) in [
        ("clamper?lo=ten", "“lo” cannot be “ten”"),
        ("clamper?lo=1e15", "below 1e15"),
        ("clamper?lo=101", "The low bound, 101, is above the high bound, 100."),
        ("clamper?hi=0,5", "use a decimal point"),
        ("clamper?low=5&in=3", "“low”"),
        ("geometry?radius=0", "“radius”"),
        ("geometry?width=1&width=2", "two different values"),
        ("dice-match?seed=0&runs=0", "from 1 to 1,000,000"),
        ("dice-match?seed=0&runs=1000001", "from 1 to 1,000,000"),
        ("dice-collect?seed=0&runs=2.5", "whole number"),
        ("array?sed=1&in=5", "“sed”"),
        ("bank?seed=1.5", "“seed”"),
        ("dice", "no page"),
    ] {
        let message = crate::parse(address).unwrap_err().to_string();
        assert!(message.contains(cause), "{address}: {message}");
    }
}

#[test]
fn a_refused_in_keeps_the_lines_before_it() {
    let (run, problem) = link("range?seed=0&in=10&in=5&in=20").open();
    assert_eq!(run.lines(), ["10"]);
    assert!(problem.unwrap().contains("above high"));
}

#[test]
fn lines_past_the_programs_end_are_mentioned() {
    let (run, problem) = link("clamper?in=5&in=6").open();
    assert_eq!(run.lines(), ["5"]);
    assert!(problem.unwrap().contains("more lines than the program reads"));
}

#[test]
fn the_worker_writes_the_same_text_as_the_page() {
    for address in ["array?seed=tiger&in=5,000", "array?in=%2B300+7", "clamper?hi=5&in=7", "art"] {
        let run = typed(address, &[]);
        for form in [Form::Terminal, Form::Piped] {
            assert_eq!(WholeText::of(&run, form).write(), run.whole_text(form).as_bytes(), "{address}");
        }
    }
}
