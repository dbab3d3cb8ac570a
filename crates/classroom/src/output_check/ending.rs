//! Works out how a run ended: normally, by a crash, or not at all.

use sameseed_base::guess::secret;

use super::{
    Certainty, Mistake, OutputFinding, behaviour::Ending, judgement::Judgement, paste::PastedRun, phrase,
    report::excerpt, segment::SegmentKind,
};

/// A line that is printed this many more times than there were inputs shows a loop that reads nothing.
const FLOOD: usize = 10;

impl Judgement {
    pub(super) fn ending(&self, run: &PastedRun) -> Ending {
        let dialogue = &self.dialogue;
        let (last, number) =
            (&dialogue.exchanges[dialogue.exchanges.len() - 1], dialogue.exchanges.len() - 1);
        let is_broken_off = run.is_cut_off || dialogue.crash.is_some() || dialogue.mistyped.is_some();
        let is_whole = !is_broken_off && (run.closed || dialogue.typed.is_empty());
        let has_asked = dialogue.typed.len() > 1
            || dialogue
                .segments()
                .any(|segment| matches!(segment.kind, SegmentKind::GuessPrompt | SegmentKind::Hint(_)));
        let is_first_right = self.input.get(1).copied() == self.seed().map(secret);
        let has_last_guess = self.input.len() > number;
        let wins_without_a_guess = dialogue.is_won() && !is_first_right;
        let ends_after_the_seed = number == 0 && is_whole && last.answer().is_some();
        let ends_silently_at_the_secret = !is_broken_off
            && last.answer().is_none()
            && self.input.get(number).copied() == self.seed().map(secret);
        if !has_asked && (wins_without_a_guess || ends_after_the_seed) {
            Ending::Unplayed
        } else if dialogue.asks_after_win {
            Ending::GoesOn
        } else if dialogue.is_won() {
            Ending::Over
        } else if last.answer().is_none() && !has_last_guess {
            Ending::Asking
        } else if is_whole || ends_silently_at_the_secret {
            Ending::Over
        } else {
            Ending::Unknown
        }
    }

    /// Detects a program that does not stop. Any other difference in such a run is a result of that, and is not
    /// reported.
    pub(super) fn endless_loop(&self, run: &PastedRun, inputs: usize) -> Option<OutputFinding> {
        let dialogue = &self.dialogue;
        let printed = || {
            dialogue.segments().filter(|segment| segment.kind != SegmentKind::Typed && !segment.is_blank())
        };
        // Use the last segment but one, because the last may be cut short.
        let late = printed().nth(printed().count().saturating_sub(2))?;
        let letters = phrase::letters(&late.text);
        let repeats = printed().filter(|segment| phrase::letters(&segment.text) == letters).count();
        let ends_in_win = printed().last().is_some_and(|last| last.kind == SegmentKind::Win);
        // An endless loop answers its prompts at once, as a piped run does, so its typed numbers were classified as
        // printed. Count them here instead.
        let numbers = printed().filter(|segment| segment.text.trim().parse::<i32>().is_ok()).count();
        let inputs = if inputs == 0 && (numbers > 1 || run.is_cut_off) { numbers.max(1) } else { inputs };
        let evidence = if inputs > 0 && repeats > inputs + FLOOD && !ends_in_win && !letters.is_empty() {
            format!("It prints {} over and over, without reading a new guess.", excerpt(&late.text))
        } else if run.is_cut_off && dialogue.is_won() && !dialogue.asks_after_win {
            "Your program was still running after the right guess, and had to be stopped.".into()
        } else if run.is_cut_off && run.is_scripted() && dialogue.exchanges[0].answer().is_some() {
            "Your program had all its input, but kept running until it was stopped.".into()
        } else {
            return None;
        };
        Some(OutputFinding::proven(Mistake::EndlessLoop, evidence))
    }

    pub(super) fn check_ending(&mut self, run: &PastedRun) {
        if let Some(typed) = &self.dialogue.mistyped {
            let typed = excerpt(typed);
            return self.doubt(format!(
                "{typed} is not just a whole number. Run it again, typing one number on each line."
            ));
        }
        if self.dialogue.asks_after_win {
            let finding = OutputFinding::proven(
                Mistake::EndlessLoop,
                "Your program asks for another guess \
                after the right one."
                    .into(),
            );
            // This is only an effect: if the win itself was wrong, going on is not a second mistake.
            self.effects.push(finding);
        } else if let Some(crash) = self.dialogue.crash.clone() {
            self.check_crash(&crash);
        } else if !self.dialogue.is_won() {
            self.doubt(
                "The run is right so far, but stops before the win. Play it to the end, and copy all of it."
                    .into(),
            );
        }
        if run.is_cut_off {
            self.doubt("The run was stopped before it ended. Let it run to its end.".into());
        }
    }

    /// Decides whether a crash is the program's fault. A right program also crashes when its input runs out or is not a
    /// number.
    fn check_crash(&mut self, crash: &str) {
        let exchanges = &self.dialogue.exchanges;
        let (last, number) = (&exchanges[exchanges.len() - 1], exchanges.len() - 1);
        let heading = crash.lines().next().unwrap_or(crash);
        let exception = excerpt(heading.split_once("\" ").map_or(heading, |(_, exception)| exception));
        // `Integer.parseInt(reader.readLine())` throws this exception when there is no line left.
        let ran_out = crash.contains("NoSuchElementException")
            || heading.contains("NumberFormatException") && heading.contains("null");
        let is_waiting =
            !self.dialogue.is_won() && self.input.len() <= number + usize::from(last.answer().is_some());
        let crashed = |cause: &str| {
            OutputFinding::proven(Mistake::Crashed, format!("Your program crashes with {exception}.{cause}"))
        };
        if is_waiting && (ran_out || crash.contains("InputMismatchException")) {
            if self.input.is_empty() {
                let finding = crashed(" It ran out of input, perhaps because of another mistake.");
                self.suspicions.push(OutputFinding { certainty: Certainty::Possible, ..finding });
            }
            self.doubt(
                "The input ends before the secret is guessed, so even a correct program would stop there. \
                 Run it again, and play to the end."
                    .into(),
            );
        } else if ran_out && !self.dialogue.is_won() {
            self.effects.push(crashed(
                " There was still input to read. Look for a second `Scanner`, or an extra `nextInt()`.",
            ));
        } else {
            self.findings.push(crashed(match ran_out {
                true => " It tries to read another guess after the right one.",
                _ if heading.ends_with("\"\"") => " `nextLine()` after `nextInt()` reads an empty string.",
                _ => "",
            }));
        }
    }
}
