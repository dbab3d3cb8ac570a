//! What the checker says about one program. Code in a sentence stands between backticks.

use sameseed_base::text::counted;
use sameseed_compiler::diagnostic::Diagnostic;
use sameseed_machine::Place;
use serde::{Deserialize, Serialize};

use super::{CaseResult, Help, Kind, State};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    Matches,
    Differs,
    DoesNotCompile,
    #[default]
    CantTell,
}

impl Verdict {
    pub fn text(self) -> &'static str {
        match self {
            Self::Matches => "Matches",
            Self::Differs => "Differs",
            Self::DoesNotCompile => "Does not compile",
            Self::CantTell => "Can't tell",
        }
    }

    /// The CSS class that shows this verdict.
    pub fn class(self) -> &'static str {
        match self {
            Self::Matches => "matches",
            Self::Differs | Self::DoesNotCompile => "differs",
            Self::CantTell => "undecided",
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Report {
    pub verdict: Verdict,
    /// The sentences that follow the verdict.
    pub reason: String,
    /// The mark out of 100, or `None` if it would be a guess.
    pub mark: Option<u8>,
    /// Empty if the program could not start.
    pub cases: Vec<CaseResult>,
    pub rules: Vec<RuleResult>,
    /// Why the program could not start. The cause of a failed case is not here: `diagnosis` finds that.
    pub findings: Vec<Finding>,
    /// Set if the report is partial. It is the index of the first case that is still to run.
    pub resume_at: Option<usize>,
}

/// The case that a diagnosis starts from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FaultyCase {
    pub index: usize,
    pub was_stopped: bool,
}

impl Report {
    /// A report with the verdict that these results give, and no mark.
    pub(super) fn of(cases: Vec<CaseResult>, rules: Vec<RuleResult>) -> Self {
        let report = Self { cases, rules, ..Self::default() };
        let (verdict, reason) = report.conclusion();
        Self { verdict, reason, ..report }
    }

    fn conclusion(&self) -> (Verdict, String) {
        let needed = || self.cases.iter().filter(|case| !case.is_extra());
        let passed = needed().filter(|case| case.state == State::Passed).count();
        let cases = counted(needed().count(), "case", "cases");
        let all_pass = if passed == 1 { "The case passes".into() } else { format!("All {cases} pass") };
        let rule_in = |state| self.rules.iter().find(|rule| rule.state == state);
        let broken = rule_in(State::Failed).and_then(|rule| rule.finding.as_ref());
        match (self.first_fault(), broken, rule_in(State::Inconclusive)) {
            (Some(case), ..) if case.state == State::Failed => (
                Verdict::Differs,
                format!("{passed} of {cases} passed. In {}: {}", case.quoted_name(), case.problem),
            ),
            (Some(case), ..) => (Verdict::CantTell, format!("In {}: {}", case.quoted_name(), case.problem)),
            (None, Some(broken), _) => {
                (Verdict::Differs, format!("{all_pass}, but a rule is broken. {}", broken.evidence))
            }
            (None, None, Some(unsure)) => {
                (Verdict::CantTell, format!("{all_pass}, but we could not check this rule: {}", unsure.rule))
            }
            (None, None, None) if self.rules.is_empty() => (Verdict::Matches, format!("{all_pass}.")),
            (None, None, None) => (Verdict::Matches, format!("{all_pass}, and every rule is kept.")),
        }
    }

    /// The first case that failed, or else the first that was inconclusive.
    pub fn first_fault(&self) -> Option<&CaseResult> {
        self.cases.get(self.faulty_case()?.index)
    }

    pub fn faulty_case(&self) -> Option<FaultyCase> {
        let first_in = |state| self.cases.iter().position(|case| case.state == state && !case.is_extra());
        let index = first_in(State::Failed).or(first_in(State::Inconclusive))?;
        Some(FaultyCase { index, was_stopped: self.cases[index].was_stopped })
    }

    /// Whether there is no mark because of something that we lack, and a JDK has.
    pub fn needs_jdk(&self) -> bool {
        self.mark.is_none() && (self.cases.is_empty() || self.cases.iter().any(|case| case.needs_jdk))
    }

    /// A finding for each broken rule, and then each different warning of the runs.
    pub fn remarks(&self) -> Vec<Finding> {
        let mut remarks: Vec<_> = self.rules.iter().filter_map(|rule| rule.finding.clone()).collect();
        for warning in self.cases.iter().flat_map(|case| &case.warnings) {
            if remarks.iter().all(|other| other.evidence != warning.evidence) {
                remarks.push(warning.clone());
            }
        }
        remarks
    }

    /// Applies [`Finding::with_place`] to every finding.
    pub fn with_places(mut self, moved: impl Fn(Place) -> Place) -> Self {
        let broken = self.rules.iter_mut().filter_map(|rule| rule.finding.as_mut());
        let warnings = self.cases.iter_mut().flat_map(|case| &mut case.warnings);
        for finding in self.findings.iter_mut().chain(broken).chain(warnings) {
            finding.place = finding.place.map(&moved);
        }
        self
    }

    /// The report as a student may see it. Of a hidden case, it keeps only whether it passed.
    pub fn for_student(self) -> Self {
        if !self.cases.iter().any(|case| case.is_hidden) {
            return self;
        }
        let shown = |(number, case): (usize, CaseResult)| match case {
            CaseResult { is_hidden: true, name, state, kind, points, .. } => {
                // The name of a call is its source, and that of a test often gives its values.
                let name = if kind == Kind::Run { name } else { format!("Hidden case {number}") };
                let problem = if state == State::Passed {
                    ""
                } else {
                    "This case is hidden, so we cannot show you why."
                };
                CaseResult {
                    name,
                    state,
                    points,
                    is_hidden: true,
                    problem: problem.into(),
                    ..CaseResult::default()
                }
            }
            _ => case,
        };
        Self { mark: self.mark, ..Self::of((1..).zip(self.cases).map(shown).collect(), self.rules) }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RuleResult {
    pub rule: String,
    pub state: State,
    /// Set if the rule is broken.
    pub finding: Option<Finding>,
}

impl RuleResult {
    pub fn state_text(&self) -> &'static str {
        match self.state {
            State::Passed => "Kept",
            State::Failed => "Broken",
            State::Inconclusive => self.state.text(),
        }
    }
}

/// What a finding rests on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Basis {
    Compiler,
    Rule,
    /// A small change to the finding's line helps. If it is whole, every case passes with it, and perhaps with changes
    /// to other lines. A change to one of `other_lines` would do in its place.
    Fix {
        other_lines: Vec<u32>,
        is_whole: bool,
    },
    /// A failed case runs code that is plainly unfinished, or that the compiler warns about.
    Code,
    /// A known wrong formula reproduces every run.
    KnownFormula,
    /// No cause was found, so the finding says only where the failure showed.
    Observation,
    /// The program did something that works here, but may not on a JDK.
    Warning,
    /// The finding says only why we cannot judge the program.
    Doubt,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finding {
    /// The mistake's stable name, which the page puts in `data-mistake`.
    pub mistake: String,
    /// The kind of mistake. It is the same for every program with this mistake, so that a class's mistakes can be
    /// counted.
    pub title: String,
    pub basis: Basis,
    pub place: Option<Place>,
    /// What was seen at that line.
    pub evidence: String,
    /// What kind of change to try. It may be empty.
    pub advice: String,
    /// The method that holds the line, if the finding is from a diagnosis. It is empty for `main`.
    pub method: String,
    /// The index of the failed case that a diagnosis followed.
    pub case: Option<usize>,
}

impl Finding {
    pub(crate) fn new(mistake: &str, title: &str, basis: Basis) -> Self {
        let (place, evidence, advice, method, case) = Default::default();
        Self { mistake: mistake.into(), title: title.into(), basis, place, evidence, advice, method, case }
    }

    pub(crate) fn of_diagnostic(mistake: &str, title: &str, basis: Basis, diagnostic: &Diagnostic) -> Self {
        Self {
            place: Some(diagnostic.span.into()),
            evidence: diagnostic.message.clone(),
            advice: diagnostic.advice.clone().unwrap_or_default(),
            ..Self::new(mistake, title, basis)
        }
    }

    /// Moves the finding, for a page that numbers the files differently from the checker.
    pub fn with_place(self, moved: impl Fn(Place) -> Place) -> Self {
        Self { place: self.place.map(moved), ..self }
    }

    pub fn is_mistake(&self) -> bool {
        !matches!(self.basis, Basis::Warning | Basis::Doubt)
    }

    /// The name under which a class's students with this mistake are grouped. A wrong output alone is no cause.
    pub fn cause(&self) -> Option<String> {
        let is_cause = self.is_mistake() && self.mistake != "difference";
        is_cause.then(|| match &*self.method {
            "" => self.title.clone(),
            method => format!("{}, in `{method}`", self.title),
        })
    }

    /// Removes the details that go beyond the level of help that the teacher allows.
    pub fn within(self, help: Help) -> Self {
        let unnamed = Self {
            mistake: "difference".into(),
            title: "A case fails".into(),
            advice: String::new(),
            ..self.clone()
        };
        match help {
            _ if !self.is_mistake() => self,
            Help::Change => self,
            Help::Line => unnamed,
            Help::Case => Self { place: None, evidence: String::new(), method: String::new(), ..unnamed },
        }
    }
}
