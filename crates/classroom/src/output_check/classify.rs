//! Classifies a run's segments by their position, so that a run can be followed however it is worded. The text before a
//! typed number is a prompt, and the text after a guess is its answer.

use super::{
    phrase,
    segment::{Segment, SegmentKind, cut},
};

/// How many segments of extra text may lie between two segments that belong together.
const REACH: usize = 6;

/// Splits a run into classified segments. None of them is left as a [`SegmentKind::Number`].
pub(super) fn segments_of(text: &str) -> Vec<Segment> {
    let mut segments = cut(text);
    confine(&mut segments);
    find_typing(&mut segments);
    let mut segments = joined(segments, |last, next| {
        (next.kind == SegmentKind::Number && !last.kind.is_prompt()).then_some(last.kind)
    });
    for segment in segments.iter_mut().filter(|segment| segment.kind == SegmentKind::Number) {
        segment.kind = SegmentKind::Extra;
    }
    let is_typed = has(&segments, SegmentKind::Typed);
    find_prompts(&mut segments, is_typed);
    find_answers(&mut segments, is_typed);
    joined(segments, |last, next| match (last.kind, next.kind) {
        (_, SegmentKind::Typed) => None,
        (SegmentKind::Extra, kind) | (SegmentKind::Hint(_), kind @ SegmentKind::Hint(_)) => Some(kind),
        (kind, SegmentKind::Extra) if is_typed || !kind.is_prompt() => Some(kind),
        _ => None,
    })
}

/// Marks everything before the seed's prompt and after the win as extra text, even if its words look like the game's.
fn confine(segments: &mut [Segment]) {
    let echo = segments.iter().position(|segment| segment.kind == SegmentKind::SeedEcho);
    let start = segments[..echo.unwrap_or(segments.len())]
        .iter()
        .position(|segment| segment.kind == SegmentKind::SeedPrompt);
    let is_win = |segment: &Segment| segment.kind == SegmentKind::Win;
    let last_hint = segments.iter().rposition(|segment| matches!(segment.kind, SegmentKind::Hint(_)));
    let after_hints = last_hint.or(echo).unwrap_or(0);
    let win = (segments
        .iter()
        .position(|segment| is_win(segment) && phrase::letters(&segment.text).starts_with("gotitin")))
    .or_else(|| Some(after_hints + segments[after_hints..].iter().position(is_win)?));

    let mut starts_line = true;
    for (index, segment) in segments.iter_mut().enumerate() {
        let at = Some(index);
        let belongs = match segment.kind {
            SegmentKind::SeedPrompt => at == start,
            SegmentKind::SeedEcho => at == echo,
            SegmentKind::Win => at == win,
            SegmentKind::Number => at > start || starts_line,
            SegmentKind::Hint(_) => at > start && index > 0,
            _ => at > start,
        };
        if !belongs || win.is_some_and(|win| index > win) {
            segment.kind = SegmentKind::Extra;
        }
        starts_line = segment.ends_line();
    }
}

/// Decides which numbers were typed, and which the program printed.
fn find_typing(segments: &mut [Segment]) {
    let numbers: Vec<usize> =
        (0..segments.len()).filter(|&at| segments[at].kind == SegmentKind::Number).collect();
    let is_echoed = |at: usize| at > 0 && segments[at - 1].kind == SegmentKind::SeedEcho;
    let answers_at_once =
        segments.windows(2).any(|pair| pair[0].kind.is_prompt() && pair[1].kind.is_answer());
    let typed = if answers_at_once {
        // Answers follow prompts directly, so the input was piped, unless it was all typed ahead and shows in one
        // place.
        let ahead: Vec<usize> = numbers.into_iter().filter(|&at| !is_echoed(at)).collect();
        let count: usize = ahead.iter().map(|&at| segments[at].typed_numbers().count()).sum();
        if count > segments.iter().filter(|segment| segment.kind.is_reply()).count() {
            ahead
        } else {
            Vec::new()
        }
    } else {
        typed_in_turn(segments, &numbers)
    };
    for at in typed {
        segments[at].kind = SegmentKind::Typed;
    }
}

fn typed_in_turn(segments: &[Segment], numbers: &[usize]) -> Vec<usize> {
    let has_hints = segments.iter().any(|segment| matches!(segment.kind, SegmentKind::Hint(_)));
    let has_seed_prompt = has(segments, SegmentKind::SeedPrompt);
    let lead = |at: usize| segments[..at].iter().rev().take(REACH).find(|segment| !segment.is_blank());
    let lead_letters = |nth: usize| Some(phrase::letters(&lead(*numbers.get(nth)?)?.text));
    let mut typed: Vec<usize> = Vec::new();
    let mut is_sure = false;
    for (nth, &at) in numbers.iter().enumerate() {
        let lead_kind = lead(at).map(|lead| lead.kind);
        let next = next_kind(segments, at);
        let is_unanswered = typed.len() > 1
            && typed.last().is_some_and(|&last| at - last <= 2 && !segments[last + 1].kind.is_reply());
        let is_typed = if lead_kind.is_some_and(SegmentKind::is_prompt) {
            is_sure = true;
            true
        } else if lead_kind == Some(SegmentKind::SeedEcho) || is_unanswered {
            false
        } else if nth == 0 && !has_seed_prompt {
            is_sure |= next == Some(SegmentKind::SeedEcho);
            true
        } else {
            let repeats = |other| lead_letters(other) == lead_letters(nth);
            let is_answered = next.is_some_and(SegmentKind::is_reply)
                && segments[at + 1..]
                    .iter()
                    .take(REACH)
                    .take_while(|next| !next.kind.is_reply())
                    .all(|next| !next.asks());
            let ends_a_typed_run = at + 1 == segments.len() && typed.len() > 1;
            let follows_a_repeated_prompt = !has_hints
                && !has(&segments[at..segments.len().min(at + REACH)], SegmentKind::GuessPrompt)
                && (repeats(nth + 1) || repeats(nth.wrapping_sub(1)));
            is_answered || ends_a_typed_run || follows_a_repeated_prompt
        };
        if is_typed {
            typed.push(at);
        }
    }
    // A single number is more likely to be the seed printed back than something typed.
    if is_sure || typed.len() > 1 { typed } else { Vec::new() }
}

fn find_prompts(segments: &mut [Segment], is_typed: bool) {
    let knows_guess_prompt = has(segments, SegmentKind::GuessPrompt);
    let mut is_past_seed = has(segments, SegmentKind::SeedPrompt);
    let first = segments.iter().position(|segment| segment.kind == SegmentKind::SeedPrompt).unwrap_or(0);
    let end = segments.iter().position(|segment| segment.kind == SegmentKind::Win).unwrap_or(segments.len());
    let mut has_prompt = false;
    for at in first..end {
        let (segment, next) = (&segments[at], segments.get(at + 1));
        let next_kind = next.map(|next| next.kind);
        let follows_typing = at > 0 && segments[at - 1].kind == SegmentKind::Typed;
        let is_prompt = segment.is_unnamed()
            && !has_prompt
            && if is_typed {
                next_kind == Some(SegmentKind::Typed)
                    && (!segment.ends_line() || segment.asks() || !follows_typing)
            } else {
                let may_ask =
                    segment.asks() && (!knows_guess_prompt || !is_past_seed && !segment.ends_line());
                next_kind.is_some_and(SegmentKind::is_answer) || may_ask
            };
        // A line that only announces the game is followed by the real prompt.
        let announces = segment.kind == SegmentKind::GuessPrompt
            && next_kind == Some(SegmentKind::GuessPrompt)
            && (is_typed || segment.ends_line() && !segment.asks());
        if is_prompt {
            let asks_guess = is_past_seed || next_kind.is_some_and(SegmentKind::is_reply);
            segments[at].kind = if asks_guess { SegmentKind::GuessPrompt } else { SegmentKind::SeedPrompt };
        } else if announces {
            segments[at].kind = SegmentKind::Extra;
        }
        let segment = &segments[at];
        is_past_seed |= segment.kind != SegmentKind::Extra;
        has_prompt = segment.kind.is_prompt()
            || has_prompt && segment.kind == SegmentKind::Extra && !segment.ends_line();
    }
}

fn find_answers(segments: &mut [Segment], is_typed: bool) {
    let mut has_echo = has(segments, SegmentKind::SeedEcho);
    let mut inputs = 0;
    let mut is_guessing = false;
    let mut is_waiting = false;
    for at in 0..segments.len() {
        let segment = &segments[at];
        if segment.kind == SegmentKind::Typed || !is_typed && segment.kind.is_prompt() {
            inputs += 1;
            is_waiting = true;
        }
        is_guessing |= inputs > 1 || segment.kind == SegmentKind::GuessPrompt || segment.kind.is_reply();
        is_waiting &= !segment.kind.is_answer();
        if !is_waiting || !segment.is_unnamed() {
            continue;
        }
        if !is_guessing {
            let letters = phrase::letters(&segment.text);
            if !has_echo
                && (letters.contains("seed")
                    || !letters.is_empty() && phrase::numbers(&segment.text).len() == 1)
            {
                segments[at].kind = SegmentKind::SeedEcho;
                has_echo = true;
            }
        } else if !next_kind(segments, at).is_some_and(SegmentKind::is_reply) {
            segments[at].kind =
                if next_kind(segments, at).is_some() { SegmentKind::Hint(None) } else { SegmentKind::Win };
            is_waiting = false;
        }
    }
}

/// Joins neighbours on one line wherever `kind_of_both` gives them a kind.
fn joined(
    segments: Vec<Segment>,
    kind_of_both: impl Fn(&Segment, &Segment) -> Option<SegmentKind>,
) -> Vec<Segment> {
    let mut joined: Vec<Segment> = Vec::new();
    for segment in segments {
        if let Some(last) = joined.last_mut()
            && !last.ends_line()
            && let Some(kind) = kind_of_both(last, &segment)
        {
            last.kind = kind;
            last.text.push_str(&segment.text);
        } else {
            joined.push(segment);
        }
    }
    joined
}

fn next_kind(segments: &[Segment], at: usize) -> Option<SegmentKind> {
    segments[at + 1..].iter().take(REACH).map(|segment| segment.kind).find(|&kind| kind != SegmentKind::Extra)
}

fn has(segments: &[Segment], kind: SegmentKind) -> bool {
    segments.iter().any(|segment| segment.kind == kind)
}
