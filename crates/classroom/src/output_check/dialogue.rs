//! Reads a run as a game: one exchange about the seed, and then one exchange for each guess.

use sameseed_base::{guess::Clue, scanner};

use super::{
    classify::segments_of,
    paste::PastedRun,
    phrase::{self, CRASH, GUESS_PROMPT, SEED_PROMPT},
    segment::{Segment, SegmentKind},
};

/// A prompt, its input and its answer, with any extra text up to the next prompt. Each may be missing.
#[derive(Debug, Default)]
pub(super) struct Exchange(pub Vec<Segment>);

impl Exchange {
    pub(super) fn prompt(&self) -> Option<&Segment> {
        self.0.iter().find(|segment| segment.kind.is_prompt())
    }

    /// The answer, or the last answer if there are several.
    pub(super) fn answer(&self) -> Option<&Segment> {
        self.0.iter().rfind(|segment| segment.kind.is_answer())
    }

    /// The program's replies to this guess. `None` is a hint whose direction could not be read.
    pub(super) fn replies(&self) -> Vec<Option<Clue>> {
        let reply = |segment: &Segment| match segment.kind {
            SegmentKind::Hint(clue) => Some(clue),
            SegmentKind::Win => Some(Some(Clue::Correct)),
            _ => None,
        };
        self.0.iter().filter_map(reply).collect()
    }

    pub(super) fn typing(&self) -> impl Iterator<Item = &Segment> {
        self.0.iter().filter(|segment| segment.kind == SegmentKind::Typed)
    }
}

#[derive(Debug, Default)]
pub(super) struct Dialogue {
    /// There is always at least one exchange, and the first is about the seed.
    pub exchanges: Vec<Exchange>,
    /// The seed and the guesses, if the run shows them.
    pub typed: Vec<i32>,
    /// Whether the game goes on after the win. Everything after the win is then extra text.
    pub asks_after_win: bool,
    /// Whether the loop prints its prompt last, so that the first guess has no prompt and the last prompt has no guess.
    pub prompts_last: bool,
    /// An exception's message and stack trace.
    pub crash: Option<String>,
    /// What was typed instead of a number. The rest of the run is ignored.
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
        dialogue.find_misplaced(&mut segments);
        dialogue.take_strays(&mut segments, run);
        dialogue.group(segments);
        dialogue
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

    /// Moves any stack trace into `crash`, and returns the remaining text. The trace may be anywhere, because IDEs
    /// interleave the two output streams.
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
        let is_number = |token: &str| scanner::int(token).is_ok();
        let is_mismatch = (self.crash.iter())
            .any(|crash| crash.contains("InputMismatchException") || crash.contains("NumberFormatException"));
        let (mut start, mut has_typed) = (0, false);
        let mut lines = text.split_inclusive('\n').peekable();
        while let Some(line) = lines.next() {
            let typed = line.strip_prefix(GUESS_PROMPT).or(line.strip_prefix(SEED_PROMPT)).unwrap_or("");
            let tokens: Vec<&str> = typed.split_ascii_whitespace().collect();
            start += line.len();
            if tokens.iter().all(|token| is_number(token)) {
                has_typed |= !tokens.is_empty();
                continue;
            }
            // Words before a number are more likely the end of the program's own prompt.
            let precedes_number = !is_number(tokens[0])
                && (is_number(tokens[tokens.len() - 1])
                    || lines.peek().is_some_and(|next| is_number(next.trim())));
            let is_printed =
                phrase::mentions_guessing(typed) || phrase::hint(typed).is_some() || phrase::is_win(typed);
            if (has_typed || is_mismatch) && !precedes_number && !is_printed && typed.ends_with('\n') {
                let length = start - typed.len();
                self.mistyped = Some(typed.trim_end().into());
                self.crash = None;
                return text.truncate(length);
            }
        }
    }

    /// Finds the game's phrases in places where a right program never prints them.
    fn find_misplaced(&mut self, segments: &mut [Segment]) {
        let is_prompt = |segment: &Segment| phrase::is_guess_prompt(&phrase::letters(&segment.text));
        let prompts = segments.iter().filter(|segment| segment.kind == SegmentKind::GuessPrompt).count();
        let echo = segments.iter().position(|segment| segment.kind == SegmentKind::SeedEcho);
        let first = echo.map(|echo| echo + 1).filter(|&first| first + 1 < segments.len());
        let lacks_first_prompt = first.is_some_and(|first| {
            matches!(segments[first].kind, SegmentKind::Typed | SegmentKind::Hint(_))
                && segments[first + 1..]
                    .iter()
                    .take(2)
                    .any(|segment| segment.kind == SegmentKind::GuessPrompt)
        });
        let mut count = None;
        if let Some(win) = segments.iter().position(|segment| segment.kind == SegmentKind::Win) {
            count = phrase::numbers(&segments[win].text).first().copied();
            if let Some(next) = segments.get_mut(win + 1)
                && let Some(clue) = phrase::exact_hint(&next.text)
            {
                next.kind = SegmentKind::Hint(Some(clue));
            }
            let later = segments[win + 1..].iter().filter(|segment| is_prompt(segment)).count();
            let is_spare = |at: usize| {
                segments[at].kind == SegmentKind::GuessPrompt
                    && matches!(segments[at - 1].kind, SegmentKind::GuessPrompt | SegmentKind::Typed)
            };
            let prompts_late = win > 2
                && is_spare(win - 1)
                && first.is_some_and(|first| {
                    segments[first..=first + 1].iter().any(|segment| segment.kind.is_reply())
                });
            self.prompts_last = lacks_first_prompt && (later == 1 || prompts_late);
            self.asks_after_win = later > 0 && !self.prompts_last;
            if self.prompts_last && later == 0 {
                segments[win - 1].kind = SegmentKind::Extra;
            }
        }
        // A loop that answers before it reads gives a hint for the initial value of `guess`.
        if let Some(first) = first
            && segments[first].kind.is_reply()
            && segments[first + 1].kind == SegmentKind::GuessPrompt
            && !self.prompts_last
            && (!self.typed.is_empty() || count.is_some_and(|count| usize::try_from(count) == Ok(prompts)))
        {
            segments[first].kind = SegmentKind::Extra;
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
        let replies = segments.iter().filter(|segment| segment.kind.is_reply()).count();
        let has_two_hints_for_one_prompt =
            prompts == 1 && replies == 2 && segments.iter().all(|segment| segment.kind != SegmentKind::Win);
        let marks_each_guess = prompts > 1
            || has_two_hints_for_one_prompt
            || !self.typed.is_empty()
            || segments.iter().any(wins_at_once);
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
            // If one guess has two answers, the win counts, or else the first answer. A hint in the assignment's exact
            // words is kept as well.
            if let Some(at) = answer.filter(|_| segment.kind.is_answer()) {
                if segment.kind != SegmentKind::Win && phrase::exact_hint(&segment.text).is_none() {
                    segment.kind = SegmentKind::Extra;
                } else if segment.kind == SegmentKind::Win
                    && !matches!(exchange.0[at].kind, SegmentKind::Hint(Some(_)))
                {
                    exchange.0[at].kind = SegmentKind::Extra;
                }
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
