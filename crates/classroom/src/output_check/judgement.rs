//! Judges one run: the differences that it shows, and any reason to doubt it.

use sameseed_base::{guess::secret, text::counted};
use sameseed_labs::{Console, Form, guess};

use super::{
    Mistake, OutputFinding,
    behaviour::{Behaviour, Ending},
    dialogue::{Dialogue, Exchange},
    escapes,
    formula::Formula,
    input::Input,
    paste::PastedRun,
    report::excerpt,
    segment::SegmentKind,
    wording::Proofreading,
};

pub(super) struct Judgement {
    pub dialogue: Dialogue,
    /// The seed and the guesses, if they are known.
    pub input: Vec<i32>,
    pub behaviour: Option<Behaviour>,
    /// Differences that the program certainly caused, other than those in `behaviour`.
    pub findings: Vec<OutputFinding>,
    /// Differences that are reported only if no mistake in the loop explains them.
    pub effects: Vec<OutputFinding>,
    /// Differences that the program may not have caused.
    pub suspicions: Vec<OutputFinding>,
    /// The first reason why the run cannot be said to match.
    pub doubt: Option<String>,
}

impl Judgement {
    pub(super) fn of(run: &PastedRun, dialogue: Dialogue, given: &mut Input) -> Self {
        let input = dialogue.typed.clone();
        let mut this = Self {
            dialogue,
            input,
            behaviour: None,
            findings: Vec::new(),
            effects: Vec::new(),
            suspicions: Vec::new(),
            doubt: None,
        };
        let head = &this.dialogue.exchanges[0];
        let shows_seed = head.typing().next().is_some() || head.prompt().is_some();
        if !shows_seed && run.launch.is_none() && (!this.input.is_empty() || head.answer().is_none()) {
            this.input.clear();
            this.doubt("The start of the run is missing. Copy it from its first prompt on.".into());
            return this;
        }
        if head.0.iter().all(|segment| segment.kind == SegmentKind::Extra) && this.dialogue.crash.is_none() {
            this.input.clear();
            let evidence = format!("The output should start with {}.", excerpt(guess::SEED_PROMPT));
            this.findings.push(OutputFinding::proven(Mistake::MissingLine, evidence));
            return this;
        }
        let inputs = match run.launch.as_ref().and_then(|launch| launch.input.clone()) {
            _ if !this.input.is_empty() || this.dialogue.mistyped.is_some() => this.input.len(),
            Some(mut own) => this.find_input(&mut own),
            None => this.find_input(given),
        };
        if let Some(finding) = this.endless_loop(run, inputs) {
            this.findings.push(finding);
            return this;
        }
        this.observe(run);
        this.check_late_prompts();
        this.check_colours(run);
        this.proofread();
        this.check_ending(run);
        this.check_strays();
        // Finding no mistake is not enough for a match: the reference program must print the same text.
        if !this.differs() && this.doubt.is_none() && !this.equals_reference() {
            this.doubt(
                "We could not follow this run. Run the program again, typing one number on each line.".into(),
            );
        }
        this
    }

    pub(super) fn differs(&self) -> bool {
        !self.findings.is_empty() || !self.effects.is_empty() || self.misbehaves()
    }

    pub(super) fn seed(&self) -> Option<i32> {
        self.input.first().copied().or(self.dialogue.echoed_seed())
    }

    fn misbehaves(&self) -> bool {
        self.behaviour.as_ref().is_some_and(|behaviour| !behaviour.is_right())
    }

    pub(super) fn doubt(&mut self, reason: String) {
        self.doubt.get_or_insert(reason);
    }

    /// Finds this run's input among the given numbers. Returns how many numbers there are, even if they do not fit the
    /// run.
    fn find_input(&mut self, given: &mut Input) -> usize {
        let (echoed, asked) = (self.dialogue.echoed_seed(), self.dialogue.exchanges.len());
        let answered =
            self.dialogue.exchanges.iter().rposition(|exchange| exchange.answer().is_some()).unwrap_or(0);
        let mismatch = given.mismatch.clone();
        let input = given.take(echoed, asked);
        let input = &input[..input.len().min(2 * asked + 100)];
        let is_short = input.len() <= answered;
        let reason = match (input.first(), echoed, mismatch) {
            (_, _, Some(mismatch)) if is_short => format!("In the program input, {mismatch}"),
            (None, ..) => {
                "This output does not show what was typed, so we checked only its wording. Put the \
                seed and the guesses in “Program input”."
                    .into()
            }
            (Some(&seed), Some(echoed), _) if echoed != seed && echoed != secret(seed) => {
                format!(
                    "The input starts with {seed}, but this run's seed is {echoed}. Put this run's input in \
                     “Program input”, with the seed first."
                )
            }
            _ if is_short => {
                let (answers, guesses) = (counted(answered, "guess", "guesses"), input.len() - 1);
                format!(
                    "The run answers {answers}, but the input has {guesses} after its seed. Put every guess \
                     in “Program input”."
                )
            }
            _ => {
                self.input = input.into();
                return input.len();
            }
        };
        self.doubt(reason);
        input.len()
    }

    fn observe(&mut self, run: &PastedRun) {
        let Some((&seed, guesses)) = self.input.split_first() else { return };
        let ending = self.ending(run);
        let mut turns: Vec<_> = self.dialogue.exchanges[1..].iter().map(Exchange::replies).collect();
        if ending != Ending::Over {
            turns.pop_if(|replies| replies.is_empty());
        }
        turns.truncate(if ending == Ending::Unplayed { 0 } else { guesses.len() });
        let is_scripted = run.is_scripted();
        self.behaviour = Some(Behaviour { seed, guesses: guesses.into(), turns, ending, is_scripted });
    }

    fn check_colours(&mut self, run: &PastedRun) {
        let Some(line) = &run.coloured else { return };
        let shown = excerpt(&line.replace('\u{1b}', "←"));
        if escapes::colours_words(line) {
            self.findings.push(OutputFinding::proven(Mistake::ColourCodes, format!("It prints {shown}.")));
        } else {
            self.doubt(format!(
                "{shown} contains a colour code. If your program did not print it, delete it from the pasted text."
            ));
        }
    }

    fn check_late_prompts(&mut self) {
        let is_late = |turn: &&Exchange| turn.prompt().is_some() && turn.0[0].kind == SegmentKind::Typed;
        let exchanges = &self.dialogue.exchanges;
        let late = exchanges[1..].iter().filter(is_late).count();
        if late > 1 || self.dialogue.prompts_last {
            let evidence = "The first guess is read before any prompt asks for it.";
            self.findings.push(OutputFinding::likely(Mistake::PromptAfterRead, evidence.into()));
        } else if late == 1 || is_late(&&exchanges[0]) {
            self.doubt(
                "A number comes before its prompt. Run the program again, and wait for each prompt before \
                 you type. If a prompt does not appear, the program reads before it asks."
                    .into(),
            );
        }
    }

    fn proofread(&mut self) {
        let seed = self.seed();
        let apparent =
            self.behaviour.as_ref().map(|run| [false, true].map(|swapped| run.possible_secrets(swapped)));
        let may_be_secret = |number: i32| match &apparent {
            _ if seed.map(secret) == Some(number) => true,
            Some(_) if !self.misbehaves() => false,
            Some(ranges) => (0..=101).contains(&number) && ranges.iter().any(|range| range.contains(&number)),
            None => seed.is_some_and(|seed| Formula::common().any(|formula| formula.secret(seed) == number)),
        };
        let Proofreading { findings, effects, has_stray_keys, .. } =
            Proofreading::of(&self.dialogue, seed, self.behaviour.is_some(), &may_be_secret);
        self.findings.extend(findings);
        if self.behaviour.as_ref().is_none_or(|run| run.ending != Ending::Unplayed) {
            self.effects.extend(effects);
        }
        if has_stray_keys {
            let reason = "Some guesses come after an extra space or Enter, which you or the program may have \
                          added. Run it again, typing only numbers.";
            self.doubt(reason.into());
        }
    }

    fn check_strays(&mut self) {
        let Some(line) =
            self.dialogue.strays.iter().find(|line| !line.trim().is_empty()).or(self.dialogue.strays.first())
        else {
            return;
        };
        let line = if line.trim().is_empty() { "an empty line".into() } else { excerpt(line) };
        self.suspicions.push(OutputFinding::likely(
            Mistake::ExtraLine,
            format!("This applies if your program printed {line}."),
        ));
        self.doubt(format!(
            "The game does not include {line}. If your program did not print it, delete it from the pasted text."
        ));
    }

    fn equals_reference(&self) -> bool {
        let lines: Vec<String> = self.input.iter().map(i32::to_string).collect();
        let mut console = Console::new(&lines);
        let printed = self.dialogue.segments().filter(|segment| segment.kind != SegmentKind::Typed);
        guess::run(&mut console).is_ok()
            && console.into_transcript().text(Form::Piped)
                == printed.map(|segment| &*segment.text).collect::<String>()
    }
}
