//! Output with a terminal's codes in it.

use sameseed_classroom::playground::{PartSource, Terminal, Transcript};
use sameseed_labs::Form;

/// The text on the screen and the text that is copied. The output arrives in pieces of `size` characters.
fn shown(output: &str, size: usize) -> [String; 2] {
    let mut terminal = Terminal::default();
    for piece in output.chars().collect::<Vec<_>>().chunks(size) {
        let mut more = Transcript::default();
        more.push(&String::from_iter(piece), PartSource::Output(None));
        terminal.append(&more);
    }
    [Form::Terminal, Form::Piped].map(|form| terminal.shown(form).text(form))
}

#[test]
fn codes_act_wherever_the_output_is_cut() {
    for (output, screen, copied) in [
        ("\x1b[1;31mred\x1b[0m\n", "red\n", "red\n"),
        ("10%\r100%\n", "100%\n", "10%\r100%\n"),
        ("long\rab\n", "abng\n", "long\rab\n"),
        ("long\r\x1b[Kab", "ab", "long\rab"),
        ("ab\x08c", "ac", "ab\x08c"),
        ("old\n\x1b[H\x1b[2Jnew", "new", "old\nnew"),
        ("a\nb\n\x1b[Ac\n", "a\nc\n", "a\nb\nc\n"),
        ("\x1b[38;5;999999m\x1b[99999D\x1b[99Aa", "a", "a"),
    ] {
        for size in [1, 2, 100] {
            assert_eq!(shown(output, size), [screen, copied], "{output:?} in pieces of {size}");
        }
    }
}
