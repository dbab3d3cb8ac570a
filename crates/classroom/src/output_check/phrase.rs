//! Guess's phrases, and how to recognise them when a student has changed them.

use sameseed_base::guess::Clue;
pub(super) use sameseed_labs::guess::{GUESS_PROMPT, SEED_ECHO, SEED_PROMPT};

pub(super) const CRASH: &str = "Exception in thread \"";

/// How each phrase begins, in lower case.
pub(super) const OPENINGS: [&str; 6] =
    ["enter a positive", "seed value is", "guess my number", "guess a higher", "guess a lower", "got it in"];

/// Only the letters of a text, in lower case. This ignores spacing, case, numbers and punctuation.
pub(super) fn letters(text: &str) -> String {
    text.bytes()
        .filter(u8::is_ascii_alphabetic)
        .map(|letter| char::from(letter.to_ascii_lowercase()))
        .collect()
}

/// Every whole number in a text, with its sign.
pub(super) fn numbers(text: &str) -> Vec<i32> {
    text.split(|c: char| !c.is_ascii_digit() && c != '-').filter_map(|digits| digits.parse().ok()).collect()
}

pub(super) fn is_seed_prompt(letters: &str) -> bool {
    letters.contains("positive") && hits(letters, &["enter", "integer"]) > 0
}

pub(super) fn is_seed_echo(letters: &str) -> bool {
    letters.starts_with("seedvalueis")
}

pub(super) fn is_guess_prompt(letters: &str) -> bool {
    hits(letters, &["guess", "mynumber", "between"]) > 1
}

pub(super) fn is_win(text: &str) -> bool {
    const WINS: [&str; 8] =
        ["got", "correct", "congratulations", "congrats", "win", "won", "winner", "bingo"];
    let words = words(text);
    let is_count = has_word(&words, &["guesses", "tries", "attempts"]) && !numbers(text).is_empty();
    (has_word(&words, &WINS) || is_count || letters(text).contains("gotit"))
        && !has_word(&words, &["not", "left", "remaining", "far", "have"])
}

/// Returns `Some` if the text is a hint. The inner value is its direction, if its words make that clear.
pub(super) fn hint(text: &str) -> Option<Option<Clue>> {
    let words = words(text);
    let (low, high) =
        (has_word(&words, &["low", "small", "little"]), has_word(&words, &["high", "big", "large"]));
    let up = has_word(&words, &["higher", "bigger", "larger", "greater", "up", "more", "above"]);
    let down = has_word(&words, &["lower", "smaller", "less", "down", "below"]);
    if low != high && has_word(&words, &["too", "to"]) {
        return Some(Some(if low { Clue::Higher } else { Clue::Lower }));
    }
    // "Your guess is higher" and "It is higher than your guess" mean the opposite of each other.
    let is_plain = up != down && !has_word(&words, &["your", "you", "that", "than"]);
    ((up || high) != (down || low)).then_some(is_plain.then_some(if up { Clue::Higher } else { Clue::Lower }))
}

/// The direction of a hint, if it uses the assignment's exact words.
pub(super) fn exact_hint(text: &str) -> Option<Clue> {
    let seen = letters(text);
    [Clue::Higher, Clue::Lower].into_iter().find(|clue| letters(&clue.text(0)) == seen)
}

/// Whether the text is surely from Guess, and not from another program or even another guessing game.
pub(super) fn is_of_guess(text: &str) -> bool {
    let letters = letters(text);
    text.contains("GOT IT IN")
        || text.trim() == SEED_PROMPT.trim()
        || hits(&letters, &["seedvalueis", "guessmynumberbetween", "guessahighernumber", "guessalowernumber"])
            > 0
        || hits(&letters, &["seed", "positiveinteger"]) > 0
            && hits(&letters, &["guess", "higher", "lower"]) > 0
}

/// Whether the line speaks to a player, so that no shell or IDE would have written it.
pub(super) fn talks_to_the_player(text: &str) -> bool {
    const TALK: &str = "hello guessing guesses game play playing thanks thank bye goodbye congratulations luck \
                        win number secret good great nice";
    let words = words(text);
    let has = |word| has_word(&words, &[word]);
    // Shells and IDEs welcome people too, but to something else.
    let welcomes = has("welcome") && (has("guess") || !has("to"));
    (welcomes || TALK.split(' ').any(has)) && !text.contains(['@', '~', '/', '\\', '$'])
}

pub(super) fn mentions_guessing(text: &str) -> bool {
    hits(&letters(text), &["positiveinteger", "seed", "mynumber", "higher", "lower", "guesses"]) > 0
}

fn hits(letters: &str, marks: &[&str]) -> usize {
    marks.iter().filter(|mark| letters.contains(*mark)).count()
}

fn words(text: &str) -> Vec<&str> {
    text.split(|c: char| !c.is_ascii_alphabetic()).filter(|word| !word.is_empty()).collect()
}

fn has_word(words: &[&str], wanted: &[&str]) -> bool {
    words.iter().any(|word| wanted.iter().any(|wanted| wanted.eq_ignore_ascii_case(word)))
}
