//! Checks the printed output of Guess without seeing its source, and works out what is wrong in the program.
//!
//! `paste` finds the runs, `dialogue` follows each as a game, and `judgement` lists its differences. `causes` then
//! finds which programs with known mistakes (a `formula` for the secret, and a `logic` for the loop) behave in the same
//! way.

mod behaviour;
mod candidates;
mod causes;
mod classify;
mod dialogue;
mod ending;
mod escapes;
mod formula;
mod input;
mod judgement;
mod logic;
mod mistake;
mod not_a_run;
mod paste;
mod phrase;
mod report;
mod rows;
mod segment;
mod shell;
mod wording;

use sameseed_base::text::counted;

use self::{
    dialogue::Dialogue,
    input::Input,
    judgement::Judgement,
    paste::{Paste, PastedRun},
};
pub use mistake::Mistake;
pub use report::{Certainty, OutputFinding, OutputReport, OutputVerdict, Row};

pub const MAX_TEXT: usize = 1 << 20;
pub const TOO_LARGE: &str = "This is too large: the limit is 1 MB. If the program never stops printing, stop \
    it and paste only its first lines.";

/// A program with two mistakes, to show what the checker does.
pub const EXAMPLE: &str = "\
$ java Guess
Enter a positive integer: 0
Seed value is: 0
Guess my number between 1 and 100:50
Guess a higher number
Guess my number between 1 and 100:61
Guess a lower number
Guess my number between 1 and 100:60
GOT IT IN 3 GUESSES!!
";

/// Judges a paste of one or more runs. `input` is needed only for piped ones.
pub fn check_paste(output: &str, input: &str) -> OutputReport {
    if output.len().max(input.len()) > MAX_TEXT {
        return OutputReport::cant_tell(TOO_LARGE);
    }
    let output = paste::normalized(output);
    if let Some(reason) = not_a_run::file(&output) {
        return OutputReport::cant_tell(&reason);
    }
    let paste = Paste::read(&output);
    let Some(mut report) = judge(&paste.runs, Input::parse(input)) else {
        return OutputReport::cant_tell(&not_a_run::text(&output));
    };
    if paste::lacks_last_newline(&output) {
        report.reason.push_str(" The last line has no newline after it, but that is allowed.");
    }
    OutputReport {
        set_aside: paste.set_aside.iter().take(20).map(|line| report::clipped(line, 200)).collect(),
        set_aside_count: paste.set_aside.len(),
        ..report
    }
}

/// One run of a program whose input was piped, so that its output does not show what was typed.
#[derive(Clone, Debug)]
pub struct PipedRun {
    /// The seed, and then the guesses.
    pub input: Vec<i32>,
    /// Everything that the program printed, with `\n` at the ends of its lines.
    pub output: String,
}

/// Judges runs of one program, for a caller that ran it and so knows the input and output of each.
pub fn check_runs(runs: &[PipedRun]) -> OutputReport {
    let runs: Vec<_> = runs.iter().map(|run| PastedRun::piped(&run.input, &run.output)).collect();
    judge(&runs, Input::default()).unwrap_or_else(|| OutputReport::cant_tell(not_a_run::NOT_GUESS))
}

/// Returns `None` if no run looks like Guess. `input` is for the piped runs that have none of their own.
fn judge(pasted: &[PastedRun], mut input: Input) -> Option<OutputReport> {
    let mut runs = Vec::new();
    let mut has_other_program = false;
    for run in pasted {
        let dialogue = Dialogue::of(run);
        let is_launched = run.launch.as_ref().is_some_and(|launch| launch.names_guess);
        let printed: String = dialogue.segments().map(|segment| &*segment.text).collect();
        let is_own_crash =
            dialogue.crash.as_ref().is_some_and(|crash| is_launched || crash.contains("Guess"));
        if phrase::is_of_guess(&printed)
            || is_own_crash
            || printed.starts_with(phrase::SEED_PROMPT) && run.is_cut_off
        {
            runs.push(Judgement::of(run, dialogue, &mut input));
        } else {
            has_other_program |= is_launched;
        }
    }
    let last = runs.last_mut()?;
    if has_other_program {
        last.doubt("One of these runs does not look like Guess. Check the others without it.".into());
    }
    Some(report_on(&runs))
}

fn report_on(runs: &[Judgement]) -> OutputReport {
    let behaviours: Vec<_> = runs.iter().filter_map(|run| run.behaviour.as_ref()).collect();
    let causes = causes::find(&behaviours);
    let findings = each_once(causes.findings, runs);

    let differing = runs.iter().position(Judgement::differs);
    let index = differing.or(runs.iter().position(|run| run.doubt.is_some())).unwrap_or(0);
    let shown = &runs[index];
    let (verdict, mut reason) = match (&shown.doubt, findings.first()) {
        (_, Some(first)) if differing.is_some() => {
            let more =
                match findings.iter().filter(|finding| finding.certainty != Certainty::Possible).count() {
                    0 | 1 => String::new(),
                    count => format!(", and {} more below", count - 1),
                };
            (OutputVerdict::Differs, format!("{}{more}.", first.title()))
        }
        (Some(doubt), _) => (OutputVerdict::CantTell, doubt.clone()),
        _ if runs.len() > 1 => {
            (OutputVerdict::Matches, format!("All {} are exactly right.", counted(runs.len(), "run", "runs")))
        }
        _ => (OutputVerdict::Matches, "The text, the secret and the count are exactly right.".into()),
    };
    if verdict != OutputVerdict::Matches
        && runs.last().is_some_and(|run| !run.differs() && run.doubt.is_none())
    {
        reason.push_str(" The last run matches.");
    }

    let rows = rows::rows(shown);
    let mut caption = String::new();
    if runs.len() > 1 {
        caption = format!("Run {} of {}. ", index + 1, runs.len());
    }
    if shown.dialogue.exchanges.len() > rows.len() {
        caption += &format!("Only the first {} prompts are shown.", rows::MAX_ROWS);
    }
    let input = shown.input.iter().take(rows.len()).copied().collect();
    OutputReport {
        verdict,
        reason,
        findings,
        experiment: causes.experiment,
        input,
        rows,
        caption,
        ..OutputReport::default()
    }
}

/// Lists each mistake once: the causes of wrong behaviour, then the other differences in the order of [`Mistake::ALL`],
/// then the suspicions.
fn each_once(causes: Vec<OutputFinding>, runs: &[Judgement]) -> Vec<OutputFinding> {
    let is_disrupted = causes
        .iter()
        .any(|cause| cause.certainty != Certainty::Possible && cause.mistake.disrupts_the_game());
    let differences = Mistake::ALL.iter().filter_map(|&mistake| {
        let effects = runs.iter().filter(|_| !is_disrupted).flat_map(|run| &run.effects);
        runs.iter().flat_map(|run| &run.findings).chain(effects).find(|finding| finding.mistake == mistake)
    });
    let mut findings: Vec<OutputFinding> = Vec::new();
    for finding in causes.iter().chain(differences).chain(runs.iter().flat_map(|run| &run.suspicions)) {
        if findings.iter().all(|known| known.mistake != finding.mistake) {
            findings.push(finding.clone());
        }
    }
    findings
}
