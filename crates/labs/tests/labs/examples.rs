//! The assignments' own examples, and awkward input that must simply work.

use crate::{screen, typed};

#[test]
fn the_crossworder_example_matches_with_its_prompts() {
    let run = typed("crossworder", &["coffee", "suffering"]);
    assert_eq!(screen(&run), include_str!("../../../../tests/fixtures/crossworder.txt"));
}

#[test]
fn the_ticker_example_matches() {
    let text = screen(&typed("ticker", &["Heffalumps", "Woozles", "17", "9"]));
    assert_eq!(text.split_once("\n\n").unwrap().1, include_str!("../../../../tests/fixtures/ticker.txt"));
}

#[test]
fn each_input_gives_its_answer() {
    let cases: &[(&str, &[&str], &str)] = &[
        ("circler", &["0", "0", "1", "0"], "(x - 0.5)^2 + (y - 0)^2 = 0.5^2"),
        ("circler", &["-3 0", "-1 0"], "(x - -2)^2 + (y - 0)^2 = 1^2"),
        ("circler", &["0 0 1 1"], "(x - 0.5)^2 + (y - 0.5)^2 = 0.707107^2"),
        ("circler", &["-0.0000002 -0 0 -0"], "(x - 0)^2 + (y - 0)^2 = 0^2"),
        ("circler", &["100 20 100 20"], "(x - 100)^2 + (y - 20)^2 = 0^2"),
        ("clamper", &["1,000"], "Clamped to [0.0, 100.0]: 100.0"),
        ("clamper?lo=-5&hi=-5", &["3"], "Clamped to [-5.0, -5.0]: -5.0"),
        ("range?seed=0", &["7", "7"], "Random integer: 7"),
        ("usernamer", &["Robin Steele"], "Username: rsteele"),
        ("usernamer", &["  robin   STEELE "], "Username: rsteele"),
        ("usernamer", &["Robin\u{a0}Steele"], "Username: rsteele"),
        ("usernamer", &["Émile Zola"], "Username: ézola"),
        ("usernamer", &["E\u{301}mile Zola"], "Username: e\u{301}zola"),
        ("usernamer", &["Ludwig van Beethoven"], "Username: lvanbeethoven"),
        ("usernamer", &["a <b>"], "Username: a<b>"),
        (
            "ticker",
            &["The Heffalumps of Old", "<b>", "12345 -9"],
            "The Heffalumps of Old|12345\n<b>            |  -9",
        ),
        ("crossworder", &["Été", "café"], "café\n   t\n   é"),
        ("crossworder", &["no\u{308}l", "e\u{301}l"], " n\n o\u{308}\ne\u{301}l"),
        ("crossworder", &["abc", "xyz"], "The words have no letter in common, so they cannot cross."),
        ("calendar", &["2024-03-01", "2024-02-28"], "Days between: -2"),
    ];
    for (address, lines, ending) in cases {
        let run = typed(address, lines);
        assert!(run.is_finished(), "{address} {lines:?}");
        assert!(screen(&run).ends_with(&format!("\n{ending}\n")), "{address} printed:\n{}", screen(&run));
    }
}
