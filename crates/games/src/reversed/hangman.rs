//! Reversed Hangman: the coach guesses letters, and the player answers with a pattern such as `-a--a`.

use sameseed_base::text::counted;

use crate::{
    Game, Mark, Notes, Puzzle, Refusal, Review, Unit,
    board::{BoardView, Place},
    game::{Answer, Coach, Effect},
    hangman::BY_FREQUENCY,
    keyboard::{Draft, Entry, Key, KeyState, Keyboard, Press},
    words,
};

const BLANK: char = '-';
const MAX_LETTERS: usize = 20;
/// The first guess comes before the word's length is known.
const FIRST_GUESS: char = 'e';

pub struct ReversedHangman {
    /// Each guess, with the pattern after it.
    answers: Vec<(char, String)>,
    next: char,
    /// Chooses among equally likely letters.
    seed: usize,
}

impl ReversedHangman {
    pub fn new(puzzle: &Puzzle) -> Self {
        Self { answers: Vec::new(), next: FIRST_GUESS, seed: puzzle.seed.value().cast_unsigned() as usize }
    }

    fn pattern(&self) -> Option<&str> {
        Some(&self.answers.last()?.1)
    }

    fn has_tried(&self, letter: char) -> bool {
        self.answers.iter().any(|answer| answer.0 == letter)
    }

    fn misses(&self) -> impl Iterator<Item = char> {
        self.answers.iter().filter(|(letter, pattern)| !pattern.contains(*letter)).map(|answer| answer.0)
    }

    /// The dictionary's words that fit the first `turns` answers.
    fn fitting(&self, turns: usize) -> Vec<&'static str> {
        let fits = |word: &str, (letter, pattern): &(char, String)| {
            word.len() == pattern.len()
                && word
                    .chars()
                    .zip(pattern.chars())
                    .all(|(own, shown)| (own == *letter) == (shown == *letter))
        };
        words::all().filter(|word| self.answers[..turns].iter().all(|answer| fits(word, answer))).collect()
    }

    /// Chooses the untried letter that is in the most fitting words. If no dictionary word fits, chooses the
    /// most common untried letter in English.
    fn choose(&self) -> char {
        let fitting = self.fitting(self.answers.len());
        let holders = |letter: char| fitting.iter().filter(|word| word.contains(letter)).count();
        let mut untried: Vec<_> = BY_FREQUENCY
            .chars()
            .filter(|&letter| !self.has_tried(letter))
            .map(|letter| (letter, holders(letter)))
            .collect();
        let most = untried.iter().map(|letter| letter.1).max().unwrap_or(0);
        untried.retain(|letter| letter.1 == most);
        untried[if most == 0 { 0 } else { self.seed % untried.len() }].0
    }

    /// Parses the player's pattern. `_`, `.` and any dash mean a blank, and `no` means that the pattern is
    /// unchanged.
    fn read(&self, text: &str) -> Result<String, Refusal> {
        let text = text.to_lowercase().replace('—', "--").replace(['_', '.', '–'], "-").replace(' ', "");
        match self.pattern() {
            Some(pattern) if text == "no" && !matches!((pattern, self.next), ("n-", 'o') | ("-o", 'n')) => {
                Ok(pattern.into())
            }
            _ if text.len() > MAX_LETTERS && text.is_ascii() => Err(Refusal::TooLong(MAX_LETTERS)),
            None if text.chars().any(|c| c != BLANK && c != self.next) => {
                Err(Refusal::NotAnAnswer(self.instructions()))
            }
            _ if text.chars().all(|c| c == BLANK || c.is_ascii_lowercase()) => Ok(text),
            _ => Err(Refusal::NotAnAnswer(self.instructions())),
        }
    }

    /// Adds the guessed letter to the pattern wherever `given` has it. The player may leave out letters that
    /// were found earlier.
    fn merge(&self, given: &str) -> Result<String, Refusal> {
        let Some(earlier) = self.pattern() else { return Ok(given.into()) };
        let contradicts = |reason: String| Err(Refusal::Contradiction(format!("That contradicts {reason}.")));
        if given.len() != earlier.len() {
            return contradicts(format!(
                "“{earlier}”, which has {}",
                counted(earlier.len(), "letter", "letters")
            ));
        }
        let mut merged = String::new();
        for (old, new) in earlier.chars().zip(given.chars()) {
            let blame = self.answers.iter().find(|answer| answer.0 == if old == BLANK { new } else { old });
            match blame {
                _ if new == old || new == BLANK => merged.push(old),
                None if new == self.next => merged.push(new),
                Some((letter, pattern)) => {
                    return contradicts(format!("“{pattern}” for {}", letter.to_ascii_uppercase()));
                }
                None => {
                    return Err(Refusal::NotAnAnswer(format!(
                        "I have not guessed {}. {}",
                        new.to_ascii_uppercase(),
                        self.instructions()
                    )));
                }
            }
        }
        if merged.contains(BLANK) && self.answers.len() + 1 == BY_FREQUENCY.len() {
            return contradicts(format!(
                "your other answers: only {} is left for the blanks",
                self.next.to_ascii_uppercase()
            ));
        }
        Ok(merged)
    }

    fn instructions(&self) -> String {
        let (letter, capital) = (self.next, self.next.to_ascii_uppercase());
        match self.pattern() {
            None => format!(
                "Type your word with a dash for every letter but {capital}, as in -{letter}--{letter}."
            ),
            Some(pattern) => format!("Type {pattern} with {capital} in its places, or no."),
        }
    }
}

impl Game for ReversedHangman {
    fn invitation(&self) -> String {
        format!("I guess E. {}", self.instructions())
    }

    fn board(&self, _: &Notes) -> BoardView {
        let place = |c: char| Place::Letter { shown: c.to_ascii_uppercase().into(), is_seen: c != BLANK };
        let misses = self.misses().map(|letter| letter.to_ascii_uppercase().into()).collect();
        BoardView::Gallows { places: self.pattern().unwrap_or_default().chars().map(place).collect(), misses }
    }

    fn caption(&self) -> Option<String> {
        Some(match self.pattern() {
            None => "Think of an English word.".into(),
            Some(_) => format!("Tap each tile that is {}, then Enter.", self.next.to_ascii_uppercase()),
        })
    }

    fn keyboard(&self, _: &Notes, draft: &Draft) -> Keyboard {
        let Some(pattern) = self.pattern() else {
            let keys =
                ["-", "E"].map(|face| Key::typing(face, KeyState::Marked(Mark::Unknown), draft, MAX_LETTERS));
            return Keyboard::typing(Entry::Text, "-e--e", vec![keys.into()], draft);
        };
        let typed = draft.text.to_ascii_lowercase();
        let shown = if typed.len() == pattern.len() && typed.is_ascii() { &typed } else { pattern };
        let key = |(index, c): (usize, char)| {
            let toggled = if c == self.next {
                BLANK
            } else if c == BLANK {
                self.next
            } else {
                c
            };
            let text = format!("{}{toggled}{}", &shown[..index], &shown[index + 1..]);
            Key {
                face: c.to_ascii_uppercase().into(),
                state: KeyState::Place { number: index + 1, is_filled: toggled == c },
                press: Press::Write(draft.with_text(text)),
            }
        };
        let row = vec![Key::command("Not in it", Press::Play(pattern.into())), Key::enter()];
        let rack = shown.char_indices().map(key).collect();
        Keyboard { rack, ..Keyboard::new(Entry::Text, "-a--a, or no", vec![row]) }
    }

    fn guess(&mut self, text: &str) -> Result<Answer, Refusal> {
        let pattern = self.merge(&self.read(text)?)?;
        let (is_hit, is_whole) = (pattern.contains(self.next), !pattern.contains(BLANK));
        self.answers.push((self.next, pattern));
        if is_whole {
            return Ok(Answer {
                effect: Effect::Solved,
                feedback: format!("I got it, with {}!", Unit::Misses.count(self.misses().count())),
            });
        }
        self.next = self.choose();
        let effect = if is_hit { Effect::Hit } else { Effect::Miss };
        Ok(Answer { effect, feedback: format!("I guess {}.", self.next.to_ascii_uppercase()) })
    }

    fn disclosure(&self) -> String {
        super::disclosure(
            "word",
            self.pattern().filter(|pattern| !pattern.contains(BLANK)).map(str::to_ascii_uppercase),
        )
    }
}

impl Coach for ReversedHangman {
    fn hint(&self) -> String {
        format!("I guess {}. {}", self.next.to_ascii_uppercase(), self.instructions())
    }

    fn review(&self) -> Review {
        let summary = "The coach takes the letter in most of its dictionary’s words that fit. Once none is left, it goes by \
                       how common letters are in English.";
        let exchange = |(turn, (letter, pattern)): (usize, &(char, String))| {
            (letter.to_ascii_uppercase().into(), self.fitting(turn).len(), pattern.clone())
        };
        super::review(summary.into(), self.answers.iter().enumerate().map(exchange))
    }
}
