//! Compares the value of a call, as `CallValue.java` writes it.

use sameseed_compiler::tokens::{Open, Token, Tokens};

use super::{Mismatch, common_prefix_length, excerpt};

/// Without a tolerance, two decimals may differ by this share of their size, which allows for `float` arithmetic.
const SHARE: f64 = 1e-6;
/// They may also differ by this much, so that a rounding error passes for 0.
const TINY: f64 = 1e-12;

pub fn mismatch(expected: &str, actual: &str, tolerance: Option<f64>) -> Option<Mismatch> {
    let (wanted, got) = (pieces(expected), pieces(actual));
    let agree = |one: &str, other: &str| {
        one == other
            || decimal(one).zip(decimal(other)).is_some_and(|(one, other)| {
                (one - other).abs() <= tolerance.unwrap_or(TINY).max(SHARE * one.abs().max(other.abs()))
            })
    };
    let index = wanted.iter().zip(&got).take_while(|(one, other)| agree(one, other)).count();
    if index == wanted.len().max(got.len()) {
        return None;
    }
    let shared =
        wanted.get(index).zip(got.get(index)).map_or(0, |(one, other)| common_prefix_length(one, other));
    let [expected_at, at] =
        [&wanted, &got].map(|pieces| pieces[..index].iter().map(|piece| piece.len()).sum::<usize>() + shared);
    let problem = match (expected.strip_prefix("throws "), actual.strip_prefix("throws ")) {
        (Some(wanted), Some(thrown)) => format!("It should throw `{wanted}`, but it threw `{thrown}`."),
        (Some(wanted), None) => format!("It should throw `{wanted}`, but it did not throw an exception."),
        _ if actual.is_empty() => format!(
            "The call should give {}, but it ended the program instead. Remove \
            the call to `System.exit`.",
            excerpt(expected)
        ),
        _ => format!("It should give {}, but it gave {}.", excerpt(expected), excerpt(actual)),
    };
    Some(Mismatch { problem, at, expected_at: Some(expected_at), ..Mismatch::default() })
}

/// Splits a value into Java's tokens, but keeps each number in one piece with its signs.
fn pieces(text: &str) -> Vec<&str> {
    let (mut pieces, mut start, mut end) = (Vec::new(), 0, 0);
    for (token, piece) in Tokens::new(text, Open::Nothing) {
        end += piece.len();
        if piece != "-" && !(token == Token::Number && piece.ends_with('E')) {
            pieces.push(&text[start..end]);
            start = end;
        }
    }
    pieces.extend(Some(&text[start..]).filter(|rest| !rest.is_empty()));
    pieces
}

fn decimal(piece: &str) -> Option<f64> {
    piece.parse().ok().filter(|number: &f64| piece.contains('.') && number.is_finite())
}
