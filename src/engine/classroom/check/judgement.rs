//! Everything that one run shows, and what it leaves in doubt.

use super::{
    Certainty, Finding, Mistake,
    diagnosis::Behaviour,
    dialogue::{Dialogue, Exchange},
    input::Input,
    paste::PastedRun,
    report::excerpt,
    segment::SegmentKind,
    variant::Variant,
    wording::Proofreading,
};
use crate::engine::{
    games::guess::{Clue, secret},
    labs::{Console, Form, guess},
    text::counted,
};

pub(super) struct Judgement {
    pub dialogue: Dialogue,
    /// The seed and the guesses, if they are known.
    pub input: Vec<i32>,
    pub behaviour: Option<Behaviour>,
    /// Differences that are the program's doing, apart from those in its behaviour.
    pub findings: Vec<Finding>,
    /// Differences that may not be its doing.
    pub suspicions: Vec<Finding>,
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
        if this.input.is_empty() {
            match run.launch.as_deref().and_then(Input::of_launch) {
                Some(mut own) => this.find_input(&mut own),
                None => this.find_input(given),
            }
        }
        this.observe();
        this.check_hinted_win();
        this.check_late_prompts();
        this.proofread();
        this.check_ending(run);
        this.check_strays();
        // Finding no mistake is not enough for a match: the reference program must print the same text.
        if !this.differs() && this.doubt.is_none() && !this.equals_reference() {
            this.doubt(
                "This run could not be followed. Run the program again, typing one number a line.".into(),
            );
        }
        this
    }

    pub(super) fn differs(&self) -> bool {
        !self.findings.is_empty() || self.misbehaves()
    }

    pub(super) fn seed(&self) -> Option<i32> {
        self.input.first().copied().or(self.dialogue.echoed_seed())
    }

    fn misbehaves(&self) -> bool {
        self.behaviour.as_ref().is_some_and(|behaviour| !behaviour.is_right())
    }

    fn doubt(&mut self, reason: String) {
        self.doubt.get_or_insert(reason);
    }

    fn find_input(&mut self, given: &mut Input) {
        let (echoed, asked) = (self.dialogue.echoed_seed(), self.dialogue.exchanges.len());
        let answered =
            self.dialogue.exchanges.iter().rposition(|exchange| exchange.answer().is_some()).unwrap_or(0);
        let mismatch = given.mismatch.clone();
        let input = given.take(echoed, asked);
        let input = &input[..input.len().min(asked + 100)];
        let is_short = input.len() <= answered;
        let reason = match (input.first(), echoed, mismatch) {
            (_, _, Some(mismatch)) if is_short => format!("In the program input, {mismatch}"),
            (None, ..) => "Piped output hides the guesses, so only its text was judged. \
                           Put the seed and the guesses in “Program input”."
                .into(),
            (Some(&seed), Some(echoed), _) if echoed != seed && echoed != secret(seed) => {
                format!(
                    "The input starts with {seed}, but this run's seed is {echoed}. Give this run's input, seed first."
                )
            }
            _ if is_short => {
                let (answers, guesses) = (counted(answered, "guess", "guesses"), input.len() - 1);
                if answered > guesses + 10 {
                    let evidence = format!(
                        "It answers {answers} but was given {guesses}: its loop may never read a new one."
                    );
                    self.findings.push(Finding::likely(Mistake::ExtraLine, evidence));
                }
                format!(
                    "The run answers {answers}, but the input has {guesses} after its seed. Give all of it."
                )
            }
            _ => return self.input = input.into(),
        };
        self.doubt(reason);
    }

    fn observe(&mut self) {
        let Some((&seed, guesses)) = self.input.split_first() else { return };
        let turns = &self.dialogue.exchanges[1..];
        let answered = turns.len() - usize::from(turns.last().is_some_and(|turn| turn.answer().is_none()));
        let count = answered.min(guesses.len());
        let clues = turns[..count].iter().map(|turn| match turn.answer()?.kind {
            SegmentKind::Hint(clue) => clue,
            _ => Some(Clue::Correct),
        });
        self.behaviour = Some(Behaviour { seed, guesses: guesses[..count].into(), clues: clues.collect() });
    }

    /// A hint and then the win: the loop ended on a miss, or a bare `else` took the right guess.
    fn check_hinted_win(&mut self) {
        let Some(hint) = self.dialogue.hint_with_win else { return };
        let mut is_miss = self.dialogue.exchanges.len() == 2;
        if let Some(Behaviour { seed, guesses, clues }) = &mut self.behaviour
            && let (Some(&guess), [earlier @ .., clue]) = (guesses.last(), &mut clues[..])
        {
            let right = Clue::of(secret(*seed), guess);
            is_miss = right != Clue::Correct && (is_miss || hint == right && !earlier.contains(&Some(hint)));
            *clue = if is_miss { Some(hint) } else { *clue };
        }
        let (mistake, evidence) = if is_miss {
            (Mistake::MissingLine, "A wrong guess ends the game. Check your loop: `while (guess != secret)`.")
        } else {
            (Mistake::ExtraLine, "The winning guess gets a hint too. Use `else if`, not a bare `else`.")
        };
        self.findings.push(Finding::likely(mistake, evidence.into()));
    }

    fn check_late_prompts(&mut self) {
        let is_late = |turn: &&Exchange| turn.prompt().is_some() && turn.0[0].kind == SegmentKind::Typed;
        let evidence = "The prompt comes after the read. Print it before you call `nextInt()`.";
        match self.dialogue.exchanges[1..].iter().filter(is_late).count() {
            0 => {}
            1 => self.doubt("A guess comes before its prompt. Run it again, and wait for each.".into()),
            _ => self.findings.push(Finding::likely(Mistake::MissingLine, evidence.into())),
        }
    }

    fn proofread(&mut self) {
        let seed = self.seed();
        let apparent =
            self.behaviour.as_ref().map(|run| [false, true].map(|swapped| run.possible_secrets(swapped)));
        let may_be_secret = |number: i32| match &apparent {
            _ if seed.map(secret) == Some(number) => true,
            Some(ranges) => (0..=101).contains(&number) && ranges.iter().any(|range| range.contains(&number)),
            None => seed.is_some_and(|seed| Variant::all().any(|variant| variant.secret(seed) == number)),
        };
        let Proofreading { findings, has_stray_keys, .. } =
            Proofreading::of(&self.dialogue, seed, &may_be_secret);
        self.findings.extend(findings);
        if has_stray_keys {
            let reason = "Some guesses come after an extra space or Enter, which you or the program may have \
                          added. Run it again, typing only numbers.";
            self.doubt(reason.into());
        }
    }

    fn check_ending(&mut self, run: &PastedRun) {
        let exchanges = &self.dialogue.exchanges;
        let (last, number) = (&exchanges[exchanges.len() - 1], exchanges.len() - 1);
        let is_waiting = last.answer().is_none() && self.input.len() <= number && last.prompt().is_some();
        if let Some(crash) = self.dialogue.crash.clone() {
            return self.check_crash(&crash, is_waiting);
        }
        let is_endless = self.findings.iter().any(|finding| finding.certainty == Certainty::Likely);
        if self.dialogue.is_won() || is_endless {
            return;
        }
        let has_won = number > 0
            && self.input.get(number).copied() == self.seed().map(secret)
            && last.answer().is_none();
        let is_whole = run.closed || has_won || self.dialogue.typed.is_empty() && !self.input.is_empty();
        let evidence = if has_won {
            format!("The right guess gets no {}.", excerpt(&Clue::Correct.text(number)))
        } else {
            "The output ends before the game is won.".into()
        };
        let finding = Finding::likely(Mistake::MissingLine, evidence);
        if !is_waiting {
            if is_whole { &mut self.findings } else { &mut self.suspicions }.push(finding);
        }
        self.doubt(
            "The run is right so far, but stops before the win. Play it to the end, and copy all of it."
                .into(),
        );
    }

    /// The assignment's own program crashes too when its input runs out or is no number.
    fn check_crash(&mut self, crash: &str, is_waiting: bool) {
        let heading = crash.lines().next().unwrap_or(crash);
        let exception = excerpt(heading.split_once("\" ").map_or(heading, |(_, exception)| exception));
        let ran_out = crash.contains("NoSuchElementException");
        let crashed =
            |cause: &str| Finding::proven(Mistake::Crashed, format!("It stops with {exception}.{cause}"));
        if let Some(typed) = &self.dialogue.mistyped {
            self.doubt(format!(
                "{} is not a whole number, so a right program stops there too. Run it again.",
                excerpt(typed)
            ));
        } else if !is_waiting || !ran_out && !crash.contains("InputMismatchException") {
            self.findings.push(crashed(match ran_out {
                true if self.dialogue.is_won() => " It reads again after the win.",
                true => " It had input left: make one `Scanner`, and use it for every read.",
                _ if heading.ends_with("\"\"") => " `nextLine()` after `nextInt()` reads an empty string.",
                _ => "",
            }));
        } else if self.misbehaves() {
            self.findings
                .push(crashed(" That follows from the wrong secret: the guesses ran out before one won."));
        } else {
            if self.input.is_empty() {
                self.suspicions.push(Finding {
                    certainty: Certainty::Likely,
                    ..crashed(" Its input ran out, as when the secret is wrong.")
                });
            }
            self.doubt(
                "The input ends before the secret is guessed, so a right program stops there too.".into(),
            );
        }
    }

    fn check_strays(&mut self) {
        let Some(line) =
            self.dialogue.strays.iter().find(|line| !line.trim().is_empty()).or(self.dialogue.strays.first())
        else {
            return;
        };
        let line = if line.trim().is_empty() { "an empty line".into() } else { excerpt(line) };
        self.suspicions.push(Finding::likely(
            Mistake::ExtraLine,
            format!("This applies if your program printed {line}."),
        ));
        self.doubt(format!(
            "The game does not include {line}. If your program did not print it, leave it out."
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
