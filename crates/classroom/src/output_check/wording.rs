//! Judges a run's text segment by segment, whatever its secret was.

use sameseed_base::{guess::Clue, text::counted};

use super::{
    Mistake, OutputFinding,
    dialogue::{Dialogue, Exchange},
    phrase::{self, GUESS_PROMPT, SEED_ECHO, SEED_PROMPT},
    report::excerpt,
    segment::{Segment, SegmentKind},
};

pub(super) struct Proofreading<'a> {
    dialogue: &'a Dialogue,
    seed: Option<i32>,
    /// Says whether a number could be this program's secret.
    secrets: &'a dyn Fn(i32) -> bool,
    /// If the input is known, the replies are judged as behaviour, so a missing reply is not reported here.
    knows_input: bool,
    is_past_win: bool,
    pub findings: Vec<OutputFinding>,
    /// Differences that a mistake in the loop would also cause.
    pub effects: Vec<OutputFinding>,
    /// Whether some prompts are followed by more white space than others, which the player may have typed.
    pub has_stray_keys: bool,
}

impl<'a> Proofreading<'a> {
    pub(super) fn of(
        dialogue: &'a Dialogue,
        seed: Option<i32>,
        knows_input: bool,
        secrets: &'a dyn Fn(i32) -> bool,
    ) -> Self {
        let mut this = Self {
            dialogue,
            seed,
            secrets,
            knows_input,
            is_past_win: false,
            findings: Vec::new(),
            effects: Vec::new(),
            has_stray_keys: false,
        };
        // Skip the first guess, because many programs print its prompt with a separate statement.
        let types_cleanly = dialogue.exchanges.iter().skip(2).any(|exchange| {
            exchange.typing().next().is_some()
                && exchange.0.first().is_some_and(|prompt| prompt.text == GUESS_PROMPT)
        });
        for (number, exchange) in dialogue.exchanges.iter().enumerate() {
            this.check_gaps(number, exchange);
            for segment in &exchange.0 {
                if number > 1
                    && types_cleanly
                    && exchange.typing().next().is_some()
                    && is_padded_prompt(segment)
                {
                    this.has_stray_keys = true;
                } else {
                    this.check_piece(number, segment);
                }
            }
        }
        this
    }

    fn check_gaps(&mut self, number: usize, exchange: &Exchange) {
        let is_last = number + 1 == self.dialogue.exchanges.len();
        if exchange.prompt().is_none() && !(number == 1 && self.dialogue.prompts_last) {
            let missing = |prompt| format!("The prompt {} is missing.", excerpt(prompt));
            match number {
                0 => self.note(Mistake::MissingLine, &|| missing(SEED_PROMPT)),
                _ => note(&mut self.effects, Mistake::MissingLine, &|| missing(GUESS_PROMPT)),
            }
        }
        if exchange.answer().is_none() && !is_last && (number == 0 || !self.knows_input) {
            self.note(Mistake::MissingLine, &|| match number {
                0 => format!("The line that starts {} is missing.", excerpt(SEED_ECHO)),
                _ => format!("Guess {number} gets no hint."),
            });
        }
    }

    fn check_piece(&mut self, number: usize, segment: &Segment) {
        let text = segment.text.as_str();
        let printed = || phrase::numbers(text).first().copied();
        match segment.kind {
            SegmentKind::SeedPrompt => self.check_prompt(number, segment, SEED_PROMPT),
            SegmentKind::GuessPrompt => self.check_prompt(number, segment, GUESS_PROMPT),
            SegmentKind::SeedEcho => {
                let numbers = phrase::numbers(text);
                let secret = numbers.iter().find(|&&n| Some(n) != self.seed && (self.secrets)(n)).copied();
                if secret.is_some() {
                    self.note(Mistake::SecretPrinted, &|| format!("{} must show the seed.", excerpt(text)));
                }
                let shown = secret.filter(|_| numbers.len() == 1).or(self.seed);
                self.compare(text, &format!("{SEED_ECHO}{}\n", shown.unwrap_or_default()));
            }
            SegmentKind::Hint(clue) => {
                self.compare(text, &format!("{}\n", clue.unwrap_or(Clue::Higher).text(number)))
            }
            SegmentKind::Win => {
                self.is_past_win = true;
                let count = printed().and_then(|count| count.try_into().ok()).unwrap_or(number);
                if count != number {
                    let made = counted(number, "guess", "guesses");
                    let cause = match count.abs_diff(number) {
                        2.. if printed().is_some_and(self.secrets) => " That is the secret, not the count.",
                        9.. if count % 10 == 1 && number.abs_diff(count / 10) < 2 => {
                            " After a string, `+ 1` joins a 1 on instead of adding it."
                        }
                        _ => "",
                    };
                    note(&mut self.effects, Mistake::CountOff, &|| {
                        format!("It prints the count {count}, but the game took {made}.{cause}")
                    });
                }
                self.compare(text, &format!("{}\n", Clue::Correct.text(count)));
            }
            SegmentKind::Extra if self.is_past_win && self.dialogue.asks_after_win => {}
            SegmentKind::Extra
                if self.dialogue.prompts_last && phrase::is_guess_prompt(&phrase::letters(text)) => {}
            SegmentKind::Extra if segment.is_blank() => {
                self.note(Mistake::ExtraLine, &|| "It prints an empty line.".into())
            }
            SegmentKind::Extra => {
                let mistake =
                    if self.gives_secret_away(segment) { Mistake::SecretPrinted } else { Mistake::ExtraLine };
                self.note(mistake, &|| format!("It prints {}.", excerpt(text)));
            }
            SegmentKind::Typed | SegmentKind::Number => {}
        }
    }

    /// Whether an extra line prints the secret. A line that counts or repeats the guesses may equal the secret by
    /// coincidence, but unlike the secret it changes from turn to turn.
    fn gives_secret_away(&self, line: &Segment) -> bool {
        const ENOUGH: usize = 60;
        let letters = phrase::letters(&line.text);
        let changes = || {
            let mut extras =
                self.dialogue.segments().take(ENOUGH).filter(|other| other.kind == SegmentKind::Extra);
            extras.any(|other| {
                other.text != line.text && !other.is_blank() && phrase::letters(&other.text) == letters
            })
        };

        match phrase::numbers(&line.text)[..] {
            [shown] if letters.contains("secret") => (self.secrets)(shown),
            [shown] => (self.secrets)(shown) && !self.is_past_win && !changes(),
            _ => false,
        }
    }

    fn check_prompt(&mut self, number: usize, segment: &Segment, expected: &str) {
        let exchanges = &self.dialogue.exchanges;
        let is_last = number + 1 == exchanges.len()
            && exchanges[number]
                .0
                .iter()
                .all(|other| other.kind.is_prompt() || other.kind == SegmentKind::Extra);
        // Copying can add or remove white space after a prompt that was still waiting for input.
        if is_last {
            return self.compare(segment.text.trim_end(), expected.trim_end());
        }
        if segment.ends_line() {
            self.note(Mistake::PromptNewline, &|| {
                format!("A new line starts after {}.", excerpt(&segment.text))
            });
        }
        self.compare(segment.text.trim_end_matches('\n'), expected);
    }

    fn compare(&mut self, actual: &str, expected: &str) {
        if actual == expected {
            return;
        }
        let evidence = |quote: &dyn Fn(&str) -> String| {
            if actual == expected.trim_end_matches('\n') {
                format!("No new line starts after {}.", excerpt(actual))
            } else {
                format!("It prints {} where {} is expected.", quote(actual), quote(expected))
            }
        };
        let unspaced = |text: &str| text.replace(char::is_whitespace, "");
        if !unspaced(actual).eq_ignore_ascii_case(&unspaced(expected)) {
            return self.note(Mistake::Wording, &|| evidence(&excerpt));
        }
        if !actual.eq_ignore_ascii_case(expected) {
            self.note(Mistake::Spacing, &|| evidence(&|text| excerpt(&text.replace(' ', "·"))));
        }
        if unspaced(actual) != unspaced(expected) {
            self.note(Mistake::LetterCase, &|| evidence(&excerpt));
        }
    }

    fn note(&mut self, mistake: Mistake, evidence: &dyn Fn() -> String) {
        note(&mut self.findings, mistake, evidence);
    }
}

fn note(findings: &mut Vec<OutputFinding>, mistake: Mistake, evidence: &dyn Fn() -> String) {
    if findings.iter().all(|finding| finding.mistake != mistake) {
        findings.push(OutputFinding::proven(mistake, evidence()));
    }
}

fn is_padded_prompt(segment: &Segment) -> bool {
    segment.kind.is_prompt()
        && segment.text != GUESS_PROMPT
        && segment.text.trim_end() == GUESS_PROMPT.trim_end()
        && segment.text.len() >= GUESS_PROMPT.len()
}
