//! A run as a game: the exchange about the seed, then one exchange for each guess.

use super::{
    paste::Run,
    phrase::{self, CRASH, GUESS_PROMPT, SEED_PROMPT},
    piece::{Piece, Role},
    roles::pieces_of,
};
use crate::engine::{games::guess::Clue, java::scanner};

/// A prompt, its input and its answer, with any extra text up to the next prompt. Each may be missing.
#[derive(Debug, Default)]
pub(super) struct Exchange(pub Vec<Piece>);

impl Exchange {
    pub(super) fn prompt(&self) -> Option<&Piece> {
        self.0.iter().find(|piece| piece.role.is_prompt())
    }

    /// The win, if a hint comes with it.
    pub(super) fn answer(&self) -> Option<&Piece> {
        self.0.iter().rfind(|piece| piece.role.is_answer())
    }

    pub(super) fn typing(&self) -> impl Iterator<Item = &Piece> {
        self.0.iter().filter(|piece| piece.role == Role::Typed)
    }
}

#[derive(Debug, Default)]
pub(super) struct Play {
    /// Never empty: the first is about the seed.
    pub exchanges: Vec<Exchange>,
    /// The seed and the guesses, if the run shows them.
    pub typed: Vec<i32>,
    /// A hint that the last guess got as well as the win.
    pub hint_with_win: Option<Clue>,
    /// An exception's message and stack trace.
    pub crash: Option<String>,
    /// What was typed instead of a number, just before the crash.
    pub mistyped: Option<String>,
    /// Lines before or after the game that may or may not be the program's.
    pub strays: Vec<String>,
}

impl Play {
    pub(super) fn of(run: &Run) -> Self {
        let mut play = Self::default();
        let mut text = play.take_crash(&run.text);
        play.take_mistyped(&mut text);
        let mut pieces = pieces_of(&text);
        play.typed =
            pieces.iter().filter(|piece| piece.role == Role::Typed).flat_map(Piece::typed_numbers).collect();
        play.take_strays(&mut pieces, run);
        play.group(pieces);
        play
    }

    /// False for text that has too little of the game in it to be judged.
    pub(super) fn is_recognisable(&self) -> bool {
        let named = self.pieces().filter(|piece| piece.role != Role::Extra && piece.role != Role::Typed);
        let is_familiar = |piece: &Piece| phrase::mentions_guessing(&piece.text) && piece.role != Role::Extra;
        self.crash.is_some() || self.pieces().any(is_familiar) || named.count() > 3
    }

    pub(super) fn pieces(&self) -> impl Iterator<Item = &Piece> {
        self.exchanges.iter().flat_map(|exchange| &exchange.0)
    }

    pub(super) fn is_won(&self) -> bool {
        self.pieces().any(|piece| piece.role == Role::Win)
    }

    /// The seed as the program printed it back.
    pub(super) fn echoed_seed(&self) -> Option<i32> {
        phrase::numbers(&self.exchanges[0].answer()?.text).first().copied()
    }

    /// IDEs mix the two output streams freely, so the trace is taken from wherever it stands.
    fn take_crash(&mut self, text: &str) -> String {
        let mut own = String::new();
        for line in text.split_inclusive('\n') {
            let is_trace =
                ["at ", "Caused by: ", "... "].iter().any(|start| line.trim_start().starts_with(start));
            match (&mut self.crash, line.find(CRASH)) {
                (None, Some(at)) => {
                    own.push_str(&line[..at]);
                    self.crash = Some(line[at..].into());
                }
                (Some(crash), _) if is_trace => crash.push_str(line),
                _ => own.push_str(line),
            }
        }
        own
    }

    fn take_mistyped(&mut self, text: &mut String) {
        let Some(crash) = &self.crash else { return };
        let last_line = text.lines().next_back().unwrap_or("");
        if let Some(typed) = last_line.strip_prefix(GUESS_PROMPT).or(last_line.strip_prefix(SEED_PROMPT))
            && (crash.contains("InputMismatchException") || crash.contains("NumberFormatException"))
            && text.ends_with('\n')
            && typed.split_ascii_whitespace().any(|token| scanner::int(token).is_err())
            && !phrase::mentions_guessing(typed)
        {
            let length = text.len() - typed.len() - 1;
            self.mistyped = Some(typed.into());
            text.truncate(length);
        }
    }

    fn take_strays(&mut self, pieces: &mut Vec<Piece>, run: &Run) {
        let is_named = |piece: &Piece| piece.role != Role::Extra;
        let (Some(first), Some(last)) = (pieces.iter().position(is_named), pieces.iter().rposition(is_named))
        else {
            return;
        };

        let mut index = 0;
        pieces.retain(|piece| {
            let is_outer = index < first && run.launch.is_none() || index > last && !run.closed;
            index += 1;

            let is_own = phrase::talks_to_the_player(&piece.text);
            if is_outer && !is_own {
                self.strays.push(piece.text.clone());
            }
            !is_outer || is_own
        });
    }

    fn group(&mut self, pieces: Vec<Piece>) {
        let prompts = pieces.iter().filter(|piece| piece.role == Role::GuessPrompt).count();
        let wins_at_once = |piece: &Piece| piece.role == Role::Win && phrase::numbers(&piece.text) == [1];
        let marks_each_guess = prompts > 1 || !self.typed.is_empty() || pieces.iter().any(wins_at_once);
        let mut exchange = Exchange::default();
        let (mut has_typing, mut answer) = (false, None::<usize>);
        for mut piece in pieces {
            let is_first = self.exchanges.is_empty();
            let starts_next = match piece.role {
                Role::GuessPrompt => is_first || !has_typing || exchange.0.len() > 1,
                Role::Typed => answer.is_some() && (has_typing || !is_first),
                role => role.is_reply() && (is_first || answer.is_some() && !marks_each_guess),
            };
            if starts_next {
                self.exchanges.push(std::mem::take(&mut exchange));
                (has_typing, answer) = (false, None);
            }
            // Of two answers to one guess the win counts, or else the first. A clear hint may stand beside a win.
            match answer {
                Some(at) if piece.role == Role::Win => match exchange.0[at].role {
                    Role::Hint(Some(clue)) => self.hint_with_win = Some(clue),
                    _ => exchange.0[at].role = Role::Extra,
                },
                Some(_) if piece.role.is_answer() => piece.role = Role::Extra,
                _ => {}
            }
            has_typing |= piece.role == Role::Typed;
            if piece.role.is_answer() {
                answer = Some(exchange.0.len());
            }
            exchange.0.push(piece);
        }
        self.exchanges.push(exchange);
    }
}
