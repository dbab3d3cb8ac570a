//! A run as a game: the exchange about the seed, then one exchange for each guess.

use super::{
    classify::segments_of,
    paste::PastedRun,
    phrase::{self, CRASH, GUESS_PROMPT, SEED_PROMPT},
    segment::{Segment, SegmentKind},
};
use crate::engine::{games::guess::Clue, java::scanner};

/// A prompt, its input and its answer, with any extra text up to the next prompt. Each may be missing.
#[derive(Debug, Default)]
pub(super) struct Exchange(pub Vec<Segment>);

impl Exchange {
    pub(super) fn prompt(&self) -> Option<&Segment> {
        self.0.iter().find(|segment| segment.kind.is_prompt())
    }

    /// The win, if a hint comes with it.
    pub(super) fn answer(&self) -> Option<&Segment> {
        self.0.iter().rfind(|segment| segment.kind.is_answer())
    }

    pub(super) fn typing(&self) -> impl Iterator<Item = &Segment> {
        self.0.iter().filter(|segment| segment.kind == SegmentKind::Typed)
    }
}

#[derive(Debug, Default)]
pub(super) struct Dialogue {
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

impl Dialogue {
    pub(super) fn of(run: &PastedRun) -> Self {
        let mut dialogue = Self::default();
        let mut text = dialogue.take_crash(&run.text);
        dialogue.take_mistyped(&mut text);
        let mut segments = segments_of(&text);
        dialogue.typed = segments
            .iter()
            .filter(|segment| segment.kind == SegmentKind::Typed)
            .flat_map(Segment::typed_numbers)
            .collect();
        dialogue.take_strays(&mut segments, run);
        dialogue.group(segments);
        dialogue
    }

    /// False for text that has too little of the game in it to be judged.
    pub(super) fn is_recognisable(&self) -> bool {
        let named = self
            .segments()
            .filter(|segment| segment.kind != SegmentKind::Extra && segment.kind != SegmentKind::Typed);
        let is_familiar = |segment: &Segment| {
            phrase::mentions_guessing(&segment.text) && segment.kind != SegmentKind::Extra
        };
        self.crash.is_some() || self.segments().any(is_familiar) || named.count() > 3
    }

    pub(super) fn segments(&self) -> impl Iterator<Item = &Segment> {
        self.exchanges.iter().flat_map(|exchange| &exchange.0)
    }

    pub(super) fn is_won(&self) -> bool {
        self.segments().any(|segment| segment.kind == SegmentKind::Win)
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

    fn take_strays(&mut self, segments: &mut Vec<Segment>, run: &PastedRun) {
        let is_named = |segment: &Segment| segment.kind != SegmentKind::Extra;
        let (Some(first), Some(last)) =
            (segments.iter().position(is_named), segments.iter().rposition(is_named))
        else {
            return;
        };

        let mut index = 0;
        segments.retain(|segment| {
            let is_outer = index < first && run.launch.is_none() || index > last && !run.closed;
            index += 1;

            let is_own = phrase::talks_to_the_player(&segment.text);
            if is_outer && !is_own {
                self.strays.push(segment.text.clone());
            }
            !is_outer || is_own
        });
    }

    fn group(&mut self, segments: Vec<Segment>) {
        let prompts = segments.iter().filter(|segment| segment.kind == SegmentKind::GuessPrompt).count();
        let wins_at_once =
            |segment: &Segment| segment.kind == SegmentKind::Win && phrase::numbers(&segment.text) == [1];
        let marks_each_guess = prompts > 1 || !self.typed.is_empty() || segments.iter().any(wins_at_once);
        let mut exchange = Exchange::default();
        let (mut has_typing, mut answer) = (false, None::<usize>);
        for mut segment in segments {
            let is_first = self.exchanges.is_empty();
            let starts_next = match segment.kind {
                SegmentKind::GuessPrompt => is_first || !has_typing || exchange.0.len() > 1,
                SegmentKind::Typed => answer.is_some() && (has_typing || !is_first),
                kind => kind.is_reply() && (is_first || answer.is_some() && !marks_each_guess),
            };
            if starts_next {
                self.exchanges.push(std::mem::take(&mut exchange));
                (has_typing, answer) = (false, None);
            }
            // Of two answers to one guess the win counts, or else the first. A clear hint may stand beside a win.
            match answer {
                Some(at) if segment.kind == SegmentKind::Win => match exchange.0[at].kind {
                    SegmentKind::Hint(Some(clue)) => self.hint_with_win = Some(clue),
                    _ => exchange.0[at].kind = SegmentKind::Extra,
                },
                Some(_) if segment.kind.is_answer() => segment.kind = SegmentKind::Extra,
                _ => {}
            }
            has_typing |= segment.kind == SegmentKind::Typed;
            if segment.kind.is_answer() {
                answer = Some(exchange.0.len());
            }
            exchange.0.push(segment);
        }
        self.exchanges.push(exchange);
    }
}
